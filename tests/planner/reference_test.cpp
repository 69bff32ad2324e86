#include "planner/reference.hpp"
#include "planner/stage.hpp"
#include "support/allocations.hpp"
#include "support/event_log.hpp"

#include <map>

namespace reference_test {

using namespace stage;
using reference::Option;

/// The steps join up, cost what the map says, and stop only where the points do.
void check_steps(const GridScene& scene, const Plan& plan, int neighbour_count) {
  Cell at = scene.units[0].position;
  double total = 0;
  for (const Step& step : plan.steps) {
    if (step.kind == Step::Kind::walk) {
      REQUIRE(reference::neighbours(scene.grid, at, step.cell, neighbour_count));
      REQUIRE(step.cost == Approx(reference::apart(at, step.cell) *
                                  scene.grid.walk_cost(step.cell.x, step.cell.y)));
      at = step.cell;
    }
    total += step.cost;
  }
  REQUIRE(!plan.steps.empty());
  REQUIRE(total == Approx(plan.spent));
  REQUIRE(plan.spent <= scene.units[0].action_points);
  REQUIRE(plan.finished == (plan.cost <= scene.units[0].action_points));
  REQUIRE((!plan.finished || (at == plan.destination && plan.spent == plan.cost)));
}

/// Gives how often each action won.
std::map<std::string_view, int> compare(const auto& ai, std::array<double, 6> weights, double panic,
                                        int neighbour_count, double (*rank)(const Option&)) {
  std::map<std::string_view, int> wins;
  const auto first_seed = static_cast<std::uint64_t>(1000 * weights[2] + 100 * neighbour_count);
  for (std::uint64_t seed = first_seed; seed < first_seed + 300; ++seed) {
    CAPTURE(seed);
    Stage stage{random_scene(seed)};
    // The reference has costs but no routes, so any first step of a walk must be affordable.
    stage.units[0].action_points = std::max(stage.units[0].action_points, 4.5F);
    const reference::Rules rules{stage, neighbour_count};
    const std::vector<Option> options = rules.options(weights, panic);
    const auto best = std::min_element(
        options.begin(), options.end(), [&](const Option& first, const Option& second) {
          return std::tuple{rank(first), -first.weight, first.cost} <
                 std::tuple{rank(second), -second.weight, second.cost};
        });
    const Result<Plan> plan = stage.decide(ai);
    REQUIRE(static_cast<bool>(plan) == !options.empty());
    if (!plan) {
      continue;
    }
    REQUIRE(plan->name == reference::action_names[best->action]);
    REQUIRE(plan->ability == best->ability);
    REQUIRE(plan->destination == best->destination);
    REQUIRE(plan->cost == Approx(best->cost));
    REQUIRE(plan->weight == best->weight);
    if (plan->is<Nuke>()) {
      const auto& spell = stage.units[0].abilities[static_cast<std::size_t>(plan->ability)];
      REQUIRE(rules.hits(plan->destination, plan->aim, spell) == best->hits);
    } else {
      REQUIRE(plan->target == best->target);
    }
    check_steps(stage, *plan, neighbour_count);
    ++wins[plan->name];
  }
  return wins;
}

double by_cost_and_weight(const Option& option) { return option.cost * (100 - option.weight); }

TEST_CASE("each preset's choice equals a brute-force reference's") {
  CHECK(compare(Warrior{}, {80, 0, 10, 0, 0, 5}, 0, 8, by_cost_and_weight).size() == 3);
  CHECK(compare(Priest{}, {10, 0, 75, 50, 50, 25}, 15, 8, by_cost_and_weight).size() == 5);
  CHECK(compare(Mage{}, {5, 0, 20, 25, 85, 50}, 15, 8, by_cost_and_weight).size() == 5);
  CHECK(compare(Archer{}, {10, 80, 20, 0, 0, 50}, 15, 8, by_cost_and_weight).size() == 4);
}

TEST_CASE("the other sorters and four neighbours equal the reference too") {
  compare(Priest::With<ByCost, GridPaths<4>>{}, {10, 0, 75, 50, 50, 25}, 15, 4,
          [](const Option& option) { return option.cost; });
  compare(Archer::With<ByWeight>{}, {10, 80, 20, 0, 0, 50}, 15, 8,
          [](const Option& option) { return -option.weight; });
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
