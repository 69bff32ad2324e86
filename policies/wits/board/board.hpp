// The map: what a game says of it, and what can be read from it without a search.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/board/detail/layers.hpp>
#include <wits/board/detail/walker.hpp>
#include <wits/board/features.hpp>
#include <wits/board/shapes.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::board {

/// A rectangle of cells, with the shape and the features that it lists. It holds no units.
///
/// Making and changing it may allocate. Reading it never does, so threads may share it. A change
/// that is refused changes nothing.
template <class... Policies>
class WITS_PER_TARGET Board {
public:
  using Listed = typename Flattened<Policies...>::template Into<detail::Listing>;
  using Shape = typename Listed::Shape;

  template <class Policy>
  static constexpr bool has = Listed::template has<Policy>;
  static constexpr int kinds = Listed::kinds;

  /// It has no cells.
  Board() = default;

  /// `ground_of(Cell)` gives each cell's Ground.
  static Result<Board> make(int columns, int rows, const auto& ground_of) {
    if (columns < 1 || rows < 1) {
      return Error{Problem::bad_input, "a board needs one column and one row at least"};
    }
    if (columns > longest_side || rows > longest_side) {
      return Error{Problem::over_limit, "a side of the board is longer than 4096", longest_side};
    }
    Board board;
    auto& terrain = board.layers_.terrain;
    terrain.resize(columns, rows);
    board.note(Change::size, {columns, rows}, 0, Shape::directions({}),
               Listed::diagonal * 4 + Listed::corners);
    terrain.box().for_each_cell([&](Cell cell) {
      const Ground ground = terrain.grounds[terrain.index(cell)] = ground_of(cell);
      board.note(Change::ground, cell, 0, static_cast<unsigned>(ground));
    });
    for (int kind = 0; kind < kinds; ++kind) {
      board.layers_.refresh_all_steps(kind);
    }
    board.layers_.sight.resize(terrain.box());
    board.layers_.sight.refresh(terrain, terrain.box());
    return Result<Board>{std::move(board)};
  }

  static Result<Board> make(int columns, int rows) {
    return make(columns, rows, [](Cell /*cell*/) { return Ground::open; });
  }

  Status set(Cell cell, Ground ground) {
    if (!contains(cell)) {
      return off_the_board;
    }
    if (replace(Change::ground, cell, layers_.terrain.grounds[index(cell)], ground)) {
      layers_.refresh(cell);
    }
    return {};
  }

  /// What it costs one kind of mover to enter a cell. Infinity keeps that kind out.
  Status set_cost(Cell cell, float cost, int kind) {
    static_assert(has<Costs>, "wits: set_cost needs a board that lists Costs");
    if (!contains(cell) || !has_kind(kind)) {
      return contains(cell) ? no_such_kind(kind) : off_the_board;
    }
    if (const Status valid = validate_cost(cost); !valid) {
      return valid;
    }
    auto& layer = layers_.steps[detail::as_size(kind)];
    float& held = layers_.terrain.costs[detail::as_size(kind)][index(cell)];
    const bool was_open = held < infinity;
    layer.uneven_cells -= was_open && held != 1 ? 1U : 0U;
    layer.uneven_cells += cost < infinity && cost != 1 ? 1U : 0U;
    layer.least_cost = smaller(layer.least_cost, cost);
    replace(Change::cost, cell, held, cost, kind);
    if (was_open != (cost < infinity)) {
      layers_.refresh_steps(cell, kind);
    }
    return {};
  }

  /// The same for every kind.
  Status set_cost(Cell cell, float cost) {
    Status status;
    for (int kind = 0; status && kind < kinds; ++kind) {
      status = set_cost(cell, cost, kind);
    }
    return status;
  }

  Status set_height(Cell cell, int height) {
    static_assert(has<Heights>, "wits: set_height needs a board that lists Heights");
    if (!contains(cell)) {
      return off_the_board;
    }
    const auto narrow = static_cast<std::int16_t>(height);
    if (narrow != height) {
      return Error{Problem::over_limit, "a height is outside -32768 to 32767", height};
    }
    if (replace(Change::height, cell, layers_.terrain.heights[index(cell)], narrow)) {
      layers_.refresh(cell);
    }
    return {};
  }

  /// The health that entering a cell takes.
  Status set_harm(Cell cell, float harm) {
    static_assert(has<Harm>, "wits: set_harm needs a board that lists Harm");
    if (!contains(cell)) {
      return off_the_board;
    }
    if (!(harm >= 0 && harm < infinity)) {
      return Error{Problem::bad_input, "a cell's harm is negative, infinite or NaN"};
    }
    layers_.terrain.harms[index(cell)] = harm;
    return {};
  }

  Status set_edge(Cell one, Cell other, Edge edge) {
    static_assert(has<Edges>, "wits: set_edge needs a board that lists Edges");
    if (!contains(one) || !contains(other)) {
      return off_the_board;
    }
    if (!share_a_side(one, other)) {
      return Error{Problem::bad_input, "an edge must lie between two cells that share a side"};
    }
    if (detail::packed(other) < detail::packed(one)) {
      std::swap(one, other);
    }
    if (replace(Change::edge, one, layers_.terrain.edge_in(layers_.terrain, one, other), edge,
                static_cast<int>(detail::direction_of(one, other)))) {
      layers_.refresh(one);
    }
    return {};
  }

