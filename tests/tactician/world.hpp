// A game that uses every extension point.
#pragma once

#include <wits/selectors/best.hpp>
#include <wits/tactician.hpp>

#include <array>
#include <cmath>
#include <variant>
#include <vector>

namespace world {

using namespace wits::tactician;
namespace tactician = wits::tactician;

// [shape]
/// A ring halfway to the target, which spares those near its centre.
struct Ring {
  float inner = 1;
  float outer = 3;

  template <class Real>
  [[nodiscard]] auto area(const Point<Real>& from, const Point<Real>& aim, float /*range*/) const {
    return [*this, centre = (from + aim) * 0.5F](const Disc<Real>& unit) {
      return within(centre, unit.centre, outer) && !within(centre, unit.centre, inner);
    };
  }
};
// [/shape]

struct Spell {
  std::variant<SingleTarget, CircleAroundTarget, CircleAroundCaster, Line, Cone, Ring> shape{};
  float range = 1;
  Targets targets{.foes = true};
  bool needs_sight = true;
  float charge_time = 0;
  Effect effect{};
};

struct Mage {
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
  std::vector<Spell> skills{};
};

struct World {
  std::vector<Mage> units{};
  std::vector<Obstacle> obstacles{};
  std::vector<Charge> charges{};
  Disc<float> lake{{0, 0}, 0};
  Disc<float> fog{{0, 0}, 0};
  Vec2 fire{};
  float poison_below = -infinity; ///< Where the game's own modifiers give NaN.
  mutable int walkable_queries = 0;

  static Effect simulate(const Mage& /*actor*/, const Spell& spell, const Mage& /*unit*/) {
    return spell.effect;
  }

  bool walkable(const Mage& /*actor*/, Vec2 position) const {
    ++walkable_queries;
    return squared_distance(position, lake.centre) >= lake.radius * lake.radius;
  }
  bool in_sight(Vec2 from, Vec2 /*to*/) const {
    return squared_distance(from, fog.centre) >= fog.radius * fog.radius;
  }
  float path_distance(const Mage& /*actor*/, Vec2 position) const {
    return std::abs(position.x - fire.x) + std::abs(position.y - fire.y);
  }
};

struct FearsFire {
  static auto movement(const auto& turn, auto position) {
    return select(position.y < turn.scene.poison_below, NAN,
                  1 / (1 + squared_distance(position, turn.scene.fire)));
  }
};

struct LikesStripes {
  static double movement(const auto& /*turn*/, Vec2 position) { return std::floor(position.x) / 4; }
};

struct Overkill {
  static float action(const auto& hit) {
    return hit.body.position.y < hit.turn.scene.poison_below
               ? NAN
               : hit.harm(hit.effect.physical_damage - hit.unit.health) / 100;
  }
};

struct Grudge {
  static std::size_t target(const auto& aim) { return aim.index % 3; }
};

struct NeverTheFifth {
  static bool allows_aim(const auto& aim) { return aim.index != 4; }
};

// [filter]
struct KeepsOffTheEdge {
  static bool allows_position(const auto& /*turn*/, Vec2 position) { return position.x < 7; }
};
// [/filter]

template <class... Modifiers>
using TunableFromZero = Set<Tunable<Modifiers, 0>...>;

using Stock = Tactician<
    TunableFromZero<MoveAny, MoveTowardAllies, MoveTowardEnemies, MoveAvoidDamage, MoveBlockDamage,
                    MoveKeepFriendlyRange, MoveAlongPath, ActionDamage, ActionPhysicalDamage,
                    ActionMagicalDamage, ActionHeal, ActionKill, ActionRevive, ActionBuff,
                    ActionDebuff, ActionRemoveBuff, ActionRemoveDebuff, ActionCombo,
                    ActionPreemptTurn, ActionTargetCount, TargetBuffed, TargetDebuffed,
                    TargetCharging, TargetSelf, TargetClosest, TargetLowestHealth, TargetTaunter>,
    Tunable<MovementCategory, 5>, Tunable<TargetCategory, 8>, Tunable<ActionCategory, 10>,
    Tunable<Intelligence, 1>>;

/// One type serves nearly every test, as each costs seconds to compile. All its weights start at 0.
using Ai = Stock::With<TunableFromZero<FearsFire, LikesStripes, Overkill, Grudge,
                                       Product<ActionKill, ActionPreemptTurn>>,
                       NeverTheFifth, KeepsOffTheEdge>;
using PresentAi = Ai::With<PresentCategories>;

inline const Pattern rings = Pattern::rings(200);
inline std::array<std::byte, tactician::scratch_size({.positions = 1100})> memory;

template <class Weights>
Result<Bundle> decide(const Weights& ai, const World& scene, std::uint64_t seed = 1,
                      const Pattern& pattern = rings) {
  Generator generator{seed};
  return ai.decide(scene, 0, pattern, memory, generator);
}

} // namespace world
