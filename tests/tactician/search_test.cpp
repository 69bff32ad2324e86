#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "tactician/random_world.hpp"
#include "tactician/reference.hpp"

#include <map>

namespace search_test {

using namespace world;

const std::array patterns{Pattern::rings(1), Pattern::rings(33), Pattern::rings(97),
                          Pattern::rings(300), Pattern::rings(1100)};

const Pattern& pattern_for(std::uint64_t seed) {
  return seed % 50 == 0 ? patterns[4] : patterns[seed % 4];
}

std::optional<Bundle> picked(const Result<Bundle>& result) {
  if (result) {
    return *result;
  }
  REQUIRE(result.error().problem == Problem::no_option);
  return std::nullopt;
}

template <class Width, class Weights>
void check_width(const Weights& ai, const World& scene, std::uint64_t seed,
                 const std::optional<Bundle>& expected) {
  CAPTURE(Width::count);
  Generator generator{seed};
  REQUIRE(picked(ai.template decide<Width>(scene, 0, pattern_for(seed), memory, generator)) ==
          expected);

  generator = Generator{seed};
  Decision decision = ai.template start<Width>(scene, 0, pattern_for(seed), memory, generator);
  while (!decision.advance(std::array<std::size_t, 5>{1, 2, 3, 7, 50}[seed % 5])) {
  }
  REQUIRE(picked(decision.finish()) == expected);
}

TEMPLATE_TEST_CASE("the search picks what the reference picks, at every width and slice size", "",
                   world::Ai, PresentAi) {
#ifdef WITS_SLOW_BUILD
  constexpr std::uint64_t scenes = 600;
#else
  constexpr std::uint64_t scenes = 3000;
#endif
  std::uint64_t acting = 0;
  for (std::uint64_t seed = 0; seed < scenes; ++seed) {
    CAPTURE(seed);
    Generator random{seed + (TestType::template has<PresentCategories> ? 1'000'000 : 0)};
    const World scene = random_world(random);
    const auto ai = random_weights<TestType>(random);
    const auto expected = Reference{ai, scene, pattern_for(seed)}.pick(seed);
    acting += expected && expected->acts() ? 1U : 0U;
    check_width<LaneWidth<1>>(ai, scene, seed, expected);
    check_width<LaneWidth<4>>(ai, scene, seed, expected);
    check_width<NativeWidth>(ai, scene, seed, expected);
    if constexpr (native_lane_count > 8) {
      check_width<LaneWidth<8>>(ai, scene, seed, expected);
    }
  }
  CHECK(acting > scenes * 4 / 15);
}

TEST_CASE("the best N are the top of the reference's list") {
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Generator random{seed};
    const World scene = random_world(random);
    const auto ai = random_weights<world::Ai>(random);
    std::vector<Bundle> expected;
    for (const Listed& listed : Reference{ai, scene, pattern_for(seed)}.bundles) {
      expected.push_back(listed.bundle);
    }
    std::vector<Bundle> best(seed % 40);
    const auto order = [](const Bundle& bundle) {
      return std::tuple{-bundle.score,        bundle.acts(),        bundle.skill, bundle.target,
                        bundle.destination.x, bundle.destination.y, bundle.moves};
    };
    std::sort(expected.begin(), expected.end(),
              [&](const Bundle& a, const Bundle& b) { return order(a) < order(b); });
    expected.resize(std::min(expected.size(), best.size()));
    best.resize(ai.rank(scene, 0, pattern_for(seed), memory, best)->size());
    REQUIRE(best == expected);
  }
}

/// Takes the pair whose best bundle is the worst.
struct Worst {
  template <class Option>
  struct Selection : Best::Selection<Option> {
    void offer(const Option& option, float score) {
      if (score > -infinity && (this->best.score == -infinity || score < this->best.score)) {
        this->best = {option, score};
      }
    }
  };
  template <class Option>
  static Selection<Option> selection(Generator& /*generator*/) {
    return {};
  }
};

TEST_CASE("a selector chooses among the best bundles of the pairs") {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Generator random{seed};
    const World scene = random_world(random);
    auto ai = random_weights<world::Ai::With<Worst>>(random);
    REQUIRE(ai.set<Intelligence>(1));
    std::map<std::pair<std::uint32_t, std::uint32_t>, float> best;
    for (const auto& [bundle, position] : Reference{ai, scene, rings}.bundles) {
      float& score = best.try_emplace({bundle.skill, bundle.target}, bundle.score).first->second;
      score = std::max(score, bundle.score);
    }
    const auto bundle = picked(decide(ai, scene, seed));
    REQUIRE(bundle.has_value() == !best.empty());
    if (bundle) {
      REQUIRE(best.at({bundle->skill, bundle->target}) == bundle->score);
      REQUIRE(std::all_of(best.begin(), best.end(),
                          [&](const auto& pair) { return pair.second >= bundle->score; }));
    }
  }
}

TEST_CASE("a decision allocates nothing") {
  Generator random{5};
  std::array<Bundle, 8> best{};
  for (int round = 0; round < 50; ++round) {
    const World scene = random_world(random);
    const auto ai = random_weights<world::Ai>(random);
    CHECK(support::allocations_in([&] {
            static_cast<void>(ai.decide(scene, 0, rings, memory, random));
            static_cast<void>(ai.start(scene, 0, rings, memory, random).finish());
            static_cast<void>(ai.rank(scene, 0, rings, memory, best));
          }) == 0);
  }
  CHECK(support::allocations_in([] { CHECK(Pattern::rings(9).size() == 9); }) > 0);
}

} // namespace search_test