  /// Joins two cells in both directions, by a step of this cost. Infinity parts them again.
  Status set_link(Cell one, Cell other, float cost) {
    static_assert(has<Links>, "wits: set_link needs a board that lists Links");
    if (!contains(one) || !contains(other)) {
      return off_the_board;
    }
    if (one == other) {
      return Error{Problem::bad_input, "a link must join two different cells"};
    }
    if (const Status valid = validate_cost(cost); !valid) {
      return valid;
    }
    const detail::Ticks ticks =
        cost < infinity ? detail::ticks_of(cost, Listed::point) : detail::unreached;
    for (const auto& [from, to] : {std::pair{one, other}, std::pair{other, one}}) {
      note(Change::link, from, layers_.link_list.put(from, to, ticks), ticks, detail::packed(to));
    }
    layers_.refresh_link(one, other);
    return {};
  }

  /// Its time follows the size of the board.
  Status set_mover(int kind, const Mover& mover) {
    if (!has_kind(kind)) {
      return no_such_kind(kind);
    }
    if (mover.climb < 0) {
      return Error{Problem::bad_input, "a mover's climb is negative", kind};
    }
    Mover& held = layers_.terrain.movers[detail::as_size(kind)];
    replace(Change::mover, {kind, 0}, held.climb, mover.climb);
    replace(Change::mover, {kind, 1}, held.drops, mover.drops);
    replace(Change::mover, {kind, 2}, held.flies, mover.flies);
    replace(Change::mover, {kind, 3}, held.opens_doors, mover.opens_doors);
    layers_.refresh_all_steps(kind);
    return {};
  }

  [[nodiscard]] int columns() const { return layers_.terrain.columns; }
  [[nodiscard]] int rows() const { return layers_.terrain.rows; }
  [[nodiscard]] bool contains(Cell cell) const { return layers_.terrain.contains(cell); }

  /// The cells are numbered in reading order, for a game's own arrays.
  [[nodiscard]] std::size_t cells() const { return layers_.terrain.grounds.size(); }
  [[nodiscard]] std::size_t index(Cell cell) const { return layers_.terrain.index(cell); }

  // These take any cell, and work on any board. Off the board there are walls.

  [[nodiscard]] Ground ground(Cell cell) const { return layers_.terrain.ground(cell); }
  [[nodiscard]] bool blocks_sight(Cell cell) const { return layers_.terrain.blocks_sight(cell); }

  /// Infinity where that kind cannot be.
  [[nodiscard]] float cost(Cell cell, int kind = 0) const {
    return fits({cell, 1, kind}) ? layers_.terrain.cost(cell, kind) : infinity;
  }
  [[nodiscard]] int height(Cell cell) const {
    return contains(cell) ? layers_.terrain.height(cell) : 0;
  }
  [[nodiscard]] float harm([[maybe_unused]] Cell cell) const {
    if constexpr (has<Harm>) {
      return contains(cell) ? layers_.terrain.harms[index(cell)] : 0;
    } else {
      return 0;
    }
  }
  [[nodiscard]] Edge edge(Cell one, Cell other) const {
    return has<Edges> && contains(one) && contains(other) && share_a_side(one, other)
               ? layers_.terrain.edge(one, other)
               : Edge::none;
  }

  /// Whether a body can stand where it is, units aside.
  [[nodiscard]] WITS_INLINE bool fits(const Body& body) const {
    return (body.size == 1 ? has_kind(body.kind) : has_form(body) && contains(body.cell)) &&
           layers_.fits(body);
  }

  /// Why a body cannot stand where it is. The error has this number.
  [[nodiscard]] WITS_NOINLINE Status validate(const Body& body, int number = 0) const {
    if (fits(body)) {
      return {};
    }
    if (const Status formed = validate_form(body, number); !formed) {
      return formed;
    }
    return Error{Problem::bad_input,
                 !contains(body.cell) ? "a unit stands off the board"
                 : body.size > 1      ? "a unit's body does not fit where it stands"
                                 : "a unit stands in a wall, or on ground that it cannot enter",
                 number};
  }

  /// Why a body of this size and kind could stand nowhere.
  static Status validate_form(const Body& body, int number = 0) {
    if (has_form(body)) {
      return {};
    }
    if (body.size > Body::largest) {
      return Error{Problem::over_limit, "a body is over 8 cells wide", number};
    }
    return Error{Problem::bad_input,
                 body.size < 1          ? "a body is less than 1 cell wide"
                 : !has_kind(body.kind) ? "the board has no such kind of mover"
                                        : "on hexes a body takes up one cell",
                 number};
  }

