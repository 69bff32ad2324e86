// What a Trainer can notice about a move.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/tracing.hpp>
#include <wits/trainer/field.hpp>
#include <wits/trainer/knobs.hpp>
#include <wits/trainer/roles.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits {

/// Prefers stronger moves, and values status moves by how fresh the user is.
struct SeePower {
  using Slot = trainer::PowerRole;
  using Reads = Set<FreshScore, FreshTurns>;

  static float power(const auto& use) { return static_cast<float>(fact::power(use.move)); }
};

/// Knows the type chart and the same-type bonus. A move on oneself ignores the chart.
struct SeeEffectiveness {
  using Slot = trainer::EffectivenessRole;
  using Reads = Set<FreshScore, FreshTurns, AllyHitFactor>;

  WITS_INLINE static float effectiveness(const auto& use) {
    const auto& battle = use.view.battle();
    const float stab = fact::stab.value_or(1.F, battle, use.move, *use.user);
    const MoveTarget kind = trainer::target_of(use.move);
    if (!trainer::is_for_foes(kind) &&
        (kind == MoveTarget::self || use.target.creature == use.user.creature)) {
      return stab;
    }
    return static_cast<float>(fact::effectiveness(battle, use.move, *use.target)) * stab;
  }
};

/// Weighs the user's attack against the target's defence, and heeds a move's own factor.
struct SeeMoveKind {
  using Slot = trainer::StatsRole;

  static float stat_ratio(const auto& view, const auto& target, bool is_physical) {
    const auto& user = *view.user();
    const auto attack =
        static_cast<float>(is_physical ? fact::attack(user) : fact::special_attack(user));
    const auto defence =
        static_cast<float>(is_physical ? fact::defence(*target) : fact::special_defence(*target));
    constexpr float least_defence = 1.F / 1024;
    return square_root(attack / larger(defence, least_defence));
  }
};

namespace trainer {
namespace detail {

WITS_PER_TARGET WITS_NOINLINE constexpr float decay(std::int64_t age, float turns) {
  return exponential(static_cast<float>(-age) * (1 / turns));
}

} // namespace detail

/// The default FreshnessRole: setting up is worth most on entering the field.
class Freshness {
public:
  using Slot = FreshnessRole;

  template <class View>
  WITS_INLINE static float freshness(const View& view) {
    const std::int64_t age = age_of(view);
    constexpr bool is_usual = View::Policies::template index<FreshTurns> == View::Policies::size;
    const auto place = static_cast<std::uint64_t>(age);
    return view.get(FreshScore{}) * (is_usual && place < usual_decay.size()
                                         ? usual_decay[static_cast<std::size_t>(place)]
                                         : detail::decay(age, view.get(FreshTurns{})));
  }

  /// Shows a tracer of details the three numbers that freshness() is made of.
  static void show_terms(const auto& view, auto& tracer) {
    kit::note(tracer, kit::Join::decay);
    detail::knob_term<FreshScore>(view, tracer);
    trainer::traced(tracer, "Turns in the field", [&] { return age_of(view); });
    detail::knob_term<FreshTurns>(view, tracer);
  }

private:
  static std::int64_t age_of(const auto& view) {
    return static_cast<std::int64_t>(fact::turn(view.battle())) -
           static_cast<std::int64_t>(fact::last_sent_turn(*view.user())) - 1;
  }

  static constexpr auto usual_decay = [] {
    std::array<float, 64> by_age{};
    for (std::size_t age = 0; age < by_age.size(); ++age) {
      by_age[age] = detail::decay(static_cast<std::int64_t>(age), FreshTurns::by_default);
    }
    return by_age;
  }();
};

/// How fresh the user is, by this AI's formula.
template <class View>
WITS_INLINE float freshness(const View& view) {
  return static_cast<float>(view.ai().template sole<FreshnessRole, Freshness>().freshness(view));
}

/// The same, shown to the tracer as a term.
template <class View, class Tracer>
WITS_INLINE float freshness(const View& view, Tracer& tracer) {
  if constexpr (kit::TracingDetails<Tracer>) {
    return trainer::traced(tracer, name_of<Freshness>, [&] {
      const auto policy = view.ai().template sole<FreshnessRole, Freshness>();
      if constexpr (requires { policy.show_terms(view, tracer); }) {
        policy.show_terms(view, tracer);
      } else {
        kit::note(tracer, kit::Untraced{});
      }
      return trainer::freshness(view);
    });
  } else {
    return trainer::noted<Freshness>(tracer, trainer::freshness(view));
  }
}

} // namespace trainer
} // namespace wits
