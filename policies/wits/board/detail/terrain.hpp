// What the game has said of each cell and edge, and the rules of one step that follow from it.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/board/features.hpp>
#include <wits/board/shapes.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace wits::board::detail {

struct Absent {};

/// A member that only a board with some feature has.
template <bool IsThere, class Value>
using IfListed = std::conditional_t<IsThere, Value, Absent>;

template <class Policy, class Slot>
concept Fills = std::is_same_v<typename Policy::Slot, Slot>;

template <class Slot, class Default, class... Policies>
struct InSlot : std::type_identity<Default> {};
template <class Slot, class Default, class First, class... Rest>
struct InSlot<Slot, Default, First, Rest...>
    : std::conditional_t<Fills<First, Slot>, std::type_identity<First>,
                         InSlot<Slot, Default, Rest...>> {};

/// It has many factors, and 2885 / 2040 is the root of 2 to six figures.
inline constexpr Ticks fine_point = 2040;

/// Reads a board's list of policies.
template <class... Policies>
struct Listing {
  struct NoCorners {
    static constexpr int corners = 0;
  };
  using Shape = typename InSlot<ShapeSlot, EightNeighbours, Policies...>::type;
  static constexpr int kinds = InSlot<MoversSlot, Movers<1>, Policies...>::type::kinds;
  static constexpr int corners = InSlot<CornersSlot, NoCorners, Policies...>::type::corners;

  template <class Policy>
  static constexpr bool has = (std::is_base_of_v<Policy, Policies> || ...);

  /// An action point in ticks.
  static constexpr Ticks point = has<Costs> || has<LongDiagonals> || has<Links> ? fine_point : 1;
  static constexpr Ticks diagonal = has<LongDiagonals> ? 2885 : point;

  template <class Slot>
  static constexpr int in_slot = (0 + ... + int{Fills<Policies, Slot>});

  static_assert(((std::is_base_of_v<Feature, Policies> || Fills<Policies, ShapeSlot> ||
                  Fills<Policies, MoversSlot> || Fills<Policies, CornersSlot>) &&
                 ...),
                "wits: a Board lists only a shape and features from wits::board, such as "
                "HexRows<> or Edges");
  static_assert(in_slot<ShapeSlot> <= 1 && in_slot<MoversSlot> <= 1 && in_slot<CornersSlot> <= 1,
                "wits: a Board has one shape, one Movers and one CutCorners: remove the second");
  static_assert(Shape::has_diagonals || (corners == 0 && !has<LongDiagonals>),
                "wits: this shape has no diagonal steps: remove CutCorners and LongDiagonals");
};

/// Its readers take only cells that are on the map, unless they say otherwise.
template <class Listed>
struct WITS_PER_TARGET Terrain {
  using Shape = typename Listed::Shape;
  template <class Policy>
  static constexpr bool has = Listed::template has<Policy>;

  int columns = 0;
  int rows = 0;
  std::array<Mover, Listed::kinds> movers = {};
  std::vector<Ground> grounds = {};
  IfListed<has<Costs>, std::array<std::vector<float>, Listed::kinds>> costs = {};
  IfListed<has<Heights>, std::vector<std::int16_t>> heights = {};
  IfListed<has<Harm>, std::vector<float>> harms = {};
  /// A cell keeps its edges toward the last four directions.
  IfListed<has<Edges>, std::vector<std::array<Edge, 4>>> edges = {};

  void resize(int new_columns, int new_rows) {
    columns = new_columns;
    rows = new_rows;
    grounds.resize(box().cells());
    if constexpr (has<Costs>) {
      costs.fill(std::vector<float>(grounds.size(), 1));
    }
    if constexpr (has<Heights>) {
      heights.resize(grounds.size());
    }
    if constexpr (has<Harm>) {
      harms.resize(grounds.size());
    }
    if constexpr (has<Edges>) {
      edges.resize(grounds.size());
    }
  }

  [[nodiscard]] Box box() const { return Box::of_size(columns, rows); }
  [[nodiscard]] bool contains(Cell cell) const {
    return as_size(cell.x) < as_size(columns) && as_size(cell.y) < as_size(rows);
  }
  [[nodiscard]] std::size_t index(Cell cell) const { return as_size(cell.y * columns + cell.x); }

  /// Off the map it is a wall.
  [[nodiscard]] Ground ground(Cell cell) const {
    return contains(cell) ? grounds[index(cell)] : Ground::wall;
  }
  [[nodiscard]] bool blocks_sight(Cell cell) const { return ground(cell) >= Ground::smoke; }

  [[nodiscard]] float cost([[maybe_unused]] Cell cell, [[maybe_unused]] int kind) const {
    if constexpr (has<Costs>) {
      return costs[as_size(kind)][index(cell)];
    } else {
      return 1;
    }
  }

  [[nodiscard]] int height([[maybe_unused]] Cell cell) const {
    if constexpr (has<Heights>) {
      return heights[index(cell)];
    } else {
      return 0;
    }
  }

