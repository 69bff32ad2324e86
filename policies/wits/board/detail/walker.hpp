// A board as the graph that one body walks.
#pragma once

#include <wits/board/detail/flood.hpp>
#include <wits/board/detail/geometry.hpp>
#include <wits/board/detail/goals.hpp>
#include <wits/board/detail/layers.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>

#include <array>
#include <cstddef>
#include <utility>

namespace wits::board::detail {

/// No cell and no link costs more.
inline constexpr float highest_cost = 10'000;

/// What a step of this length onto ground of this cost takes. It is never 0.
WITS_PER_TARGET inline Ticks ticks_of(float cost, Ticks length) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative
  return greater(static_cast<Ticks>(static_cast<double>(cost) * length + 0.5), Ticks{1});
}

template <class Listed>
WITS_PER_TARGET float points_of(Ticks ticks) {
  return ticks == unreached ? infinity : static_cast<float>(ticks) / Listed::point;
}

/// A Graph for Search, with no units on it. Backward, each step is walked the other way.
template <class Listed, bool Backward = false, Ticks Point = Listed::point>
class WITS_PER_TARGET Walker {
public:
  static constexpr Ticks point = Point;
  static constexpr Ticks diagonal = Listed::template has<LongDiagonals> ? Listed::diagonal : point;
  static constexpr unsigned bucket_bits = point == 1 ? 0 : 8;

  Walker() = default;

  /// The body's cell does not matter.
  Walker(const Layers<Listed>& layers, const Body& body)
      : layers_{&layers}, layer_{&layers.steps[as_size(body.kind)]}, body_{body} {}

  /// Whether a Flood can stand in for a Search, if no link is in its way.
  [[nodiscard]] bool is_even() const {
    return Listed::diagonal == Listed::point && body_.size == 1 && layer_->uneven_cells == 0;
  }

  /// Gives a Flood the steps of each block.
  [[nodiscard]] auto block_steps() const {
    return [blocks = layer_->template table<Backward>().by_block.data(),
            columns = BlockWindow{layers_->terrain.box()}.blocks().columns()](
               Cell block) -> const BlockSteps& { return blocks[block.y * columns + block.x]; };
  }

  /// No step costs less.
  [[nodiscard]] Ticks least_step() const { return ticks_of(layer_->least_cost, point); }
  [[nodiscard]] Box box() const { return layers_->terrain.box(); }
  [[nodiscard]] bool admits(Cell cell) const { return layers_->fits(body_.at(cell)); }

  WITS_INLINE unsigned steps(Cell from, std::array<Ticks, 8>& ticks) const {
    const unsigned open = directions(from);
    if constexpr (Listed::template has<Costs>) {
      for_each_bit(open, [&](unsigned each) { ticks[each] = cost(from, each); });
    } else {
      ticks = {diagonal, point, diagonal, point, point, diagonal, point, diagonal};
    }
    return open;
  }

  [[nodiscard]] Ticks step(Cell from, unsigned direction) const {
    return has_bit(directions(from), direction) ? cost(from, direction) : unreached;
  }

  static constexpr Ticks dearest_step() { return unreached; }
  static constexpr Ticks toll(Cell /*cell*/) { return 0; }

  [[nodiscard]] std::size_t link_count() const { return layers_->links().size(); }

  void for_each_link([[maybe_unused]] Cell from, [[maybe_unused]] const auto& visit) const {
    if constexpr (Listed::template has<Links>) {
      for (const LinkList::Link& link : layers_->link_list.from(from)) {
        if (admits(from) && admits(unpacked(link.to))) {
          visit(unpacked(link.to), link.ticks);
        }
      }
    }
  }
  void for_each_link_to(Cell to, const auto& visit) const { for_each_link(to, visit); }

protected:
  [[nodiscard]] const Layers<Listed>& layers() const { return *layers_; }
  [[nodiscard]] float least_cost() const { return layer_->least_cost; }

private:
  [[nodiscard]] WITS_INLINE unsigned directions(Cell from) const {
    return body_.size == 1
               ? layer_->template table<Backward>().by_cell[layers_->terrain.index(from)]
               : directions_of_large(from);
  }

  /// A large body takes a step if each of its cells can, and it fits where it lands.
  [[nodiscard]] WITS_NOINLINE unsigned directions_of_large(Cell from) const {
    unsigned open = 0xFF;
    body_.at(from).for_each_cell([&](Cell cell) {
      open &= layer_->template table<Backward>().by_cell[layers_->terrain.index(cell)];
    });
    // NOLINTNEXTLINE(misc-redundant-expression): both may be false
    if constexpr (Listed::template has<Edges> || Listed::template has<Heights>) {
      for_each_bit(open,
                   [&](unsigned each) { open ^= admits(neighbour(from, each)) ? 0 : 1U << each; });
    }
    return open;
  }

  /// A step costs what the dearest cell that the body lands on does.
  [[nodiscard]] Ticks cost([[maybe_unused]] Cell from, unsigned direction) const {
    const Ticks length = is_straight(direction) ? point : diagonal;
    if constexpr (Listed::template has<Costs>) {
      float dearest = 0;
      body_.at(Backward ? from : neighbour(from, direction)).for_each_cell([&](Cell cell) {
        dearest = larger(dearest, layers_->terrain.cost(cell, body_.kind));
      });
      return ticks_of(dearest, length);
    } else {
      return length;
    }
  }

  const Layers<Listed>* layers_ = nullptr;
  const StepLayer<Listed>* layer_ = nullptr;
  Body body_;
};

/// A Walker for A* with tolls: it counts in fine ticks on any board, and bounds its steps.
template <class Listed>
struct WITS_PER_TARGET FineWalker : Walker<Listed, false, fine_point> {
  using FineWalker::Walker::Walker;

  static constexpr bool is_grid = false;
  static constexpr bool knows_least_steps() { return true; }

  /// On hexes a step may change both the row and the column. A link may lead anywhere.
  [[nodiscard]] LeastSteps least_steps() const {
    if (this->link_count() > 0) {
      return {0, 0};
    }
    const Ticks twice = 2 * this->least_step();
    const bool slants = Listed::Shape::has_diagonals || Listed::Shape::is_hex;
    return {this->least_step(),
            slants ? lesser(ticks_of(this->least_cost(), this->diagonal), twice) : twice};
  }

  static constexpr std::size_t fill_size(const Box& /*box*/) { return 0; }

  /// Fills all that a body of one cell could reach, whatever its steps cost.
  void fill(Flood& flood, Ticks /*dearest_step*/, const Scratch& /*scratch*/) const {
    for (bool has_start = true; std::exchange(has_start, false);) {
      flood.fill(this->block_steps());
      for (const LinkList::Link& link : this->layers().links()) {
        if (flood.is_closed(unpacked(link.from)) && !flood.is_closed(unpacked(link.to))) {
          flood.start_at(unpacked(link.to));
          has_start = true;
        }
      }
    }
  }
};

template <class Listed>
WITS_PER_TARGET FineWalker<Listed> fine_walker(const Layers<Listed>& layers, const Body& body) {
  return {layers, body};
}

} // namespace wits::board::detail
