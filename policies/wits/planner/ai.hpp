// The Planner itself.
#pragma once

#include <wits/core.hpp>
#include <wits/core/tracing.hpp>
#include <wits/planner/detail/intent_search.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/plan_ranker.hpp>
#include <wits/planner/detail/sides.hpp>
#include <wits/planner/detail/steps.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/grid_paths.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

namespace wits {

/// Lists actions with their weights, and at will blends, filters, knobs, a sorter and paths.
///
/// `actor` is an index into the scene's units. The scratch space may hold anything, and one serves
/// every AI on a thread. Only a random selector draws from the generator.
template <class... Policies>
class Planner : public Ai<Planner, Policies...> {
  static_assert(planner::detail::well_listed(Flattened<Policies...>{}));

public:
  /// Enough for any actor in this scene.
  template <class Scene>
  [[nodiscard]] std::size_t scratch_size(const Scene& scene) const {
    const Options units{fact::units(scene)};
    std::size_t most = 0;
    for (const auto& unit : units) {
      const std::size_t intents = most_intents(unit, units.size());
      most = intents > most ? intents : most;
    }
    return Scratch::alignment + 3 * Scratch::padded(units.size() * sizeof(planner::Piece)) +
           Scratch::padded(most * sizeof(planner::detail::PendingIntent)) +
           Scratch::padded(Plan::most_steps * sizeof(Step)) + paths().scratch_size(scene);
  }

  /// The best plan that the budget can start on, or Problem::no_option when the turn is over.
  template <class Scene, class Tracer = NoTracer>
  Result<Plan> decide(const Scene& scene, std::size_t actor, const Budget& budget,
                      std::span<std::byte> memory, Generator& generator,
                      Tracer&& tracer = {}) const {
    const Options units{fact::units(scene)};
    if (const Status ready = can_plan(scene, units, actor, budget); !ready) {
      return ready.error();
    }

    Scratch scratch{memory};
    const auto paths = this->paths();
    const auto steps = scratch.take<Step>(Plan::most_steps);
    const auto room =
        scratch.take<planner::detail::PendingIntent>(most_intents(units[actor], units.size()));
    planner::detail::Sides sides;
    if (const Status taken = sides.take(scene, units, actor, paths, scratch); !taken) {
      return scratch.status() ? taken.error() : too_little_scratch(scene);
    }
    auto search = paths.search(scene, sides.self.cell, sides.pieces, scratch);
    if (!scratch.status()) {
      return too_little_scratch(scene);
    }

    const planner::Situation situation{*this, scene, paths, budget, sides};
    planner::detail::PlanRanker ranker{*this, situation, tracer};
    planner::detail::IntentSearch intents{situation, ranker};
    if (const Status opened = intents.collect(room); !opened) {
      return opened.error();
    }
    intents.run(search);
    const planner::detail::Candidate* winner = ranker.pick(generator);
    if (winner == nullptr) {
      return nothing_to_choose;
    }
    Plan chosen = winner->plan;
    planner::detail::write_steps(chosen, *winner->end, winner->uses, budget.action_points, steps);
    kit::trace_pick(tracer, chosen, ranker.score(*winner));
    return chosen;
  }

  /// Plans, and plans again while action points remain. `perform(const Plan&)` does a plan's steps
  /// to the scene, and may return false to end the turn. The result is what was left unspent.
  template <class Scene, class Perform, class Tracer = NoTracer>
  Result<Budget> take_turn(const Scene& scene, std::size_t actor, std::span<std::byte> memory,
                           Generator& generator, Perform&& perform, Tracer&& tracer = {}) const {
    Budget budget;
    if (const Options units{fact::units(scene)}; actor < units.size()) {
      budget.action_points = static_cast<float>(fact::action_points(units[actor]));
    }
    do {
      const Result<Plan> next = decide(scene, actor, budget, memory, generator, tracer);
      if (next.error().problem == Problem::no_option) {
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
  [[nodiscard]] auto paths() const {
    return this->template sole<planner::PathsRole, GridPaths<>>();
  }

  static std::size_t most_intents(const auto& actor, std::size_t units) {
    constexpr std::size_t spare = 64;
    if constexpr (fact::abilities.template known<decltype(actor)>) {
      return spare + (Options{fact::abilities(actor)}.size() + 1) * units;
    } else {
      return spare + units;
    }
  }

  [[nodiscard]] Error too_little_scratch(const auto& scene) const {
    return {Problem::scratch_too_small, "the scratch space is smaller than scratch_size(scene)",
            static_cast<int>(scratch_size(scene))};
  }

  Status can_plan(const auto& scene, const auto& units, std::size_t actor,
                  const Budget& budget) const {
    if (actor >= units.size()) {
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
