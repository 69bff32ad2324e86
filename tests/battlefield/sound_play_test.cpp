// Choices that players would report as foolish.
#include "battlefield/probe.hpp"

namespace battlefield {
namespace {

Brawler soldier() {
  return brawler({{"MoveAlongPath", 0.4F},
                  {"ActionHealthTaken", 0.02F},
                  {"ActionKill", 1},
                  {"ActionDebuff", 0.35F},
                  {"ActionSelfDeath", -5},
                  {"TargetThreat", 0.1F},
                  {"SkillPrice", -0.01F}});
}

TEST_CASE("a grenade is thrown between two foes, but not onto a civilian") {
  const wits::tactician::Skill grenade{
      .shape = wits::CircleAroundTarget{2.5F}, .range = 15, .effect = {40}};
  Brawl scene{{{{.skills = {grenade}},
                {.team = 1, .position = {10, 2}},
                {.team = 1, .position = {10, -2}}}}};
  const auto touched = [&] {
    std::vector<std::size_t> units;
    Brawler::for_each_touched(scene, 0, brawl(soldier(), scene),
                              [&](std::size_t unit) { units.push_back(unit); });
    return units;
  };
  CHECK(touched() == std::vector<std::size_t>{1, 2});
  scene.units.push_back({.team = 2, .position = {10, 0}, .health = 30});
  CHECK(touched().size() == 1);
}

TEST_CASE("an archer steps back from the swordsman beside it") {
  const Brawl scene{{{{.move_radius = 3, .skills = {{.range = 7, .effect = {30}}}},
                      {.team = 1, .position = {2, 0}},
                      {.team = 1, .position = {-25, 1}},
                      {.team = 1, .position = {-25, 0}},
                      {.team = 1, .position = {-25, -1}}}}};
  const ai::Bundle bundle =
      brawl(brawler({{"MoveFromNearestFoe", 1}, {"ActionHealthTaken", 0.01F}}), scene);
  CHECK(bundle.acts());
  CHECK(wits::distance(bundle.destination, Vec2{2, 0}) == Approx(5).epsilon(0.01));
}

struct Tally {
  int hits_before_first_blow = 0;
  bool has_won = false;
};

/// Unit 0 fells a foe with each blow. A foe in reach hits it for 20, after `step(gap, foe)` has
/// given its move toward unit 0.
Tally fight(const Brawler& mind, Brawl scene, const auto& step, bool counts_rounds = false) {
  Tally tally;
  std::size_t blows = 0;
  ai::Unit& me = scene.units[0];
  for (int round = 0; round < 40 && me.health > 0 && !tally.has_won; ++round) {
    const ai::Bundle bundle = brawl(mind, scene);
    const float health = me.health;
    me.position = bundle.destination;
    if (bundle.acts()) {
      scene.units[bundle.target].health = 0;
      tally.has_won = ++blows == scene.units.size() - 1;
    }
    for (ai::Unit& foe : std::span{scene.units}.subspan(1)) {
      const float gap = wits::distance(me.position, foe.position);
      const float move = foe.health > 0 ? step(gap, foe) : 0;
      foe.position = foe.position + (me.position - foe.position) * (move / gap);
      if (foe.health > 0 && gap - move <= foe.skills[0].range + 1e-3F) {
        me.health -= 20;
        tally.hits_before_first_blow += blows == 0 ? 1 : 0;
      }
    }
    scene.quiet_rounds =
        !counts_rounds || bundle.acts() || me.health < health ? 0 : scene.quiet_rounds + 1;
  }
  return tally;
}

Brawl brute_against(int foes, float range, float move_radius) {
  Brawl scene{{{{.health = 600, .skills = {{.range = 1.5F, .effect = {60}}}}}}};
  for (int index = 0; index < foes; ++index) {
    scene.units.push_back({.team = 1,
                           .position = {20, 1.2F * static_cast<float>(index)},
                           .move_radius = move_radius,
                           .health = 60,
                           .skills = {{.range = range, .effect = {20}}}});
  }
  return scene;
}

Brawler wary(float exposure) {
  return brawler({{"MoveAlongPath", 0.4F},
                  {"MoveExposure", exposure},
                  {"ActionHealthTaken", 0.02F},
                  {"ActionKill", 1}});
}

constexpr auto advances = [](float gap, const ai::Unit& foe) {
  return std::clamp(gap - foe.skills[0].range, 0.F, foe.move_radius);
};
constexpr auto holds = [](float /*gap*/, const ai::Unit& /*foe*/) { return 0.F; };

TEST_CASE("a brute waits for the first blow on a slow guard, and rushes slingers") {
  const Brawler mind = wary(GENERATE(-0.02F, -0.05F));
  const Tally guard = fight(mind, brute_against(1, 1.5F, 3), advances);
  CHECK((guard.has_won && guard.hits_before_first_blow == 0));
  CHECK(fight(mind, brute_against(4, 9, 3), advances).has_won);
  CHECK(fight(mind, brute_against(4, 9, 3), holds).has_won);

  Brawl hopeless = brute_against(4, 9, 3);
  hopeless.units[0].health = 100;
  CHECK(fight(mind, hopeless, holds).hits_before_first_blow == 0);
}

TEST_CASE("a foe that steps forward and back does not keep a unit fleeing and returning") {
  float way = 1;
  const auto teases = [&](float /*gap*/, const ai::Unit& /*foe*/) { return 3 * (way = -way); };
  CHECK(fight(wary(-0.05F), brute_against(1, 6, 3), teases).has_won);
}

TEST_CASE("a stand-off between equals ends when patience does") {
  CHECK_FALSE(fight(wary(-0.05F), brute_against(1, 1.5F, 5), holds).has_won);
  CHECK(fight(wary(-0.05F), brute_against(1, 1.5F, 5), holds, true).has_won);
}

TEST_CASE("a unit leaves the foe that it cannot catch for the one that it can") {
  const Brawler hunter = brawler({{"MoveToCatch", 1}, {"ActionHealthTaken", 0.02F}});
  Brawl scene{{{{.skills = {{.range = 1.5F, .effect = {60}}}},
                {.team = 1, .position = {8, 0}, .move_radius = GENERATE(5.F, 7.F)},
                {.team = 1, .position = {-30, 0}, .move_radius = 2}}}};
  CHECK(brawl(hunter, scene).destination.x == Approx(-5).margin(0.05));
  scene.units[1].position.x = 6;
  CHECK(brawl(hunter, scene).target == 1);

  scene.units[1].position.x = 8;
  scene.units.pop_back();
  CHECK(brawl(hunter, scene).score == Approx(5. / 23).margin(0.01));
  scene.quiet_rounds = 4;
  CHECK((brawl(hunter, scene).score == 0) == (scene.units[1].move_radius > 5));
}

TEST_CASE("pikemen who march on a bomber keep one blast apart") {
  const ai::Skill pike{.range = 1.5F, .effect = {30}};
  const ai::Skill bomb{.shape = wits::CircleAroundTarget{2}, .range = 30, .effect = {40}};
  Brawl scene{{{{.position = {0, -3}, .skills = {pike}},
                {.skills = {pike}},
                {.position = {0, 3}, .skills = {pike}},
                {.team = 1, .position = {20, 0}, .skills = {bomb}}}}};
  for (int step = 0; step < 9; ++step) {
    scene.units[0].position = brawl(wary(-0.005F), scene).destination;
    std::rotate(scene.units.begin(), scene.units.begin() + 1, scene.units.begin() + 3);
  }
  for (std::size_t index = 0; index < 3; ++index) {
    CHECK(scene.units[index].position.x > 10);
    CHECK(wits::distance(scene.units[index].position, scene.units[(index + 1) % 3].position) > 2.5);
  }
}

TEST_CASE("of two like bowmen, the one that is about to shoot is felled") {
  const ai::Skill bow{.range = 12, .effect = {40}};
  const Brawl scene{
      {{{.skills = {bow}},
        {.team = 1, .position = {8, 2}, .health = 30, .time_to_act = 9, .skills = {bow}},
        {.team = 1, .position = {8, -2}, .health = 30, .time_to_act = 1, .skills = {bow}}}}};
  CHECK(brawl(soldier(), scene, GENERATE(1U, 2U, 3U, 4U, 5U, 6U)).target == 2);
  CHECK(probe(scene).at("aim 0 1 TargetThreat") == Approx(1 - 8. / 27));
}

TEST_CASE("a curse goes on the deadly foe") {
  const Brawl scene{{{{.skills = {{.range = 20, .effect = {.adds_debuffs = 1}}}},
                      {.team = 1, .position = {9, 2}, .health = 1, .max_health = 1},
                      {.team = 1,
                       .position = {9, -2},
                       .health = 900,
                       .max_health = 900,
                       .skills = {{.effect = {90}}}}}}};
  CHECK(brawl(soldier(), scene, GENERATE(1U, 2U, 3U, 4U, 5U, 6U)).target == 2);
}

TEST_CASE("a bolt fells the champion and not the weakling") {
  const Brawl scene{{{{.skills = {{.range = 20, .effect = {40}}}},
                      {.team = 1, .position = {8, 2}, .health = 15, .max_health = 15},
                      {.team = 1, .position = {8, -2}, .health = 40, .max_health = 40}}}};
  CHECK(brawl(soldier(), scene, GENERATE(1U, 2U, 3U, 4U, 5U, 6U)).target == 2);
}

TEST_CASE("a mage stings in safety and does not die of the answer to its club") {
  Brawl scene{{{{.skills = {{.range = 1.5F, .effect = {12}}, {.range = 6, .effect = {10}}}},
                {.team = 1, .position = {1.2F, 0}}}}};
  CHECK(brawl(soldier(), scene).skill == 0);
  scene.answer = 500;
  CHECK(brawl(soldier(), scene).skill == 1);
}

TEST_CASE("the last unit of a side does not die of its own storm") {
  const wits::tactician::Skill storm{.shape = wits::CircleAroundCaster{30},
                                     .targets = {.foes = true, .self = true},
                                     .effect = {50}};
  const Brawl scene{{{{.health = 40, .skills = {{.range = 12, .effect = {20}}, storm}},
                      {.team = 1, .position = {8, 2}},
                      {.team = 1, .position = {8, 0}},
                      {.team = 1, .position = {8, -2}}}}};
  CHECK(brawl(soldier(), scene).skill == 0);
}

TEST_CASE("a great spell is kept when a jab will do") {
  const Brawl scene{
      {{{.skills = {{.range = 1.5F, .effect = {10}}, {.range = 20, .effect = {300}, .price = 10}}},
        {.team = 1, .position = {1.2F, 0}, .health = 1}}}};
  CHECK(brawl(soldier(), scene, GENERATE(1U, 2U, 3U, 4U, 5U, 6U)).skill == 0);
}

} // namespace
} // namespace battlefield
