#include "planner/stage.hpp"

namespace turn_test {

using namespace stage;

TEST_CASE("it plans again while action points remain") {
  Stage stage{{"@f"}, {sword, prayer}};
  stage.units[0].health = 50;
  CHECK(stage.turn(Priest{}) == "Heal Attack Attack ");
}

TEST_CASE("it walks now and strikes next turn") {
  Stage stage{{"@.....f"}};
  CHECK(stage.turn(Warrior{}) == "Attack... ");
  CHECK(stage.units[0].position == Cell{5, 0});
  CHECK(stage.units[1].health == 100);
  CHECK(stage.turn(Warrior{}) == "Attack Attack Attack ");
}

TEST_CASE("an action whose first step cannot be paid is not offered") {
  Stage stage{{"@7.f"}, {sword, prayer}};
  stage.units[0].health = 60;
  CHECK(stage.choice(Warrior::With<ByWeight>{}).is<Heal>());
  stage.units[0].action_points = 7;
  CHECK(stage.choice(Warrior::With<ByWeight>{}).is<Attack>());
}

TEST_CASE("the game can end a turn early, and learns what is left") {
  Stage stage{{"@f"}};
  stage.scratch.resize(Warrior{}.scratch_size(stage.scene()));
  const auto left = Warrior{}.take_turn(stage.scene(), 0, stage.scratch, stage.generator,
                                        [](const Plan& /*plan*/) { return false; });
  REQUIRE(left);
  CHECK(left->plans == 1);
  CHECK(left->action_points == 4);
}

TEST_CASE(
    "abilities and units that are gained in the middle of a turn need no more scratch space") {
  Stage stage{{"@f......", "........", "........", "........", "........", "........"}};
  TunablePlanner ai = *planner::archetype("Warrior");
  stage.scratch.resize(ai.scratch_size(stage.scene()));
  const std::size_t spells = GENERATE(1U, 100U);
  const int summoned = GENERATE(0, 32);
  std::string story;
  const auto perform = [&](const Plan& plan) {
    if (story.empty()) {
      stage.units[0].abilities.resize(1 + spells, {Purpose::nuke, 4, 5});
      for (int index = 0; index < summoned; ++index) {
        stage.units.push_back({.position = {index % 8, 2 + index / 8}});
      }
      REQUIRE(ai.set("Nuke", 99));
    }
    story += std::string{plan.name} + " ";
  };
  CHECK(ai.take_turn(stage.scene(), 0, stage.scratch, stage.generator, perform));
  CHECK(story == "Attack Nuke ");
}

TEST_CASE("a walk longer than one plan holds goes on in the next") {
  Stage stage{{"@" + std::string(400, '.') + "f"}};
  stage.units[0].action_points = 402;
  CHECK(stage.turn(Warrior{}) == "Attack... Attack ");
}

TEST_CASE("StayOnTask keeps an archer from closing in, and lets a warrior press on") {
  Stage archer{{"@...f"}, {sword, bow}};
  archer.units[0].action_points = 4;
  CHECK(Stage{archer}.turn(Archer::Without<StayOnTask>{}) == "RangedAttack Attack... ");
  CHECK(archer.turn(Archer{}) == "RangedAttack ");

  Stage warrior{{"f@........f"}};
  warrior.units[1].health = 1;
  CHECK(warrior.turn(Warrior{}) == "Attack Attack... ");
}

TEST_CASE("StayOnTask keeps a unit that fell short from wandering off") {
  Stage stage{{"f......@....."}, {sword, {Purpose::heal, 5, 1}}};
  stage.units.push_back({.position = {10, 0}, .health = 10});
  CHECK(Stage{stage}.turn(Priest::Without<StayOnTask>{}).starts_with("Heal... Attack... "));
  CHECK(stage.turn(Priest{}) == "Heal... ");
}

TEST_CASE("Panic makes a dying mage run") {
  Stage stage{{"f...@......"}, {{Purpose::nuke, 1, 4, 1}}};
  stage.units[0].health = 10;
  CHECK(stage.choice(Mage::Without<AtLeast<Flee, Panic>>{}).is<Nuke>());
  CHECK(stage.choice(Mage{}).is<Flee>());
}

TEST_CASE("CostLimit refuses what is too far") {
  Warrior::With<CostLimit<tunable(6)>> guard;
  Stage stage{{"@.....f"}};
  CHECK(stage.problem(guard) == Problem::no_option);
  REQUIRE(guard.set("MostCost", 7));
  CHECK(stage.choice(guard).cost == 7);
}

} // namespace turn_test
