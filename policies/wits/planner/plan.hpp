// What a Planner hands to the game, and what a turn has left to spend.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace wits {

/// x is the column and y the row.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(const Cell&, const Cell&) = default;
};

struct Step {
  enum class Kind : std::uint8_t {
    walk, ///< Onto the cell.
    use,  ///< The plan's ability, at the cell.
  };

  Kind kind = Kind::walk;
  Cell cell;
  float cost = 0;
};

/// An action on offer: a walk, which may be empty, and then the use of an ability.
struct Plan {
  static constexpr int none = -1;
  static constexpr std::size_t most_steps = 256;

  std::string_view name; ///< The action's.
  unsigned action = 0;   ///< Its place among the AI's actions.
  int ability = none;    ///< An index into the actor's abilities.
  int target = none;     ///< An index into the scene's units.
  Cell destination;      ///< Where the whole walk ends.
  Cell aim;              ///< Where the ability is used.
  float weight = 0;
  float cost = 0;     ///< Of the whole action, however many turns it takes.
  float use_cost = 0; ///< Of its last step alone.
  bool ends_turn = false;

  // Only the chosen plan has these.

  /// The steps to do now: as far as the action points go. They live in the scratch space.
  std::span<const Step> steps = {};
  float spent = 0;       ///< On those steps.
  bool finished = false; ///< Whether they are the whole action.

  /// Under AvoidDanger, every plan has the danger of its walk, in action points. It is never paid.
  float danger = 0;

  template <class Action>
  [[nodiscard]] constexpr bool is() const {
    return name == name_of<Action>;
  }
};

/// A turn under way. It is a plain value, so a game can spread a turn over frames, or save it.
struct Budget {
  static constexpr int most_plans = 256;

  float action_points = 0;
  int plans = 0;
  std::uint32_t taken = 0;     ///< A bit for each action done in this turn, by Plan::action.
  std::uint32_t exhausted = 0; ///< Likewise for those that cost nothing, which are not repeated.
  bool fell_short = false;     ///< Whether a plan cost more than was left.
  bool ended = false;
  float started_with = 0; ///< The action points before the first plan was spent.

  [[nodiscard]] WITS_INLINE constexpr bool remains() const {
    return !ended && action_points > 0 && plans < most_plans;
  }

  WITS_INLINE constexpr void spend(const Plan& plan) {
    const std::uint32_t bit = 1U << plan.action;
    fell_short = fell_short || plan.cost > action_points;
    started_with = action_points > started_with ? action_points : started_with;
    action_points -= plan.spent;
    ++plans;
    taken |= bit;
    exhausted |= plan.finished && plan.use_cost == 0 ? bit : 0;
    ended = ended || plan.ends_turn;
  }

  friend constexpr bool operator==(const Budget&, const Budget&) = default;
};

} // namespace wits
