#include "manual/planner.hpp"
#include "planner/stage.hpp"
#include "support/engine_types.hpp"

#include <list>
#include <memory>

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

TEST_CASE("a filter that refuses the weakest foe is shown the others") {
  Stage stage{{"f..@..f.....f"}, {bow}};
  stage.units[1].health = 10;
  CHECK(stage.choice(Archer::With<Chivalry>{}).target == 2);
  stage.units[2].health = 10;
  stage.units[2].position = {2, 0};
  CHECK(stage.choice(Archer::With<Chivalry>{}).destination == Cell{8, 0});
}

TEST_CASE("a watchdog attacks wherever a cell within its leash is next to the foe") {
  const auto leashed = [](int x, int y) { return x >= 0 && y >= 0 && x * x + y * y <= 9; };
  Stage stage{std::vector<std::string>(8, "........")};
  stage.units.push_back({.team = 1});
  int attacks = 0;
  for (int placement = 0; placement < 16 * 36; ++placement) {
    const Cell dog = stage.units[0].position = {placement % 4, placement / 4 % 4};
    const Cell foe = stage.units[1].position = {placement / 16 % 6, placement / 96};
    bool can_strike = false;
    for (int side = 0; side < 9; ++side) {
      can_strike = can_strike || (side != 4 && leashed(foe.x + side % 3 - 1, foe.y + side / 3 - 1));
    }
    if (leashed(dog.x, dog.y) && dog != foe) {
      REQUIRE(static_cast<bool>(stage.decide(planner_recipes::Watchdog{})) == can_strike);
      attacks += can_strike ? 1 : 0;
    }
  }
  CHECK(attacks == 209);
}

/// It derives from Attack, but strikes from two cells away.
struct Spear : Attack {
  static void intend(const auto& /*situation*/, const auto& want) { want(planner::Intent{0, 2}); }
  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& /*intent*/,
                                           Cell cell) {
    const planner::Piece& foe = situation.foes()[0];
    return situation.distance(cell, foe.cell) <= 2
               ? std::optional{planner::Mark{foe.cell, foe.unit}}
               : std::nullopt;
  }
};

TEST_CASE("an action that derives from a stock one is asked through its own `from`") {
  CHECK(Stage{{"@.....f"}}.choice(only<Spear>).destination == Cell{4, 0});
}

TEST_CASE("empty pointers and handles are skipped, and lists may be given by value") {
  struct Holder : Character {
    [[nodiscard]] std::vector<std::shared_ptr<GridAbility>> abilities() const {
      return {nullptr, std::make_shared<GridAbility>(Character::abilities[0])};
    }
  };
  Stage stage{{"f@......."}};
  stage.units[0].health = 1;
  const auto check = [&](auto given) {
    const struct {
      Grid grid;
      decltype(given) units;
    } scene{stage.grid, std::move(given)};
    const Planner<Fixed<Attack, 1>, Fixed<Flee, 90>> ai;
    std::vector<std::byte> scratch(ai.scratch_size(scene));
    CHECK(ai.decide(scene, 1, {6}, scratch, stage.generator)->destination == Cell{6, 0});
    const auto cornered =
        ai.decide(scene, 1, {.action_points = 6, .exhausted = 2}, scratch, stage.generator);
    CHECK(std::pair{cornered->ability, cornered->target} == std::pair{1, 2});
    CHECK(ai.take_turn(scene, 0, scratch, stage.generator, [](const Plan&) {}).error().problem ==
          Problem::bad_input);
  };
  const std::array holders{Holder{stage.units[0]}, Holder{stage.units[1]}};
  std::vector<std::unique_ptr<Holder>> owners(1);
  support::BareList<support::CopyingHandle<Holder>> handles{{{}}};
  for (const Holder& holder : holders) {
    owners.push_back(std::make_unique<Holder>(holder));
    handles.elements.push_back({&holder});
  }
  check(std::move(owners));
  check(handles);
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

  // On its own paths too, it closes up behind an ally and waits there.
  const Rat ally{false, {0, 0}};
  auto crowded = ring;
  crowded.units.push_back(&ally);
  const auto queued = ai.decide(crowded, 1, {9}, scratch, generator);
  REQUIRE(queued);
  CHECK(queued->cost == 3 + 1.5F * 9 + 1);
  CHECK(walked(*queued) == std::vector<Cell>{{9, 0}});
  CHECK(!queued->finished);
  hunter.position = {9, 0};
  CHECK(ai.decide(crowded, 1, {9}, scratch, generator).error().problem == Problem::no_option);
}

} // namespace extension_test
