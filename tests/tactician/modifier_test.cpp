#include "support/catch.hpp"
#include "tactician/probe.hpp"

namespace modifier_test {

using namespace world;

TEST_CASE("MoveAny is the share of the radius used") {
  const Probe seen = probe({.units = {{}}});
  CHECK(seen["0,0 MoveAny"] == 0);
  CHECK(seen["3,0 MoveAny"] == Approx(0.6));
  CHECK(seen["3,4 MoveAny"] == Approx(1));
}

TEST_CASE("MoveTowardAllies and MoveTowardEnemies pull to the mean of the living") {
  const Probe seen = probe({.units = {{},
                                      {.position = {15, 4}},
                                      {.position = {15, -4}},
                                      {.position = {0, 90}, .health = 0},
                                      {.team = 1, .position = {0, -11}},
                                      {.team = 2, .position = {0, -19}}}});
  CHECK(seen["0,0 MoveTowardAllies"] == Approx(1 - 15. / 20));
  CHECK(seen["5,0 MoveTowardAllies"] == Approx(1 - 10. / 20));
  CHECK(seen["-5,0 MoveTowardAllies"] == Approx(0).margin(1e-6));
  CHECK(seen["0,-2 MoveTowardEnemies"] == Approx(1 - 13. / 20));

  const Probe alone = probe({.units = {{}, {.team = 1, .position = {9, 9}, .health = 0}}});
  CHECK(alone["5,0 MoveTowardAllies"] == 0);
  CHECK(alone["5,0 MoveTowardEnemies"] == 0);
}

TEST_CASE("MoveAvoidDamage and MoveKeepFriendlyRange count the skills charged at the actor") {
  const Probe seen = probe(
      {.units = {{}, {.position = {20, 20}}},
       .charges = {
           {1, {-4, 0}, 6, 0}, {1, {0, 4}, 5.5F, 0}, {1, {0, 0}, 1, 1}, {0, {4, 0}, 4.5F, 0}}});
  CHECK(seen["0,0 MoveAvoidDamage"] == 0);
  CHECK(seen["3,0 MoveAvoidDamage"] == 0.5);
  CHECK(seen["5,0 MoveAvoidDamage"] == 1);
  CHECK(seen["3,4 MoveKeepFriendlyRange"] == 1);
  CHECK(seen["0,5 MoveKeepFriendlyRange"] == 0);

  const Probe calm = probe({.units = {{}}});
  CHECK(calm["5,0 MoveAvoidDamage"] + calm["0,0 MoveKeepFriendlyRange"] +
            calm["0,0 MoveBlockDamage"] ==
        0);
}

TEST_CASE("MoveBlockDamage counts the hostile blockable paths to allies") {
  const Probe seen = probe({.units = {{}, {.position = {3.2F, 9}}},
                            .charges = {{1, {3.2F, 2}, 20, 1, true},
                                        {1, {-9, 9}, 20, 1, true},
                                        {1, {3, -9}, 20, 1, false},
                                        {0, {3, -9}, 20, 1, true},
                                        {1, {9, 0}, 20, 0, true}}});
  CHECK(seen["3,4 MoveBlockDamage"] == 0.5);
  CHECK(seen["3,0 MoveBlockDamage"] == 0); // behind the caster
}

TEST_CASE("MoveAlongPath is the walk saved, within -1 to 1") {
  const Probe seen = probe({.units = {{}}, .fire = {10, 10}}); // this world walks in city blocks
  CHECK(seen["3,0 MoveAlongPath"] == Approx(0.6));
  CHECK(seen["0,-2 MoveAlongPath"] == Approx(-0.4));
  CHECK(seen["3,4 MoveAlongPath"] == 1);
  CHECK(probe({.units = {{}}, .fire = {infinity, 0}})["3,0 MoveAlongPath"] == 0);
}

/// The effect on a foe (unit 1) and on an ally (unit 2) who are otherwise alike.
Probe land(const Effect& effect, Mage unit, float charge_time = 0,
           Targets targets = {true, true, false, true}) {
  const Spell blast{CircleAroundCaster{30}, 0, targets, false, charge_time, effect};
  World scene{.units = {{.skills = {blast}}, unit, unit}};
  scene.units[1].team = 1;
  return probe(scene);
}

void check_harm(const Probe& seen, const std::string& modifier, double on_foe) {
  CAPTURE(modifier);
  CHECK(seen["hit 0 1 " + modifier] == Approx(on_foe));
  CHECK(seen["hit 0 2 " + modifier] == Approx(-on_foe));
}

TEST_CASE("damage is a share of max health, and counts against an ally") {
  const Probe seen =
      land({.physical_damage = 10, .magical_damage = 15}, {.health = 30, .max_health = 50});
  check_harm(seen, "ActionDamage", 0.5);
  check_harm(seen, "ActionPhysicalDamage", 0.2);
  check_harm(seen, "ActionMagicalDamage", 0.3);
  check_harm(seen, "ActionKill", 0);
  check_harm(land({.physical_damage = 10, .magical_damage = 20}, {.health = 30}), "ActionKill", 1);
  check_harm(land({.physical_damage = 10}, {.max_health = 0}), "ActionDamage", 0);
}

TEST_CASE("healing is capped at the missing health, and counts against a foe") {
  check_harm(land({.healing = 37}, {.health = 30, .max_health = 50}), "ActionHeal", -0.4);
  check_harm(land({.healing = 5}, {.health = 30, .max_health = 50}), "ActionHeal", -0.1);
}

TEST_CASE("only the fallen are revived, and they are not killed") {
  const Effect effect{.magical_damage = 1, .revives = true};
  check_harm(land(effect, {.health = 0}), "ActionRevive", -1);
  check_harm(land(effect, {.health = 0}), "ActionKill", 0);
  check_harm(land(effect, {.health = 9}), "ActionRevive", 0);
}

TEST_CASE("buffs and debuffs count where they make a difference") {
  const Probe seen = land({.adds_buffs = 0b0111,
                           .adds_debuffs = 0b1100,
                           .removes_buffs = 0b1001,
                           .removes_debuffs = 0b1111},
                          {.buffs = 0b0001, .debuffs = 0b0111});
  check_harm(seen, "ActionBuff", -2);
  check_harm(seen, "ActionDebuff", 1);
  check_harm(seen, "ActionRemoveBuff", 1);
  check_harm(seen, "ActionRemoveDebuff", -3);
}

TEST_CASE("combos and pre-empting count on foes only") {
  const Probe early = land({.physical_damage = 1, .combos = true}, {.time_to_act = 2}, 1);
  CHECK(early["hit 0 1 ActionCombo"] == 1);
  CHECK(early["hit 0 1 ActionPreemptTurn"] == 1);
  CHECK(early["hit 0 2 ActionCombo"] + early["hit 0 2 ActionPreemptTurn"] == 0);
  const Probe late = land({.physical_damage = 1}, {.time_to_act = 2}, 3);
  CHECK(late["hit 0 1 ActionCombo"] + late["hit 0 1 ActionPreemptTurn"] == 0);
  CHECK(land({.physical_damage = 1}, {.time_to_act = 0}, 0)["hit 0 1 ActionPreemptTurn"] == 1);
}

TEST_CASE("ActionTargetCount is 1 on the side that the skill is meant for") {
  check_harm(land({.physical_damage = 1}, {}, 0, {.foes = true}), "ActionTargetCount", 1);
  check_harm(land({.adds_buffs = 1}, {}, 0, {.allies = true}), "ActionTargetCount", -1);
}

TEST_CASE("the target modifiers read the primary target") {
  const Spell bolt{.range = 30, .targets = {true, true, true}, .effect = {.magical_damage = 1}};
  const Probe seen =
      probe({.units = {{.taunter = 2, .skills = {bolt}},
                       {.position = {0, 8}, .buffs = 4},
                       {.team = 1, .position = {9, 9}, .debuffs = 2, .is_charging = true}}});
  for (const auto& [modifier, only] : std::map<std::string, int>{{"TargetSelf", 0},
                                                                 {"TargetBuffed", 1},
                                                                 {"TargetDebuffed", 2},
                                                                 {"TargetCharging", 2},
                                                                 {"TargetTaunter", 2}}) {
    for (const int unit : {0, 1, 2}) {
      CAPTURE(modifier, unit);
      CHECK(seen["aim 0 " + std::to_string(unit) + " " + modifier] == (unit == only ? 1 : 0));
    }
  }
}

TEST_CASE("closest and lowest are among those that the skill would change, wherever they stand") {
  const Spell mend{.range = 4, .targets = {.foes = true, .allies = true}, .effect = {.healing = 5}};
  World scene{.units = {{.skills = {mend}},
                        {.position = {0, 2}, .health = 40},
                        {.team = 1, .position = {7, 0}, .health = 30},
                        {.position = {-22, 0}, .health = 30},
                        {.position = {1, 0}, .health = 9, .max_health = 9}}};
  const Probe seen = probe(scene);
  CHECK(seen["aim 0 1 TargetClosest"] == 1);
  CHECK(seen["aim 0 2 TargetClosest"] == Approx(0.75));
  CHECK(seen["aim 0 1 TargetLowestHealth"] == 0);
  CHECK(seen["aim 0 2 TargetLowestHealth"] == 1);

  scene.units[3].health = 29;
  CHECK(probe(scene)["aim 0 2 TargetLowestHealth"] == 0);
  scene.units.resize(2);
  CHECK(probe(scene)["aim 0 1 TargetClosest"] == 1);
}

} // namespace modifier_test
