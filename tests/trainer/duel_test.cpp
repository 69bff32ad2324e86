#include "games/common/text.hpp"
#include "games/duel/game.hpp"
#include "games/duel/narrator.hpp"
#include "games/duel/person.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <set>
#include <sstream>

namespace duel_test {

using wits::BattleAction;
using wits::BattleParty;
using wits::Generator;
using Kind = BattleAction::Kind;

duel::Player at_level(int level) {
  wits::TunableTrainer trainer;
  REQUIRE(trainer.set<wits::TrainerLevel>(static_cast<float>(level)));
  return duel::player_of(trainer);
}

struct Record {
  std::size_t allocations = 0;
  std::set<Kind> kinds;
  int mega_evolutions = 0;
};

duel::Player watched(const duel::Player& player, Record& record) {
  return {[player, &record](const duel::Battle& battle, BattleParty party, Generator& generator) {
            const std::size_t before = support::allocation_count();
            const auto orders = player.trigger(battle, party, generator);
            record.allocations += support::allocation_count() - before;
            for (const BattleAction& action : *orders) {
              record.kinds.insert(action.kind);
              record.mega_evolutions += action.mega_evolves ? 1 : 0;
            }
            return orders;
          },
          [player, &record](const duel::Battle& battle, BattleParty party, std::size_t who,
                            Generator& generator) {
            const std::size_t before = support::allocation_count();
            const auto choice = player.request_switch(battle, party, who, generator);
            record.allocations += support::allocation_count() - before;
            return choice;
          }};
}

#ifdef WITS_SLOW_BUILD
constexpr std::size_t many_battles = 1'200; // Each pairing, three times in each format.
#else
constexpr std::size_t many_battles = 10'000;
#endif

TEST_CASE("in battles at all levels and formats no action is illegal, and none allocates") {
  Record record;
  std::vector<duel::Player> players;
  for (int level = -1; level <= 7; ++level) {
    players.push_back(watched(at_level(level), record));
  }
  players.push_back(watched(duel::player_of(wits::TrainerLv7::With<wits::ShippedRules>{}), record));
  const std::array formats{duel::singles, duel::doubles, duel::tag_team, duel::triples};

  std::size_t battles = 0;
  REQUIRE_NOTHROW([&] {
    for (; battles < many_battles; ++battles) {
      duel::play({players[battles % 10], players[battles / 10 % 10]}, formats[battles / 100 % 4],
                 battles);
    }
  }());
  CHECK(record.allocations == 0);
  CHECK(record.mega_evolutions > 0);
  for (const Kind kind :
       {Kind::forced, Kind::move, Kind::struggle, Kind::switch_in, Kind::item, Kind::flee}) {
    CHECK(record.kinds.contains(kind));
  }
}

TEST_CASE("the duel catches a player that breaks its rules") {
  const BattleAction wrong =
      GENERATE(BattleAction{.kind = Kind::none}, BattleAction{0, Kind::switch_in},
               BattleAction{9, Kind::move, 0, 0, 1}, BattleAction{0, Kind::item},
               BattleAction{0, Kind::move, 0, 3, 1});
  duel::Player cheat = at_level(1);
  cheat.trigger = [&](const duel::Battle&, BattleParty,
                      Generator&) -> wits::Result<wits::BattleOrders> {
    wits::BattleOrders orders;
    orders.push_back(wrong);
    return orders;
  };
  CHECK_THROWS_WITH(duel::play({cheat, at_level(1)}, duel::singles, 1),
                    "red broke the rules: the rules do not allow that action");
}

TEST_CASE("a seed gives one battle, watched or not") {
  const std::array players{at_level(7), at_level(4)};
  std::string story;
  const duel::Watcher narrator = [&](const duel::Battle& battle, const duel::Event& event) {
    story += duel::narrate(battle, event);
  };
  const std::uint64_t hash = duel::play(players, duel::doubles, 3, narrator).hash;
  CHECK(story.find(" faints.") != std::string::npos);
  CHECK(duel::play(players, duel::doubles, 3).hash == hash);
  CHECK(duel::play(players, duel::doubles, 4).hash != hash);
}

TEST_CASE("seeing power and types beats moving at random") {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    wins += duel::play({at_level(2), at_level(0)}, duel::singles, seed).winner == 0 ? 1 : 0;
  }
  CHECK(wins > 200);
}

TEST_CASE("a person plays by numbers, and is asked again after a bad answer") {
  std::string answers = "0\n99\nx\n1 2\n\n";
  for (int answer = 0; answer < 2000; ++answer) {
    answers += " 1\r\n";
  }
  std::istringstream input{answers};
  std::ostringstream output;
  CHECK(duel::play({duel::person_at(input, output), at_level(7)}, duel::doubles, 1).turns > 1);
  CHECK(output.str().find("Please type a number") != std::string::npos);
  CHECK(output.str().find("Who replaces") != std::string::npos);

  std::istringstream nothing;
  CHECK_THROWS_AS(duel::play({duel::person_at(nothing, output), at_level(7)}, duel::singles, 1),
                  common::InputError);
}

} // namespace duel_test
