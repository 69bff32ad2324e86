#include "support/catch.hpp"
#include "tactician/probe.hpp"
#include "tactician/random_world.hpp"
#include "tactician/reference.hpp"

namespace trace_test {

using namespace world;

TEST_CASE("a tracer is shown every legal bundle, and changes no pick") {
  const Pattern pattern = Pattern::rings(40);
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Generator random{seed};
    const World scene = random_world(random);
    const auto ai = random_weights<PresentAi>(random);
    Probe seen = probe(scene, ai, pattern, seed);
    std::erase_if(seen.bundles, [](const Bundle& bundle) { return !(bundle.score > -infinity); });

    std::vector<Bundle> expected;
    for (const Listed& listed : Reference{ai, scene, pattern}.bundles) {
      expected.push_back(listed.bundle);
    }
    REQUIRE(seen.bundles == expected);
    if (const Result<Bundle> untraced = decide(ai, scene, seed, pattern)) {
      REQUIRE(seen.pick == *untraced);
      REQUIRE(seen.lowest_eligible <= seen.pick.score);
    }
  }
}

TEST_CASE("a NaN shows in the trace") {
  world::Ai ai;
  REQUIRE(ai.set<FearsFire>(1));
  const Probe seen = probe({.units = {{}}, .poison_below = -1}, ai);
  CHECK(std::isnan(seen["0,-2 FearsFire"]));
  CHECK(std::isnan(seen["move at 0,-2"]));
}

} // namespace trace_test
