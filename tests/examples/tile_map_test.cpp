#include "games/common/tile_map.hpp"
#include "support/catch.hpp"

namespace tile_map_test {

using common::parse_map;
using enum common::Tile;

const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";

TEST_CASE("a map reads the same whatever its line ends") {
  const std::vector tiles{ground, ground, water, wall, wall, ground};
  CHECK(parse_map(header + ".GW\n@TS", "m").tiles == tiles);
  CHECK(parse_map("Type octile\r\nheight\t2 \r\nwidth 3\r\nmap\r\n.GW\r\nOTS\r\n\r\n \r\n", "m")
            .tiles == tiles);
  CHECK(parse_map(header + "...\n...", "m").at(3, 0) == wall);
}

TEST_CASE("a map may have the type and the ground of other benchmark sets") {
  CHECK(parse_map("type octile-corner\nheight 1\nwidth 3\nmap\nE@.", "m").tiles ==
        std::vector{ground, wall, ground});
  CHECK_THROWS_WITH(parse_map("type hex", "m"),
                    R"(m:1: the known types are "octile" and "octile-corner")");
}

TEST_CASE("a map may begin with a byte-order mark") {
  const std::string clean = header + "..@\nW..\n";
  CHECK(parse_map("\xEF\xBB\xBF" + clean, "m").tiles == parse_map(clean, "m").tiles);
}

TEST_CASE("a broken map gives the line and the cause") {
  CHECK_THROWS_WITH(parse_map("", "m"), "m:1: expected \"type octile\", but the file ends");
  CHECK_THROWS_WITH(parse_map("type octile\nwidth 3", "m"),
                    "m:2: expected \"height NUMBER\", but found \"width 3\"");
  CHECK_THROWS_WITH(
      parse_map("type octile\nheight 99999999999", "m"),
      "m:2: the height must be a whole number from 1 to 2048, but is \"99999999999\"");
  CHECK_THROWS_WITH(parse_map(header + "...\n..", "m"),
                    "m:6: this row has 2 tiles, but the width is 3");
  CHECK_THROWS_WITH(parse_map(header + "...\n", "m"), "m:6: the file ends after 1 of 2 rows");
  CHECK_THROWS_WITH(parse_map(header + "...\n...\n\n...", "m"),
                    "m:8: there are more rows than the height of 2");
  CHECK_THROWS_WITH(parse_map(header + ".\x1b.", "m"),
                    "m:5: unknown tile \"\\x1b\" in column 2; the tiles are . G S E @ O T W");
}

} // namespace tile_map_test
