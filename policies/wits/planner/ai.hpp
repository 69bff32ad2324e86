// The Planner itself.
#pragma once

#include <wits/core.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/tracing.hpp>
#include <wits/planner/detail/intent_search.hpp>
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

namespace wits {
namespace planner {
using stances::SeeStances;
using stances::Stance;
using stances::stance_of;
} // namespace planner

/// An AI that lists actions with their weights. It may also list blends, filters, knobs, a sorter
/// and paths.
///
/// `actor` is an index into the scene's units. The scratch space may hold anything, and one serves
/// every AI on a thread. Only a random selector draws from the generator.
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
    return planner::detail::Workspace::size_for(planner::detail::search_size(paths(), scene),
                                                units.size(), most);
  }

  /// The best plan that the budget can start on, or Problem::no_option when the turn is over.
  template <class Scene, class Tracer = NoTracer>
  WITS_PER_TARGET Result<Plan> decide(const Scene& scene, std::size_t actor, const Budget& budget,
                                      std::span<std::byte> memory, Generator& generator,
                                      Tracer&& tracer = {}) const {
    namespace detail = planner::detail;
    const Options units{fact::units(scene)};
    if (const Status ready = can_plan(scene, units, actor, budget); !ready) {
      return ready.error();
    }

    const auto paths = this->paths();
    const std::size_t intent_limit = most_intents(units[actor], units.size());
    Scratch scratch{memory};
    detail::Workspace space;
    if (!space.take(scratch, memory.size(), detail::search_size(paths, scene), units.size(),
                    intent_limit)) {
      return too_little_scratch(scene);
    }
    detail::Sides sides;
    constexpr bool sees_stances = Planner::template has<planner::SeeStances>;
    if (const Status filled = sides.fill<sees_stances>(scene, units, actor, paths, space.pieces);
        !filled) {
      return filled.error();
    }

    detail::ThreatMap threats{space.reaches.first(sides.foes.size()), space.footholds,
                              sides.bystanders, scratch};
    const planner::Situation situation{*this, scene, paths, budget, sides, threats};
    detail::PlanRanker ranker{*this, situation, tracer};
    detail::IntentSearch intents{situation, ranker};
    if (const Status collected = intents.collect(space.intents, intent_limit); !collected) {
      const bool lacks_room = collected.error().problem == Problem::scratch_too_small;
      return lacks_room ? too_little_scratch(scene) : collected.error();
    }
    const detail::WalkRules rules = detail::walk_rules(situation, sides);
    auto search = detail::search_from_actor<Planner>(situation, rules, space.goals, scratch);
    if (!scratch.status()) {
      return too_little_scratch(scene);
    }
    intents.run(search);

    const detail::Candidate* winner = ranker.pick(generator);
    if (winner == nullptr) {
      return nothing_to_choose;
    }
    const Plan chosen = with_steps(*winner, search, budget, space.steps);
    kit::trace_pick(tracer, chosen, ranker.score(*winner));
    return chosen;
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
  [[nodiscard]] WITS_INLINE auto paths() const {
    return this->template sole<planner::PathsRole, GridPaths<>>();
  }

  WITS_INLINE static bool has_actor(const auto& units, std::size_t actor) {
    return actor < units.size() && kit::is_present(units[actor]);
  }

  WITS_INLINE static std::size_t most_intents(const auto& actor, std::size_t units) {
    constexpr std::size_t spare = 64;
    if constexpr (fact::abilities.template known<decltype(actor)>) {
      return spare + (Options{fact::abilities(actor)}.size() + 1) * units;
    } else {
      return spare + units;
    }
  }

  WITS_PER_TARGET static Plan with_steps(const planner::detail::Candidate& winner, auto& search,
                                         const Budget& budget, std::span<Step> room) {
    Plan plan = winner.plan;
    auto [count, spent, arrived] = search.write_steps(winner.arrival, room.first(room.size() - 1));
    plan.finished = arrived && plan.cost <= budget.action_points;
    plan.spent = plan.finished ? plan.cost : spent;
    if (plan.finished && winner.uses) {
      room[count++] = {Step::Kind::use, plan.aim, plan.use_cost};
    }
    plan.steps = room.first(count);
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
    if constexpr (requires { paths().validate(scene); }) {
      return paths().validate(scene);
    } else {
      return {};
    }
  }
};

} // namespace wits
