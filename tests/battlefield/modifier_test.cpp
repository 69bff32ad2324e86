#include "battlefield/comparison.hpp"
#include "battlefield/probe.hpp"

namespace battlefield {
namespace {

wits::tactician::Skill weapon(float range, float damage) {
  return {.range = range, .effect = {damage}};
}

TEST_CASE("the distance modifiers follow their formulas") {
  Brawl scene{{{{.skills = {weapon(2, 1), weapon(6, 1)}},
                {.team = 1, .position = {9, 0}},
                {.team = 1, .position = {-13, 0}},
                {.team = 1, .position = {1, 1}, .health = 0},
                {.team = 2, .position = {2, 2}}}}};
  auto values = probe(scene);
  CHECK(values.at("0,0 MoveFromNearestFoe") == Approx(9. / 14));
  CHECK(values.at("5,0 MoveFromNearestFoe") == Approx(4. / 14));
  CHECK(values.at("-5,0 MoveFromNearestFoe") == Approx(8. / 14));
  CHECK(values.at("0,0 MoveToIdealRange") == Approx(1 - 3. / 8));
  CHECK(values.at("5,0 MoveToIdealRange") == Approx(1 - 2. / 8));

  scene.units.resize(1);
  values = probe(scene);
  CHECK(values.at("5,0 MoveFromNearestFoe") == 0);
  CHECK(values.at("5,0 MoveToIdealRange") == 0);
}

TEST_CASE("exposure and threat come from what each foe's skills would do") {
  const auto values =
      probe({{{{.skills = {weapon(20, 1)}},
               {.team = 1, .position = {11, 0}, .skills = {weapon(1.5F, 40), weapon(7, 10)}},
               {.team = 1, .position = {0, 9}, .move_radius = 1, .skills = {weapon(9.5F, 16)}},
               {.team = 1, .position = {0, -9}}}}});
  CHECK(values.at("-5,0 MoveExposure") == 16);
  CHECK(values.at("0,0 MoveExposure") == 26);
  CHECK(values.at("5,0 MoveExposure") == 56);
  CHECK(values.at("aim 0 1 TargetThreat") == 1);
  CHECK(values.at("aim 0 2 TargetThreat") == Approx(0.4));
  CHECK(values.at("aim 0 3 TargetThreat") == 0);
}

TEST_CASE("harm is counted in the hit points that are really lost") {
  Brawl scene{{{{.health = 12, .skills = {weapon(1.9F, 30)}},
                {.team = 1, .position = {1.5F, 0}, .health = 20},
                {.team = 1, .position = {-1.5F, 0}}}}};
  scene.answer = 50;
  const auto values = probe(scene);
  CHECK(values.at("hit 0 1 ActionHealthTaken") == 20);
  CHECK(values.at("hit 0 2 ActionHealthTaken") == 30);
  CHECK(values.at("hit 0 2 ActionSelfHarm") == 0);
  CHECK(values.at("back 0 2 ActionHealthTaken") == -12);
  CHECK(values.at("back 0 2 ActionSelfHarm") == 12);
  CHECK(values.at("back 0 2 ActionSelfDeath") == 1);
  CHECK_FALSE(values.contains("back 0 1 ActionSelfHarm")); // The fallen do not strike back.
}

TEST_CASE("a skill's costs are read from it") {
  const wits::tactician::Skill dear{
      .range = 9, .effect = {1}, .price = 30, .cooldown = 2, .uses_left = 4};
  const auto values =
      probe({{{{.skills = {dear, weapon(9, 1)}}, {.team = 1, .position = {7, 0}}}}});
  CHECK(values.at("aim 0 1 SkillPrice") == 30);
  CHECK(values.at("aim 0 1 SkillCooldown") == 2);
  CHECK(values.at("aim 0 1 SkillLastUse") == 0.25);
  CHECK(values.at("aim 1 1 SkillLastUse") == 0);
}

TEST_CASE("with every stock modifier, an unseen unit changes no score") {
  for (std::uint64_t seed = 0; seed < effort; ++seed) {
    wits::Generator random{seed};
    Brawler mind;
    wits::for_each_knob(mind, [&](const wits::KnobPath& path, auto& weight) {
      // The ready-made `path_distance` goes by teams.
      REQUIRE(weight.set(path.name == "MoveAlongPath" ? 0 : random.fraction()));
    });
    const wits::tactician::Skill blast{
        .shape = wits::CircleAroundTarget{2}, .range = 6, .effect = {30}};
    Brawl scene;
    for (const int team : {0, 0, 1, 1, 2, 3}) {
      scene.units.push_back({.team = team,
                             .position = {random.between(-5, 5), random.between(-5, 5)},
                             .health = random.between(1, 100),
                             .skills = {weapon(3, 20), blast}});
    }
    const ai::Bundle with_it = brawl(mind, scene, seed);
    CHECK(with_it.target != 4);
    scene.units.pop_back();
    REQUIRE(brawl(mind, scene, seed) == with_it);
  }
}

} // namespace
} // namespace battlefield
