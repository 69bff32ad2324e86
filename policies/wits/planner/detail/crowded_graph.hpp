// What each step costs a unit: the ground, a wait for a bystander, and danger.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/detail/walk.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::planner::detail {

template <class Ground>
WITS_PER_TARGET float points_of(std::uint64_t ticks) {
  return static_cast<float>(static_cast<std::int64_t>(ticks)) / Ground::point;
}

/// A graph for the board's search, which adds the units to the ground's. `Danger` is NoDanger, or
/// gives a cell's danger in action points.
template <class Ground, class Danger = NoDanger>
class WITS_PER_TARGET CrowdedGraph : public Ground {
public:
  static constexpr bool has_danger = !std::is_same_v<Danger, NoDanger>;
  static constexpr float most_points = 16'000; ///< No toll is higher, and no step so high.

  CrowdedGraph(Ground ground, const WalkRules& rules, const Danger& danger = {})
      : Ground{std::move(ground)}, foes_{rules.foes}, bystanders_{rules.bystanders},
        size_{rules.start.size}, danger_{danger},
        wait_{bystanders_.empty() ? 0 : ticks_within(rules.wait)},
        dearest_step_{ticks_within(rules.turn_points)} {
    for (const std::span<const Piece> pieces : {foes_, bystanders_}) {
      for (const Piece& piece : pieces) {
        if ((piece.size | size_) == 1) {
          occupy(piece.cell);
        } else {
          occupy_large(piece);
        }
      }
    }
  }

  /// A whole turn pays for this much. The unit could never take a dearer step.
  [[nodiscard]] Ticks dearest_step() const { return dearest_step_; }

  [[nodiscard]] WITS_INLINE Ticks step(Cell from, unsigned direction) const {
    const Ticks ticks = Ground::step(from, direction);
    return ticks <= dearest_step_ ? ticks : unreached;
  }
  void for_each_link_to(Cell to, const auto& visit) const {
    this->for_each_link(to, [&](Cell from, Ticks ticks) {
      if (ticks <= dearest_step_) {
        visit(from, ticks);
      }
    });
  }

  [[nodiscard]] bool has_foe(Cell cell) const { return may_be_held(cell) && meets(foes_, cell); }
  [[nodiscard]] bool has_bystander(Cell cell) const {
    return may_be_held(cell) && meets(bystanders_, cell);
  }

  [[nodiscard]] WITS_INLINE Ticks danger([[maybe_unused]] Cell cell) const {
    if constexpr (has_danger) {
      const float points = danger_(cell);
      return points > 0 ? ticks_of(points) : 0;
    } else {
      return 0;
    }
  }

  [[nodiscard]] WITS_INLINE Ticks toll(Cell cell) const {
    return may_be_held(cell) ? toll_among_units(cell) : danger(cell);
  }

  /// The most ticks that these action points pay for.
  static Ticks ticks_within(float points) {
    const Ticks ticks = ticks_of(points);
    if (points_of<Ground>(ticks) > points) {
      return ticks - 1;
    }
    return points_of<Ground>(ticks + 1) <= points ? ticks + 1 : ticks;
  }

private:
  static Ticks ticks_of(float points) {
    return static_cast<Ticks>(smaller(points, most_points) * Ground::point);
  }

  static unsigned wrapped(int along) { return static_cast<unsigned>(along) % 32; }
  void occupy(Cell cell) { occupied_[wrapped(cell.y)] |= 1U << wrapped(cell.x); }
  WITS_NOINLINE void occupy_large(const Piece& piece) {
    box_of(piece).overlapped_by(size_).for_each_cell([&](Cell cell) { occupy(cell); });
  }
  [[nodiscard]] bool may_be_held(Cell cell) const {
    return (occupied_[wrapped(cell.y)] >> wrapped(cell.x) & 1U) != 0;
  }

  [[nodiscard]] WITS_NOINLINE bool meets(std::span<const Piece> pieces, Cell cell) const {
    for (const Piece& piece : pieces) {
      if ((piece.size | size_) == 1 ? piece.cell == cell
                                    : box_of(piece).overlapped_by(size_).contains(cell)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] WITS_NOINLINE Ticks toll_among_units(Cell cell) const {
    return meets(foes_, cell) ? unreached : (meets(bystanders_, cell) ? wait_ : 0) + danger(cell);
  }

  std::span<const Piece> foes_;
  std::span<const Piece> bystanders_;
  int size_;
  /// The cells on which the unit would meet another, wrapped to 32 by 32. It rules out most at
  /// once.
  std::array<std::uint32_t, 32> occupied_{};
  Danger danger_;
  Ticks wait_;
  Ticks dearest_step_;
};

} // namespace wits::planner::detail
