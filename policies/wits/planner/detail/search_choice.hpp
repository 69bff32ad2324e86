// Setting up the search from the actor, for the paths that an AI lists.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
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

template <class Paths, class Scene>
inline std::size_t search_size(const Paths& paths, const Scene& scene) {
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
  return {.start = sides.self,
          .pieces = sides.pieces,
          .foes = sides.foes,
          .bystanders = sides.bystanders,
          .action_points = situation.budget().spendable(),
          .turn_points = with_rounding(turn),
          .wait = situation.get(WaitTurns{}) * larger(turn, shortest_turn)};
}

/// The danger to the actor of standing on a cell, in action points. It is that of the worst cell
/// under its body, and a board's harm counts as danger. It knows nothing of the AI, so that all the
/// AIs of a game share one copy of the search.
template <class Scene, class Actor, bool HasBodies, bool HasHarm>
struct WITS_PER_TARGET CellDanger {
  const Scene& scene;
  const Actor& actor;
  float weight;
  int size;

  WITS_INLINE float operator()(Cell cell) const {
    return HasBodies && size > 1 ? under_body(cell) : of_cell(cell);
  }

  [[nodiscard]] WITS_INLINE float of_cell(Cell cell) const {
    float points = 0;
    if constexpr (!HasHarm || fact::danger.known<Scene, Actor, Cell>) {
      const auto danger = fact::danger(scene, actor, cell);
      points = danger > decltype(danger){} ? weight * static_cast<float>(danger) : 0;
    }
    if constexpr (HasHarm) {
      points += weight * kit::pointee(fact::board(scene)).harm(cell);
    }
    return points;
  }

  [[nodiscard]] WITS_NOINLINE float under_body(Cell cell) const {
    float worst = 0;
    Box::of({cell, size}).for_each_cell([&](Cell each) { worst = larger(worst, of_cell(each)); });
    return worst;
  }
};

template <class Ai, class Situation>
auto search_from_actor(const Situation& situation,
                       [[maybe_unused]] const typename Situation::Actor& actor,
                       const WalkRules& rules,
                       [[maybe_unused]] std::span<board::detail::Goal> goals, Scratch& scratch) {
  using Paths = std::remove_cvref_t<decltype(situation.paths())>;
  if constexpr (HasStockSearch<Paths>) {
    using Ground = decltype(situation.ground_for(rules.start));
    if constexpr (SeesDanger<Ai, Situation>) {
      using Danger =
          CellDanger<std::remove_cvref_t<decltype(situation.scene())>, typename Situation::Actor,
                     Situation::has_bodies, Situation::has_harm>;
      const Danger danger{situation.scene(), actor, situation.get(AvoidDanger{}), rules.start.size};
      return ActorSearch<Ground, Danger>{situation.ground_for(rules.start), rules, danger, goals,
                                         scratch};
    } else {
      return ActorSearch<Ground, NoDanger>{
          situation.ground_for(rules.start), rules, {}, goals, scratch};
    }
  } else {
    static_assert(!SeesDanger<Ai, Situation>,
                  "wits: AvoidDanger needs the search of GridPaths: remove it, "
                  "and let your own search keep its routes out of danger");
    return OwnSearch{situation.paths(), situation.scene(), rules, scratch};
  }
}

} // namespace wits::planner::detail
