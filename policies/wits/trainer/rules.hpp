// The two readings of PSDK: as it is described, and as it is released.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/facts.hpp>
#include <wits/trainer/roles.hpp>

#include <utility>

namespace wits {

/// Makes a creature that has just come in unlikely to leave, unless all its moves are useless.
/// Each bench creature has a draw of its own.
struct SwitchCooldown {
  static bool allows(const auto& view, const BattleAction& action) {
    if (action.kind != BattleAction::Kind::switch_in || view.is_replacing() ||
        view.best_move_score() <= 0) {
      return true;
    }
    const float turns = static_cast<float>(fact::turn(view.battle())) -
                        static_cast<float>(fact::last_sent_turn(*view.user()));
    if (turns >= 4) {
      return true;
    }
    return view.generator().chance(turns <= 1 ? 0.1F : turns <= 2 ? 0.25F : 0.5F);
  }
};

/// The default. A game's own rules derive from it, and hide what they change.
struct PublishedRules {
  using Slot = trainer::RulesRole;

  static constexpr bool bench_counts_status_moves = true;
  static constexpr bool switches_at_equal_danger = false;
  static constexpr bool heals_at_threshold = false;

  static float damage_score(float power, float effectiveness) {
    return 0.75F + power * effectiveness * (1.F / 8000);
  }
};

struct ShippedRules {
  using Slot = trainer::RulesRole;

  static constexpr bool bench_counts_status_moves = false;
  static constexpr bool switches_at_equal_danger = true;
  static constexpr bool heals_at_threshold = true;

  static float damage_score(float power, float effectiveness) {
    return effectiveness == 0 ? 0 : 0.75F + power * square_root(effectiveness) * (1.F / 4000);
  }

  /// The cool-down is part of these rules, and is not drawn twice where it is also listed.
  template <class View>
  static bool allows([[maybe_unused]] const View& view,
                     [[maybe_unused]] const BattleAction& action) {
    if constexpr (View::Policies::template index<SwitchCooldown> < View::Policies::size) {
      return true;
    } else {
      return SwitchCooldown::allows(view, action);
    }
  }
};

namespace trainer {

template <class View>
inline auto rules(const View& view) {
  return view.ai().template sole<RulesRole, PublishedRules>();
}

template <class View>
using RulesOf = decltype(trainer::rules(std::declval<const View&>()));

} // namespace trainer
} // namespace wits
