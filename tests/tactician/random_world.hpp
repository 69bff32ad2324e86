// Seeded scenes and weights, the awkward ones often.
#pragma once

#include "tactician/world.hpp"

namespace world {

inline Spell random_spell(Generator& random) {
  const std::array<decltype(Spell::shape), 7> shapes{SingleTarget{},
                                                     SingleTarget{},
                                                     CircleAroundTarget{random.between(0, 4)},
                                                     CircleAroundCaster{random.between(0, 4)},
                                                     Line{random.between(0, 1.5F)},
                                                     Cone{random.between(0, 380)},
                                                     Ring{}};
  const auto amount = [&] { return random.chance(0.4F) ? random.between(0, 80) : 0; };
  const auto bits = [&] { return random.chance(0.25F) ? random.below(16) : 0; };
  return {shapes[random.below(7)],
          random.chance(0.03F) ? infinity : random.between(0, 9),
          {random.chance(0.75F), random.chance(0.4F), random.chance(0.4F), random.chance(0.3F)},
          random.chance(0.7F),
          static_cast<float>(random.below(3)),
          {amount(), amount(), amount(), bits(), bits(), bits(), bits(), random.chance(0.3F),
           random.chance(0.2F), random.chance(0.05F)}};
}

inline World random_world(Generator& random) {
  const float shift = random.chance(0.1F) ? -30'000 : 0;
  const bool on_a_grid = random.chance(0.2F); // so that distances tie and units coincide
  const auto coordinate = [&] {
    return shift + (on_a_grid ? static_cast<float>(random.below(5)) : random.between(-7, 7));
  };
  const auto place = [&] { return Vec2{coordinate(), coordinate()}; };

  World scene{.lake = {place(), random.between(0, 5)},
              .fog = {place(), random.between(0, 3)},
              .fire = place()};
  scene.poison_below = random.chance(0.1F) ? place().y : -infinity;
  const std::uint32_t units = 1 + random.below(12);
  for (std::uint32_t index = 0; index < units; ++index) {
    scene.units.push_back(
        {static_cast<int>(random.below(3)), place(), random.between(0, 0.8F),
         random.chance(0.05F) ? 0 : random.between(1, 6),
         index > 0 && random.chance(0.15F) ? 0 : static_cast<float>(25 + 25 * random.below(4)),
         random.chance(0.03F) ? 0.F : 100.F, random.below(16), random.below(16),
         random.chance(0.3F), random.between(0, 3), static_cast<int>(random.below(20))});
  }
  for (std::uint32_t count = random.below(6); count > 0; --count) {
    scene.units[0].skills.push_back(random_spell(random));
  }
  for (std::uint32_t count = random.below(random.chance(0.05F) ? 30 : 8); count > 0; --count) {
    scene.obstacles.push_back({place(), random.between(0, 1.3F)});
  }
  for (std::uint32_t count = random.below(7); count > 0; --count) {
    scene.charges.push_back({static_cast<int>(random.below(3)), place(), random.between(0, 9),
                             static_cast<int>(random.below(4)) - 1, random.chance(0.5F)});
  }
  return scene;
}

template <class Weights>
Weights random_weights(Generator& random) {
  Weights ai;
  const float sparseness = random.fraction();
  const float huge = std::array{1.F, 1.F, 1e6F, 1e30F, 1.5e38F}[random.below(5)];
  for_each_knob(ai, [&]<class Weight>(const KnobPath& /*path*/, Weight& weight) {
    using Subject = typename Weight::Subject;
    float value = random.chance(sparseness) ? 0 : random.between(-1, 2);
    if constexpr (std::is_same_v<Subject, Intelligence>) {
      value = std::array{1.F, 1.F, 0.9F, 0.5F, 0.F}[random.below(5)];
    } else if constexpr (Knob<Subject>) {
      value = random.chance(0.15F) ? 0 : random.between(0, 12);
    } else if (random.chance(0.1F)) {
      value *= huge;
    }
    if (!weight.set(value)) {
      std::abort();
    }
  });
  return ai;
}

} // namespace world
