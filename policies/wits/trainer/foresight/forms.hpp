// Choosing the moment for a change of form that a party may make only once.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/trainer/ladder/knock_outs.hpp>
#include <wits/trainer/moves.hpp>

#include <cstddef>

namespace wits {

/// Offers each move again as the user's `changed_form` would use it, with `mega_evolves` set. The
/// change must gain more than a multiple of FormCost, as a bench creature could make it later.
/// In a game without that fact it does nothing.
class CanChangeForm {
public:
  using Reads = Set<FormCost>;

  template <class View, class Offers>
  static void offer([[maybe_unused]] const View& view, [[maybe_unused]] Offers& offers) {
    if constexpr (fact::changed_form.known<decltype(view.battle()), decltype(*view.user())>) {
      const auto& form = fact::changed_form(view.battle(), *view.user());
      if (!kit::is_present(form) || is_claimed(view) || view.foes().empty()) {
        return;
      }
      kit::note(offers.tracer(), kit::Untraced{}); // The changed moves are shown with no terms.
      typename View::Member changed = view.user();
      changed.creature = &kit::pointee(form);
      const View changed_view = view.as(changed);
      const float bonus = gain_in_waiting(view, changed_view) - cost_of(view);
      trainer::detail::walk_moves(changed_view, ChangedMoves<Offers>{offers, bonus});
    }
  }

private:
  /// A walk over moves that offers each at its score plus a bonus.
  template <class Offers>
  struct ChangedMoves {
    Offers& offers;
    float bonus;

    static bool counts(const auto& /*move*/) { return true; }
    static float judge(BattleAction::Kind /*kind*/, std::size_t /*index*/, const auto& /*target*/,
                       const auto& score) {
      NoTracer silent;
      return score(silent);
    }
    static void refuse(BattleAction::Kind /*kind*/, std::size_t /*index*/, const char* /*reason*/) {
    }
    void submit(BattleAction::Kind kind, std::size_t index, const auto& aimed) const {
      if (kind == BattleAction::Kind::move && aimed.score > -infinity) {
        BattleAction action = offers.view().action(kind, index, aimed.target);
        action.mega_evolves = true;
        offers.add(action, aimed.score + bonus);
      }
    }
  };

  static bool is_claimed(const auto& view) {
    bool found = false;
    for (const BattleAction& order : view.orders()) {
      found = found || order.mega_evolves;
    }
    return found;
  }

  /// A move's score is its gain over a wasted turn, and the new form changes that turn too.
  template <class View>
  static float gain_in_waiting(const View& view, const View& changed_view) {
    float total = 0;
    for (std::size_t place = 0; place < view.foes().size(); ++place) {
      total += trainer::detail::match_up(changed_view, view.foes()[place]).race.value_of_waiting() -
               trainer::detail::present_match_up(view, place).race.value_of_waiting();
    }
    return view.is_one_on_one() ? total : trainer::detail::race_weight_in_crowd * total;
  }

  /// A spent creature would not keep the new form for long.
  static float cost_of(const auto& view) {
    float others = 0;
    view.for_each_on_bench([&](const auto& benched) { others += trainer::health_share(*benched); });
    const float missing = 1 - trainer::health_share(*view.user());
    return least_cost + view.get(FormCost{}) * square_root(others) * (1 + missing);
  }

  static constexpr float least_cost = 0.01F;
};

} // namespace wits
