#include "games/dungeon/world.hpp"
#include "planner/reference_grid.hpp"
#include "planner/stage.hpp"
#include "support/files.hpp"

namespace grid_test {

using namespace stage;

TEST_CASE("paths have the lengths that each .map.scen file gives") {
  int checked = 0;
  for (auto file : support::files_in(support::maps_folder(), ".scen")) {
    std::istringstream queries{support::text_of(file)};
    const common::TileMap map = common::load_map(file.replace_extension());
    const dungeon::World world{&map, {}};
    std::vector<std::byte> memory(GridPaths<>::scratch_size(world) + Scratch::alignment);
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
  int walk_cost(int x, int y) const {
    ++reads;
    return Grid::walk_cost(x, y);
  }
};

TEST_CASE("a search costs the same on any size of map, and stops when nothing farther can win") {
  const auto cells_read = [](int side, int own_health) {
    struct {
      CountingGrid grid;
      std::vector<Character> units;
    } scene{{side, side},
            {{.position = {20, 20}, .health = own_health, .abilities = {sword, prayer}},
             {.team = 1, .position = {30, 20}}}};
    std::vector<std::byte> scratch(Priest{}.scratch_size(scene));
    Generator generator;
    REQUIRE(Priest{}.decide(scene, 0, {6}, scratch, generator));
    return scene.grid.reads;
  };
  CHECK(cells_read(40, 100) == cells_read(400, 100));
  CHECK(cells_read(400, 100) > 1000);
  CHECK(cells_read(400, 50) <= 8);
}

} // namespace grid_test
