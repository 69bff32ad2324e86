// Modifiers of what other units could do to the actor. A game may give its own figures; without
// them, each unit's skills are simulated on the actor.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/scoring/outcomes.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician {
namespace detail {

/// The expected damage of a unit's skill on the actor. Where chances depend on the place, it is the
/// damage of the worst outcome.
template <class AnyTurn>
float damage_to_actor(const AnyTurn& turn, const typename AnyTurn::Unit& unit,
                      const typename AnyTurn::Skill& skill) {
  using Rules = RulesOf<AnyTurn>;
  using Unit = typename AnyTurn::Unit;
  constexpr bool can_simulate =
      fact::simulate.known<typename AnyTurn::Scene, Unit, typename AnyTurn::Skill, Unit>;
  static_assert(can_simulate, "wits: TargetThreat and MoveExposure need the scene's `simulate` to "
                              "judge other units: give it one, or give each unit a `threat` and "
                              "each place an `exposure`");
  float damage = 0;
  if constexpr (can_simulate) {
    ChanceLeft<float> chances;
    detail::for_each_listed<Rules>(
        fact::simulate(turn.scene, unit, skill, turn.actor), [&](std::size_t, const auto& effect) {
          if constexpr (Rules::has.chance && !Rules::has.chance_by_place) {
            const float chance = chances.take(static_cast<float>(fact::chance(effect)));
            damage += only_if(chance > 0, chance * detail::damage_of(effect));
          } else {
            damage = larger(damage, detail::damage_of(effect));
          }
        });
  }
  return larger(0, damage);
}

/// Calls `visit(skill, damage)` for each of a unit's skills that may target foes.
template <class AnyTurn, class Visit>
void for_each_attack(const AnyTurn& turn, const typename AnyTurn::Unit& unit, const Visit& visit) {
  for (const auto& skill : Options{fact::skills(unit)}) {
    if (kit::is_present(skill) && Targets{fact::targets(skill)}.foes) {
      visit(skill, detail::damage_to_actor(turn, unit, skill));
    }
  }
}

template <class AnyTurn>
float threat_of(const AnyTurn& turn, std::size_t index) {
  const auto& unit = turn.units[index];
  if constexpr (fact::threat.known<typename AnyTurn::Unit>) {
    return static_cast<float>(fact::threat(unit));
  } else {
    float most = 0;
    detail::for_each_attack(
        turn, unit, [&](const auto& /*skill*/, float damage) { most = larger(most, damage); });
    return most;
  }
}

/// The ground that one skill of a foe could strike on that foe's next turn.
struct ThreatZone {
  Vec2 centre;
  float reach;
  float damage;
  bool is_last_of_foe;
};

template <class Metric>
struct ThreatZones {
  std::span<const ThreatZone> zones;
};

/// Stands for the zones where the game knows each place's exposure.
template <class AnyTurn>
struct GivenExposure {
  const AnyTurn* turn;
};

template <class AnyTurn>
std::span<const ThreatZone> threat_zones(const AnyTurn& turn, Scratch& scratch) {
  const auto for_each_foe = [&](const auto& visit) {
    const Body* body = turn.bodies.data();
    for (const auto& unit : turn.units) {
      if (body->is_alive && body->is_foe) {
        visit(unit, body->position);
      }
      ++body;
    }
  };
  std::size_t most = 0;
  for_each_foe([&](const auto& foe, Vec2 /*at*/) { most += Options{fact::skills(foe)}.size(); });
  const std::span<ThreatZone> zones = scratch.take<ThreatZone>(most);
  std::size_t count = 0;
  for_each_foe([&](const auto& foe, Vec2 position) {
    detail::for_each_attack(turn, foe, [&](const auto& skill, float damage) {
      auto reach = static_cast<float>(fact::range(skill));
      detail::visit_shape_of<OpenGround>(skill, [&](const auto& shape) {
        if constexpr (requires { shape.extent(reach); }) {
          reach = shape.extent(reach);
        }
      });
      if (damage > 0 && count < zones.size()) {
        zones[count++] = {position, static_cast<float>(fact::move_radius(foe)) + reach, damage,
                          false};
      }
    });
    if (count > 0) {
      zones[count - 1].is_last_of_foe = true;
    }
  });
  return zones.first(count);
}

} // namespace detail

/// The target's `threat` as a share of the greatest among the candidates. Without that fact, a
/// unit's threat is the most damage that one of its skills would do to the actor.
struct TargetThreat {
  template <class AnyTurn>
  struct Scale {
    const AnyTurn* turn;
    float greatest;
  };

  template <class Game, class AnyTurn>
  static Scale<AnyTurn> prepare(const Candidates<Game, AnyTurn>& candidates) {
    float greatest = 0;
    for (const std::uint32_t index : candidates.indices) {
      greatest = larger(greatest, detail::threat_of(candidates.turn, index));
    }
    return {&candidates.turn, greatest};
  }

  static float target(const auto& scale, const auto& aim) {
    return smaller(ratio(detail::threat_of(*scale.turn, aim.index), scale.greatest), 1);
  }
};

/// The place's `exposure`. Without that fact, it is the damage that the foes could do there on
/// their next turn, each with its best skill, if nothing were in their way. List it with a negative
/// weight.
struct MoveExposure {
  static constexpr std::size_t scratch_size(const Capacity& most) {
    return most.units * most.skills * sizeof(detail::ThreatZone);
  }

  template <class AnyTurn>
  static auto prepare(const AnyTurn& turn, [[maybe_unused]] Scratch& scratch) {
    using Rules = detail::RulesOf<AnyTurn>;
    using Place = typename Rules::Place;
    if constexpr (fact::exposure.known<Place> ||
                  fact::exposure.known<typename AnyTurn::Scene, typename AnyTurn::Unit, Place>) {
      return detail::GivenExposure<AnyTurn>{&turn};
    } else {
      return detail::ThreatZones<typename Rules::Metric>{detail::threat_zones(turn, scratch)};
    }
  }

  template <class AnyTurn>
  WITS_INLINE static float movement(const detail::GivenExposure<AnyTurn>& given, Vec2 /*position*/,
                                    const auto& place) {
    return detail::fact_of_place(fact::exposure, *given.turn, place);
  }

  template <class Metric, class Real>
  WITS_INLINE static Real movement(const detail::ThreatZones<Metric>& threats,
                                   const Point<Real>& position) {
    Real total{0.F};
    Real from_one_foe{0.F};
    for (const detail::ThreatZone& zone : threats.zones) {
      from_one_foe =
          larger(from_one_foe,
                 only_if(Metric::at_most(position, zone.centre, zone.reach), Real{zone.damage}));
      if (zone.is_last_of_foe) {
        total += from_one_foe;
        from_one_foe = 0.F;
      }
    }
    return total;
  }
};

} // namespace wits::tactician
