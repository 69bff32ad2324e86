#include "planner/stage.hpp"

namespace routes_test {

using namespace stage;

/// Where the actor is after so many turns.
Cell after(int turns, Stage& stage, const auto& ai) {
  for (; turns > 0; --turns) {
    stage.turn(ai);
  }
  return stage.units[0].position;
}

TEST_CASE("a unit closes up behind a comrade, waits, and takes its place") {
  Stage stage{{"......##########", "@............af.", "......##########"}};
  CHECK(stage.choice(Warrior{}).cost == 13 + 1.5F * 6 + 2);
  CHECK(after(5, stage, Warrior{}) == Cell{12, 1});
  CHECK(stage.turn(Warrior{}).empty());
  stage.units[1].health = 0;
  CHECK(stage.turn(Warrior{}) == "Attack Attack ");
}

TEST_CASE("a unit goes round a comrade only where that is quicker than to wait") {
  const auto bridges = [](std::size_t between) {
    std::vector<std::string> rows(between, "...~...");
    rows.insert(rows.begin(), "@..af..");
    rows.emplace_back(".......");
    return Stage{rows};
  };
  Stage near = bridges(2);
  CHECK(after(3, near, Warrior{}) == Cell{4, 1});
  Stage far = bridges(12);
  CHECK(after(3, far, Warrior{}) == Cell{2, 0});
  CHECK(after(5, far, Planner<Fixed<Attack, 80>, Fixed<WaitTurns, 10>>{}) == Cell{4, 1});

  Stage slow{{"@af", "..."}};
  slow.units[0].action_points = 1;
  CHECK(after(3, slow, Warrior{}) == Cell{1, 1});
}

TEST_CASE("a unit that waits does something else meanwhile, and a foe is never waited for") {
  CHECK(Stage{{".@af"}, {sword, bow}}.turn(Archer::With<ByWeight>{}) ==
        "RangedAttack RangedAttack ");
  Stage healer{{"@.f...a"}, {prayer}};
  healer.units[2].health = 5;
  CHECK(healer.problem(Priest{}) == Problem::no_option);
}

TEST_CASE("no route has a step that costs more than a whole turn") {
  Stage stage{{"@7.f", ".##.", ".##.", ".##.", "...."}};
  CHECK(after(2, stage, Warrior{}) == Cell{3, 1});

  // A step that only what is left of this turn cannot pay for is still on the route.
  stage.grid.set({1, 0}, {5});
  stage.units[0].position = {0, 0};
  stage.units[0].action_points = 2; // as in a game that counts its units' points down
  const Budget budget{.action_points = 2, .started_with = 6};
  CHECK(!Warrior{}.decide(stage.scene(), 0, budget, stage.scratch, stage.generator));
}

using Wary =
    Planner<Fixed<Attack, 10>, Fixed<RangedAttack, 80>, StayOnTask, Tunable<AvoidDanger, 1>>;

TEST_CASE("a unit that is ringed by fire crosses it, and pays only for the ground") {
  Stage stage{{"^^^.....", "^@^....f", "^^^....."}};
  const Plan plan = stage.choice(Wary{});
  CHECK(plan.cost == 5 + 2);
  CHECK(plan.danger == 10);
  CHECK(plan.spent == 5);
  CHECK(after(1, stage, Wary{}) == Cell{6, 1});
}

TEST_CASE("a unit goes round danger where the detour costs less, unless it does not mind") {
  Stage stage{{"@^..f", ".~...", "....."}};
  CHECK(stage.choice(Wary{}).danger == 0);
  CHECK(stage.choice(Wary{}).steps[0].cell == Cell{0, 1});
  Wary bold;
  REQUIRE(bold.set("AvoidDanger", 0.2F));
  CHECK(stage.choice(bold).danger == 2);
  CHECK(stage.choice(Archer{}).steps[0].cell == Cell{0, 1});
  CHECK(stage.choice(Archer::With<Overlook<AvoidDanger>>{}).steps[0].cell == Cell{1, 0});
}

TEST_CASE("a unit steps out of danger to act, and does not end a turn in it") {
  Stage burning{{".@.f"}, {bow}};
  burning.grid.set({1, 0}, {.danger = 10});
  CHECK(burning.choice(Wary{}).destination == Cell{0, 0});
  Stage crossing{{"@.....^....f"}};
  CHECK(after(1, crossing, Wary{}) == Cell{5, 0});
  CHECK(after(1, crossing, Wary{}) == Cell{10, 0});
}

} // namespace routes_test
