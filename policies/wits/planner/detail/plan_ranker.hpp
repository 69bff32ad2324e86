// Vetoing, ranking and picking among the plans that a search finds.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/tracing.hpp>
#include <wits/planner/detail/candidate.hpp>
#include <wits/planner/detail/steps.hpp>
#include <wits/planner/detail/weighing.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/sorters.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wits::planner::detail {

struct ChoosesPlans {
  template <class Policy>
  static constexpr bool holds = SorterRole::holds<Policy> || SelectorRole::holds<Policy>;
};

/// Calls `visit(listed action, its place)`.
WITS_INLINE void for_each_action(const auto& actions, const auto& visit) {
  unsigned place = 0;
  wits::for_each_part(actions, [&](const auto& listed) { visit(listed, place++); });
}

template <class Filter, bool TakesPlan>
struct FilterOfPlans : std::true_type {
  static_assert(TakesPlan, "wits: a Planner's filter must be `bool allows(const auto& situation, "
                           "const Plan&)`, static or const: remove it if it is for another kit");
};

template <class Filter>
WITS_INLINE bool ask_filter(const Filter& filter, const auto& situation, const Plan& plan) {
  static_assert(FilterOfPlans<Filter, requires { filter.allows(situation, plan); }>::value);
  return filter.allows(situation, plan);
}

/// Under a sorter all plans compete. Under a selector each action's plans compete by
/// ByCostAndWeight, and the selector is offered the winners.
template <class Ai, class Situation, class Tracer>
class PlanRanker {
  using Chooser = decltype(std::declval<Ai>().template sole<ChoosesPlans, ByCostAndWeight>());
  static constexpr bool sorts = SorterRole::holds<Chooser>;

public:
  using Actions = decltype(std::declval<Ai>().template gather<ActionRole>());

  PlanRanker(const Ai& ai, const Situation& situation, Tracer& tracer)
      : situation_{situation}, tracer_{tracer}, actions_{ai.template gather<ActionRole>()},
        blends_{ai.template gather<BlendRole>()}, filters_{ai.template gather<FilterRole>()},
        chooser_{ai.template sole<ChoosesPlans, ByCostAndWeight>()} {}

  [[nodiscard]] const Actions& actions() const { return actions_; }

  [[nodiscard]] float weight_of(const auto& listed, const Intent& intent) const {
    NoTracer untraced;
    return detail::weigh(listed, blends_, situation_, intent, untraced);
  }

  /// Whether this plan is sure to lose, with this walk or any longer one. A trace shows every plan.
  [[nodiscard]] WITS_INLINE bool cannot_win(const Plan& plan, unsigned order) const {
    bool lost = false;
    if constexpr (!Tracing<Tracer>) {
      if constexpr (!sorts || FavoursCheaper<Chooser>) {
        lost = !outranks(rank(plan), plan, order, incumbents_[sorts ? 0 : plan.action]);
      }
      wits::for_each_part(filters_, [&]<class Filter>(const Filter& filter) {
        if constexpr (FavoursCheaper<Filter>) {
          lost = lost || !detail::ask_filter(filter, situation_, plan);
        }
      });
    }
    return lost;
  }

  WITS_INLINE void veto(const Plan& plan, std::string_view reason) const {
    kit::trace_veto(tracer_, plan, reason);
  }

  void consider(Candidate candidate) {
    const Plan& plan = candidate.plan;
    if (first_step_cost(*candidate.end, plan.use_cost) > situation_.budget().action_points) {
      return veto(plan, "cannot pay for the first step");
    }
    auto vetoes = kit::veto_tracer(tracer_, plan);
    const auto allows = [&](const auto& filter) {
      return detail::ask_filter(filter, situation_, plan);
    };
    if (!wits::all_allow(filters_, allows, vetoes)) {
      return;
    }
    candidate.rank = rank(plan);
    if constexpr (sorts) {
      explain(candidate);
    }
    Candidate& incumbent = incumbents_[sorts ? 0 : plan.action];
    if (outranks(candidate.rank, plan, candidate.order, incumbent)) {
      std::swap(incumbent, candidate);
    }
    if (!sorts && candidate.end != nullptr) {
      veto(candidate.plan, "this action has a better plan");
    }
  }

  /// The winner, or null.
  [[nodiscard]] const Candidate* pick(Generator& generator) const {
    if constexpr (sorts) {
      return incumbents_[0].end != nullptr ? incumbents_.data() : nullptr;
    } else {
      auto selection = chooser_.template selection<const Candidate*>(generator);
      for (const Candidate& incumbent : incumbents_) {
        if (incumbent.end != nullptr) {
          explain(incumbent);
          selection.offer(&incumbent, score(incumbent));
        }
      }
      kit::trace_threshold(tracer_, selection);
      const auto choice = selection.result();
      return choice ? choice->option : nullptr;
    }
  }

  /// As a tracer sees it: the highest wins.
  static float score(const Candidate& candidate) {
    return sorts ? -candidate.rank : candidate.plan.weight;
  }

private:
  [[nodiscard]] WITS_INLINE float rank(const Plan& plan) const {
    if constexpr (sorts) {
      return static_cast<float>(chooser_.rank(plan));
    } else {
      return ByCostAndWeight::rank(plan);
    }
  }

  void explain(const Candidate& candidate) const {
    if constexpr (Tracing<Tracer>) {
      const Plan& plan = candidate.plan;
      tracer_.option(plan);
      tracer_.enter(name_of<Chooser>);
      kit::trace_term(tracer_, Term{"Cost", plan.cost, 1, plan.cost});
      tracer_.enter("Weight");
      detail::for_each_action(actions_, [&](const auto& listed, unsigned place) {
        if (place == plan.action) {
          detail::weigh(listed, blends_, situation_, candidate.intent, tracer_);
        }
      });
      tracer_.leave(Term{"Weight", plan.weight, 1, plan.weight});
      tracer_.leave(sorts ? Term{name_of<Chooser>, candidate.rank, -1, score(candidate)}
                          : Term{name_of<Chooser>, plan.weight, 1, score(candidate)});
      tracer_.scored(score(candidate));
    }
  }

  const Situation& situation_;
  Tracer& tracer_;
  Actions actions_;
  decltype(std::declval<Ai>().template gather<BlendRole>()) blends_;
  decltype(std::declval<Ai>().template gather<FilterRole>()) filters_;
  Chooser chooser_;
  std::array<Candidate, sorts ? 1 : Actions::PartList::size> incumbents_;
};

} // namespace wits::planner::detail
