#include "games/dungeon/world.hpp"
#include "planner/reference_grid.hpp"
#include "planner/stage.hpp"
#include "support/files.hpp"

#include <wits/board.hpp>

namespace grid_test {

using namespace stage;

struct Errand {
  const common::TileMap* grid;
  std::array<Character, 1> units;
  Cell end;
};

struct RunErrand {
  static constexpr bool only_walks = true;

  static void intend(const auto& situation, const auto& want) {
    want(planner::Intent{.goal = situation.scene().end});
  }
  static std::optional<planner::Mark> from(const auto& /*situation*/,
                                           const planner::Intent& /*intent*/, Cell cell) {
    return planner::Mark{cell};
  }
};

TEST_CASE("paths have the lengths that each .map.scen file gives") {
  int checked = 0;
  for (auto file : support::files_in(support::maps_folder(), ".scen")) {
    std::istringstream queries{support::text_of(file)};
    const common::TileMap map = common::load_map(file.replace_extension());
    const dungeon::World world{&map, {}};
    std::vector<std::byte> memory(GridPaths<>::scratch_size(world) + Scratch::alignment);
    std::vector<std::byte> more(only<RunErrand>.scratch_size(Errand{&map, {}, {}}));
    const auto board =
        *board::Board<board::LongDiagonals>::make(map.width, map.height, [&](Cell at) {
          return map.at(at.x, at.y) == common::Tile::ground ? board::Ground::open
                                                            : board::Ground::wall;
        });
    board::Field field;
    std::string line;
    std::getline(queries, line);
    REQUIRE(line.starts_with("version 1"));
    while (std::getline(queries >> std::ws, line)) {
      CAPTURE(file, line);
      std::istringstream fields{line};
      std::string skipped;
      Cell start;
      Cell goal;
      double length = 0;
      fields >> skipped >> skipped >> skipped >> skipped;
      REQUIRE(fields >> start.x >> start.y >> goal.x >> goal.y >> length);
      REQUIRE(GridPaths<>::contains(world, start));

      Scratch scratch{memory};
      auto search = GridPaths<>::search(world, start, {}, scratch);
      const planner::Waypoint* reached = search.next();
      while (reached != nullptr && reached->cell != goal) {
        reached = search.next();
      }
      REQUIRE(reached != nullptr);
      CHECK(reached->cost == Approx(length).epsilon(0).margin(0.01));
      REQUIRE(field.update(board, {&goal, 1}));
      CHECK(field.at(start) == Approx(length).epsilon(0).margin(0.01));
      const Errand errand{&map, {{{.position = start}}}, goal};
      Generator generator;
      const auto plan = only<RunErrand>.decide(errand, 0, {6}, more, generator);
      CHECK((plan ? plan->cost : 0) == reached->cost);
      ++checked;
    }
  }
  CHECK(checked > 0);
  WARN(checked << " lengths were checked");
}

TEST_CASE("sight is exact, and the same from both ends") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const GridScene scene = random_scene(seed);
    const std::vector<Cell> cells = reference::all_cells(scene.grid);
    int wrong = 0;
    for (const Cell from : cells) {
      for (const Cell to : cells) {
        const bool seen = GridPaths<>::in_sight(scene, from, to);
        const bool agreed = seen == GridPaths<>::in_sight(scene, to, from) &&
                            seen == reference::sees(scene.grid, from, to);
        wrong += agreed ? 0 : 1;
      }
    }
    CAPTURE(seed);
    CHECK(wrong == 0);
  }
}

TEST_CASE("a walk cuts no corner, avoids mud and goes round units") {
  CHECK(Stage{{"@#f", "..."}}.choice(only<Attack>).cost == 3 + 2);
  CHECK(Stage{{"@9.f", "...#"}}.choice(only<Attack>).cost == Approx(2 * 1.41421 + 2));
  CHECK(Stage{{"@a.f", "...."}}.choice(Planner<Fixed<Attack, 50>, GridPaths<4>>{}).cost == 4 + 2);
}

struct CountingGrid : Grid {
  using Grid::Grid;
  mutable int reads = 0;
  mutable int looks = 0;
  bool blocks_sight(int x, int y) const {
    ++looks;
    return Grid::blocks_sight(x, y);
  }
  int walk_cost(int x, int y) const {
    ++reads;
    return Grid::walk_cost(x, y);
  }
};

/// Goes to a cell that it names as its goal.
struct Patrol {
  static void intend(const auto& situation, const auto& want) {
    if (situation.foes().empty()) {
      want(planner::Intent{.goal = Cell{200, 90}});
    }
  }
  static std::optional<planner::Mark> from(const auto& /*situation*/,
                                           const planner::Intent& /*intent*/, Cell cell) {
    return planner::Mark{cell};
  }
};

