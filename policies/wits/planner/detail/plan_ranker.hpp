// Vetoing, ranking and picking among the plans that a search finds.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/config.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/tracing.hpp>
#include <wits/planner/detail/legality.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/outlook.hpp>
#include <wits/planner/detail/pending_intent.hpp>
#include <wits/planner/detail/weighing.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/sorters.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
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

/// The candidates so far, from which the next must differ: in its action or its ability, or else at
/// least in its target.
struct ListedPlans {
  std::span<const Plan> plans{};
  bool tells_targets = false;

  /// Whether they rule out a plan, or with `whatever_target` all that its intent could give.
  [[nodiscard]] WITS_INLINE bool rule_out(const Plan& plan, bool whatever_target) const {
    bool is_listed = false;
    for (const Plan& other : plans) {
      is_listed = is_listed || (other.action == plan.action && other.ability == plan.ability &&
                                (!tells_targets || other.target == Plan::none ||
                                 (!whatever_target && other.target == plan.target)));
    }
    return is_listed;
  }

  [[nodiscard]] std::size_t steps() const {
    std::size_t count = 0;
    for (const Plan& plan : plans) {
      count += plan.steps.size();
    }
    return count;
  }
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
  static constexpr bool traces_details = kit::TracingDetails<Tracer>;
  static constexpr bool sees_danger = SeesDanger<Ai, Situation>;
  static constexpr bool sees_effects = SeesEffects<Ai, Situation>;
  /// Whether an intent's nearest cell is sure to rank best.
  static constexpr bool favours_cheaper = !sorts || FavoursCheaper<Chooser>;

  PlanRanker(const Ai& ai, const Situation& situation, const ListedPlans& listed,
             const kit::Lapses& lapses, Tracer& tracer)
      : situation_{situation}, listed_{listed}, lapses_{lapses}, tracer_{tracer},
        actions_{ai.template gather<ActionRole>()}, blends_{ai.template gather<BlendRole>()},
        filters_{ai.template gather<FilterRole>()},
        chooser_{ai.template sole<ChoosesPlans, ByCostAndWeight>()} {}

  [[nodiscard]] const Actions& actions() const { return actions_; }

  [[nodiscard]] float weight_of(const auto& listed, const Intent& intent) const {
    NoTracer untraced;
    const float weight = detail::weigh(listed, blends_, situation_, intent, untraced);
    return overlooks(listed) ? weight * kit::Lapses::faint : weight;
  }

  /// `total` is the cost of the plan's walk plus its danger.
  [[nodiscard]] WITS_INLINE Standing standing_of(const Plan& plan, float total,
                                                 const PendingIntent& pending) const {
    if constexpr (sees_effects) {
      const bool has_rival = situation_.ability_count() > 1;
      Standing standing =
          rank(plan, total, has_rival ? detail::cost_factor(situation_, plan) : 1, pending);
      if (can_hit_all(pending.intent) && detail::ends_fight(situation_, plan)) {
        standing.precedence = 1;
      }
      return standing;
    } else {
      return rank(plan, total, 1, pending);
    }
  }

  /// Whether the plan is sure to lose, with this walk or any longer one.
  [[nodiscard]] bool cannot_win(const Plan& plan, float total, const PendingIntent& pending) const {
    if constexpr (favours_cheaper) {
      const Candidate& incumbent = incumbents_[sorts ? 0 : plan.action];
      if (!incumbent.exists) {
        return false;
      }
      Standing best = rank(plan, total, 1, pending);
      if constexpr (sees_effects) {
        if (can_hit_all(pending.intent) && detail::may_end_fight(situation_, plan)) {
          best.precedence = 1;
        }
      }
      return !best.outranks(incumbent.standing);
    } else {
      return false;
    }
  }

  /// Whether a filter refuses the plan, with this walk and any longer one.
  [[nodiscard]] bool is_too_dear(const Plan& plan) const {
    bool refused = listed_.rule_out(plan, true);
    wits::for_each_part(filters_, [&]<class Filter>(const Filter& filter) {
      if constexpr (FavoursCheaper<SubjectOf<Filter>>) {
        refused = refused || !passes(filter, plan);
      }
    });
    return refused;
  }

  [[nodiscard]] WITS_INLINE bool allows(const Plan& plan) const { return allows(plan, NoTracer{}); }

  /// Shows the tracer which filter refuses the plan.
  void show_veto(const Plan& plan) const {
    if constexpr (traces) {
      with_test(plan, [&] { allows(plan, kit::veto_tracer(tracer_, plan)); });
    }
  }

