// What a Planner hands to the game, and what a turn has left to spend.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/core/config.hpp>
#include <wits/core/name.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace wits {
namespace planner {

/// The kit's namespace offers the names in `wits` too, so `namespace ai = wits::planner;` is all
/// that a game needs.
using namespace wits;

using board::Cell;

} // namespace planner

struct Step {
  enum class Kind : std::uint8_t {
    walk, ///< Onto the cell.
    use,  ///< The plan's ability, at the cell.
  };

  Kind kind = Kind::walk;
  planner::Cell cell;
  float cost = 0;
};

/// An action on offer: a walk, which may be empty, and then the use of an ability.
struct Plan {
  static constexpr int none = -1;
  static constexpr std::size_t most_steps = 256;

  std::string_view name;     ///< The action's.
  unsigned action = 0;       ///< Its place among the AI's actions.
  int ability = none;        ///< An index into the actor's abilities.
  int target = none;         ///< An index into the scene's units.
  planner::Cell destination; ///< Where the whole walk ends.
  planner::Cell aim;         ///< Where the ability is used.
  float weight = 0;
  float cost = 0;     ///< Of the whole action, however many turns it takes.
  float use_cost = 0; ///< Of its last step alone.
  bool ends_turn = false;

  // Only the chosen plan has these.

  /// The steps to do now: as far as the action points go. They live in the scratch space.
  std::span<const Step> steps = {};
  float spent = 0;       ///< On those steps.
  bool finished = false; ///< Whether they are the whole action.

  /// Every plan has the danger of its walk, in action points. It is never paid.
  float danger = 0;

  // These two are for Budget::spend, where abilities have a `cooldown`.

  bool starts_cooldown = false;
  int ability_count = 0; ///< How many abilities the actor had.

  template <class Action>
  [[nodiscard]] constexpr bool is() const {
    return name == name_of<Action>;
  }
};

namespace planner::detail {

/// The actor's abilities whose cool-down began in this turn. Those from the 64th on share a bit.
struct Cooldowns {
  std::uint64_t bits = 0;
  int latest = Plan::none; ///< The ability of the latest plan.
  int ability_count = 0;   ///< Before that plan was done.

  static constexpr int last_bit = 63;

  static constexpr std::uint64_t bit_of(int ability) {
    return std::uint64_t{1} << (ability < last_bit ? ability : last_bit);
  }

  /// The bits for an actor that now has this many abilities. If it has fewer than it had, the game
  /// has taken out the one that it used, and the later ones have moved up.
  [[nodiscard]] constexpr std::uint64_t among(int count) const {
    if (count >= ability_count || latest < 0) {
      return bits;
    }
    const std::uint64_t earlier = bit_of(latest) - 1;
    return (bits & (earlier | bit_of(last_bit))) | (bits >> 1U & ~earlier);
  }

  constexpr void note(const Plan& plan) {
    if (plan.ability_count > 0) {
      bits = among(plan.ability_count) | (plan.starts_cooldown ? bit_of(plan.ability) : 0);
      latest = plan.ability;
      ability_count = plan.ability_count;
    }
  }

  friend constexpr bool operator==(const Cooldowns&, const Cooldowns&) = default;
};

/// By how much a sum of costs may be out in a turn of so many action points, as 0.6 + 0.4 is.
constexpr float rounding_error(float turn_points) {
  return turn_points < 50 ? 1e-5F * turn_points : 5e-4F;
}

/// The highest cost that a whole turn of so many action points pays for.
constexpr float with_rounding(float turn_points) {
  return turn_points + rounding_error(turn_points);
}

} // namespace planner::detail

/// A turn under way. It is a plain value, so a game can spread a turn over frames, or save it.
struct Budget {
  static constexpr int most_plans = 256;

  float action_points = 0;
  int plans = 0;
  std::uint32_t taken = 0;     ///< A bit for each action done in this turn, by Plan::action.
  std::uint32_t exhausted = 0; ///< Likewise for those done with a last step that was free.
  bool fell_short = false;     ///< Whether a plan cost more than was left.
  bool ended = false;
  float started_with = 0; ///< The action points before the first plan was spent.
  planner::detail::Cooldowns cooldowns = {};

  /// The highest cost that can be paid now. It allows for the rounding of costs such as 0.1.
  [[nodiscard]] constexpr float spendable() const {
    const float turn_points = action_points < started_with ? started_with : action_points;
    return action_points + planner::detail::rounding_error(turn_points);
  }

  [[nodiscard]] constexpr bool remains() const {
    return !ended && action_points > 0 && plans < most_plans;
  }

  WITS_PER_TARGET constexpr void spend(const Plan& plan) {
    const std::uint32_t bit = 1U << plan.action;
    fell_short = fell_short || plan.cost > spendable();
    started_with = action_points < started_with ? started_with : action_points;
    action_points -= plan.spent;
    if (action_points > 0 && action_points < planner::detail::rounding_error(started_with)) {
      action_points = 0;
    }
    ++plans;
    taken |= bit;
    exhausted |= plan.finished && plan.use_cost == 0 ? bit : 0;
    ended = ended || plan.ends_turn;
    cooldowns.note(plan);
  }

  friend constexpr bool operator==(const Budget&, const Budget&) = default;
};

namespace planner {

/// Names a unit's share of health in a trace.
struct TracedHealth {
  int unit = 0;
};

} // namespace planner

} // namespace wits
