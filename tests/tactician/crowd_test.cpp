// Scenes where the search's short cuts have most to skip.
#include "support/catch.hpp"
#include "tactician/random_world.hpp"
#include "tactician/reference.hpp"

namespace crowd_test {

using namespace world;

/// Dozens of units, so that they fill several sets of lanes, some of them far out of reach.
World crowded_world(Generator& random) {
  World scene = random_world(random);
  const Vec2 centre = scene.units[0].position;
  const float spread = random.between(4, 25);
  while (scene.units.size() < 70) {
    for (auto unit : random_world(random).units) {
      unit.position = centre + Vec2{random.between(-1, 1), random.between(-1, 1)} * spread;
      scene.units.push_back(unit);
    }
  }
  scene.units[0].skills = {random_spell(random), random_spell(random)};
  if (random.chance(0.5F)) {
    scene.units[0].skills[0].shape = Line{random.between(0, 1.5F)};
  } else {
    scene.units[0].skills[0].shape = Cone{random.between(0, 200)};
  }
  return scene;
}

TEST_CASE("the search picks what the reference picks in a crowd") {
  const std::array patterns{Pattern::rings(70), Pattern::rings(600)};
  int with_the_first = 0;
  for (std::uint64_t seed = 0; seed < 160; ++seed) {
    CAPTURE(seed);
    const Pattern& pattern = patterns[seed % 4 == 0 ? 1 : 0]; // Small tiles give sure hits.
    Generator random{seed};
    const World scene = crowded_world(random);
    const auto ai = random_weights<world::Ai>(random);
    const auto expected = Reference{ai, scene, pattern}.pick(seed);
    std::vector<std::byte> room(world::Ai::scratch_size(scene, pattern));
    Generator generator{seed};
    const Result<Bundle> pick = ai.decide(scene, 0, pattern, room, generator);
    REQUIRE((pick ? std::optional{*pick} : std::nullopt) == expected);
    with_the_first += expected && expected->skill == 0 ? 1 : 0;
  }
  CHECK(with_the_first > 20);
}

template <class Shape>
void check_extent(const Shape& shape, bool is_aimed = true) {
  Generator random{4};
  const auto point = [&] { return Vec2{random.between(-10, 10), random.between(-10, 10)}; };
  float farthest = 0;
  for (int round = 0; round < 50'000; ++round) {
    const Vec2 aim = is_aimed ? point() : Vec2{0, 0};
    const Vec2 unit = point();
    if (within(aim, Vec2{0, 0}, 6.F) && shape.area(Vec2{0, 0}, aim, 6)({unit, 0})) {
      farthest = larger(farthest, distance(unit, Vec2{0, 0}));
    }
  }
  CHECK(farthest <= shape.extent(6));
  CHECK(farthest > shape.extent(6) - 0.5F);
}

TEST_CASE("a shape's extent is as far as its area reaches") {
  check_extent(Line{0.7F});
  check_extent(Cone{50});
  check_extent(CircleAroundTarget{2});
  check_extent(CircleAroundCaster{3}, false);
}

} // namespace crowd_test