  void veto([[maybe_unused]] const Plan& plan, [[maybe_unused]] std::string_view reason) const {
    if constexpr (traces) {
      with_test(plan, [&] { kit::trace_veto(tracer_, plan, reason); });
    }
  }

  /// Tells the tracer of an intent that has no plan, and so no terms, for want of a weight.
  template <class Listed>
  void note_unweighted() const {
    kit::note(tracer_, Weighted<Listed> ? kit::Untraced{name_of<Listed>} : kit::Untraced{});
  }

  /// `make()` gives a candidate of this standing for this action.
  void consider(unsigned action, const Standing& standing, const auto& make) {
    Candidate& incumbent = incumbents_[sorts ? 0 : action];
    const bool wins = standing.outranks(incumbent.standing);
    if constexpr (traces && sorts) {
      explain(make());
    } else if constexpr (traces) {
      if (const Candidate loser = wins ? incumbent : make(); loser.exists) {
        veto(loser.plan, "this action has a better plan");
      }
    }
    if (wins) {
      incumbent = make();
    }
  }

  /// The winner, or null.
  [[nodiscard]] const Candidate* pick(Generator& generator) const {
    if constexpr (traces) {
      note_rule();
    }
    if constexpr (sorts) {
      return incumbents_[0].exists ? incumbents_.data() : nullptr;
    } else {
      auto selection = chooser_.template selection<const Candidate*>(generator);
      int highest = -1;
      for (const Candidate& incumbent : incumbents_) {
        highest = (std::max)(highest, incumbent.exists ? incumbent.standing.precedence : -1);
      }
      for (const Candidate& incumbent : incumbents_) {
        if (incumbent.exists && incumbent.standing.precedence < highest) {
          veto(incumbent.plan, highest > 0 ? "another plan ends the fight" : "it is a last resort");
        } else if (incumbent.exists) {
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
    const Standing& standing = candidate.standing;
    return sorts ? precedence_worth * static_cast<float>(standing.precedence) - standing.rank
                 : candidate.plan.weight;
  }

private:
  static constexpr float precedence_worth = 1e5F;

  template <class Listed>
  [[nodiscard]] WITS_INLINE bool overlooks(const Listed& /*action*/) const {
    return Ai::template has<Attention> && lapses_.overlook(kit::Lapses::number_of<Listed>);
  }

  [[nodiscard]] bool can_hit_all(const Intent& intent) const {
    return situation_.foes().size() == 1 || intent.blast_radius > 0;
  }

  /// An action that is a filter too is off while its weight is 0.
  template <class Filter>
  [[nodiscard]] bool passes(const Filter& filter, const Plan& plan) const {
    if constexpr (ActionRole::holds<Filter>) {
      return detail::ask_filter(filter, situation_, plan) || !(weight_of(filter, {}) > 0);
    } else {
      return detail::ask_filter(filter, situation_, plan);
    }
  }

  WITS_INLINE bool allows(const Plan& plan, auto vetoes) const {
    const auto ask = [&](const auto& filter) { return passes(filter, plan); };
    const auto obeys = [&]<class Rule>(Rule /*rule*/) {
      const bool allowed = Rule::allows(situation_, plan);
      if constexpr (Tracing<decltype(vetoes)>) {
        if (!allowed) {
          vetoes.vetoed(name_of<Rule>);
        }
      }
      return allowed;
    };
    bool allowed = !listed_.rule_out(plan, false) && detail::all_stated_rules<Situation>(obeys);
    if constexpr (sees_effects) {
      allowed = allowed && obeys(NoEffect{});
    }
    return allowed && wits::all_allow(filters_, ask, vetoes);
  }

  /// A sorter sees the cost with the danger added and the factor applied.
  [[nodiscard]] Standing rank(Plan plan, float total, float factor,
                              const PendingIntent& pending) const {
    plan.cost = (total + plan.use_cost) * factor;
    const int precedence = pending.intent.is_last_resort ? -1 : 0;
    if constexpr (sorts) {
      return {static_cast<float>(chooser_.rank(std::as_const(plan))),
              plan.weight,
              plan.cost,
              factor,
              pending.order,
              precedence};
    } else {
      return {
          ByCostAndWeight::rank(plan), plan.weight, plan.cost, factor, pending.order, precedence};
    }
  }

  void explain([[maybe_unused]] const Candidate& candidate) const {
    if constexpr (traces) {
      with_test(candidate.plan, [&] {
        tracer_.option(candidate.plan);
        show_terms(candidate);
        if constexpr (sorts && kit::Notes<Tracer, kit::TieBreak>) {
          show_tie_breaks(candidate);
        }
        tracer_.scored(score(candidate));
      });
    }
  }

  void show_terms(const Candidate& candidate) const {
    show_rank(candidate);
    if (sorts && candidate.standing.precedence != 0) {
      const auto sign = static_cast<float>(candidate.standing.precedence);
      kit::trace_term(tracer_, Term{sign > 0 ? "EndsFight" : "LastResort", sign, precedence_worth,
                                    sign * precedence_worth});
    }
  }

  /// In the order of Standing::outranks(). Beside a precedence, the score has rounded the rank.
  void show_tie_breaks(const Candidate& candidate) const {
    const Standing& standing = candidate.standing;
    if (standing.precedence != 0) {
      show_rank(candidate);
      tracer_.note(kit::TieBreak{});
    }
    show_weight(candidate);
    tracer_.note(kit::TieBreak{});
    kit::trace_tie_break(tracer_, "Cost", standing.cost, -1);
    kit::trace_tie_break(tracer_, "Cost factor", standing.cost_factor, -1);
    kit::trace_tie_break(tracer_, "Place in the AI's list", static_cast<float>(standing.order), -1);
  }

  void show_rank(const Candidate& candidate) const {
    const Standing& standing = candidate.standing;
    tracer_.enter(name_of<Chooser>);
    kit::note(tracer_, sorts ? kit::join_of<Chooser> : kit::Join::last);
    kit::trace_term(tracer_, Term{"Cost", standing.cost, 1, standing.cost});
    show_weight(candidate);
    tracer_.leave(sorts ? Term{name_of<Chooser>, standing.rank, -1, -standing.rank}
                        : Term{name_of<Chooser>, candidate.plan.weight, 1, score(candidate)});
  }

  void show_weight(const Candidate& candidate) const {
    const Plan& plan = candidate.plan;
    tracer_.enter("Weight");
    detail::for_each_action(actions_, [&](const auto& listed, unsigned place) {
      if (place == plan.action && overlooks(listed)) {
        tracer_.enter("Overlooked");
        const float weight = detail::weigh(listed, blends_, situation_, candidate.intent, tracer_);
        tracer_.leave(Term{"Overlooked", weight, kit::Lapses::faint, plan.weight});
      } else if (place == plan.action) {
        detail::weigh(listed, blends_, situation_, candidate.intent, tracer_);
      }
    });
    tracer_.leave(Term{"Weight", plan.weight, 1, plan.weight});
  }

  /// Calls `show()` inside the test, if any, on which the plan's action depends.
  void with_test([[maybe_unused]] const Plan& plan, const auto& show) const {
    if constexpr (traces_details) {
      detail::for_each_action(actions_, [&]<class Listed>(const Listed&, unsigned place) {
        if constexpr (requires { SubjectOf<Listed>::begin_test(situation_, plan, tracer_); }) {
          if (place == plan.action) {
            SubjectOf<Listed>::begin_test(situation_, plan, tracer_);
          }
        }
      });
    }
    show();
    kit::end_test(tracer_);
  }

  /// A selector is offered only each action's best plan, and an action that is a filter too bears
  /// on the plans of the others.
  void note_rule() const {
    kit::note(tracer_, sorts ? kit::PickRule::first_best : kit::PickRule::unknown);
    bool is_untraced = !sorts || !favours_cheaper;
    detail::for_each_action(actions_, [&]<class Listed>(const Listed&, unsigned /*place*/) {
      if constexpr (requires { SubjectOf<Listed>::is_filtering(situation_); }) {
        is_untraced = is_untraced || SubjectOf<Listed>::is_filtering(situation_);
      } else if constexpr (FilterRole::holds<Listed> || StopRole::holds<Listed>) {
        note_unweighted<Listed>();
      }
    });
    if (is_untraced) {
      kit::note(tracer_, kit::Untraced{});
    }
  }

  const Situation& situation_;
  ListedPlans listed_;
  kit::Lapses lapses_;
  Tracer& tracer_;
  Actions actions_;
  decltype(std::declval<Ai>().template gather<BlendRole>()) blends_;
  decltype(std::declval<Ai>().template gather<FilterRole>()) filters_;
  Chooser chooser_;
  std::array<Candidate, sorts ? 1 : Actions::PartList::size> incumbents_;
};

} // namespace wits::planner::detail
