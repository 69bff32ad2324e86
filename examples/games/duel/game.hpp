// A creature battle between two players, each an AI or a person.
#pragma once

#include "games/common/outcome.hpp"
#include "games/duel/event.hpp"
#include "games/duel/facts.hpp"
#include "games/duel/referee.hpp"

#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/look_ahead/knobs.hpp>
#include <wits/trace/model.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/tunable.hpp>

#include <array>
#include <functional>

namespace duel {

/// Answers a Trainer's two questions, for each party on one side.
struct Player {
  std::function<wits::Result<wits::BattleOrders>(const Battle&, wits::BattleParty,
                                                 wits::Generator&)>
      trigger;
  std::function<wits::Result<wits::BattleAction>(const Battle&, wits::BattleParty, std::size_t,
                                                 wits::Generator&)>
      request_switch;
};

/// From any Trainer or AnyTrainer, which is copied.
template <class Ai>
Player player_of(const Ai& ai) {
  return {[ai](const Battle& battle, wits::BattleParty party, wits::Generator& generator) {
            return ai.trigger(battle, party, generator);
          },
          [ai](const Battle& battle, wits::BattleParty party, std::size_t who,
               wits::Generator& generator) {
            return ai.request_switch(battle, party, who, generator);
          }};
}

/// Much is hidden in a duel, so a look-ahead needs a wide margin.
using Mind =
    wits::TunableTrainer::With<wits::TunableLadderKnobs, wits::Tunable<wits::LookAheadSteps, 0>,
                               wits::Tunable<wits::LookAheadDepth, 4>,
                               wits::Tunable<wits::LookAheadMargin, 0.12>>;

/// All the levels are compiled once, behind these. They record their decisions if given a trace.
Player player_of(const Mind& mind, wits::Trace* trace = nullptr);
Player player_of(const wits::TunableTrainer& trainer, wits::Trace* trace = nullptr);

/// The seed gives the teams and every draw. A side that flees loses.
/// Throws std::logic_error if a player breaks the rules.
common::Outcome play(const std::array<Player, 2>& players, Format format, std::uint64_t seed,
                     const Watcher& watcher = {});

} // namespace duel
