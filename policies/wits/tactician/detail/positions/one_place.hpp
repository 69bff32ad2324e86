// The positions and the bodies of a fight with no map.
#pragma once

#include <wits/tactician/detail/positions/occupancy.hpp>

#include <cstddef>
#include <span>

namespace wits::tactician::detail {

template <>
class OwnPlaces<NoMap> {
public:
  OwnPlaces() = default;
  template <class Memory>
  constexpr OwnPlaces(Memory& /*memory*/, std::size_t /*count*/, bool /*copies*/) {}

  template <class Number>
  WITS_INLINE static Point<Number> position(std::size_t /*index*/) {
    return {0.F, 0.F};
  }
  WITS_INLINE static Standpoint<NoMap> standpoint(std::size_t index) {
    return {no_map[0], {0, 0}, index};
  }

  static constexpr std::size_t size = 1;
  static constexpr std::size_t start_index = 0;
};

/// It has the calls of an Occupancy that do not concern the ground.
template <class Rules>
class Lineup {
public:
  template <class Memory>
  WITS_INLINE constexpr Lineup(Memory& memory, const Capacity& sizes)
      : bodies_{memory.template take<Body>(sizes.units)} {}

  /// A unit in reserve keeps its side, but is neither alive nor seen.
  template <class Game>
  Status read(Turn<Game>& turn, const auto& /*obstacles*/) {
    turn.bodies = bodies_;
    std::size_t index = 0;
    for (const auto& unit : turn.units) {
      const Stance stance = detail::stance_in(turn, unit, index == turn.actor_index);
      const bool is_seen = stance != Stance::unseen && !detail::is_in_reserve(unit);
      bodies_[index++] = {.position = {0, 0},
                          .radius = 0,
                          .is_ally = stance == Stance::ally,
                          .is_alive = is_seen && fact::health(unit) > 0,
                          .is_foe = stance == Stance::foe,
                          .is_seen = is_seen};
    }
    return {};
  }

  [[nodiscard]] Body& body(std::size_t unit) const { return bodies_[unit]; }
  static std::span<const Wall> walls() { return {}; }

  static constexpr float extent = 0;

private:
  std::span<Body> bodies_;
};

} // namespace wits::tactician::detail
