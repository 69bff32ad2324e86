// Modifiers of a skill's primary target, whatever the skill does.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/weight.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/geometry.hpp>

#include <cstddef>
#include <cstdint>

namespace wits {

struct TargetBuffed {
  static bool target(const auto& aim) { return fact::buffs(aim.unit) != 0; }
};

struct TargetDebuffed {
  static bool target(const auto& aim) { return fact::debuffs(aim.unit) != 0; }
};

struct TargetCharging {
  static bool target(const auto& aim) { return fact::is_charging(aim.unit); }
};

struct TargetSelf {
  static bool target(const auto& aim) { return aim.index == aim.turn.actor_index; }
};

/// From the start: 1 for the nearest candidate, 0 for the farthest, and 1 if all are as far.
struct TargetClosest {
  static Bounds prepare(const auto& candidates) {
    Bounds squared{infinity, 0};
    for (const std::uint32_t index : candidates.indices) {
      const float apart =
          squared_distance(candidates.turn.start, candidates.turn.bodies[index].position);
      squared = {smaller(squared.lowest, apart), larger(squared.highest, apart)};
    }
    return {square_root(squared.lowest), square_root(squared.highest)};
  }

  static float target(Bounds distances, const auto& aim) {
    const float beyond = distance(aim.turn.start, aim.body.position) - distances.lowest;
    return clamped(1 - ratio(beyond, distances.highest - distances.lowest), 0, 1);
  }
};

/// No candidate, friend or foe, has fewer hit points.
struct TargetLowestHealth {
  static float prepare(const auto& candidates) {
    float lowest = infinity;
    for (const std::uint32_t index : candidates.indices) {
      lowest = smaller(lowest, static_cast<float>(fact::health(candidates.turn.units[index])));
    }
    return lowest;
  }

  static bool target(float lowest, const auto& aim) {
    return static_cast<float>(fact::health(aim.unit)) <= lowest;
  }
};

/// Its weight says how tauntable the actor is, and may be huge.
struct TargetTaunter {
  static bool target(const auto& aim) {
    return static_cast<std::size_t>(fact::taunter(aim.turn.actor)) == aim.index;
  }
};

} // namespace wits
