// The kit as a query system: Costly policies, scores below 0, and targets in the trace.
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/engine_types.hpp"
#include "utility/fixtures.hpp"

#include <cmath>

namespace query_test {

using namespace wits::utility;
using fixtures::describe;

struct Spot {
  float nearness = 0;
  float cover = 0;
  float view = 1;
  bool is_reachable = true;
};

struct Soldier {
  std::vector<Spot> spots{};
  mutable int cover_rays = 0;
  mutable int view_rays = 0;
  mutable int paths = 0;
};

struct Spots {
  static const auto& targets(const Soldier& soldier) { return soldier.spots; }
};
struct Nearness {
  static float measure(const Soldier& /*soldier*/, const Spot& spot) { return spot.nearness; }
};
struct Cover {
  static float measure(const Soldier& soldier, const Spot& spot) {
    ++soldier.cover_rays;
    return spot.cover;
  }
};
struct View {
  static float measure(const Soldier& soldier, const Spot& spot) {
    ++soldier.view_rays;
    return spot.view;
  }
};
struct Reachable {
  static bool allows(const Soldier& soldier, const Spot& spot) {
    ++soldier.paths;
    return spot.is_reachable;
  }
};

struct Hide : Option<Spots, Nearness, Costly<Cover>> {};

/// Each is nearer than the last, which is the worst order for a search that goes in order.
Soldier among_spots(int count) {
  Soldier soldier;
  for (int spot = 1; spot <= count; ++spot) {
    soldier.spots.push_back({static_cast<float>(spot) / static_cast<float>(count), 1});
  }
  return soldier;
}

template <class AiType>
std::string pick(const Soldier& soldier) {
  Generator generator;
  return describe(AiType{}.decide(soldier, generator));
}

TEST_CASE("a costly input is measured only for the targets that could win") {
  Soldier soldier = among_spots(99);
  soldier.spots[98].cover = 0;
  soldier.spots[97].cover = 0.5F;
  std::string picked;
  CHECK(support::allocations_in([&] { picked = pick<Utility<Hide>>(soldier); }) == 0);
  CHECK(picked == "Hide96");
  CHECK(soldier.cover_rays == 3);
}

TEST_CASE("a costly input is not measured where the cheap ones give 0 or NaN, or only a tie") {
  const Soldier soldier{{{0, 1}, {NAN, 1}, {0.5F, 1}, {0.5F, 1}}};
  CHECK(pick<Utility<Hide>>(soldier) == "Hide2");
  CHECK(soldier.cover_rays == 1);
}

TEST_CASE("a costly input is clamped, so that its bound holds") {
  CHECK(pick<Utility<Hide>>({{{0.25F, 100}, {0.5F, 1}}}) == "Hide1");
}

struct Snipe : Option<Spots, Costly<Reachable>, Nearness, Costly<Cover>, Costly<View>> {};

TEST_CASE("costly filters come first, and each costly input only while the target can win") {
  const Soldier soldier{{{0.1F, 1}, {0.7F, 0.5F}, {0.8F, 0.75F}, {0.9F, 1, 1, false}}};
  CHECK(pick<Utility<Snipe>>(soldier) == "Snipe2");
  CHECK(soldier.paths == 3);
  CHECK(soldier.cover_rays == 2);
  CHECK(soldier.view_rays == 1);
}

struct SpotsMadeOnTheSpot {
  struct Iterator {
    int left;
    Spot operator*() const { return {1 / static_cast<float>(left), 1}; }
    void operator++() { --left; }
    bool operator!=(int end) const { return left != end; }
  };
  struct Range {
    static Iterator begin() { return {50}; }
    static int end() { return 0; }
  };
  static Range targets(const Soldier& /*soldier*/) { return {}; }
};

struct SpotsInAnEngine {
  static support::UnrealArray<Spot> targets(const Soldier& soldier) { return {{soldier.spots}}; }
};

TEST_CASE("targets that are made on the spot, or in an engine's array, are searched best first") {
  const Soldier soldier = among_spots(9);
  CHECK(pick<Utility<Hide::Without<Spots>::With<SpotsMadeOnTheSpot>>>(soldier) == "Option49");
  CHECK(pick<Utility<Hide::Without<Spots>::With<SpotsInAnEngine>>>(soldier) == "Option8");
  CHECK(soldier.cover_rays == 2);
}

struct Lookout {
  static float measure(const Soldier& soldier) { return static_cast<float>(++soldier.view_rays); }
};
struct Stay : Option<> {};
struct Peek : Option<Costly<Lookout>> {};

TEST_CASE("an option without targets skips its costly input when it cannot win") {
  const Soldier soldier;
  CHECK(pick<Utility<Stay, Fixed<Peek, 0.5>>>(soldier) == "Stay");
  CHECK(soldier.view_rays == 0);
  CHECK(pick<Utility<Stay, Fixed<Peek, 2>>>(soldier) == "Peek");
}

using Exposure = Costly<View, Linear<-1, 1>>;
struct Flank : Option<Spots, Costly<Reachable>, Tunable<UrgentAbove, 0.9>,
                      Sum<CompensatedProduct<Nearness, Costly<Cover>>, Tunable<Exposure, -0.5>>> {};
struct Rush : Option<Spots, Minimum<CompensatedFactors<Nearness, Costly<View>>,
                                    Mean<Nearness, Maximum<Nearness, Costly<Cover>>>>> {};
using Fighter = Utility<Flank, Fixed<Rush, 0.75>, Fixed<Momentum, 0.25>, Fixed<SwitchMargin, 0.25>>;

/// Coarse values, so that there are ties, with some that are negative, infinite or NaN.
Soldier random_soldier(Generator& dice) {
  const auto draw = [&] {
    constexpr std::array<float, 4> odd{NAN, infinity, -infinity, -0.5F};
    return dice.chance(0.01F) ? odd.at(dice.below(4)) : static_cast<float>(dice.below(17)) / 16;
  };
  Soldier soldier;
  soldier.spots.resize(dice.below(dice.chance(0.1F) ? 300 : 12));
  for (Spot& spot : soldier.spots) {
    spot = {draw(), draw(), draw(), dice.chance(0.8F)};
  }
  return soldier;
}

struct Watcher : NoTracer {};

// A traced decision scores every target in order, and uses no bound.
TEMPLATE_TEST_CASE("skipping targets changes no pick, memory or random draw", "",
                   Fighter::With<AllowAnyScore>, Fighter::With<RandomAmongTop<3>>) {
  const TestType ai;
  typename TestType::Memory memory;
  typename TestType::Memory traced_memory;
  Generator dice{5};
  int differences = 0;
  int rays = 0;
  int traced_rays = 0;
  for (std::uint64_t round = 0; round < 300; ++round) {
    const Soldier soldier = random_soldier(dice);
    const Soldier twin{soldier.spots};
    Generator generator{round};
    Generator traced_generator{round};
    const auto picked = ai.decide(soldier, memory, generator);
    const auto expected = ai.decide(twin, traced_memory, traced_generator, Watcher{});
    const bool agree = fixtures::same(picked, expected) && memory == traced_memory &&
                       generator.state() == traced_generator.state();
    differences += agree ? 0 : 1;
    rays += soldier.cover_rays;
    traced_rays += twin.cover_rays;
  }
  CHECK(differences == 0);
  CHECK(rays < traced_rays / 2);
}

template <class Selector>
int rays_for(const std::vector<Spot>& spots) {
  const Soldier soldier{spots};
  CHECK(pick<Utility<Hide, Selector>>(soldier) != "-");
  return soldier.cover_rays;
}

TEST_CASE("each selector spares the targets that it would pass over") {
  const std::vector<Spot> spots{{0.2F, 1}, {0.8F, 1}, {0.8F, 1}, {0.5F, 1}, {0.3F, 1}, {0, 1}};
  CHECK(rays_for<BestAbove<0.5>>(spots) == 1);
  CHECK(rays_for<FirstAbove<0.5>>(spots) == 1);
  CHECK(rays_for<BestWithRandomTies>(spots) == 3);
  CHECK(rays_for<RandomNearBest<0.5>>(spots) == 4);
  CHECK(rays_for<WeightedRandom>(spots) == 5);
}

using fixtures::A;
using fixtures::Agent;
using fixtures::B;

TEST_CASE("AllowAnyScore takes the least bad option, alone or in a crowd, but never a NaN") {
  Utility<Tunable<A<fixtures::Awake>, 1>, Tunable<B<>, 1>, AllowAnyScore> ai;
  const std::vector<Agent> agents{
      {{-2, -3}}, {{-1, 0}}, {{NAN, -5}}, {{1, -1}, {}, false}, {{NAN, -infinity}}};
  const auto picks_of = [&] {
    std::vector<Result<decltype(ai)::Pick>> picks(agents.size());
    REQUIRE(decide_all(ai, agents, picks, {}));
    std::string names;
    for (std::size_t index = 0; index < agents.size(); ++index) {
      Generator generator;
      CHECK(fixtures::same(picks[index], ai.decide(agents[index], generator)));
      names += describe(picks[index]);
    }
    return names;
  };
  CHECK(picks_of() == "ABBB-");
  REQUIRE(ai.set<B<>>(0));
  CHECK(picks_of() == "AA---");
}

TEST_CASE("momentum raises a negative score, and Urgent interrupts with one") {
  using Mind = Utility<A<Fixed<Momentum, 0.5>, Fixed<Commitment, 9>>, B<Urgent>, AllowAnyScore>;
  Mind::Memory memory;
  Generator generator;
  REQUIRE(Mind{}.decide(Agent{{-4, -5}}, memory, generator)->score == -4);
  CHECK(Mind{}.decide(Agent{{-4, -3}}, memory, generator)->score == -2);
  CHECK(describe(Mind{}.decide(Agent{{-4, -1}}, memory, generator)) == "B");
}

struct StoryWithTargets : fixtures::Story {
  void target(const Spot& spot) { text << '@' << spot.nearness << ' '; }
};

TEST_CASE("a trace has every target, scored or vetoed, as the game's own value") {
  struct Go : Option<Spots, Costly<Reachable>, Nearness> {};
  const Soldier soldier{{{0.5F}, {0.25F}, {0.125F, 0, 0, false}}};
  Generator generator;
  StoryWithTargets story;
  CHECK(Utility<Go>{}.decide(soldier, generator, story));
  CHECK(story.text.str() ==
        "[Go0 @0.5 Nearness=0.5*1 Go=0.5*1 :0.5 "
        "[Go1 @0.25 Nearness=0.25*1 Go=0.25*1 :0.25 [Go2 @0.125 !Reachable >Go0");
}

} // namespace query_test
