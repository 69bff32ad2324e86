// The stock modifiers as a run-time design holds them: objects that are set up, then called.
// They wrap the library's formulas, so every variant does the same arithmetic.
#pragma once

#include "turn/workload.hpp"

namespace bench::turn {

using Turn = tactician::Turn<Fight>;
using Hit = tactician::Hit<Fight>;
using Aim = tactician::Aim<Fight>;
using Candidates = tactician::Candidates<Fight>;

template <class Role>
using StockOf = LeavesOf<typename Matching<Role, All>::template Into<Sum>>;

template <class Policy>
struct MovementModifier {
  static auto prepared(const Turn& turn, Scratch& scratch) {
    if constexpr (requires { Policy::prepare(turn, scratch); }) {
      return Policy::prepare(turn, scratch);
    } else {
      return Policy::prepare(turn);
    }
  }
  decltype(prepared(std::declval<const Turn&>(), std::declval<Scratch&>())) state{};

  void prepare(const Turn& turn, Scratch& scratch) { state = prepared(turn, scratch); }
  template <class Real>
  Real operator()(const Point<Real>& position) const {
    return Policy::movement(state, position);
  }
};

template <class Policy>
struct ActionModifier {
  static void prepare(const Turn& /*turn*/, Scratch& /*scratch*/) {}
  float operator()(const Hit& hit) const { return static_cast<float>(Policy::action(hit)); }
};

template <class Policy>
struct TargetModifier {
  static void prepare(const Candidates& /*candidates*/, Scratch& /*scratch*/) {}
  float operator()(const Aim& aim) const { return static_cast<float>(Policy::target(aim)); }
};

template <class Policy>
  requires requires(const Candidates& candidates) { Policy::prepare(candidates); }
struct TargetModifier<Policy> {
  decltype(Policy::prepare(std::declval<const Candidates&>())) state{};

  void prepare(const Candidates& candidates, Scratch& /*scratch*/) {
    state = Policy::prepare(candidates);
  }
  float operator()(const Aim& aim) const { return static_cast<float>(Policy::target(state, aim)); }
};

struct MovementKind {
  using Role = tactician::MovementRole;
  using Context = Turn;
  using Item = Vec2;
  template <class Policy>
  using Modifier = MovementModifier<Policy>;
};

struct ActionKind {
  using Role = tactician::ActionRole;
  using Context = Turn;
  using Item = Hit;
  template <class Policy>
  using Modifier = ActionModifier<Policy>;
};

struct TargetKind {
  using Role = tactician::TargetRole;
  using Context = Candidates;
  using Item = Aim;
  template <class Policy>
  using Modifier = TargetModifier<Policy>;
};

/// Calls `visit(modifier, weight)` for each of a kind that the AI lists, as loading data would.
template <class Kind, class Ai, class Visit>
void for_each_listed(const Ai& ai, Visit&& visit) {
  const auto listed = ai.template gather<typename Kind::Role>();
  for_each_part(listed, [&]<class Weight>(const Weight& weight) {
    visit(typename Kind::template Modifier<typename Weight::Subject>{}, weight.value());
  });
}

/// The actor's turn, with its bodies read into `bodies`.
inline void read_bodies(Turn& turn, std::vector<tactician::Body>& bodies) {
  bodies.clear();
  for (const Fighter& unit : turn.units) {
    bodies.push_back(
        {unit.position, Fighter::radius, unit.team == turn.actor.team, unit.health > 0});
  }
  turn.bodies = bodies;
}

} // namespace bench::turn
