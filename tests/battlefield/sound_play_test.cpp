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
  const wits::Skill grenade{.shape = wits::CircleAroundTarget{2.5F}, .range = 15, .effect = {40}};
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
  const wits::Skill storm{.shape = wits::CircleAroundCaster{30},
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