  /// Whether a blow can pass: they are neighbours, with no wall, fence, door or corner between.
  [[nodiscard]] bool adjacent(Cell one, Cell other) const {
    return layers_.terrain.adjacent(one, other);
  }
  [[nodiscard]] bool adjacent(const Body& one, const Body& other) const {
    return one.any_cell(
        [&](Cell from) { return other.any_cell([&](Cell to) { return adjacent(from, to); }); });
  }

  /// Whether steps and links join two cells, for a body of one cell. A drop counts both ways.
  [[nodiscard]] bool connected(Cell one, Cell other, int kind = 0) const {
    static_assert(has<Connectivity>, "wits: connected needs a board that lists Connectivity");
    return fits({one, 1, kind}) && contains(other) &&
           layers_.steps[detail::as_size(kind)].regions.are_connected(index(one), index(other));
  }

  /// A number that connected cells share until the board changes. It is 0 where that kind cannot
  /// be.
  [[nodiscard]] std::uint32_t region(Cell cell, int kind = 0) const {
    static_assert(has<Connectivity>, "wits: region needs a board that lists Connectivity");
    return fits({cell, 1, kind}) ? layers_.steps[detail::as_size(kind)].regions.of(index(cell)) : 0;
  }

  /// Calls `visit(Cell, cost)` for each step and link that a body can take, units aside.
  void for_each_step(const Body& body, const auto& visit) const {
    if (!fits(body)) {
      return;
    }
    const detail::Walker walker{layers_, body};
    const auto give = [&](Cell to, detail::Ticks ticks) {
      visit(to, detail::points_of<Listed>(ticks));
    };
    std::array<detail::Ticks, 8> ticks{};
    detail::for_each_bit(walker.steps(body.cell, ticks), [&](unsigned direction) {
      give(detail::neighbour(body.cell, direction), ticks[direction]);
    });
    walker.for_each_link(body.cell, give);
  }

  /// Calls `visit(Cell)` for each neighbour that is on the board, whatever lies between.
  void for_each_neighbour(Cell cell, const auto& visit) const {
    detail::for_each_bit(contains(cell) ? Shape::directions(cell) : 0, [&](unsigned direction) {
      if (const Cell next = detail::neighbour(cell, direction); contains(next)) {
        visit(next);
      }
    });
  }

  /// A hash of all but the harm. Equal boards have the same, however they came about.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  /// The memory that it holds.
  [[nodiscard]] std::size_t bytes() const { return sizeof(Board) + layers_.bytes(); }

  /// For the questions in the other headers.
  [[nodiscard]] const detail::Layers<Listed>& layers() const { return layers_; }

private:
  enum class Change : std::uint8_t { size, ground, cost, height, edge, link, mover };

  static constexpr Error off_the_board{Problem::bad_input, "the cell is off the board"};

  static constexpr Error no_such_kind(int kind) {
    return {Problem::bad_input, "the board has no such kind of mover", kind};
  }
  static constexpr bool has_kind(int kind) { return detail::as_size(kind) < kinds; }
  static constexpr bool has_form(const Body& body) {
    return body.size >= 1 && body.size <= (Shape::is_hex ? 1 : Body::largest) &&
           has_kind(body.kind);
  }
  static constexpr bool share_a_side(Cell one, Cell other) {
    return Shape::steps(one, other) == 1 &&
           detail::has_bit(Shape::sides(one), detail::direction_of(one, other));
  }

  static Status validate_cost(float cost) {
    if (!(cost > 0)) {
      return Error{Problem::bad_input, "a cost is 0, negative or NaN"};
    }
    if (cost > detail::highest_cost && cost < infinity) {
      return Error{Problem::over_limit, "a cost is over 10,000", 10'000};
    }
    return {};
  }

  /// Returns whether the value has changed.
  template <class Value>
  bool replace(Change change, Cell cell, Value& held, Value value, int part = 0) {
    const auto bits = [](Value each) {
      if constexpr (std::is_same_v<Value, float>) {
        return std::bit_cast<std::uint32_t>(each);
      } else {
        return static_cast<std::uint32_t>(each);
      }
    };
    const Value before = std::exchange(held, value);
    note(change, cell, bits(before), bits(value), static_cast<std::uint32_t>(part));
    return before != value;
  }

  /// Zobrist hashing, with SplitMix64's finaliser in place of a table.
  void note(Change change, Cell cell, std::uint32_t before, std::uint32_t after,
            std::uint32_t part = 0) {
    const auto mixed = [](std::uint64_t word) {
      word = (word ^ word >> 30U) * 0xBF58'476D'1CE4'E5B9;
      word = (word ^ word >> 27U) * 0x94D0'49BB'1331'11EB;
      return word ^ word >> 31U;
    };
    const std::uint64_t key = mixed((std::uint64_t{part} << 32U | detail::packed(cell)) << 3U |
                                    static_cast<unsigned>(change));
    hash_ ^= mixed(key ^ before) ^ mixed(key ^ after);
  }

  detail::Layers<Listed> layers_;
  std::uint64_t hash_ = 0;
};

namespace detail {
template <class... Policies>
void is_board(const Board<Policies...>&);
} // namespace detail

template <class Type>
concept AnyBoard = requires(const Type& board) { detail::is_board(board); };

} // namespace wits::board
