// All that joins the shooter to wits. docs/tactics.md walks through it.
#pragma once

#include "games/shooter/board.hpp"
#include "games/shooter/game.hpp"

#include <wits/look_ahead/knobs.hpp>
#include <wits/roster.hpp>
#include <wits/tactician/board_places.hpp>

#include <array>
#include <variant>

namespace shooter {
namespace ai = wits::tactician;
using ai::Tunable;
} // namespace shooter

// [units]
template <>
struct wits::Adapter<shooter::Soldier> {
  static float radius(const auto& it) { return float(it.kind->side) / 2; }
  static auto position(const auto& it) { // The middle of its body.
    return to_vec2(it.corner) + tactician::Vec2{1, 1} * (radius(it) - 0.5F);
  }
  static auto skills(const auto& it) { return it.abilities(); }
  static unsigned buffs(const auto& it) { return it.ammunition > 0 ? 1 : 0; } // Bit 0: loaded.
};

template <>
struct wits::Adapter<shooter::Ability> {
  using Shape = std::variant<SingleTarget, CircleAroundTarget>;
  static Shape shape(const auto& it) { return it.blasts ? Shape{CircleAroundTarget{1}} : Shape{}; }
  static Targets targets(const auto& it) { return {.foes = it.range > 0, .self = it.range == 0}; }
};
// [/units]
static_assert(shooter::blast_radius == 1);

namespace shooter {

// [scene]
struct Scene {
  const Game& game;
  const Board& board;

  const auto& units() const { return game.soldiers; }
  static ai::Stance stance(const Soldier& actor, const Soldier& unit) {
    const auto if_hostile = unit.is_spotted ? ai::Stance::foe : ai::Stance::unseen;
    return unit.team == actor.team ? ai::Stance::ally : if_hostile;
  }
  auto goals(const Soldier& /*actor*/) const { return game.ground.objective.cells(); }
  auto last_seen(const Soldier& actor) const { return game.lost_contacts(actor.team); }

  struct Outcome {
    float chance;
    int damage;
    unsigned adds_buffs = 0; // A reload adds bits 0 and 1, so it is worth more to an empty gun.
    bool stands_watch = false;
  };
  std::array<Outcome, 2> simulate_from(const Soldier& actor, const ai::BoardPlace& from,
                                       const Ability& it, const Soldier& unit) const {
    const Square body{{from.cell.x, from.cell.y}, actor.kind->side};
    const auto [hit, critical] = odds_of(it.action, game.ground, body, unit.body());
    const unsigned buffs = it.action == Action::reload ? 0b11 : 0;
    return {{{float(hit - critical) / 100, it.damage, buffs, it.action == Action::watch},
             {float(critical) / 100, it.damage + critical_bonus}}};
  }
};
// [/scene]

// [mind]
using Mind =
    ai::Tactician<ai::SpendActionPoints<2>, ai::AimAtGround, Tunable<ai::ActionHealthTaken, 1>,
                  Tunable<ai::ActionKill, 5.5>, Tunable<ai::ActionBuff, 0.55>,
                  Tunable<ai::ActionStandWatch, 0.9>, Tunable<ai::TargetLowestHealth, 0.8>,
                  Tunable<ai::SkillLastUse, -0.45>, Tunable<ai::MoveToCover, 1.5>,
                  Tunable<ai::MoveExposure, -1.4>, Tunable<ai::MoveThroughDanger, -1>,
                  Tunable<ai::MoveToGoal, 0.25>, Tunable<ai::MoveHoldGoal, 0.12>,
                  Tunable<ai::MoveToFlank, 0.18>, Tunable<ai::MoveFromNearestFoe, 1.5>,
                  Tunable<ai::MoveCost, -0.01>, Tunable<ai::Attention, 1>,
                  Tunable<ai::LookAheadSteps, 0>, Tunable<ai::LookAheadDepth, 2>>;
// [/mind]

struct Trooper : Mind {};

/// It seldom finds cover, so it is the one to take the objective.
struct Walker : Mind {
  constexpr Walker() {
    copy_numbers(Mind::With<Tunable<ai::ActionStandWatch, 1.7>, Tunable<ai::MoveToCover, 0.4>,
                            Tunable<ai::MoveExposure, -0.45>, Tunable<ai::MoveThroughDanger, -0.5>,
                            Tunable<ai::MoveToGoal, 1.1>, Tunable<ai::MoveHoldGoal, 1.5>,
                            Tunable<ai::MoveFromNearestFoe, 2.1>>{});
  }
};

/// One side's minds.
using Minds = wits::Roster<Trooper, Walker>;

inline const Mind& mind_of(const Minds& minds, const Soldier& soldier) {
  return soldier.kind == &walker ? static_cast<const Mind&>(minds.get<Walker>())
                                 : minds.get<Trooper>();
}

/// A profile's weights can be so large that no score is a number. Then the soldier waits.
wits::Result<Order> order_of(std::size_t actor, const auto& places,
                             const wits::Result<wits::Bundle>& bundle) {
  if (!bundle) {
    const bool waits = bundle.error().problem == wits::Problem::no_option;
    return waits ? wits::Result{Order{actor}} : bundle.error();
  }
  // [order]
  const auto [x, y] = places.aimed_cell(*bundle);
  const Action action = bundle->acts() ? Action(bundle->skill) : Action::none;
  Order order{actor, {}, action, bundle->target, {x, y}};
  for (const wits::board::Cell cell : places.route(*bundle)) {
    order.route.push_back({cell.x, cell.y});
  }
  // [/order]
  return order;
}

} // namespace shooter
