// The Planner itself.
#pragma once

#include <wits/core.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/tracing.hpp>
#include <wits/planner/detail/board_paths.hpp>
#include <wits/planner/detail/footing.hpp>
#include <wits/planner/detail/intent_search.hpp>
#include <wits/planner/detail/legality.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/plan_ranker.hpp>
#include <wits/planner/detail/search_choice.hpp>
#include <wits/planner/detail/sides.hpp>
#include <wits/planner/detail/workspace.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/grid_paths.hpp>
#include <wits/planner/knobs.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>
#include <wits/stance.hpp>

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace wits {
namespace planner {
using kit::Stance;
} // namespace planner

/// An AI that lists actions with their weights. It may also list blends, filters, knobs, a sorter
/// and paths. It obeys each rule that the game's types state, with no listing.
///
/// `actor` is an index into the scene's units. The scratch space may hold anything, and one serves
/// every AI on a thread. Only a random selector or an Attention below 1 draws from the generator.
template <class... Policies>
class Planner : public Ai<Planner, Policies...> {
  static_assert(planner::detail::well_listed(Flattened<Policies...>{}));

public:
  /// Enough for any actor in this scene, even after it has gained some units or abilities.
  template <class Scene>
  [[nodiscard]] WITS_PER_TARGET std::size_t scratch_size(const Scene& scene) const {
    const Options units{fact::units(scene)};
    std::size_t most = 0;
    kit::for_each_present(units, [&](std::size_t /*index*/, const auto& unit) {
      const std::size_t intents = most_intents(unit, units.size());
      most = intents > most ? intents : most;
    });
    return planner::detail::Workspace::size_for(
        planner::detail::search_size(paths_in(scene), scene), units.size(), most);
  }

  /// The best plan that the budget can start on, or Problem::no_option when the turn is over.
  template <class Scene, class Tracer = NoTracer>
  WITS_PER_TARGET Result<Plan> decide(const Scene& scene, std::size_t actor, const Budget& budget,
                                      std::span<std::byte> memory, Generator& generator,
                                      Tracer&& tracer = {}) const {
    return best_plan(scene, actor, budget, memory, generator, {}, tracer);
  }

  /// Fills `room` with that plan, and then with the best that differ in action, ability or target.
  /// It gives the part that it filled. The steps of all of them live in the scratch space.
  template <class Scene>
  WITS_PER_TARGET Result<std::span<Plan>>
  candidates(std::span<Plan> room, const Scene& scene, std::size_t actor, const Budget& budget,
             std::span<std::byte> memory, Generator& generator) const {
    const Result<std::span<Plan>> usable = kit::room_for_candidates(room);
    if (!usable) {
      return usable;
    }
    NoTracer silent;
    planner::detail::ListedPlans listed;
    Generator for_rivals;
    while (listed.plans.size() < usable->size() && listed.steps() < Plan::most_steps / 2) {
      const std::size_t count = listed.plans.size();
      const Result<Plan> plan = best_plan(scene, actor, budget, memory,
                                          count == 0 ? generator : for_rivals, listed, silent);
      if (plan) {
        room[count] = *plan;
        listed.plans = room.first(count + 1);
      } else if (count == 0 || plan.error().problem != Problem::no_option) {
        return plan.error();
      } else if (std::exchange(listed.tells_targets, true)) {
        break;
      }
    }
    return room.first(listed.plans.size());
  }

  /// Plans, and plans again while action points remain. `perform(const Plan&)` does a plan's steps
  /// to the scene, and may return false to end the turn. The result is what was left unspent.
  template <class Scene, class Perform, class Tracer = NoTracer>
  WITS_PER_TARGET Result<Budget> take_turn(const Scene& scene, std::size_t actor,
                                           std::span<std::byte> memory, Generator& generator,
                                           Perform&& perform, Tracer&& tracer = {}) const {
    Budget budget;
    if (const Options units{fact::units(scene)}; has_actor(units, actor)) {
      budget.action_points = static_cast<float>(fact::action_points(units[actor]));
    }
    do {
      const Result<Plan> next = decide(scene, actor, budget, memory, generator, tracer);
      // An actor that a plan took out of the scene ends its turn as one that fell does.
      if (next.error().problem == Problem::no_option ||
          (!next && budget.plans > 0 && !has_actor(Options{fact::units(scene)}, actor))) {
        break;
      }
      if (!next) {
        return next.error();
      }
      budget.spend(*next);
      if constexpr (std::is_void_v<decltype(perform(*next))>) {
        perform(*next);
      } else if (!perform(*next)) {
        budget.ended = true;
      }
    } while (budget.remains());
    return budget;
  }

private:
  /// The best that differs from those listed, whose steps it leaves as they are.
  template <class Scene, class Tracer>
  WITS_PER_TARGET Result<Plan>
  best_plan(const Scene& scene, std::size_t actor, const Budget& budget,
            std::span<std::byte> memory, Generator& generator,
            const planner::detail::ListedPlans& listed, Tracer& tracer) const {
    namespace detail = planner::detail;
    const Options units{fact::units(scene)};
    static_assert(!Planner::template has<SeeStances> ||
                      kit::HasStances<Scene, decltype(units[actor])>,
                  "wits: SeeStances needs the scene's `stance(actor, unit)`: check its spelling "
                  "and its parameters, or remove SeeStances");
    if (const Status ready = can_plan(scene, units, actor, budget); !ready) {
      return ready.error();
    }

    const auto lapses =
        kit::Lapses::drawn(listed.plans.empty() ? this->template get<Attention>() : 1, generator);
    if (budget.plans > 0 && lapses.overlook_seldom(0)) {
      return Error{Problem::no_option, "the unit overlooked the rest of its turn"};
    }

    const auto paths = paths_in(scene);
    const std::size_t intent_limit = most_intents(units[actor], units.size());
    Scratch scratch{memory};
    detail::Workspace space;
    if (!space.take(scratch, memory.size(), detail::search_size(paths, scene), units.size(),
                    intent_limit)) {
      return too_little_scratch(scene);
    }
    detail::Sides sides;
    if (const Status filled = sides.fill(scene, units, actor, paths, space.pieces); !filled) {
      return filled.error();
    }

    detail::ThreatMap threats{space.reaches.first(sides.foes.size()), space.footholds,
                              sides.bystanders, scratch};
    const planner::Situation situation{*this, scene, paths, budget, sides, threats};
    detail::PlanRanker ranker{*this, situation, listed, lapses, tracer};
    detail::IntentSearch intents{situation, ranker};
    if (const Status collected = intents.collect(space.intents, intent_limit); !collected) {
      const bool lacks_room = collected.error().problem == Problem::scratch_too_small;
      return lacks_room ? too_little_scratch(scene) : collected.error();
    }
    const detail::WalkRules rules = detail::walk_rules(situation, sides);
    const auto& walker = situation.actor(); // It may be a temporary, which the search refers to.
    auto search =
        detail::search_from_actor<Planner>(situation, walker, rules, space.goals, scratch);
    if (!scratch.status()) {
      return too_little_scratch(scene);
    }
    intents.run(search);

    const detail::Candidate* winner = ranker.pick(generator);
    if (winner == nullptr) {
      return nothing_to_choose;
    }
    Plan chosen = with_steps(*winner, search, situation, space.steps.subspan(listed.steps()));
    if (!detail::stop_short(ranker, situation, chosen)) {
      return nothing_to_choose;
    }
    kit::trace_pick(tracer, chosen, ranker.score(*winner));
    return chosen;
  }

  /// Those that are listed, or else those of the scene's board or its grid.
  template <class Scene>
  [[nodiscard]] auto paths_in(const Scene& /*scene*/) const {
    if constexpr (Matching<planner::PathsRole, Policies...>::size == 0 &&
                  planner::detail::HasBoard<Scene>) {
      return planner::detail::BoardPaths<Scene>{};
    } else {
      return this->template sole<planner::PathsRole, GridPaths<>>();
    }
  }

  static bool has_actor(const auto& units, std::size_t actor) {
    return actor < units.size() && kit::is_present(units[actor]);
  }

  static std::size_t most_intents(const auto& actor, std::size_t units) {
    constexpr std::size_t spare = 64;
    if constexpr (fact::abilities.template known<decltype(actor)>) {
      return spare + (Options{fact::abilities(actor)}.size() + 1) * units;
    } else {
      return spare + units;
    }
  }

  WITS_PER_TARGET static Plan with_steps(const planner::detail::Candidate& winner, auto& search,
                                         const auto& situation, std::span<Step> room) {
    const Budget& budget = situation.budget();
    Plan plan = winner.plan;
    auto [count, spent, arrived] = search.write_steps(winner.arrival, room.first(room.size() - 1));
    plan.finished = arrived && plan.cost <= budget.spendable();
    plan.spent = smaller(plan.finished ? plan.cost : spent, budget.action_points);
    if (plan.finished && winner.uses) {
      room[count++] = {Step::Kind::use, plan.aim, plan.use_cost};
    }
    plan.steps = room.first(count);
    planner::detail::note_use(situation, plan, plan.finished && winner.uses);
    return plan;
  }

  [[nodiscard]] WITS_PER_TARGET Error too_little_scratch(const auto& scene) const {
    return {Problem::scratch_too_small, "the scratch space is smaller than scratch_size(scene)",
            Scratch::as_number(scratch_size(scene))};
  }

  WITS_PER_TARGET Status can_plan(const auto& scene, const auto& units, std::size_t actor,
                                  const Budget& budget) const {
    if (!has_actor(units, actor)) {
      return Error{Problem::bad_input, "the actor is not among the scene's units",
                   static_cast<int>(actor)};
    }
    if (!is_finite(budget.action_points)) {
      return Error{Problem::bad_input, "the action points are infinite or NaN"};
    }
    if (!(fact::health(units[actor]) > 0)) {
      return Error{Problem::no_option, "the actor has fallen"};
    }
    if (!budget.remains()) {
      return Error{Problem::no_option, "the turn is over"};
    }
    if (const Status weights = planner::detail::validate_weights(*this); !weights) {
      return weights;
    }
    if constexpr (requires { paths_in(scene).validate(scene); }) {
      return paths_in(scene).validate(scene);
    } else {
      return {};
    }
  }
};

} // namespace wits
