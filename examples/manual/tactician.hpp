// Policies of a game's own for the Tactician.
#pragma once

#include <wits/tactician.hpp>

namespace recipes {

namespace ai = wits::tactician;

// [prepare]
/// Paces from the first living ally, who leads the squad.
struct FromLeader {
  static ai::Vec2 prepare(const auto& turn) {
    for (const ai::Body& body : turn.bodies) {
      if (body.is_ally && body.is_alive) {
        return body.position;
      }
    }
    return turn.start;
  }
  static auto movement(ai::Vec2 leader, auto position) { return distance(position, leader); }
};
// [/prepare]

// [action]
/// Damage past what would fell the unit.
struct Overkill {
  static float action(const auto& hit) {
    return ai::larger(hit.effect.physical_damage - hit.health(), 0);
  }
};
// [/action]

// [target]
struct Unarmed {
  static bool target(const auto& aim) { return aim.unit.skills.empty(); }
};
// [/target]

// [filters]
struct StaysOnTheBridge {
  static bool allows_position(const auto& /*turn*/, ai::Vec2 position) {
    return ai::absolute(position.y) <= 1;
  }
};
struct SparesTheCharging {
  static bool allows_aim(const auto& aim) { return !aim.unit.is_charging; }
};
// [/filters]

// [blend]
/// Where it stands matters only in a turn with no skill.
struct Reckless {
  using Slot = ai::BlendRole;

  static auto blend(ai::CategoryWeights weights, bool /*moves*/, bool acts) {
    weights.movement = acts ? 0 : weights.movement;
    return weights;
  }
};
// [/blend]

} // namespace recipes
