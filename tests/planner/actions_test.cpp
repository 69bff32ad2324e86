#include "planner/stage.hpp"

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

TEST_CASE("Flee needs low health and a threat") {
  Stage stage{{"f@........"}}; // The foe reaches 4 + 1.5 cells.
  stage.units[0].health = 25;
  CHECK(stage.problem(only<Flee>) == Problem::no_option);
  stage.units[0].health = 24;
  CHECK(stage.choice(only<Flee>).destination == Cell{6, 0});
  stage.units[0].position = {6, 0};
  CHECK(stage.problem(only<Flee>) == Problem::no_option);
}

TEST_CASE("Flee hides, or else gets as far away as it can, and ends the turn") {
  const auto dying = [](Stage stage) {
    stage.units[0].health = 1;
    return stage;
  };
  CHECK(dying(Stage{{"f.@.....", "###.####"}}).choice(only<Flee>).destination == Cell{3, 1});
  CHECK(dying(Stage{{"f@.."}}).choice(only<Flee>).destination == Cell{3, 0});
  CHECK(dying(Stage{{"f@.."}}).turn(Archer{}) == "Flee ");
  CHECK(dying(Stage{{"f@"}}).turn(Archer{}) == "Attack Attack Attack ");
}

} // namespace actions_test
