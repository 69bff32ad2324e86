// Weights that change with the state of the fight.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/detail/tracing.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

namespace wits {
namespace planner::detail {

template <class Scorer>
struct HoldsWeight : Parts<Scorer> {
  static_assert(WeightRole::holds<Scorer>,
                "wits: Dynamic, Averaged and AtLeast take an action, then a policy with "
                "`float weight(const auto& situation, const auto& unit)`");
};

} // namespace planner::detail

/// Lists an action whose weight is whatever a policy, or a combinator of them, gives.
template <class Action, class Scorer>
struct Dynamic : Parts<Action, planner::detail::HoldsWeight<Scorer>> {
  using Subject = Action;
  using NamedAfter = Action;
  using Operands = Set<Action>; // so that it plays the action's role
};

/// Listed beside an action, it takes the mean of that action's weight and a policy's.
template <class Action, class Scorer>
struct Averaged : planner::detail::HoldsWeight<Scorer> {
  using Changes = Action;
  static constexpr float blend(float base, float other) { return (base + other) / 2; }
};

/// Listed beside an action, it raises that action's weight to a policy's.
template <class Action, class Scorer>
struct AtLeast : planner::detail::HoldsWeight<Scorer> {
  using Changes = Action;
  static constexpr float blend(float base, float other) { return larger(base, other); }
};

/// 100 - 100 * health / max_health, of the ally that the action is for, or else of the actor.
struct MissingHealth {
  static float weight(const auto& /*situation*/, const auto& unit) {
    const auto most = static_cast<float>(fact::max_health(unit));
    return most > 0 ? larger(100 - 100 * static_cast<float>(fact::health(unit)) / most, 0) : 0;
  }
};

/// The share of health below which a unit panics. At 0 it never does.
struct PanicThreshold {
  static constexpr float by_default = 0.15F;
  static constexpr Bounds allowed{0, 1};
};

namespace planner {

/// 100 in a panic, which outranks any cost, and otherwise 0.
struct Panic {
  static float weight(const auto& situation, const auto& unit) {
    return detail::health_share(unit) < situation.get(PanicThreshold{}) ? 100 : 0;
  }

  /// Shows a tracer of details the two numbers that it compares.
  static void show_terms(const auto& situation, int unit, auto& tracer) {
    kit::note(tracer, kit::Join::step);
    detail::trace_health<PanicThreshold>(situation, unit, tracer);
  }
};

} // namespace planner

} // namespace wits
