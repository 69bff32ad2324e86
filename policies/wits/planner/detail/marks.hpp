// What the stock actions tell the search, beyond what a game's own action does.
//
// A stock action has `Approach approach(situation, intent)`, which directs the search, and a second
// `from(situation, intent, cell, marks)`, which gives every mark, so that a filter that refuses one
// target can still allow another. An action that derives from a stock one and declares its own
// `from` hides that overload, and is then treated like any other.
#pragma once

#include <wits/core/config.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace wits::planner::detail {

/// Where the cells that can serve an intent lie.
struct Approach {
  enum class Kind : std::uint8_t {
    anywhere,
    in_place, ///< Any cell serves equally well, so the nearest that is allowed is taken.
    near_foes,
    near_cell,
    nowhere,
  };

  Kind kind = Kind::anywhere;
  float radius = 0;
  Piece centre = {}; ///< For near_cell.
};

/// Takes marks, and keeps the first of those with the highest preference.
struct WITS_PER_TARGET BestMark {
  std::optional<Mark> mark = {};
  double preference = 0;

  /// Whether a mark of this preference is worth testing.
  [[nodiscard]] bool wants(double other) const { return !mark || other > preference; }

  void add(Mark other, double its_preference) {
    if (wants(its_preference)) {
      mark = other;
      preference = its_preference;
    }
  }
};

template <class Action, class Situation>
concept StockAction = requires(const Action& action, const Situation& situation,
                               const Intent& intent, BestMark& marks) {
  { action.approach(situation, intent) } -> std::same_as<Approach>;
  { action.from(situation, intent, Cell{}, marks) } -> std::same_as<void>;
};

/// A stock action's public `from`.
template <class Action>
std::optional<Mark> best_mark(const auto& situation, const Intent& intent, Cell cell) {
  BestMark best;
  Action::from(situation, intent, cell, best);
  return best.mark;
}

template <class Action, class Situation>
Approach approach_of(const Action& action, const Situation& situation, const Intent& intent) {
  if constexpr (StockAction<Action, Situation>) {
    return action.approach(situation, intent);
  } else if constexpr (!requires { action.fallback(situation, Cell{}); }) {
    if (intent.goal) {
      return {Approach::Kind::near_cell, intent.range + intent.blast_radius, {*intent.goal}};
    }
  }
  return {};
}

/// Gives `marks` all that the action could aim at from the cell.
template <class Action, class Situation>
inline void find_marks(const Action& action, const Situation& situation, const Intent& intent,
                       Cell cell, auto& marks) {
  if constexpr (StockAction<Action, Situation>) {
    action.from(situation, intent, cell, marks);
  } else if (!intent.goal || situation.distance(situation.self_at(cell), Piece{*intent.goal}) <=
                                 intent.range + intent.blast_radius) {
    if (const auto mark = action.from(situation, intent, cell)) {
      marks.add(*mark, 0);
    }
  }
}

} // namespace wits::planner::detail
