#include "planner/reference.hpp"
#include "planner/stage.hpp"
#include "support/allocations.hpp"
#include "support/event_log.hpp"

#include <map>
#include <set>

namespace reference_test {

using namespace stage;
using reference::Option;

/// The steps follow the route, cost what the map says, and stop only where they must.
void check_steps(const GridScene& scene, const Plan& plan, const Option& expected) {
  Cell at = scene.units[0].position;
  double total = 0;
  for (const Step& step : plan.steps) {
    if (step.kind == Step::Kind::walk) {
      REQUIRE(step.cost == Approx(reference::apart(at, step.cell) *
                                  scene.grid.walk_cost(step.cell.x, step.cell.y)));
      at = step.cell;
    }
    total += step.cost;
  }
  REQUIRE(walked(plan) == expected.steps);
  REQUIRE(!plan.steps.empty());
  REQUIRE(total == Approx(plan.spent));
  REQUIRE(plan.spent <= scene.units[0].action_points);
  REQUIRE(plan.finished == (plan.cost <= scene.units[0].action_points));
  REQUIRE((!plan.finished || (at == plan.destination && plan.spent == plan.cost)));
}

/// Gives how many kinds of action won. The reference knows nothing of estimates, and takes no
/// detours.
template <class Ai>
std::size_t compare(const Ai& /*ai*/, const reference::Habits& habits) {
  const typename Ai::template With<Overlook<PreferEffective>>::template Without<SpreadOut,
                                                                                AvoidLongChases>
      ai;
  std::set<std::string_view> winners;
  const auto first_seed = static_cast<std::uint64_t>(1000 * habits.weights[2]);
  for (std::uint64_t seed = first_seed; seed < first_seed + 300; ++seed) {
    CAPTURE(seed);
    Stage stage{random_scene(seed)};
    const reference::Rules rules{stage, habits};
    const std::optional<Option> best = rules.choice();
    const Result<Plan> plan = stage.decide(ai);
    REQUIRE(static_cast<bool>(plan) == best.has_value());
    if (!best) {
      continue;
    }
    REQUIRE(plan->name == reference::action_names[best->action]);
    REQUIRE(plan->ability == best->ability);
    REQUIRE(plan->destination == best->destination);
    REQUIRE(plan->cost == Approx(best->cost - best->danger));
    REQUIRE(plan->danger == Approx(best->danger));
    REQUIRE(plan->weight == best->weight);
    if (plan->is<Nuke>()) {
      const auto& spell = stage.units[0].abilities[static_cast<std::size_t>(plan->ability)];
      REQUIRE(rules.hits(plan->destination, plan->aim, spell) == best->preference);
    } else {
      REQUIRE(plan->target == best->target);
    }
    check_steps(stage, *plan, *best);
    winners.insert(plan->name);
  }
  return winners.size();
}

constexpr std::array<double, 6> priest{10, 0, 75, 50, 50, 25};
constexpr std::array<double, 6> archer{10, 80, 20, 0, 0, 50};

TEST_CASE("each preset's choice equals a brute-force reference's") {
  CHECK(compare(Warrior{}, {.weights = {80, 0, 10, 0, 0, 5}, .panic = 0}) == 3);
  CHECK(compare(Priest{}, {priest}) == 5);
  CHECK(compare(Mage{}, {{5, 0, 20, 25, 85, 50}}) == 5);
  CHECK(compare(Archer{}, {archer}) == 4);
}

TEST_CASE("the other sorters and four neighbours equal the reference too") {
  compare(Priest::With<ByCost, GridPaths<4>>{},
          {.weights = priest, .neighbours = 4, .rank = [](const Option& it) { return it.cost; }});
  compare(Archer::With<ByWeight>{},
          {.weights = archer, .rank = [](const Option& it) { return -it.weight; }});
}

bool is_fussy_about(Cell cell, int target) { return (cell.x + 2 * cell.y + target + 1) % 3 != 0; }

struct Fussy {
  static bool allows(const auto& /*situation*/, const Plan& plan) {
    return !is_fussy_about(plan.destination, plan.is<Nuke>() ? plan.aim.x : plan.target);
  }
};

float height_of(Cell cell, int target) {
  return static_cast<float>((5 * cell.x + 3 * cell.y + target + 1) % 7);
}

struct HighGround {
  using Slot = SelectorRole;
  static float rank(const Plan& plan) { return -height_of(plan.destination, plan.target); }
};

TEST_CASE("danger, and filters and sorters that read cells and targets, equal the reference") {
  compare(Priest::With<Fussy, Fixed<AvoidDanger, 2>>{},
          {.weights = priest, .danger_weight = 2, .allows = [](const Option& it) {
             return !is_fussy_about(it.destination, it.action == 4 ? it.aim.x : it.target);
           }});
  compare(Archer::With<HighGround>{},
          {.weights = archer,
           .rank = [](const Option& it) { return -height_of(it.destination, it.target); },
           .sees_every_cell = true});
}

TEST_CASE("tracing, which stops no search early, never changes a plan") {
  const auto check = [](const auto& ai) {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
      CAPTURE(seed);
      Stage plain{random_scene(seed)};
      plain.scratch.resize(ai.scratch_size(plain.scene()));
      Stage traced = plain;
      const Budget budget{plain.units[0].action_points, 1, static_cast<std::uint32_t>(seed % 4)};
      const auto first = ai.decide(plain.scene(), 0, budget, plain.scratch, plain.generator);
      const auto second = ai.decide(traced.scene(), 0, budget, traced.scratch, traced.generator,
                                    support::EventLog{});
      REQUIRE(first.error().problem == second.error().problem);
      REQUIRE(plain.generator == traced.generator);
      if (first) {
        REQUIRE(std::tie(first->action, first->ability, first->destination, first->aim) ==
                std::tie(second->action, second->ability, second->destination, second->aim));
      }
    }
  };
  check(Mage{});
  check(Priest::With<WeightedRandom, CostLimit<7>>{});
}

TEST_CASE("a turn never allocates, whatever the scratch space held") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Stage clean{random_scene(seed)};
    Stage dirty = clean;
    dirty.scratch.resize(Mage{}.scratch_size(dirty.scene()));
    for (std::size_t index = 0; index < dirty.scratch.size(); index += 4) {
      dirty.scratch[index] = static_cast<std::byte>(dirty.generator.below(8));
    }
    REQUIRE(support::allocations_in([&] {
              static_cast<void>(Mage{}.take_turn(dirty.scene(), 0, dirty.scratch, dirty.generator,
                                                 [&](const Plan& plan) { dirty.perform(plan); }));
            }) == 0);
    clean.turn(Mage{});
    REQUIRE(dirty.units[0].position == clean.units[0].position);
  }
}

} // namespace reference_test
