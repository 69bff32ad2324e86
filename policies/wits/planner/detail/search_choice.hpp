// Setting up the search from the actor, for the paths that an AI lists.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/actor_search.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/own_search.hpp>
#include <wits/planner/detail/sides.hpp>
#include <wits/planner/detail/walk.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/knobs.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

namespace wits::planner::detail {

/// True for GridPaths, and for paths that derive from it and declare no `search` of their own.
template <class Paths>
concept HasStockSearch = requires(StockSearchTag tag) { Paths::search(tag).value; };

template <class Paths, class Scene>
WITS_INLINE std::size_t search_size(const Paths& paths, const Scene& scene) {
  if constexpr (HasStockSearch<Paths>) {
    return paths.scratch_size(scene);
  } else {
    return OwnSearch<Paths, Scene>::scratch_size(paths, scene);
  }
}

WalkRules walk_rules(const auto& situation, const Sides& sides) {
  // A slow unit must still find it cheaper to step round an ally on open ground than to wait.
  constexpr float shortest_turn = 4;
  const float turn = situation.turn_points();
  return {.start = sides.self.cell,
          .pieces = sides.pieces,
          .foes = sides.foes,
          .bystanders = sides.bystanders,
          .action_points = situation.budget().action_points,
          .turn_points = turn,
          .wait = situation.get(WaitTurns{}) * larger(turn, shortest_turn),
          .least_walk_cost = static_cast<int>(situation.get(LeastWalkCost{}))};
}

/// A cell's danger to the actor, in action points.
template <class Situation>
struct CellDanger {
  const Situation& situation;

  float operator()(Cell cell) const {
    return situation.get(AvoidDanger{}) *
           static_cast<float>(fact::danger(situation.scene(), situation.actor(), cell));
  }
};

template <class Ai, class Situation>
auto search_from_actor(const Situation& situation, const WalkRules& rules,
                       [[maybe_unused]] std::span<GoalRegion> goals, Scratch& scratch) {
  using Paths = std::remove_cvref_t<decltype(situation.paths())>;
  if constexpr (HasStockSearch<Paths>) {
    using Grid = decltype(fact::grid(situation.scene()));
    constexpr int neighbours = decltype(Paths::search(StockSearchTag{}))::value;
    if constexpr (SeesDanger<Ai>) {
      return ActorSearch<Grid, neighbours, CellDanger<Situation>>{
          fact::grid(situation.scene()), rules, {situation}, goals, scratch};
    } else {
      return ActorSearch<Grid, neighbours, NoDanger>{
          fact::grid(situation.scene()), rules, {}, goals, scratch};
    }
  } else {
    static_assert(!SeesDanger<Ai>, "wits: AvoidDanger needs the search of GridPaths: remove it, "
                                   "and let your own search keep its routes out of danger");
    return OwnSearch{situation.paths(), situation.scene(), rules, scratch};
  }
}

} // namespace wits::planner::detail