  /// The edge between two cells that touch.
  [[nodiscard]] Edge edge([[maybe_unused]] Cell one, [[maybe_unused]] Cell other) const {
    if constexpr (has<Edges>) {
      return edge_in(*this, one, other);
    } else {
      return Edge::none;
    }
  }
  static auto& edge_in(auto& self, Cell one, Cell other) {
    const unsigned direction = direction_of(one, other);
    return direction >= east ? self.edges[self.index(one)][direction - east]
                             : self.edges[self.index(other)][opposite(direction) - east];
  }

  /// Whether a kind of mover may be on a cell, which may be off the map.
  [[nodiscard]] WITS_INLINE bool admits(Cell cell, int kind) const {
    const Ground there = ground(cell);
    const bool is_free = there == Ground::open || there == Ground::smoke ||
                         (there != Ground::wall && movers[as_size(kind)].flies);
    return is_free && cost(cell, kind) < infinity;
  }

  /// The directions in which a kind of mover can step from a cell.
  [[nodiscard]] unsigned steps_from(Cell from, int kind) const {
    if (!admits(from, kind)) {
      return 0;
    }
    unsigned admitted = 0;
    for_each_bit(Shape::directions(from), [&](unsigned direction) {
      admitted |= unsigned{admits(neighbour(from, direction), kind)} << direction;
    });
    const Mover& mover = movers[as_size(kind)];
    const auto crosses = [&](Cell one, Cell other) {
      const Edge between = edge(one, other);
      return between <= Edge::low_cover || (between == Edge::fence && mover.flies) ||
             (between == Edge::door && mover.opens_doors);
    };
    unsigned steps = 0;
    for_each_bit(admitted, [&](unsigned direction) {
      const Cell to = neighbour(from, direction);
      const int rise = height(to) - height(from);
      const auto is_clear = [&](Cell corner) {
        return has_bit(admitted, direction_of(from, corner)) &&
               (mover.flies || height(corner) - greater(height(from), height(to)) <= mover.climb);
      };
      const bool climbs = mover.flies || (mover.drops ? rise : magnitude(rise)) <= mover.climb;
      steps |= unsigned{climbs && passes(from, direction, crosses, is_clear)} << direction;
    });
    return steps;
  }

  /// Whether a blow can pass from one cell to another.
  [[nodiscard]] bool adjacent(Cell from, Cell to) const {
    if (!contains(from) || !contains(to) || Shape::steps(from, to) != 1) {
      return false;
    }
    return passes(
        from, direction_of(from, to),
        [&](Cell one, Cell other) { return edge(one, other) <= Edge::low_cover; },
        [&](Cell corner) {
          return ground(corner) == Ground::open || ground(corner) == Ground::smoke;
        });
  }

  /// Whether an edge keeps a line of sight from passing between two cells that touch. A diagonal
  /// line needs one of the two ways round the corner.
  [[nodiscard]] bool edge_blocks_sight(Cell from, Cell to) const {
    const auto is_opaque = [&](Cell one, Cell other) { return edge(one, other) >= Edge::door; };
    if (has_bit(Shape::sides(from), direction_of(from, to))) {
      return is_opaque(from, to);
    }
    const Cell one{from.x, to.y};
    const Cell other{to.x, from.y};
    const bool cuts_one = is_opaque(from, one) || is_opaque(one, to);
    const bool cuts_other = is_opaque(from, other) || is_opaque(other, to);
    return (cuts_one && (cuts_other || blocks_sight(other))) || (cuts_other && blocks_sight(one));
  }

  /// The directions in which a unit on a cell can lean: along something that blocks sight, to a
  /// neighbour that it does not block.
  [[nodiscard]] unsigned leans_from(Cell from) const {
    const auto is_shut = [&](Cell cell, Cell beyond) {
      return blocks_sight(beyond) || edge(cell, beyond) >= Edge::door;
    };
    unsigned leans = 0;
    for_each_bit(blocks_sight(from) ? 0 : Shape::sides(from), [&](unsigned toward_cover) {
      const Cell cover = neighbour(from, toward_cover);
      if (!contains(cover) || !is_shut(from, cover)) {
        return;
      }
      for_each_bit(Shape::sides(from), [&](unsigned direction) {
        const Cell out = neighbour(from, direction);
        const Cell past = neighbour(out, toward_cover);
        const bool rounds_it = Shape::is_hex ? Shape::steps(out, cover) == 1
                                             : out != cover && past != from &&
                                                   !is_shut(from, out) && !is_shut(out, past);
        leans |= unsigned{rounds_it && !is_shut(from, out)} << direction;
      });
    });
    return leans;
  }

private:
  /// Whether edges and the rule for corners let something go to a neighbour.
  bool passes(Cell from, unsigned direction, const auto& crosses, const auto& is_clear) const {
    const Cell to = neighbour(from, direction);
    if (!Shape::has_diagonals || is_straight(direction)) {
      return crosses(from, to);
    }
    const auto goes_by = [&](Cell corner) {
      return (Listed::corners == 2 || is_clear(corner)) && crosses(from, corner) &&
             crosses(corner, to);
    };
    return Listed::corners == 0 ? goes_by({from.x, to.y}) && goes_by({to.x, from.y})
                                : goes_by({from.x, to.y}) || goes_by({to.x, from.y});
  }
};

} // namespace wits::board::detail
