#include "board/random_map.hpp"

#include <libtcod/fov.h>

#include <memory>
#include <numeric>

namespace sight_test {

using namespace board_reference;

TEMPLATE_LIST_TEST_CASE("sight is exact and symmetric, and a view holds what is seen", "", Kinds) {
  std::array<int, 2> answers{};
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    RandomMap<TestType> made{seed};
    const Map& map = made.map;
    for (const Body& body : made.bodies_that_fit(4)) {
      const int range = std::array{0, 1, 5, 12, 1 << 30}[made.random.below(5)];
      const Cell first = made.any_cell();
      const Cell last{first.x + made.below(70), first.y + made.below(9)};
      CAPTURE(seed, body.cell.x, body.cell.y, body.size, range);
      Memory memory{view_size(made.board, range)};
      Memory more{view_size(made.board)};
      const auto round = view(made.board, body, range, memory.scratch);
      const auto part = view(made.board, body, first, last, more.scratch);
      REQUIRE((round && part));
      std::vector<Cell> in_range;
      for (std::size_t at = 0; at < map.tiles.size(); ++at) {
        const Cell cell = map.cell_at(at);
        CAPTURE(cell.x, cell.y);
        const bool is_seen = sees(made.board, body, {cell});
        const std::vector<Cell> eyes = Map::cells_of(body);
        if (made.random.chance(0.15F)) {
          REQUIRE(is_seen ==
                  std::ranges::any_of(eyes, [&](Cell eye) { return map.sees(eye, cell); }));
        }
        const bool is_near =
            std::ranges::any_of(eyes, [&](Cell eye) { return map.depth(eye, cell) <= range; });
        const bool is_inside =
            first.x <= cell.x && cell.x <= last.x && first.y <= cell.y && cell.y <= last.y;
        REQUIRE(sees(made.board, {cell}, body) == is_seen);
        REQUIRE(round->contains(cell) == (is_seen && is_near));
        REQUIRE(part->contains(cell) == (is_seen && is_inside));
        const int shift = made.below(64);
        REQUIRE((part->row({cell.x - shift, cell.y}) >> shift & 1U) == (is_seen && is_inside));
        if (is_seen && is_near) {
          in_range.push_back(cell);
        }
        ++answers[is_seen ? 1 : 0];
      }
      std::vector<Cell> visited;
      round->for_each([&](Cell cell) { visited.push_back(cell); });
      REQUIRE((visited == in_range && round->count() == std::ssize(in_range)));
    }
  }
  CHECK(std::min(answers[0], answers[1]) > 1000);
}

/// Whether the line between two centres runs exactly between two cells at some depth.
bool has_tie(Cell from, Cell to) {
  const int depths = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  const int columns = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
  return depths / std::gcd(depths, columns) % 2 == 0;
}

TEST_CASE("a view is libtcod's symmetric shadowcasting") {
  int compared = 0;
  int differing = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    RandomMap<Plain> made{seed};
    const Map& map = made.map;
    const std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> theirs{TCOD_map_new(map.columns, map.rows),
                                                                TCOD_map_delete};
    for (std::size_t at = 0; at < map.tiles.size(); ++at) {
      const Cell cell = map.cell_at(at);
      TCOD_map_set_properties(theirs.get(), cell.x, cell.y, !map.is_opaque(cell), true);
    }
    for (int count = 0; count < 8; ++count) {
      const Cell eye = made.any_cell();
      Memory memory{view_size(made.board)};
      const View ours = *view(made.board, {eye}, 200, memory.scratch);
      TCOD_map_compute_fov(theirs.get(), eye.x, eye.y, 0, false, FOV_SYMMETRIC_SHADOWCAST);
      for (std::size_t at = 0; at < map.tiles.size(); ++at) {
        const Cell cell = map.cell_at(at);
        compared += map.is_opaque(cell) ? 0 : 1;
        if (!map.is_opaque(cell) &&
            ours.contains(cell) != TCOD_map_is_in_fov(theirs.get(), cell.x, cell.y)) {
          // libtcod's slopes are floats, so it can misjudge a line that just touches a wall.
          CAPTURE(seed, eye.x, eye.y, cell.x, cell.y, ours.contains(cell));
          CHECK((has_tie(eye, cell) && ours.contains(cell) == map.sees(eye, cell)));
          ++differing;
        }
      }
    }
  }
  CHECK(compared > 100'000);
  CHECK(differing < compared / 1000);
}

} // namespace sight_test
