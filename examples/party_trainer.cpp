// The Trainer's levels 8 to 11 each play 1,000 party battles against the greedy rival.
#include "party/game.hpp"
#include "party/greedy.hpp"
#include "party/trainer_facts.hpp"

#include <wits/trainer.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <type_traits>

namespace {

constexpr std::size_t team_size = 3;

/// The heroes act one by one, so each is asked for alone.
party::Command command_of(const auto& trainer, const party::Battle& battle,
                          wits::Generator& generator) {
  const std::size_t actor = battle.actor();
  const auto action =
      trainer.decide(battle, {battle.units[actor].team}, actor % team_size, generator);
  if (!action) {
    std::puts(action.error().message);
    std::exit(EXIT_FAILURE);
  }
  return {action->index, team_size * action->target_bank + action->target};
}

} // namespace

int main() {
  wits::for_each_ladder_level([]<class Trainer>(int level, std::type_identity<Trainer>) {
    int wins = 0;
    int endless = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
      wits::Generator generator{seed};
      const auto player = [&](const party::Battle& battle) {
        return command_of(Trainer{}, battle, generator);
      };
      const std::optional<int> winner = party::Battle{seed}.play(player, party::greedy);
      wins += winner == 0 ? 1 : 0;
      endless += winner ? 0 : 1;
    }
    std::printf("Level %d wins %d of 1000 battles, and %d do not end.\n", level, wins, endless);
  });
}
