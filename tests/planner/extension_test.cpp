#include "planner/stage.hpp"

#include <list>

namespace extension_test {

using namespace stage;

// [sorter]
struct Spendthrift {
  using Slot = SelectorRole; // so that With<Spendthrift> replaces a listed sorter
  static float rank(const Plan& plan) { return -plan.cost; }
};
// [/sorter]

TEST_CASE("a game's own sorter sees plans that a stock one would have given up") {
  Stage stage{{"@.....f"}, {sword, prayer}};
  stage.units[0].health = 30;
  CHECK(stage.choice(Priest{}).is<Heal>());
  CHECK(stage.choice(Priest::With<ByCost>::With<Spendthrift>{}).is<Attack>());
}

struct Chivalry {
  static bool allows(const auto& situation, const Plan& plan) {
    return !plan.is<RangedAttack>() || situation.unit(plan.target).health > 50;
  }
};

TEST_CASE("a game's own filter sees the target") {
  Stage stage{{"@..f"}, {sword, bow}};
  CHECK(stage.choice(Archer::With<Chivalry>{}).is<RangedAttack>());
  stage.units[1].health = 50;
  CHECK(stage.choice(Archer::With<Chivalry>{}).is<Attack>());
}

/// A one-way ring of ten cells, with no grid at all.
struct RingPaths {
  struct Search {
    std::span<planner::Waypoint> trail;
    std::size_t seen = 0;

    const planner::Waypoint* next() { return seen < trail.size() ? &trail[seen++] : nullptr; }
  };

  static Search search(const auto& /*scene*/, Cell start, std::span<const planner::Piece> held,
                       Scratch& scratch) {
    auto trail = scratch.take<planner::Waypoint>(10);
    for (const planner::Piece& piece : held) {
      const auto ahead = static_cast<std::size_t>(distance(start, piece.cell));
      trail = ahead > 0 && ahead < trail.size() ? trail.first(ahead) : trail;
    }
    const planner::Waypoint* previous = nullptr;
    for (int steps = 0; planner::Waypoint & waypoint : trail) {
      waypoint = {{(start.x + steps) % 10, 0}, static_cast<float>(steps), 1, previous};
      previous = &waypoint;
      ++steps;
    }
    return {trail};
  }
  static std::size_t scratch_size(const auto& /*scene*/) {
    return Scratch::padded(10 * sizeof(planner::Waypoint));
  }
  static bool contains(const auto& /*scene*/, Cell cell) { return cell.x >= 0 && cell.x < 10; }
  static float distance(Cell from, Cell to) {
    return static_cast<float>((to.x - from.x + 10) % 10);
  }
  static bool adjacent(const auto& /*scene*/, Cell from, Cell to) {
    return distance(from, to) == 1;
  }
};

struct Fang {
  Purpose purpose = Purpose::strike;
  int cost = 1;
};

/// It has no maximum health, buffs or ranges, as Attack reads none.
struct Rat {
  bool team = false;
  Cell position;
  double health = 1;
  static std::array<Fang, 1> abilities() { return {}; }
};

TEST_CASE("a game brings its own paths and types, with only the facts that are read") {
  Rat hunter{false, {8, 0}};
  Rat prey{true, {2, 0}};
  const struct {
    std::list<const Rat*> units;
  } ring{{&prey, &hunter}};
  const Planner<Fixed<Attack, 80>, Fixed<Heal, 0>, RingPaths> ai;
  std::vector<std::byte> scratch(ai.scratch_size(ring));
  Generator generator;
  const auto plan = ai.decide(ring, 1, {9}, scratch, generator);
  REQUIRE(plan);
  CHECK(plan->cost == 3 + 1);
  CHECK(plan->steps[1].cell == Cell{0, 0});
}

} // namespace extension_test
