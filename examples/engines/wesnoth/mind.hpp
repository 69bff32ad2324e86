// The AI: stock policies and some small ones of this game's own. A profile gives every weight, in
// hit points.
#pragma once

#include "engines/wesnoth/scene.hpp"

#include <wits/look_ahead.hpp>
#include <wits/roster.hpp>
#include <wits/tactician.hpp>

namespace wesnoth {

namespace ai = wits::tactician;

/// A unit's price, against that of a common recruit.
inline float worth(const Unit& unit) { return static_cast<float>(unit.kind->cost) / 15; }

/// A movement modifier that is one fact of the place.
template <auto Fact>
struct Reads {
  static float movement(const auto& /*turn*/, wits::tactician::Vec2 /*position*/,
                        const Place& place) {
    return static_cast<float>(place.*Fact);
  }
};

struct MoveToHeal : Reads<&Place::healing> {};
struct MoveToVillage : Reads<&Place::village> {};
struct MoveToRecruit : Reads<&Place::recruits> {};
struct MoveApart : Reads<&Place::apart> {};
struct MoveIntoLine : Reads<&Place::neighbours> {};
struct MoveAheadOfArmy : Reads<&Place::lead> {};

/// Toward the unit's goal while it is well, and toward a village once it is not.
struct MoveOnward {
  static float movement(const auto& turn, wits::tactician::Vec2 /*position*/, const Place& place) {
    const float health = turn.actor.health_share() - (turn.actor.is(poisoned) ? 0.3F : 0);
    const float need = turn.actor.kind->regenerates ? 0 : wits::clamped(2.4F - 3 * health, 0, 1);
    return (1 - need) * place.progress + need * place.to_healing;
  }
};

struct MoveUrgently {
  static float movement(const auto& turn, wits::tactician::Vec2 /*position*/, const Place& place) {
    return turn.scene.urgency() * place.progress;
  }
};

/// The worth of the actor, times a risk of its death. The foes cannot all attack two units, so the
/// risk that a comrade already runs counts less.
float loss_at_risk(const auto& turn, float risk) {
  return worth(turn.actor) * (risk - 0.5F * wits::smaller(risk, turn.scene.risk_taken()));
}

struct MoveRiskOfDeath {
  static float movement(const auto& turn, wits::tactician::Vec2 /*position*/, const Place& place) {
    return loss_at_risk(turn, place.danger.risk_of_death(static_cast<float>(turn.actor.health)));
  }
};

/// The damage that the unit would do to those who attack it there.
struct MoveRiposte {
  static float movement(const auto& /*turn*/, wits::tactician::Vec2 /*position*/,
                        const Place& place) {
    return place.danger.riposte;
  }
};

/// A foe attacks only once, so this counts what it gains beyond its best target so far. The units
/// that can still attack share the blame, or none would dare to be first.
struct MoveOffersTarget {
  static float movement(const auto& turn, wits::tactician::Vec2 /*position*/, const Place& place) {
    return place.danger.added / wits::larger(turn.scene.attackers(), 1);
  }
};

/// An action modifier that rates a fight as a whole: `Rule::rate(hit)`, with the foe as its unit.
template <class Rule>
struct OfFight { // NOLINT(bugprone-crtp-constructor-accessibility): it has no state
  template <class Hit>
  static float action(const Hit& hit) {
    if constexpr (requires { hit.effect.on_actor; }) {
      return Rule::rate(hit);
    } else {
      return 0;
    }
  }
};

bool kills(const auto& hit) { return hit.effect.damage >= hit.health(); }

float actor_health_after(const auto& hit) {
  return static_cast<float>(hit.turn.actor.health) - hit.effect.on_actor.damage;
}

/// The danger at the place once the fight is over, for one measure of danger.
float danger_after(const auto& hit, const auto& measure) {
  const float before = measure(hit.place().danger);
  const bool slows = (hit.effect.adds_debuffs & ~hit.unit.debuffs & slowed) != 0;
  for (const auto& [foe, without] : hit.place().danger_without) {
    if (foe == hit.index && (slows || kills(hit))) {
      return kills(hit) ? measure(without) : (before + measure(without)) / 2;
    }
  }
  return before;
}

/// How the fight changes MoveRiskOfDeath: the actor is weaker, but the foe may be gone.
struct ActionRiskOfDeath : OfFight<ActionRiskOfDeath> {
  static float rate(const auto& hit) {
    const Unit& actor = hit.turn.actor;
    const float health = actor_health_after(hit);
    const auto risk = [&](const Danger& danger) { return danger.risk_of_death(health); };
    const float before = hit.place().danger.risk_of_death(static_cast<float>(actor.health));
    return (health > 0 ? loss_at_risk(hit.turn, danger_after(hit, risk)) : worth(actor)) -
           loss_at_risk(hit.turn, before);
  }
};

/// How much the fight adds to the chance that the foe falls in this turn, with the comrades' help.
struct ActionFocusFire : OfFight<ActionFocusFire> {
  static float rate(const auto& hit) {
    const float help = hit.turn.scene.help(hit.turn.actor, hit.unit);
    const auto falls = [&](float health) {
      const float margin = (help - health) / (0.4F * help + 1);
      return health <= 0 ? 1 : 0.5F + 0.5F * margin / wits::square_root(1 + margin * margin);
    };
    return worth(hit.unit) * (falls(hit.health() - hit.effect.damage) - falls(hit.health()));
  }
};

/// The part of its next level that the actor earns, less 1 if the foe earns its own and is healed.
struct ActionPromotion : OfFight<ActionPromotion> {
  static float rate(const auto& hit) {
    const auto promotion = [](const Unit& unit, const Unit& other, bool has_killed) {
      const int earned = experience_from(other, has_killed);
      const float share = static_cast<float>(earned) / static_cast<float>(unit.experience_needed);
      return share >= 1 ? 1 : share * share / 2;
    };
    const bool dies = actor_health_after(hit) <= 0;
    return (dies ? 0 : promotion(hit.turn.actor, hit.unit, kills(hit))) -
           (kills(hit) ? 0 : promotion(hit.unit, hit.turn.actor, dies));
  }
};

/// The damage that a village or regeneration would undo.
struct ActionUndone : OfFight<ActionUndone> {
  static float rate(const auto& hit) {
    return kills(hit) ? 0 : wits::smaller(hit.effect.damage, hit.turn.scene.recovery(hit.unit));
  }
};

struct ActionUrgently : OfFight<ActionUrgently> {
  static float rate(const auto& hit) { return hit.turn.scene.urgency() * hit.effect.damage; }
};

/// The share of its health that the foe's leader loses, and 3 more for its death.
struct ActionOnLeader : OfFight<ActionOnLeader> {
  static float rate(const auto& hit) {
    return hit.unit.is_leader ? hit.effect.damage / hit.health() + (kills(hit) ? 3.F : 0.F) : 0;
  }
};

using Mind = wits::Tactician<
    ai::FlatHexes<>,
    wits::Tunables<ai::ActionHealthTaken, ai::ActionSelfHarm, ai::ActionSelfDeath, ai::ActionKill,
                   ai::ActionDebuff, ai::MoveExposure, ai::MoveToCover, ai::ActionDamage>,
    wits::Tunables<MoveOnward, MoveUrgently, MoveAheadOfArmy, MoveToHeal, MoveToVillage,
                   MoveToRecruit, MoveRiskOfDeath, MoveRiposte, MoveOffersTarget, MoveApart,
                   MoveIntoLine>,
    wits::Tunables<ActionRiskOfDeath, ActionFocusFire, ActionPromotion, ActionUrgently,
                   ActionUndone, ActionOnLeader>,
    wits::LookAheadKnobs, wits::Fixed<ai::MovementCategory, 1>, wits::Fixed<ai::ActionCategory, 1>,
    wits::Fixed<ai::TargetCategory, 0>>;

struct Marching : Mind {}; ///< Before the armies meet.
struct Fighting : Mind {};
struct Leader : Mind {};

/// The sections of a profile.
using Minds = wits::Roster<Marching, Fighting, Leader>;

} // namespace wesnoth
