#include "kits/games.hpp"
#include "support/catch.hpp"
#include "utility/fixtures.hpp"

#include <vector>

namespace alike_test {

using namespace wits;
using namespace games;

TEMPLATE_TEST_CASE("a fallen actor has no option", "", Skirmish, Dungeon, Duel) {
  TestType game;
  game.fell(0);
  std::vector<std::byte> scratch(game.scratch_size());
  Generator generator;
  CHECK(game.decide(0, scratch, generator).error().problem == Problem::no_option);
}

TEMPLATE_TEST_CASE("a policy fixed at 0 cannot be set, and is not instantiated to say so", "",
                   Skirmish, Dungeon, Duel) {
  TestType game;
  CHECK(game.ai.set("Poisoned", 1).error().problem == Problem::not_tunable);
}

struct Eat : Option<Sum<Off, fixtures::Value<0>>> {};

TEST_CASE("an option fixed at 0 is not instantiated for one agent or for a crowd") {
  using Mind = Utility<Off, Tunable<Eat, 1>, Tunables<UrgentAbove, Cooldown>>;
  Mind mind;
  REQUIRE(mind.set("Eat", 2));
  const std::vector<fixtures::Agent> agents(3, fixtures::Agent{{1}});
  std::vector<Mind::Memory> memories(agents.size());
  std::vector<Result<Mind::Pick>> picks(agents.size());
  CHECK(picks[2].error().problem == Problem::no_option);

  REQUIRE(wits::decide_all(mind, agents, memories, picks, {}));
  Generator generator;
  CHECK(picks[2]->name() == "Eat");
  CHECK(mind.decide(agents[0], memories[0], generator)->score == 2);
}

} // namespace alike_test
