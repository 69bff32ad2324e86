// Modifiers that look past this turn: at statuses, the order of turns, mana and reserves. Each
// gives hit points, and works with a map or without one.
#pragma once

#include <wits/tactician/action.hpp>
#include <wits/tactician/detail/scoring/status_worth.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <cstdint>

namespace wits {

/// What the statuses that an effect adds or ends will do, within their bearer's expected life.
struct ActionStatus : tactician::detail::ReadsOutlook {
  static float action(const auto& hit) {
    namespace detail = tactician::detail;
    if (!hit.body.is_alive || detail::is_doomed(hit)) {
      return 0;
    }
    return hit.help(detail::gain_from_statuses(
        hit.turn.outlook, hit.index, hit.unit, detail::condition_of(detail::unit_by_then(hit)),
        hit.effect, detail::marks_in(hit.unit, hit.context.state)));
  }
};

/// What a foe would do in its next turns, if the effect fells it. A wound earns a part of that, so
/// that the fire is focused on the foe that is frail, strong and about to act.
struct ActionStopThreat : tactician::detail::ReadsOutlook {
  static float action(const auto& hit) {
    namespace detail = tactician::detail;
    if (!hit.body.is_foe || !hit.body.is_alive || detail::is_doomed(hit)) {
      return 0;
    }
    const detail::Prospect& ahead = hit.turn.outlook.units[hit.index];
    float turns = 2.5F - ahead.next_turn;
    for (int turn = 0; turn < 2; ++turn) {
      turns -= only_if(detail::statuses_in(turn, hit.unit).skips > 0, 0.75F);
    }
    const float part =
        detail::fells(hit) ? 1 : ratio(detail::damage_of(hit.effect), hit.health()) / 2;
    return ahead.power * turns * part;
  }
};

/// Two turns of an ally's power, if it could be felled before the next heal and the effect puts it
/// out of that danger. It is the negative for an effect that puts it there.
struct ActionRescue : tactician::detail::ReadsOutlook {
  static float action(const auto& hit) {
    namespace detail = tactician::detail;
    if (!hit.body.is_ally || !hit.body.is_alive) {
      return 0;
    }
    const detail::Outlook& outlook = hit.turn.outlook;
    const detail::Prospect& ahead = outlook.units[hit.index];
    const std::uint64_t marks = detail::marks_in(hit.unit, hit.context.state);
    const auto survives = [&](const auto& effect) {
      const detail::StatusTurn next = detail::statuses_in(0, hit.unit, effect, marks);
      const float taken = next.taken - detail::statuses_in(0, hit.unit).taken;
      const float health =
          detail::after(detail::condition_of(detail::unit_by_then(hit)), effect).health;
      const float struck = larger(0, ahead.danger * (1 + taken) - next.shield);
      return only_if(health > struck + only_if(ahead.next_turn <= outlook.next_heal, next.damage),
                     1);
    };
    return 2 * ahead.power * (survives(hit.effect) - survives(detail::NoEffect{}));
  }
};

/// For a swap, how much more the newcomer would achieve in its next three turns than the actor.
struct ActionSwap : tactician::detail::ReadsOutlook {
  static float action(const auto& hit) {
    const auto& units = hit.turn.outlook.units;
    return only_if(tactician::detail::is_swap(hit.skill),
                   units[hit.index].stint - units[hit.turn.actor_index].stint);
  }
};

/// What the mana or the use that a skill spends would have earned in the actor's later turns. It
/// falls to 0 as the fight ends. List it with a negative weight.
struct SkillOpportunityCost : tactician::detail::ReadsOutlook {
  static float prepare(const auto& candidates) {
    const auto& turn = candidates.turn;
    const tactician::detail::Prospect& ahead = turn.outlook.units[turn.actor_index];
    // The foes may turn on the actor before they have felled its weaker allies.
    const float soonest =
        ahead.fire > 0 ? static_cast<float>(fact::health(turn.actor)) / ahead.fire : infinity;
    const float turns = larger(0, (ahead.life + smaller(ahead.life, soonest)) / 2 - 1);
    const float uses = fact::uses_left.value_or(-1.F, candidates.skill);
    float cost = only_if(uses >= 0, turn.outlook.gains[candidates.skill_index] *
                                        clamped(turns - (uses - 1), 0, 1));
    if constexpr (tactician::detail::PaysMana<decltype(turn.actor), decltype(candidates.skill)>) {
      const auto mana = static_cast<float>(fact::mana(turn.actor));
      const auto price = static_cast<float>(fact::price(candidates.skill));
      cost = larger(cost, earned_by(mana, turns, turn) - earned_by(mana - price, turns, turn));
    }
    return cost;
  }

  static float target(float cost, const auto& /*aim*/) { return cost; }

private:
  /// By the skill that would earn the most with this mana in so many turns.
  static float earned_by(float mana, float turns, const auto& turn) {
    float most = 0;
    kit::for_each_present(turn.skills, [&](std::size_t index, const auto& skill) {
      if (const auto price = static_cast<float>(fact::price(skill)); price > 0 && mana >= price) {
        const float left = fact::uses_left.value_or(-1.F, skill);
        const auto paid = static_cast<float>(static_cast<int>(smaller(1e6F, mana / price)));
        const float uses = smaller(smaller(turns, paid), left >= 0 ? left : infinity);
        most = larger(most, turn.outlook.gains[index] * uses);
      }
    });
    return most;
  }
};

} // namespace wits
