// Working out an action's weight in one decision.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/set.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/tracing.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/roles.hpp>

#include <type_traits>

namespace wits::planner::detail {

/// The listed weight, changed by each blend in the order of listing. A weight of 0 stays 0.
template <class Listed, class Tracer>
float weigh(const Listed& listed, const auto& blends, const auto& situation, const Intent& intent,
            Tracer& tracer) {
  const auto ask = [&](const auto& policy) {
    const int unit = intent.beneficiary == Plan::none ? situation.self().unit : intent.beneficiary;
    if constexpr (kit::TracingDetails<Tracer> &&
                  requires { policy.show_terms(situation, unit, tracer); }) {
      policy.show_terms(situation, unit, tracer);
    }
    return policy.weight(situation, situation.unit(unit));
  };
  const auto value_of = [&](const auto& holder) {
    return clamped(wits::evaluate<float>(holder.template part<0>(), ask, tracer),
                   weight_range.lowest, weight_range.highest);
  };

  float weight = 0;
  if constexpr (Weighted<Listed>) {
    weight = listed.value();
    if constexpr (Tracing<Tracer>) {
      kit::note(tracer, kit::Join::blended);
      kit::trace_term(tracer, Term{name_of<Listed>, 1, weight, weight});
    }
  } else {
    weight = value_of(listed.template part<1>());
  }
  if (weight > 0) {
    wits::for_each_part(blends, [&]<class Blend>(const Blend& blend) {
      if constexpr (std::is_same_v<typename Blend::Changes, SubjectOf<Listed>>) {
        if constexpr (Tracing<Tracer>) {
          tracer.enter(name_of<Blend>);
          kit::note(tracer, kit::Join::clamped);
        }
        const float other = value_of(blend);
        if constexpr (Tracing<Tracer>) {
          tracer.leave(Term{name_of<Blend>, other, 1, other});
        }
        weight = Blend::blend(weight, other);
      }
    });
  }
  return weight;
}

} // namespace wits::planner::detail
