#include "support/catch.hpp"
#include "tactician/random_world.hpp"
#include "tactician/reference.hpp"

namespace decision_test {

using namespace world;

TEST_CASE("the best so far is always a legal bundle") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Generator random{seed};
    const World scene = random_world(random);
    const auto ai = random_weights<world::Ai>(random);
    const auto legal = Reference{ai, scene, rings}.bundles;
    for (Decision decision = ai.start(scene, 0, rings, memory, random); !decision.done();
         decision.advance(1)) {
      if (const Result<Bundle>& best = decision.best_so_far()) {
        REQUIRE(std::any_of(legal.begin(), legal.end(),
                            [&](const Listed& listed) { return listed.bundle == *best; }));
      }
    }
  }
}

TEST_CASE("a decision follows the caller's clock, can be moved, and can be cancelled") {
  const World scene{.units = {{}}};
  Generator generator{1};
  Decision decision = world::Ai{}.start(scene, 0, rings, memory, generator);
  CHECK(*decision.best_so_far() == Bundle{});

  int ticks = 0;
  CHECK_FALSE(decision.advance(0));
  CHECK_FALSE(decision.advance_while([&] { return ++ticks < 3; }));
  CHECK(ticks == 3);

  Decision kept = std::move(decision);
  SECTION("with no time at all it still ends") {
    while (!kept.advance_while([] { return false; })) {
    }
    const Bundle sliced = *kept.finish();
    CHECK(sliced == *decide(world::Ai{}, scene));
  }
  SECTION("cancelled") {
    kept.cancel();
    CHECK(kept.done());
    CHECK(kept.finish().error().problem == Problem::cancelled);
  }
}

} // namespace decision_test
