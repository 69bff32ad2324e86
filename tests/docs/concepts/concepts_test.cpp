// The examples of docs/concepts do what their pages say.
#include "manual/core.hpp"
#include "manual/planner.hpp"
#include "manual/tactician.hpp"
#include "manual/trainer.hpp"
#include "manual/utility.hpp"
#include "support/catch.hpp"

namespace concepts_test {

using namespace wits;
using namespace planner_recipes;
using namespace recipes;
using namespace utility_recipes;

TEST_CASE("the sentry investigates the loudest noise within earshot, which data can set") {
  const Guard guard{.boredom = 0.25F, .noises = {{7, 0.5F, 10}, {9, 0.75F, 50}}};
  Generator generator;
  Sentry sentry;
  VetoLog log;
  const auto pick = sentry.decide(guard, generator, log);
  CHECK(pick->is<Investigate>());
  CHECK(pick->target == 7);
  CHECK(log.reasons == std::vector<std::string_view>{"Audible", "OffDuty"});

  REQUIRE(sentry.set("Investigate.Earshot", 60));
  CHECK(sentry.decide(guard, generator)->target == 9);
  CHECK(sentry.set("Investigate.Earshot", 0).error().problem == Problem::out_of_range);
}

TEST_CASE("SecondBest takes the runner-up, or a lone option") {
  const Sentry::With<Best>::With<SecondBest> sentry;
  Generator generator;
  CHECK(sentry.decide(Guard{0.25F, false, {{7, 0.5F, 10}}}, generator)->is<Investigate>());
  CHECK(sentry.decide(Guard{0.25F}, generator)->is<Patrol>());
  CHECK(!sentry.decide(Guard{}, generator));
}

TEST_CASE("the query takes the best reachable spot, and asks nothing about those that cannot win") {
  const Soldier soldier{
      {{"wall", 60, true}, {"open", 25}, {"crate", 30, true}, {"roof", 5, true, false}}};
  Generator generator;
  const auto pick = BestCover{}.decide(soldier, generator);
  CHECK(pick->target == 2);
  CHECK(pick->score == 20 - 30);
  CHECK(soldier.queries == 5); // A path to the roof; a path and a ray for the next two.
}

struct Wander : Option<Difference<Fixed<Boredom, 2>, Consider<Boredom, SmoothStep>>> {};

TEST_CASE("a game's own combinator and curve nest, alone and in lanes") {
  const Utility<Wander> mind;
  const std::array guards{Guard{0.25F}};
  Generator generator;
  CHECK(mind.decide(guards[0], generator)->score == 0.5F - 0.15625F);

  std::vector<Result<Utility<Wander>::Pick>> picks(1, nothing_to_choose);
  REQUIRE(decide_all(mind, guards, picks, {}));
  CHECK(picks[0]->score == 0.5F - 0.15625F);
}

TEST_CASE("the Tactician heeds a game's own modifiers, filters and blend") {
  using Ai = Tactician<Fixed<FromLeader, -1>, Fixed<ActionKill, 1>, Tunable<Overkill, -0.01>,
                       Fixed<Unarmed, 0.5>, StaysOnTheBridge, SparesTheCharging, Reckless>;
  const tactician::Skill bow{.range = 20, .needs_sight = false, .effect = {.physical_damage = 30}};
  tactician::Scene scene{.units = {{.team = 0, .position = {0, 9}},
                                   {.team = 0, .position = {0, 0}, .skills = {bow}},
                                   {.team = 1, .position = {8, 0}, .health = 10},
                                   {.team = 1, .position = {8, 3}, .health = 25}}};
  const Pattern pattern = Pattern::rings(256);
  std::vector<std::byte> scratch(tactician::scratch_size());
  Generator generator;
  const auto decide = [&] { return *Ai{}.decide(scene, 1, pattern, scratch, generator); };

  CHECK(decide().target == 3);
  CHECK(decide().score == Approx((8 * 0.5 + 10 * (1 - 0.05)) / 18));
  scene.units[3].is_charging = true;
  CHECK(decide().target == 2);
  scene.units[2].is_charging = true;
  CHECK(!decide().acts());
  CHECK(decide().destination.y == Approx(0.75).margin(0.25));
}

TEST_CASE("the Trainer heeds a game's own bonus, filter and switch score") {
  trainer::Battle battle;
  battle.banks[0].creatures = {
      {.slot = 0, .moves = {{.power = 120, .pp = 5}, {.power = 40, .pp = 30}}},
      {.health = 40},
      {.health = 90},
      {.health = 60}};
  battle.banks[1].creatures = {{.slot = 0}};
  Generator generator;
  CHECK(Miser{}.decide(battle, {}, 0, generator)->index == 1);

  const TrainerLv1::With<CanUseItem, NoEarlyItems, SendHealthiest> ai;
  CHECK(ai.request_switch(battle, {}, 0, generator)->index == 2);
  battle.banks[0].bags = {{{.kind = ItemKind::boost}}};
  CHECK(ai.decide(battle, {}, 0, generator)->kind == BattleAction::Kind::move);
  battle.turn = 3;
  battle.banks[0].creatures[0].last_sent_turn = 2;
  CHECK(ai.decide(battle, {}, 0, generator)->kind == BattleAction::Kind::item);
}

TEST_CASE("the watchdog attacks only within its leash") {
  GridScene scene{planner::Grid{8, 1}};
  scene.units = {{.team = 0, .abilities = {{.cost = 1}}}, {.team = 1, .position = {6, 0}}};
  Watchdog dog;
  std::vector<std::byte> scratch(dog.scratch_size(scene));
  Generator generator;
  CHECK(!dog.decide(scene, 0, Budget{9}, scratch, generator));
  REQUIRE(dog.set<Leash>(5));
  CHECK(dog.decide(scene, 0, Budget{9}, scratch, generator)->destination == planner::Cell{5, 0});
}

} // namespace concepts_test
