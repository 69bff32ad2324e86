// The policies that no preset lists, and those that need no listing.
#include "planner/stage.hpp"

#include <cmath>

namespace options_test {

using namespace stage;

using Skirmisher = Archer::Without<Heal, Flee>::With<Tunable<KeepDistance, 60>, ClearShot>;

/// An archer beside a foe that can strike but not walk.
Stage beside_an_ogre(float action_points, std::vector<GridAbility> abilities) {
  Stage stage{{"............", "......@f....", "............"}, std::move(abilities)};
  stage.units[0].action_points = action_points;
  stage.units[1].action_points = 2;
  return stage;
}

TEST_CASE("KeepDistance steps out of reach and shoots from there") {
  Stage stage = beside_an_ogre(7, {{Purpose::shoot, 4, 8}, {Purpose::strike, 1}});
  CHECK(stage.turn(Skirmisher{}) == "KeepDistance RangedAttack ");
  CHECK(stage.units[0].position == Cell{5, 1});
  CHECK(stage.turn(Skirmisher{}) == "RangedAttack "); // It does not walk back in to stab.

  Skirmisher off;
  REQUIRE(off.set("KeepDistance", 0));
  CHECK(stage.turn(off) == "RangedAttack Attack Attack ");
}

TEST_CASE("KeepDistance never gives up a turn's only shot, and backs away with what is left") {
  CHECK(beside_an_ogre(3, {bow}).turn(Skirmisher{}) == "RangedAttack ");
  Stage stage = beside_an_ogre(8, {bow});
  stage.units[1].action_points = 20;
  CHECK(stage.turn(Skirmisher{}) == "RangedAttack RangedAttack KeepDistance ");
  CHECK(stage.units[0].position == Cell{4, 1});
}

TEST_CASE("KeepDistance minds only foes that can strike, and only a unit that fights at range") {
  CHECK(Stage{{"......@~f"}, {{Purpose::shoot, 4, 8}}}.turn(Skirmisher{}) == "RangedAttack ");
  CHECK(beside_an_ogre(3, {sword}).turn(Skirmisher{}) == "Attack ");
}

TEST_CASE("ClearShot steps aside, takes the nearer foe, or holds its fire") {
  const GridAbility longbow{Purpose::shoot, 4, 8};
  Stage stage{{".......", "@a....f", "......."}, {longbow}};
  CHECK(stage.choice(Archer{}).destination == Cell{0, 1});
  CHECK(stage.choice(Skirmisher{}).destination == Cell{0, 0});

  Stage file{{"@.~ff"}, {longbow}};
  file.units[2].health = 1;
  CHECK(file.choice(Archer{}).target == 2);
  CHECK(file.choice(Skirmisher{}).target == 1);

  CHECK(Stage{{"@~a~f"}, {longbow}}.problem(Skirmisher{}) == Problem::no_option);
  CHECK(Stage{{"a@~~fa"}, {longbow}}.choice(Skirmisher{}).cost == 4);
  CHECK(Stage{{"@a~", "~~~", "~~f"}, {longbow}}.choice(Skirmisher{}).cost == 4);
}

using Thrifty = Mage::Without<Buff, Flee>::With<Fixed<RangedAttack, 80>, SaveLastUses>;

GridAbility gun(float cost, float power) {
  return {.purpose = Purpose::shoot, .cost = cost, .range = 5, .power = power};
}

TEST_CASE("with `estimate`, a unit takes the ability that does most for its cost") {
  const auto pick = [](std::vector<GridAbility> guns, int health) {
    Stage stage{{"@..f"}, std::move(guns)};
    stage.units[1].health = health;
    return stage.choice(Thrifty{}).ability;
  };
  CHECK(pick({gun(3, 1), gun(3, 99)}, 100) == 1);
  CHECK(pick({gun(0, 1), gun(0, 99)}, 100) == 1);
  CHECK(pick({gun(2, 10), gun(4, 21)}, 100) == 1);
  CHECK(pick({gun(2, 10), gun(4, 19)}, 100) == 0);
  CHECK(pick({gun(2, 10), gun(4, 99)}, 10) == 0); // Overkill earns nothing.
  CHECK(pick({gun(3, 1), gun(7, 99)}, 100) == 0); // No turn pays for the second.
  CHECK(Stage{{"@..f"}, {gun(3, GENERATE(0.F, -1.F, NAN))}}.problem(Thrifty{}) ==
        Problem::no_option);
}

TEST_CASE("an AI can overlook the estimate, and listing PreferEffective changes nothing") {
  Stage stage{{"@..f"}, {gun(3, 0), gun(3, 99)}};
  CHECK(stage.choice(Archer{}).ability == 1);
  CHECK(stage.choice(Archer::With<PreferEffective>{}).ability == 1);
  CHECK(stage.choice(Archer::With<Overlook<PreferEffective>>{}).ability == 0);
}

TEST_CASE("with `estimate`, a unit fits a heal to the wound, and counts all that a blast hits") {
  Stage healer{{"@"},
               {{.purpose = Purpose::heal, .cost = 2, .power = 35},
                {.purpose = Purpose::heal, .cost = 3, .power = 90}}};
  healer.units[0].health = 60;
  CHECK(healer.choice(Thrifty{}).ability == 0);
  healer.units[0].health = 30;
  CHECK(healer.choice(Thrifty{}).ability == 1);

  const GridAbility bolt{.purpose = Purpose::nuke, .cost = 4, .range = 4, .power = 15};
  CHECK(Stage{{"@..f."}, {fireball, bolt}}.choice(Thrifty{}).ability == 1);
  CHECK(Stage{{"@..ff"}, {bolt, fireball}}.choice(Thrifty{}).ability == 1);
}

TEST_CASE("SaveLastUses keeps the last scroll where a staff would do") {
  const GridAbility scroll{Purpose::nuke, 5, 6, 1, 0, 1, 300};
  Stage stage{{".........", "...@f....", "........."}, {sword, scroll}};
  CHECK(stage.choice(Thrifty{}).is<Nuke>()); // The staff does 30 in a turn, of 100.
  stage.units[1].health = 1;
  CHECK(stage.choice(Mage{}).is<Nuke>());
  CHECK(stage.choice(Thrifty{}).is<Attack>());
  stage.units[0].abilities[1].uses_left = 2;
  CHECK(stage.choice(Thrifty{}).is<Nuke>());
  stage.units[0].abilities = {scroll};
  CHECK(stage.choice(Thrifty{}).is<Nuke>());
}

TEST_CASE("SaveLastUses keeps the last potion for a deep wound") {
  Stage stage{{"@"}, {{.purpose = Purpose::heal, .uses_left = 1, .power = 500}}};
  stage.units[0].health = 51;
  CHECK(stage.problem(Thrifty{}) == Problem::no_option);
  stage.units[0].health = 50;
  CHECK(stage.choice(Thrifty{}).is<Heal>());
}

/// Team 2 is neutral, and team 3 unseen.
struct Town : GridScene {
  static planner::Stance stance(const Character& /*actor*/, const Character& unit) {
    return static_cast<planner::Stance>(unit.team);
  }
};

struct Citizen {
  Priest::With<Tunable<NeutralPenalty, 10'000>> ai;
  std::vector<std::byte> scratch;

