// Mistakes that players report. Each is shown to be a real choice: with one thing changed, the same
// AI does take the other option.
#include "planner/stage.hpp"

namespace sound_play_test {

using namespace stage;

const std::string open(24, '.');

TEST_CASE("a unit that has fled stays away") {
  const auto check = [](const auto& ai, const GridAbility& weapon, int health) {
    Stage stage{{"f@" + open}, {weapon}};
    stage.units[1].action_points = 7; // It reaches column 6.
    stage.units[0].health = health;
    stage.units[0].position = {7, 0};
    for (int turn = 0; turn < 3; ++turn) {
      CHECK(stage.turn(ai).empty());
    }
    stage.units[0].health = 25;
    CHECK(stage.choice(ai).target == 1);
  };
  const int health = GENERATE(10, 24);
  check(Archer{}, sword, health);
  check(Archer{}, bow, health);
  check(Mage{}, fireball, health);
  check(Warrior{}, sword, health);
}

TEST_CASE("a safe unit still does what it can do safely") {
  Stage stage{{"f" + open.substr(14) + "@"}, {{Purpose::shoot, 3, 8}}};
  stage.units[0].health = 10;
  CHECK(stage.turn(Archer{}) == "RangedAttack ");
  CHECK(stage.units[0].position == Cell{8, 0});

  TunablePlanner fearless = *archetype("Archer");
  REQUIRE(fearless.set("Flee", 0));
  stage.units[0].abilities = {sword};
  CHECK(stage.choice(fearless).is<Attack>());
}

TEST_CASE("a safe unit ends no turn under threat on its way elsewhere") {
  Stage stage{{"@" + open.substr(4) + "a", "~~~~~~~~f~~~~~~~~~~~~~"}, {prayer}};
  stage.units[0].health = 20;
  stage.units[0].abilities[0].least_range = 1;
  stage.units[1].health = 5;
  stage.units[2].abilities = {{Purpose::shoot, 6, 4.5F}}; // It reaches columns 4 to 12.
  const Planner<Fixed<Heal, 75>, Fixed<Flee, 25>, Fixed<HealThreshold, 0.1>> nurse;
  CHECK(walked(stage.choice(nurse)).back() == Cell{3, 0});
  stage.units[0].position = {3, 0};
  CHECK(stage.problem(nurse) == Problem::no_option);
}

TEST_CASE("nobody keeps away from a fight that it would win, or that has stalled") {
  Stage stage{{"f" + open.substr(17) + "@" + open}};
  stage.units[0].health = 10;
  CHECK(stage.problem(Archer{}) == Problem::no_option);
  SECTION("the foe is as spent") { stage.units[1].health = 24; }
  SECTION("the foe is feeble") { stage.units[1].abilities[0].power = 1; }
  SECTION("nobody has been hurt for four rounds") { stage.quiet_rounds = 4; }
  CHECK(stage.turn(Archer{}) == "Attack... ");
  CHECK(stage.turn(Archer{}) == "Attack Attack ");
}

TEST_CASE("a unit with no fear still leaves the range of a foe that it cannot get at") {
  Stage stage{{"f~@......"}};
  stage.units[0].health = 10;
  stage.units[1].health = 5;
  stage.units[1].abilities = {bow};
  CHECK(stage.turn(Archer{}) == "Flee ");
  CHECK(stage.turn(Archer{}).empty());
}

TEST_CASE("an archer closes in where its bow cannot win") {
  const Archer::With<Fixed<KeepDistance, 60>> ai;
  Stage stage{{"f..@" + open}, {sword, bow}};
  CHECK(stage.turn(ai).starts_with("RangedAttack"));
  stage = Stage{{"f..@" + open}, {sword, bow}};
  SECTION("the foe is immune") { stage.units[0].abilities[1].power = 0; }
  SECTION("no turn pays for a shot") { stage.units[0].abilities[1].cost = 7; }
  CHECK(stage.turn(ai) == "Attack Attack ");
}

TEST_CASE("an archer does not back away from a shot that it has just walked up for") {
  Stage stage{{"f.......@"}, {bow}};
  const Archer::With<Fixed<KeepDistance, 60>> ai;
  CHECK(stage.turn(ai) == "RangedAttack... ");
  CHECK(stage.turn(ai).starts_with("RangedAttack "));
}

TEST_CASE("a faster foe is not chased while a slower one can be reached") {
  Stage stage{{"f.......@..........f"}};
  CHECK(stage.choice(Warrior{}).target == 1);
  stage.units[1].action_points = 8;
  CHECK(stage.choice(Warrior{}).target == 2);

  Stage near = stage;
  near.units[1].position = {3, 0};
  CHECK(near.choice(Warrior{}).target == 1);
  stage.grid.set({15, 0}, Grid::wall);
  CHECK(stage.choice(Warrior{}).target == 1);
}

TEST_CASE("two foes that take turns to be nearer do not draw a unit to and fro for ever") {
  Stage stage{{"f" + open + "@" + open + "f"}};
  for (; stage.units[1].health == 100 && stage.quiet_rounds < 20; ++stage.quiet_rounds) {
    const int step = stage.quiet_rounds % 2 * 14;
    stage.units[1].position.x = 14 - step;
    stage.units[2].position.x = 50 - step;
    stage.turn(Warrior{});
  }
  CHECK(stage.quiet_rounds > 4);
  CHECK(stage.quiet_rounds < 20);
}

TEST_CASE("nobody heals, prepares or flees when this turn could end the fight") {
  const auto check = [](const auto& ai, const GridAbility& other, int health) {
    Stage stage{{"f.@" + open}, {sword, other}};
    stage.units[0].health = health;
    stage.units[1].health = 21; // A step leaves the points for two blows of 10.
    stage.units[1].abilities[0].power = 50;
    stage.units[0].abilities[0].uses_left = 2;
    CHECK(!stage.choice(ai).template is<Attack>());
    stage.units[1].health = 20;
    CHECK(stage.turn(ai).starts_with("Attack Attack "));
  };
  check(Priest{}, prayer, 40);
  check(Priest{}, blessing, 100);
  check(Priest{}, prayer, 10);
  check(Priest::With<ByWeight>{}, prayer, 40);
  check(Priest::With<Best>{}, prayer, 40);
}

TEST_CASE("a blow ends the fight only if it leaves no foe") {
  Stage stage{{"f@...ff"}, {sword, prayer, fireball}};
  stage.units[0].health = 40;
  for (const std::size_t foe : {1U, 2U, 3U}) {
    stage.units[foe].health = 10;
  }
  CHECK(stage.choice(Priest{}).is<Heal>());
  stage.units[1].health = 0;
  CHECK(stage.choice(Priest{}).is<Nuke>());
  stage.units[3].position = {3, 0};
  stage.units[2].position = {6, 0};
  CHECK(stage.choice(Priest{}).is<Heal>());
}

/// Plays three rounds of the first team, and gives the least distance between two of its units.
float closest_after_three_rounds(const auto& ai, Stage stage) {
  std::vector<std::byte> scratch(ai.scratch_size(stage.scene()));
  for (std::size_t turn = 0; turn < 9; ++turn) {
    REQUIRE(ai.take_turn(stage.scene(), turn % 3, scratch, stage.generator, [&](const Plan& plan) {
      for (const Cell cell : walked(plan)) {
        stage.units[turn % 3].position = cell;
      }
    }));
  }
  float least = wits::infinity;
  for (std::size_t one = 0; one < 3; ++one) {
    least = std::min(least, GridPaths<>::distance(stage.units[one].position,
                                                  stage.units[(one + 1) % 3].position));
  }
  return least;
}

TEST_CASE("allies do not stay bunched within reach of a blast") {
  const auto check = [](const auto& ai, const GridAbility& weapon, int gap) {
    Stage stage{GridScene{Grid{40, 15}}};
    for (const int row : {6, 7, 8}) {
      stage.units.push_back({.position = {2, row}, .abilities = {weapon}});
    }
    stage.units.push_back(
        {.team = 1, .position = {2 + gap, 7}, .abilities = {{Purpose::nuke, 4, 40, 1.5F}}});
    CHECK(closest_after_three_rounds(ai, stage) > 1.5F);
    stage.units[3].abilities[0].uses_left = 0;
    CHECK(closest_after_three_rounds(ai, stage) <= 1.5F);
  };
  check(Warrior{}, sword, 30); // on the march
  check(Warrior{}, sword, 4);  // round the caster
  check(Archer{}, {Purpose::shoot, 3, 10}, 8);
}

} // namespace sound_play_test
