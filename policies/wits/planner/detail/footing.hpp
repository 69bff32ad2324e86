// Asking the policies that mind where a plan leaves the actor standing.
#pragma once

#include <wits/core/parts.hpp>
#include <wits/core/set.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>

namespace wits::planner::detail {

template <class Situation>
concept HeedsDrawbacks = Matching<DrawbackRole, typename AiOf<Situation>::Members>::size > 0;

float drawback_of(const auto& situation, const Plan& plan, const Plan& nearest) {
  float total = 0;
  const auto policies = situation.ai().template gather<DrawbackRole>();
  wits::for_each_part(
      policies, [&](const auto& policy) { total += policy.drawback(situation, plan, nearest); });
  return total;
}

/// Cuts the walk of an unfinished plan as short as any policy asks. An action has no say while its
/// weight is 0. Returns whether a step is left.
bool stop_short([[maybe_unused]] const auto& ranker, const auto& situation, Plan& plan) {
  const auto policies = situation.ai().template gather<StopRole>();
  bool has_steps = true;
  wits::for_each_part(policies, [&]<class Policy>([[maybe_unused]] const Policy& listed) {
    if (plan.finished || plan.steps.empty()) {
      return;
    }
    const std::size_t count = SubjectOf<Policy>::steps_to_take(situation, plan);
    bool cuts = count < plan.steps.size();
    if constexpr (ActionRole::holds<Policy>) {
      cuts = cuts && ranker.weight_of(listed, {}) > 0;
    }
    if (cuts) {
      plan.steps = plan.steps.first(count);
      plan.spent = 0;
      for (const Step& step : plan.steps) {
        plan.spent += step.cost;
      }
      has_steps = count > 0;
    }
  });
  return has_steps;
}

} // namespace wits::planner::detail