  /// Unit 1 of the stage is put on this team.
  Result<Plan> decide(const Stage& stage, int team) {
    Town town{stage.scene()};
    town.units[1].team = team;
    scratch.resize(ai.scratch_size(town));
    Generator generator;
    return ai.decide(town, 0, {6}, scratch, generator);
  }
};

TEST_CASE("a neutral is never hunted, helped, feared or blasted, but it takes up room") {
  Citizen citizen;
  Stage stage{{".......@f"}, {sword, prayer, blessing}};
  stage.units[0].buffs = 1;
  stage.units[1].health = 5;
  CHECK(citizen.decide(stage, 1)->is<Attack>());
  CHECK(citizen.decide(stage, 0)->is<Heal>());
  CHECK(!citizen.decide(stage, 2));
  stage.units[0] = {.position = {7, 0}, .health = 1};
  CHECK(citizen.decide(stage, 1)->is<Flee>());
  CHECK(!citizen.decide(stage, 2));

  CHECK(walked(*citizen.decide({{"@.f.f"}}, 2)) == std::vector<Cell>{{1, 0}});

  const Stage crowd{{"@..~ff"}, {{Purpose::nuke, 4, 6, 1}}};
  CHECK(!citizen.decide(crowd, 2));
  REQUIRE(citizen.ai.set("NeutralPenalty", 0.5F));
  CHECK(citizen.decide(crowd, 2)->target == 2);
}

TEST_CASE("an unseen unit changes no plan") {
  Citizen citizen;
  Citizen other;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Stage stage{random_scene(seed)};
    stage.units[0].team = 0;
    const Result<Plan> plan = citizen.decide(stage, 3);
    stage.units[1].health = 0;
    const Result<Plan> expected = other.decide(stage, 1);
    REQUIRE(static_cast<bool>(plan) == static_cast<bool>(expected));
    REQUIRE((!plan || (plan->action == expected->action && plan->aim == expected->aim &&
                       walked(*plan) == walked(*expected))));
  }
}

} // namespace options_test
