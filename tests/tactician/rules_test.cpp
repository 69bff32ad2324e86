#include "support/catch.hpp"
#include "tactician/probe.hpp"

namespace rules_test {

using namespace world;

const Spell bolt{.range = 6, .effect = {.magical_damage = 20}};

template <class Weights = world::Ai>
Weights weighing(std::initializer_list<std::pair<const char*, float>> weights) {
  Weights ai;
  for (const auto& [name, value] : weights) {
    REQUIRE(ai.set(name, value));
  }
  return ai;
}

TEST_CASE("the blends divide by all the category weights, or by those present") {
  const World scene{.units = {{.skills = {bolt}}, {.team = 1, .position = {5, 3}}}};
  const std::initializer_list<std::pair<const char*, float>> weights{
      {"MoveAny", 1}, {"ActionDamage", 2}, {"TargetClosest", 0.5F}};
  const Probe all = probe(scene, weighing(weights));
  CHECK(all["use 0 1 at 3,0"] == Approx((5 * 0.6 + 8 * 0.5 + 10 * 0.4) / 23));
  CHECK(all["use 0 1 at 0,0"] == Approx((8 * 0.5 + 10 * 0.4) / 23));
  CHECK(all["move at 3,0"] == Approx(5 * 0.6 / 23));

  const Probe present = probe(scene, weighing<PresentAi>(weights));
  CHECK(present["use 0 1 at 3,0"] == Approx((5 * 0.6 + 8 * 0.5 + 10 * 0.4) / 23));
  CHECK(present["use 0 1 at 0,0"] == Approx((8 * 0.5 + 10 * 0.4) / 18));
  CHECK(present["move at 3,0"] == Approx(0.6));
}

TEST_CASE("a divisor of 0 gives 0") {
  const auto ai = weighing(
      {{"MoveAny", 1}, {"MovementCategory", 0}, {"TargetCategory", 0}, {"ActionCategory", 0}});
  CHECK(decide(ai, {.units = {{}}})->score == 0);
}

TEST_CASE("each way of being illegal is a veto") {
  const World scene{.units = {{.skills = {bolt}},
                              {.team = 1, .position = {3, 5}},
                              {.team = 1, .position = {50, 0}},
                              {.position = {0, -2.5F}},
                              {.team = 1, .position = {1, 2}},
                              {.position = {0, 5}, .health = 0}},
                    .obstacles = {{{3, 2}, 0.3F}, {{-5, 1}, 0.6F}},
                    .lake = {{5, 0}, 1},
                    .fog = {{0, 5}, 1}};
  const Probe seen = probe(scene);
  CHECK(seen.vetoes.at("0,-2") == "Occupied");
  CHECK(seen.vetoes.at("-5,0") == "Occupied");
  CHECK(seen.vetoes.at("5,0") == "NotWalkable");
  CHECK(seen.vetoes.at("aim 0 2") == "OutOfRange");
  CHECK(seen.vetoes.at("aim 0 4") == "NeverTheFifth");
  CHECK(seen.vetoes.at("use 0 1 at 3,0") == "OutOfSight");
  CHECK(seen.vetoes.at("use 0 1 at 0,5") == "OutOfSight");
  CHECK(seen.values.contains("move at 0,5")); // the fallen do not block
  CHECK(seen.values.contains("use 0 1 at 0,0"));
}

TEST_CASE("a skill that would change nothing is no bundle") {
  const Spell heal{
      .range = 9, .targets = {.allies = true, .self = true}, .effect = {.healing = 20}};
  const Spell nova{.shape = CircleAroundCaster{2}, .effect = {.physical_damage = 9}};
  const Probe seen = probe(
      {.units = {{.skills = {heal, nova}}, {.position = {0, 3}}, {.team = 1, .position = {7, 0}}}});
  std::vector<Bundle> acting = seen.bundles;
  std::erase_if(acting,
                [](const Bundle& bundle) { return !bundle.acts() || bundle.destination.y != 0; });
  CHECK(acting == std::vector<Bundle>{{{5, 0}, true, 1, 0, 0}});
  CHECK(seen.vetoes.at("use 1 0 at -5,0") == "ChangesNothing");
}

TEST_CASE("a blast hits its caster where it has moved to") {
  const Spell blast{.shape = CircleAroundTarget{2}, .range = 9, .effect = {.magical_damage = 10}};
  const Probe seen =
      probe({.units = {{.max_health = 20, .skills = {blast}}, {.team = 1, .position = {7, 0}}}},
            weighing({{"ActionDamage", 1}}));
  CHECK(seen["use 0 1 at 3,0 ActionCategory"] == Approx(0.1));
  CHECK(seen["use 0 1 at 5,0 ActionCategory"] == Approx(0.1 - 0.5));
}

TEST_CASE("the draw is uniform among pairs, then among a pair's positions") {
  const Spell far_reaching{.range = 99, .effect = {.magical_damage = 20}};
  const Spell stab{.range = 2.5F, .effect = {.physical_damage = 19}};
  const Spell tickle{.range = 99, .effect = {.physical_damage = 17}};
  const World scene{
      .units = {{.skills = {far_reaching, stab, tickle}}, {.team = 1, .position = {7, 0}}}};
  const auto ai = weighing({{"ActionDamage", 1}, {"Intelligence", 0.9F}});
  std::map<std::string, int> picks;
  for (std::uint64_t seed = 0; seed < 14'000; ++seed) {
    const Bundle bundle = *decide(ai, scene, seed, compass);
    ++picks[std::to_string(bundle.skill) + " " + Probe::at(bundle.destination)];
  }
  REQUIRE(picks.size() == 8);
  for (const auto& [pick, count] : picks) {
    CHECK(count == (pick == "1 5,0" ? Approx(7000).margin(240) : Approx(1000).margin(125)));
  }
}

TEST_CASE("the game is asked about few positions") {
  const World scene{.units = {{.skills = {bolt}},
                              {.team = 1, .position = {5, 3}},
                              {.team = 1, .position = {-4, 3}}}};
  const Pattern dense = Pattern::rings(1024);
  const float intelligence = GENERATE(1.F, 0.5F);
  const auto ai =
      weighing({{"MoveTowardEnemies", 1}, {"ActionDamage", 1}, {"Intelligence", intelligence}});
  REQUIRE(decide(ai, scene, 1, dense));
  CHECK(scene.walkable_queries > 0);
  CHECK(scene.walkable_queries < 12);
}

} // namespace rules_test
