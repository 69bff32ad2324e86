// PSDK's score of a move on a target, from whichever senses the AI has.
#pragma once

#include <wits/core/config.hpp>
#include <wits/trainer/roles.hpp>
#include <wits/trainer/rules.hpp>
#include <wits/trainer/senses.hpp>
#include <wits/trainer/viewpoint.hpp>

#include <array>
#include <cstddef>

namespace wits {
namespace trainer {

/// The third argument of a move's `own_factor`.
template <class View, class Move>
struct MoveContext {
  const View& view; ///< The user's.
  const Move& move;
  bool target_is_foe;
  float usual; ///< The factor that the move's own replaces. Return it to change nothing.
};

/// Effectiveness times the same-type bonus as this AI sees it, which is 1 if it does not.
template <class View, class Move, class Tracer>
WITS_INLINE float effectiveness([[maybe_unused]] const MoveUse<View, Move, Tracer>& use) {
  if constexpr (Lists<View, EffectivenessRole>) {
    return static_cast<float>(
        use.view.ai().template sole<EffectivenessRole, void>().effectiveness(use));
  } else {
    return 1;
  }
}

} // namespace trainer

/// The default FormulaRole: a base, from power and effectiveness, times a factor for the category.
class MoveFormula {
public:
  using Slot = trainer::FormulaRole;

  /// The physical and the special factor on the first foe, which in singles is the only one.
  struct StatRatios {
    const void* foe = nullptr;
    std::array<float, 2> by_category{1, 1};
  };

  template <class View>
  WITS_INLINE static StatRatios prepare(const View& view) {
    if (!trainer::Lists<View, trainer::StatsRole> || view.foes().empty()) {
      return {};
    }
    const auto& foe = view.foes()[0];
    return {foe.creature, {stat_ratio(view, foe, true), stat_ratio(view, foe, false)}};
  }

  template <class View, class Move, class Tracer>
  WITS_INLINE static float rate([[maybe_unused]] const StatRatios& ratios,
                                [[maybe_unused]] const trainer::MoveUse<View, Move, Tracer>& use) {
    if constexpr (sees_damage<View> || trainer::Lists<View, trainer::StatsRole>) {
      const MoveCategory category = fact::category(use.move);
      const float effectiveness = trainer::effectiveness(use);
      note<View, trainer::EffectivenessRole>(use.tracer, effectiveness);
      if (category >= MoveCategory::status) [[unlikely]] {
        return effectiveness == 0 ? 0 : rate_status(use);
      }
      const float power = note<View, trainer::PowerRole>(use.tracer, power_of(use));
      const float base = trainer::noted<trainer::RulesOf<View>>(
          use.tracer, damage_score(use.view, power, effectiveness));
      const float ratio = stat_ratio(use, category, ratios);
      return base * own_factor(use, note<View, trainer::StatsRole>(use.tracer, ratio));
    } else {
      return 1;
    }
  }

  /// For a game that gives no `struggle` of its own: physical, power 50, and of no type.
  template <class View>
  static float rate_struggle(const View& view, const typename View::Member& target) {
    return damage_score(view, trainer::Lists<View, trainer::PowerRole> ? 50 : unseen_power, 1) *
           stat_ratio(view, target, true);
  }

private:
  struct OwnFactor {};

  static constexpr float unseen_power = 100;

  template <class View>
  static constexpr bool sees_damage =
      trainer::Lists<View, trainer::PowerRole> || trainer::Lists<View, trainer::EffectivenessRole>;

  template <class View, class Move, class Tracer>
  static float power_of([[maybe_unused]] const trainer::MoveUse<View, Move, Tracer>& use) {
    if constexpr (trainer::Lists<View, trainer::PowerRole>) {
      return static_cast<float>(use.view.ai().template sole<trainer::PowerRole, void>().power(use));
    } else {
      return unseen_power;
    }
  }

  template <class View>
  static float damage_score(const View& view, float power, float effectiveness) {
    if constexpr (sees_damage<View>) {
      return static_cast<float>(trainer::rules(view).damage_score(power, effectiveness));
    } else {
      return 1;
    }
  }

  template <class View>
  WITS_INLINE static float stat_ratio(const View& view, const typename View::Member& target,
                                      bool is_physical) {
    if constexpr (trainer::Lists<View, trainer::StatsRole>) {
      return static_cast<float>(view.ai().template sole<trainer::StatsRole, void>().stat_ratio(
          view, target, is_physical));
    } else {
      return 1;
    }
  }

  template <class View, class Move, class Tracer>
  WITS_INLINE static float stat_ratio(const trainer::MoveUse<View, Move, Tracer>& use,
                                      MoveCategory category, const StatRatios& ratios) {
    if (use.target.creature != ratios.foe) [[unlikely]] {
      return stat_ratio(use.view, use.target, category == MoveCategory::physical);
    }
    // An index and not a branch, as no processor can foresee which of the two it is.
    return ratios.by_category[static_cast<std::size_t>(category)];
  }

  template <class View, class Move, class Tracer>
  static float own_factor(const trainer::MoveUse<View, Move, Tracer>& use, float usual) {
    if constexpr (trainer::Lists<View, trainer::StatsRole>) {
      const trainer::MoveContext<View, Move> ai{use.view, use.move,
                                                use.target.bank != use.user.bank, usual};
      const float own = fact::own_factor.value_or(usual, use.move, *use.user, *use.target, ai);
      return Tracing<Tracer> && own != usual ? trainer::noted<OwnFactor>(use.tracer, own) : own;
    } else {
      return usual;
    }
  }

  template <class View, class Move, class Tracer>
  WITS_INLINE static float rate_status(const trainer::MoveUse<View, Move, Tracer>& use) {
    const float usual = status_score(use);
    const float own = own_factor(use, usual);
    if constexpr (Tracing<Tracer> && sees_damage<View>) {
      kit::note(use.tracer, own == usual ? kit::Join::last : kit::Join::unknown);
    }
    return own;
  }

  template <class View, class Move, class Tracer>
  WITS_INLINE static float status_score(const trainer::MoveUse<View, Move, Tracer>& use) {
    if constexpr (sees_damage<View>) {
      return trainer::freshness(use.view, use.tracer);
    } else {
      return 1;
    }
  }

  /// Shows what a sense saw, if the AI has that sense.
  template <class View, class Role, class Tracer>
  static float note([[maybe_unused]] Tracer& tracer, float value) {
    if constexpr (Tracing<Tracer> && trainer::Lists<View, Role>) {
      trainer::noted<typename Matching<Role, typename View::Policies>::template At<0>>(tracer,
                                                                                       value);
    }
    return value;
  }
};

} // namespace wits
