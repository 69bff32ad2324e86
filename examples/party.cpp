// Three heroes against three, with no map: stock policies play 1,000 battles against a greedy
// rival. The first battle is written as an inspector page, to party.html or to the file named.
#include "party/game.hpp"
#include "party/greedy.hpp"
#include "party/player.hpp"

#include <wits/trace.hpp>

#include <cstdint>
#include <fstream>
#include <iostream>

int main(int count, char** arguments) {
  party::Player player;
  int wins = 0;
  int greedy_wins = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    wins += party::Battle{seed}.play(player, party::greedy) == 0 ? 1 : 0;
    greedy_wins += party::Battle{seed}.play(party::greedy, party::greedy) == 0 ? 1 : 0;
  }
  std::cout << "Against the greedy rival, wits wins " << wins
            << " of 1000 battles. In its place, the rival itself wins " << greedy_wins << ".\n";

  // [trace]
  wits::Trace trace;
  const auto recorded = [&](const party::Battle& battle) {
    return player(battle, wits::Recorder{trace, player.mind, battle, battle.actor()});
  };
  party::Battle{0}.play(recorded, party::greedy);
  // [/trace]

  const char* const path = count > 1 ? arguments[1] : "party.html";
  if (!(std::ofstream{path} << wits::inspector_page(trace) << std::flush)) {
    std::cerr << "could not write " << path << '\n';
    return 1;
  }
  std::cout << "The first battle is in " << path << ".\n";
}
