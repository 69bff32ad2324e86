#include "planner/stage.hpp"
#include "support/event_log.hpp"

namespace actions_test {

using namespace stage;

TEST_CASE("Attack costs its steps and its weapon") {
  Stage stage{{"@.....f"}};
  stage.units[0].action_points = 7;
  const Plan plan = stage.choice(only<Attack>);
  CHECK(plan.cost == 5 + 2);
  REQUIRE(plan.steps.size() == 6);
  CHECK(plan.steps[4].cell == Cell{5, 0});
  CHECK(plan.steps[5].kind == Step::Kind::use);
  CHECK(plan.steps[5].cell == Cell{6, 0});
}

TEST_CASE("the nearest foe is the nearest by path") {
  CHECK(Stage{{"f#@...f", ".#.....", "......."}}.choice(only<Attack>).target == 2);
}

TEST_CASE("RangedAttack shoots over water, and walks round a wall") {
  CHECK(Stage{{"@~~~f"}, {bow}}.choice(only<RangedAttack>).cost == 3);
  CHECK(Stage{{"@.#.f", "..#..", "....."}, {bow}}.choice(only<RangedAttack>).destination ==
        Cell{2, 2});
}

TEST_CASE("Heal is for those below the threshold, and needs a use left") {
  Stage stage{{"@....a"}, {prayer}};
  stage.units[1].health = 70;
  CHECK(stage.problem(only<Heal>) == Problem::no_option);
  stage.units[1].health = 69;
  CHECK(stage.choice(only<Heal>).cost == 3 + 2);
  CHECK(stage.problem(Planner<Fixed<Heal, 50>, Fixed<HealThreshold, 0.5>>{}) == Problem::no_option);
  stage.units[0].abilities[0].uses_left = 0;
  CHECK(stage.problem(only<Heal>) == Problem::no_option);
}

TEST_CASE("a priest walks to a dying ally before tending its own scratch") {
  Stage stage{{"@..a"}, {prayer}};
  stage.units[0].health = 65;
  stage.units[1].health = 5;
  CHECK(stage.choice(Priest{}).target == 1); // 3 * 15 against 2 * 45
}

TEST_CASE("Buff goes to each who lacks it, once") {
  CHECK(Stage{{"a@a"}, {blessing}}.turn(only<Buff>) == "Buff Buff Buff ");
}

TEST_CASE("Nuke hits the most foes that it can without hitting an ally") {
  Stage stage{{"...f.", "@....", "...f."}, {fireball}};
  CHECK(stage.choice(only<Nuke>).aim == Cell{3, 1});
  CHECK(Stage{{"@af"}, {fireball}}.problem(only<Nuke>) == Problem::no_option);
  CHECK(Stage{{"@af."}, {fireball}}.choice(only<Nuke>).aim == Cell{3, 0});
}

TEST_CASE("Nuke gives up at once a spell that could never be cast") {
  const auto verdict = [](Stage stage) {
    support::EventLog log;
    CHECK(!stage.decide(only<Nuke>, log));
    return log.text().find("no cell could serve") != std::string::npos;
  };
  CHECK(verdict({{"@.....f"}, {{Purpose::nuke, 4, 3, 3}}}));
  CHECK(verdict({{"@.....f"}, {{Purpose::nuke, 4, 3.1F, 3}}})); // No two cells are 3.1 apart.
  CHECK(verdict({{"@....afa"}, {fireball}}));
  CHECK(Stage{{"@.....f", "......."}, {{Purpose::nuke, 4, 3.2F, 3}}}.choice(only<Nuke>).aim ==
        Cell{4, 1});
}

} // namespace actions_test
