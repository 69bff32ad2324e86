// Vetoing, ranking and picking among the plans that a search finds.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/tracing.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/pending_intent.hpp>
#include <wits/planner/detail/weighing.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/sorters.hpp>

#include <array>
#include <string_view>
#include <utility>

namespace wits::planner::detail {

/// An intent's best plan, which competes with those of the other intents.
struct Candidate {
  Plan plan;
  Intent intent;
  Arrival arrival;
  Standing standing;
  bool uses = false; ///< Whether a last step follows the walk.
  bool exists = false;
};

/// Under a sorter all plans compete. Under a selector each action's plans compete by
/// ByCostAndWeight, and the selector is offered the winners.
template <class Ai, class Situation, class Tracer>
class PlanRanker {
  using Chooser = decltype(std::declval<Ai>().template sole<ChoosesPlans, ByCostAndWeight>());
  static constexpr bool sorts = SorterRole::holds<Chooser>;

public:
  using Actions = decltype(std::declval<Ai>().template gather<ActionRole>());

  static constexpr bool traces = Tracing<Tracer>;
  static constexpr bool sees_danger = SeesDanger<Ai>;
  /// Whether an intent's nearest cell is sure to rank best.
  static constexpr bool favours_cheaper = !sorts || FavoursCheaper<Chooser>;

  PlanRanker(const Ai& ai, const Situation& situation, Tracer& tracer)
      : situation_{situation}, tracer_{tracer}, actions_{ai.template gather<ActionRole>()},
        blends_{ai.template gather<BlendRole>()}, filters_{ai.template gather<FilterRole>()},
        chooser_{ai.template sole<ChoosesPlans, ByCostAndWeight>()} {}

  [[nodiscard]] const Actions& actions() const { return actions_; }

  [[nodiscard]] float weight_of(const auto& listed, const Intent& intent) const {
    NoTracer untraced;
    return detail::weigh(listed, blends_, situation_, intent, untraced);
  }

  /// `total` is the cost of the plan's walk plus its danger.
  [[nodiscard]] WITS_INLINE Standing standing_of(const Plan& plan, float total,
                                                 unsigned order) const {
    float factor = 1;
    wits::for_each_part(filters_, [&]<class Filter>(const Filter& filter) {
      if constexpr (ScalesCost<Filter>) {
        factor *= filter.cost_factor(situation_, plan);
      }
    });
    return rank(plan, total, factor, order);
  }

  /// Whether the plan is sure to lose, with this walk or any longer one.
  [[nodiscard]] WITS_INLINE bool cannot_win(const Plan& plan, float total, unsigned order) const {
    if constexpr (favours_cheaper) {
      return !rank(plan, total, 1, order).outranks(incumbents_[sorts ? 0 : plan.action].standing);
    } else {
      return false;
    }
  }

  /// Whether a filter refuses the plan, with this walk and any longer one.
  [[nodiscard]] WITS_INLINE bool is_too_dear(const Plan& plan) const {
    bool refused = false;
    wits::for_each_part(filters_, [&]<class Filter>(const Filter& filter) {
      if constexpr (FavoursCheaper<SubjectOf<Filter>>) {
        refused = refused || !detail::ask_filter(filter, situation_, plan);
      }
    });
    return refused;
  }

  [[nodiscard]] WITS_INLINE bool allows(const Plan& plan) const { return allows(plan, NoTracer{}); }

  /// Shows the tracer which filter refuses the plan.
  void show_veto(const Plan& plan) const { allows(plan, kit::veto_tracer(tracer_, plan)); }

  WITS_INLINE void veto(const Plan& plan, std::string_view reason) const {
    kit::trace_veto(tracer_, plan, reason);
  }

  void consider(Candidate candidate) {
    if constexpr (sorts) {
      explain(candidate);
    }
    Candidate& incumbent = incumbents_[sorts ? 0 : candidate.plan.action];
    if (candidate.standing.outranks(incumbent.standing)) {
      std::swap(incumbent, candidate);
    }
    if (!sorts && candidate.exists) {
      veto(candidate.plan, "this action has a better plan");
    }
  }

  /// The winner, or null.
  [[nodiscard]] const Candidate* pick(Generator& generator) const {
    if constexpr (sorts) {
      return incumbents_[0].exists ? incumbents_.data() : nullptr;
    } else {
      auto selection = chooser_.template selection<const Candidate*>(generator);
      for (const Candidate& incumbent : incumbents_) {
        if (incumbent.exists) {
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
    return sorts ? -candidate.standing.rank : candidate.plan.weight;
  }

private:
  WITS_INLINE bool allows(const Plan& plan, auto vetoes) const {
    const auto ask = [&](const auto& filter) {
      return detail::ask_filter(filter, situation_, plan);
    };
    return wits::all_allow(filters_, ask, vetoes);
  }

  /// A sorter sees the cost with the danger added and the factor applied.
  [[nodiscard]] WITS_INLINE Standing rank(Plan plan, float total, float factor,
                                          unsigned order) const {
    plan.cost = (total + plan.use_cost) * factor;
    if constexpr (sorts) {
      return {static_cast<float>(chooser_.rank(std::as_const(plan))), plan.weight, plan.cost,
              factor, order};
    } else {
      return {ByCostAndWeight::rank(plan), plan.weight, plan.cost, factor, order};
    }
  }

  void explain([[maybe_unused]] const Candidate& candidate) const {
    if constexpr (traces) {
      const Plan& plan = candidate.plan;
      const Standing& standing = candidate.standing;
      tracer_.option(plan);
      tracer_.enter(name_of<Chooser>);
      kit::trace_term(tracer_, Term{"Cost", standing.cost, 1, standing.cost});
      tracer_.enter("Weight");
      detail::for_each_action(actions_, [&](const auto& listed, unsigned place) {
        if (place == plan.action) {
          detail::weigh(listed, blends_, situation_, candidate.intent, tracer_);
        }
      });
      tracer_.leave(Term{"Weight", plan.weight, 1, plan.weight});
      tracer_.leave(sorts ? Term{name_of<Chooser>, standing.rank, -1, score(candidate)}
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
