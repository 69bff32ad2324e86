#include "planner/stage.hpp"

namespace flee_test {

using namespace stage;

Stage dying(Stage stage) {
  stage.units[0].health = 10;
  return stage;
}

TEST_CASE("Flee needs low health and a threat") {
  Stage stage{{"f@........"}}; // The foe can walk 4 cells and strike the next.
  stage.units[0].health = 25;
  CHECK(stage.problem(only<Flee>) == Problem::no_option);
  stage.units[0].health = 24;
  CHECK(stage.choice(only<Flee>).destination == Cell{6, 0});
  stage.units[0].position = {6, 0};
  CHECK(stage.problem(only<Flee>) == Problem::no_option);
}

TEST_CASE("Flee hides, and ends the turn") {
  Stage stage = dying({{"f.@.....", "###.####"}});
  CHECK(stage.choice(only<Flee>).destination == Cell{3, 1});
  CHECK(stage.turn(Archer{}) == "Flee ");
}

TEST_CASE("a foe that cannot get there is no threat") {
  const std::string shots = "RangedAttack RangedAttack ";
  Stage river = dying({{"........~~...", ".......@~~f..", "........~~..."}, {bow}});
  for (int turn = 0; turn < 4; ++turn) {
    CHECK(river.turn(Archer{}) == shots);
  }
  CHECK(dying({{"......@.9f"}, {bow}}).turn(Archer{}) == shots);
  CHECK(dying({{"......@.af"}, {bow}}).turn(Archer{}) == shots);
  CHECK(dying({{"......@.ff"}, {bow}}).turn(Archer{}) == "Flee ");

  river.units[1].health = 100;
  river.units[1].abilities = {bow};
  CHECK(river.choice(Archer{}).destination == Cell{5, 1}); // The foe cannot leave its bank.
  CHECK(dying({{".......@~~f..", "............."}, {bow}}).turn(Archer{}) == "Flee ");
}

TEST_CASE("a unit fights where running would not shake off any foe") {
  const std::string blows = "Attack Attack Attack ";
  CHECK(dying({{"f@"}}).turn(Archer{}) == blows);
  CHECK(dying({{"f@.."}}).turn(Archer{}) == blows);

  Stage chased = dying({{"f@" + std::string(60, '.')}});
  chased.units[1].action_points = 12;
  CHECK(Stage{chased}.turn(Archer{}) == blows);
  chased.units[1] = {.team = 1, .abilities = {{Purpose::shoot, 3, 40}}};
  CHECK(Stage{chased}.turn(Archer{}) == blows);
  chased.units[1].abilities[0].range = 7; // It falls 3 cells behind in each turn.
  CHECK(chased.turn(Archer{}) == "Flee... ");
}

TEST_CASE("with no safe cell, it goes as far as it can from those that it can shake off") {
  Stage stage = dying({{"ff@......"}});
  stage.units[1].abilities = {{Purpose::shoot, 3, 40}};
  CHECK(stage.choice(only<Flee>).destination == Cell{8, 0});
}

TEST_CASE("a foe that can walk to too many cells is taken to walk straight") {
  Stage stage = dying({{"@~f"}});
  stage.grid = Grid{100, 100};
  for (int y = 0; y < 100; ++y) {
    stage.grid.set({1, y}, Grid::water);
  }
  stage.grid.set({0, 2}, {.blocks_sight = true});
  stage.units[1].action_points = 60; // About 2,400 cells
  CHECK(stage.problem(only<Flee>) == Problem::no_option);
  stage.units[1].action_points = 100;
  CHECK(stage.choice(only<Flee>).destination == Cell{0, 2});
}

} // namespace flee_test
