// Ready-made types for a game that has none yet. Nothing in the Tactician depends on them.
#pragma once

#include <wits/tactician/facts.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/shapes.hpp>
#include <wits/tactician/traced.hpp>

#include <cstdint>
#include <variant>
#include <vector>

namespace wits::tactician {

struct Effect {
  float physical_damage = 0;
  float magical_damage = 0;
  float healing = 0;
  std::uint32_t adds_buffs = 0;
  std::uint32_t adds_debuffs = 0;
  std::uint32_t removes_buffs = 0;
  std::uint32_t removes_debuffs = 0;
  bool revives = false;
  bool combos = false;
  bool does_more = false;
};

using Shape = std::variant<SingleTarget, CircleAroundTarget, CircleAroundCaster, Line, Cone>;

struct Skill {
  Shape shape{};
  float range = 1;
  Targets targets{.foes = true};
  bool needs_sight = true;
  float charge_time = 0;
  Effect effect{}; ///< The same on everyone that it touches, friend or foe.
  float least_range = 0;
  bool blockable = false;
  bool aims_at_ground = true;
  bool ends_turn = false;
  float cost = 1; ///< In action points.
  float price = 0;
  float cooldown = 0; ///< Above 0, it is used at most once in a turn.
  int uses_left = -1; ///< Below 0, there is no limit.
};

struct Unit {
  int team = 0;
  Vec2 position{};
  float radius = 0.5F;
  float move_radius = 5;
  float health = 100;
  float max_health = 100;
  std::uint32_t buffs = 0;
  std::uint32_t debuffs = 0;
  bool is_charging = false;
  float time_to_act = 0;
  int taunter = -1;
  std::vector<Skill> skills{};
  float action_points = 2;
};

struct Obstacle {
  Vec2 position{};
  float radius = 1;
};

/// A skill being charged. It lands if its target is then within `range` of `position`.
struct Charge {
  int team = 0;
  Vec2 position{};
  float range = 1;
  int target = -1;
  bool blockable = false;
};

struct Scene {
  std::vector<Unit> units{};
  std::vector<Obstacle> obstacles{};
  std::vector<Charge> charges{};
  std::vector<Wall> walls{};
  int quiet_rounds = 0;

  static const Effect& simulate(const Unit& /*actor*/, const Skill& skill, const Unit& /*unit*/) {
    return skill.effect;
  }

  /// In a straight line.
  [[nodiscard]] float path_distance(const Unit& actor, Vec2 from) const {
    float nearest = infinity;
    for (const Unit& unit : units) {
      if (unit.team != actor.team && unit.health > 0) {
        nearest = smaller(nearest, distance(from, unit.position));
      }
    }
    return nearest;
  }
};

} // namespace wits::tactician
