// The rules that an ability's facts state. Each is a filter that a Planner has without listing it,
// wherever the game has the fact. A trace shows its name as the veto.
#pragma once

#include <wits/core/config.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstdint>
#include <type_traits>

namespace wits::planner::detail {

/// Whether the line between two centres passes through a third cell, and not just by its corner.
constexpr bool crosses(Cell from, Cell to, Cell cell) {
  const auto magnitude = [](std::int64_t number) { return number < 0 ? -number : number; };
  const std::int64_t across = to.x - from.x;
  const std::int64_t down = to.y - from.y;
  const std::int64_t aside = across * (cell.y - from.y) - down * (cell.x - from.x);
  const std::int64_t along = across * (cell.x - from.x) + down * (cell.y - from.y);
  return 0 < along && along < across * across + down * down &&
         2 * magnitude(aside) < magnitude(across) + magnitude(down);
}

/// Whether the line between two cells passes through a unit that is neither of these two.
bool is_obstructed(const auto& situation, Cell from, Cell to, int target) {
  for (const Piece& piece : situation.pieces()) {
    if (piece.unit != situation.self().unit && (piece.size == 1 || piece.unit != target) &&
        situation.any_cell(piece, from, [&](Cell cell) { return crosses(from, to, cell); })) {
      return true;
    }
  }
  return false;
}

/// Whether a unit stands between the plan's destination and its aim. A large actor needs one cell
/// from which the line is clear, and the aim in range and in sight.
bool has_body_in_the_way(const auto& situation, const Plan& plan) {
  const Piece actor = situation.self_at(plan.destination);
  float range = infinity;
  if (situation.has_bodies && actor.size > 1) {
    detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
      range =
          larger(fact::range.value_or(1.F, ability), situation.distance(actor, Piece{plan.aim}));
    });
  }
  return !situation.any_cell(actor, plan.aim, [&](Cell from) {
    bool may_start = true;
    if constexpr (std::remove_cvref_t<decltype(situation)>::has_bodies) {
      may_start = actor.size == 1 || situation.can_hit(from, plan.aim, range);
    }
    return may_start && !detail::is_obstructed(situation, from, plan.aim, plan.target);
  });
}

/// Whether the plan uses an ability for which `test(ability)` holds.
WITS_INLINE bool uses_ability_that(const auto& situation, const Plan& plan, const auto& test) {
  bool holds = false;
  detail::with_ability(situation.actor(), plan.ability,
                       [&](const auto& ability) { holds = test(ability); });
  return holds;
}

/// A use on the actor itself has no least range.
struct TooNear {
  using Fact = decltype(fact::least_range);

  static bool allows(const auto& situation, const Plan& plan) {
    const bool is_on_other = plan.aim != plan.destination ||
                             (plan.target != Plan::none && plan.target != situation.self().unit);
    return !detail::uses_ability_that(situation, plan, [&](const auto& ability) {
      const auto least = static_cast<float>(fact::least_range(ability));
      return least > 0 && is_on_other &&
             situation.distance(situation.self_at(plan.destination), Piece{plan.aim}) < least;
    });
  }
};

struct BodyInTheWay {
  using Fact = decltype(fact::blockable);

  static bool allows(const auto& situation, const Plan& plan) {
    return !detail::uses_ability_that(situation, plan, [&](const auto& ability) {
      return fact::blockable(ability) && detail::has_body_in_the_way(situation, plan);
    });
  }
};

/// Calls `ask(rule)` for each rule that the game states, until one gives false.
template <class Situation>
WITS_INLINE bool all_stated_rules(const auto& ask) {
  const auto if_stated = [&]<class Rule>([[maybe_unused]] Rule rule) {
    if constexpr (Situation::template abilities_state<typename Rule::Fact>) {
      return ask(rule);
    } else {
      return true;
    }
  };
  return if_stated(TooNear{}) && if_stated(BodyInTheWay{});
}

/// Whether the intent is for an ability whose cool-down began in this turn. `for_each_ability`
/// gives none such, but a game's own action may name one.
template <class Situation>
bool is_cooling_down([[maybe_unused]] const Situation& situation,
                     [[maybe_unused]] const Intent& intent) {
  bool is_cooling = false;
  if constexpr (Situation::template abilities_state<decltype(fact::cooldown)>) {
    if (situation.budget().cooldowns.bits != 0) {
      detail::with_ability(situation.actor(), intent.ability, [&](const auto& ability) {
        is_cooling = situation.is_cooling_down(intent.ability, ability);
      });
    }
  }
  return is_cooling;
}

/// Notes in the chosen plan what its last step means for the rest of the turn.
template <class Situation>
void note_use([[maybe_unused]] const Situation& situation, [[maybe_unused]] Plan& plan,
              [[maybe_unused]] bool is_used) {
  if constexpr (Situation::template abilities_state<decltype(fact::ends_turn)>) {
    const auto ends_turn = [](const auto& ability) {
      return fact::ends_turn.value_or(false, ability);
    };
    plan.ends_turn =
        plan.ends_turn || (is_used && detail::uses_ability_that(situation, plan, ends_turn));
  }
  if constexpr (Situation::template abilities_state<decltype(fact::cooldown)>) {
    const auto cools_down = [](const auto& ability) { return detail::has_cooldown(ability); };
    plan.starts_cooldown = is_used && detail::uses_ability_that(situation, plan, cools_down);
    plan.ability_count = situation.ability_count();
  }
}

} // namespace wits::planner::detail
