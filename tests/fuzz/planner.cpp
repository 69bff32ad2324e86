#include "fuzz/fuzz.hpp"
#include "fuzz/numbers.hpp"
#include "fuzz/witness.hpp"

#include <wits/planner.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fuzz {
namespace fuzzed_planner {

using namespace wits::planner;

// The ready-made types hold whole numbers, which cannot be NaN.

struct Ground {
  int columns = 0;
  int rows = 0;
  std::vector<float> costs{};

  [[nodiscard]] float walk_cost(int x, int y) const {
    expect(x >= 0 && y >= 0 && x < columns && y < rows, "the game is asked only about its cells");
    return costs[static_cast<std::size_t>(y) * static_cast<std::size_t>(columns) +
                 static_cast<std::size_t>(x)];
  }
  [[nodiscard]] bool blocks_sight(int x, int y) const { return walk_cost(x, y) == 0; }
};

struct Fighter {
  int team = 0;
  struct {
    float x, y;
  } position{};
  float health = 0;
  float max_health = 0;
  float action_points = 0;
  std::uint32_t buffs = 0;
  std::vector<GridAbility> abilities{};

  [[nodiscard]] Cell cell() const {
    return {static_cast<int>(position.x), static_cast<int>(position.y)};
  }
};

struct Cave {
  Ground grid;
  std::vector<Fighter> units{};
  std::array<float, 3> dangers{};

  [[nodiscard]] float danger(const Fighter& /*actor*/, Cell cell) const {
    return dangers[static_cast<std::size_t>(cell.x + cell.y) % dangers.size()];
  }
  static float estimate(const Fighter& /*actor*/, const GridAbility& ability,
                        const Fighter& /*target*/) {
    return ability.power;
  }
};

Cave cave_from(Numbers& numbers) {
  Cave cave{{static_cast<int>(numbers.below(9)), 1 + static_cast<int>(numbers.below(8))}};
  const auto along = [&](int side) {
    return std::floor(numbers.real(0, static_cast<float>(side) - 0.5F));
  };
  cave.units.resize(1 + numbers.below(5));
  for (Fighter& unit : cave.units) {
    unit = {numbers.whole(0, 1), {along(cave.grid.columns), along(cave.grid.rows)},
            numbers.real(0, 96), numbers.real(80, 112),
            numbers.real(0, 16), numbers.byte() % 4};
    for (std::size_t left = numbers.below(4); left > 0; --left) {
      unit.abilities.push_back({static_cast<Purpose>(numbers.below(5)), numbers.real(0, 8),
                                numbers.real(0, 8), numbers.real(0, 2), numbers.byte() % 4,
                                numbers.whole(0, 9), numbers.real(1, 65), numbers.real(0, 2),
                                numbers.real(0, 1), numbers.one_in(2), numbers.one_in(8)});
    }
  }
  for (int left = cave.grid.columns * cave.grid.rows; left > 0; --left) {
    cave.grid.costs.push_back(numbers.real(0, 2));
  }
  for (float& danger : cave.dangers) {
    danger = numbers.real(0, 4);
  }
  return cave;
}

/// Does the steps, and holds each to the rules.
void perform(const Plan& plan, Cave& cave, float action_points) {
  Fighter& actor = cave.units[0];
  expect(plan.weight > 0 && plan.weight <= 100 && plan.cost >= 0, "a NaN never wins");
  expect(!plan.steps.empty() && plan.spent >= 0 && plan.spent <= action_points,
         "a plan does something, and can be paid for");
  for (const Step& step : plan.steps) {
    const Cell here = actor.cell();
    if (step.kind == Step::Kind::walk) {
      expect(std::max(std::abs(step.cell.x - here.x), std::abs(step.cell.y - here.y)) == 1,
             "a step is to a neighbour");
      const float cost = cave.grid.walk_cost(step.cell.x, step.cell.y);
      const double fair = cost * std::hypot(step.cell.x - here.x, step.cell.y - here.y);
      expect(cost > 0 && cost <= 10'000 && std::abs(step.cost - fair) < 0.0011 + fair * 1e-5,
             "a step is onto ground, and is paid for");
      for (const Fighter& other : cave.units) {
        expect(!(other.health > 0) || other.cell() != step.cell, "a step is onto a free cell");
      }
      actor.position = {static_cast<float>(step.cell.x), static_cast<float>(step.cell.y)};
    } else {
      GridAbility& ability = actor.abilities.at(static_cast<std::size_t>(plan.ability));
      expect(ability.uses_left != 0 && step.cost == ability.cost, "an ability is there to use");
      ability.uses_left -= ability.uses_left > 0 ? 1 : 0;
      const bool is_melee = ability.purpose == Purpose::strike && ability.least_range <= 1;
      const double distance = std::hypot(step.cell.x - here.x, step.cell.y - here.y);
      expect(distance <= (is_melee ? 1.5 : ability.range) + 1e-4 &&
                 (plan.target == 0 || distance >= ability.least_range - 1e-4),
             "an ability is used within its range");
    }
  }
}

} // namespace fuzzed_planner

void ask_planner(std::string_view bytes) {
  using namespace fuzzed_planner;
  Numbers numbers{bytes};
  TunablePlanner::With<Tunables<KeepDistance, AvoidDanger>, SaveLastUses> ai;
  ai.copy_numbers(*planner::archetype(planner::archetypes[numbers.below(4)]));
  numbers.tune(ai, 0, 100);
  Cave cave = cave_from(numbers);
  std::vector<std::byte> scratch(ai.scratch_size(cave));
  Generator generator;

  Budget budget{cave.units[0].action_points};
  do {
    const Result<Plan> plan = ai.decide(cave, 0, budget, scratch, generator);
    expect_explained(plan);
    if (budget.plans < 3) {
      std::vector<std::byte> spare(scratch.size());
      const auto traced =
          ai.decide(cave, 0, budget, spare, generator, Witness{numbers.all(), ai, cave, 0});
      expect(plan && traced
                 ? plan->action == traced->action && plan->ability == traced->ability &&
                       plan->destination == traced->destination && plan->aim == traced->aim
                 : plan.error().problem == traced.error().problem,
             "the traced search, which prunes nothing, makes the same plan");
    }
    if (!plan) {
      break;
    }
    perform(*plan, cave, budget.action_points);
    budget.spend(*plan);
  } while (budget.remains());
}

} // namespace fuzz