struct HoldsItsFire {
  static bool allows(const auto& situation, const Plan& plan) {
    return plan.target == Plan::none || situation.unit(plan.target).buffs == 0;
  }
};

struct CountingScene {
  CountingGrid grid;
  std::vector<Character> units;

  CountingScene(int side, Cell foe, GridAbility weapon = sword)
      : grid{side, side},
        units{{.position = {20, 20}, .abilities = {weapon, prayer}}, {.team = 1, .position = foe}} {
  }

  Result<Plan> decide() const {
    const Archer::With<Fixed<Patrol, 50>, HoldsItsFire> ai;
    std::vector<std::byte> scratch(ai.scratch_size(*this));
    Generator generator;
    return ai.decide(*this, 0, {6}, scratch, generator);
  }

  [[nodiscard]] int cells_read() const {
    REQUIRE(decide());
    return grid.reads;
  }
};

TEST_CASE("a search costs the same on any size of map, and stops when nothing farther can win") {
  CHECK(CountingScene{40, {30, 20}}.cells_read() == CountingScene{400, {30, 20}}.cells_read());
  CountingScene hurt{400, {30, 20}};
  hurt.units[0].health = 50;
  CHECK(hurt.cells_read() <= 8);
}

TEST_CASE("on open ground a search reads only the cells along its route") {
  const int most_reads = 200 * 16;
  for (const Cell foe : {Cell{220, 20}, Cell{220, 220}, Cell{220, 110}, Cell{70, 220}}) {
    CHECK(CountingScene{256, foe}.cells_read() < most_reads);
    CHECK(CountingScene{256, foe, bow}.cells_read() < 2 * most_reads);
  }
  CountingScene peace{256, {}};
  peace.units.pop_back();
  CHECK(peace.cells_read() < most_reads);
  CHECK(peace.decide()->destination == Cell{200, 90});
}

TEST_CASE("a search ends once a filter has refused every cell that could serve") {
  CountingScene scene{256, {26, 20}};
  scene.units[1].buffs = 1;
  CHECK(scene.decide().error().problem == Problem::no_option);
  CHECK(scene.grid.reads < 2000);
}

TEST_CASE("a bow of endless range does not follow each line to a wall") {
  CountingScene scene{128, {120, 64}, {Purpose::shoot, 3, infinity}};
  for (int y = 0; y < 128; ++y) {
    scene.grid.set({50 + y / 8, y}, Grid::wall);
    scene.grid.set({51 + y / 8, y}, Grid::wall);
  }
  CHECK(scene.decide().error().problem == Problem::no_option);
  CHECK(scene.grid.looks < 5 * 58 * 128); // It can reach some 58 by 128 cells.
}

/// Paths that derive from the stock ones may have another geometry, so their search is not directed
/// and their sight is not cached.
template <int Neighbours>
struct Undirected : GridPaths<Neighbours> {};

TEST_CASE("on large maps the directed search takes the very steps of Dijkstra's algorithm") {
  const auto compare = [](const auto& directed, const auto& undirected) {
    int walks = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
      CAPTURE(seed);
      Stage first{random_scene(seed, 2 + static_cast<int>(seed % 3))};
      for (GridAbility& ability : first.units[0].abilities) {
        ability.range *= seed % 4 == 0 ? 8 : 1;
      }
      for (Character& unit : first.units) {
        unit.radius = seed % 2 == 0 ? 1 : 0.5F;
        if (!GridPaths<>::validate_body(first, {unit.position, 2}, 0)) {
          unit.radius = 0.5F;
        }
      }
      Stage second = first;
      const Result<Plan> plan = first.decide(directed);
      const Result<Plan> expected = second.decide(undirected);
      REQUIRE(plan.error().problem == expected.error().problem);
      if (plan) {
        REQUIRE(std::tie(plan->action, plan->ability, plan->destination, plan->aim, plan->cost) ==
                std::tie(expected->action, expected->ability, expected->destination, expected->aim,
                         expected->cost));
        REQUIRE(walked(*plan) == walked(*expected));
        walks += plan->cost > 10 ? 1 : 0;
      }
    }
    CHECK(walks > 20);
  };
  using Hunter = Planner<Fixed<Attack, 80>, Fixed<RangedAttack, 60>>;
  compare(Hunter{}, Hunter::With<Undirected<8>>{});
  compare(Hunter::With<GridPaths<4>>{}, Hunter::With<Undirected<4>>{});
}

} // namespace grid_test
