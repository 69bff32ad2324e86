#include "games/common/text.hpp"
#include "games/skirmish/play.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <map>
#include <numeric>
#include <set>

namespace skirmish_test {

using namespace skirmish;

struct Marshal : Spectator {
  int illegal_moves = 0;
  int storms = 0;
  std::set<std::string_view> skills_used;
  std::map<Role, std::vector<float>> attack_distances;
  int longest_combo = 0;

  void moves(const World& world, std::size_t index, Vec2 from) override {
    const Unit& unit = world.units[index];
    const auto overlaps = [&](const Unit& other) {
      return &other != &unit && other.is_alive() &&
             distance(other.position, unit.position) < 0.699F;
    };
    const bool is_clear =
        unit.position == from || std::none_of(world.units.begin(), world.units.end(), overlaps);
    const bool on_ground = world.terrain->under(unit.position) == common::Tile::ground;
    illegal_moves +=
        is_clear && on_ground && within(from, unit.position, unit.move_radius()) ? 0 : 1;
  }

  void lands(const World& world, std::size_t caster, const Skill& skill,
             std::span<const Blow> blows) override {
    for (const Blow& blow : blows) {
      skills_used.insert(skill.name);
      longest_combo = std::max(longest_combo, blow.combo);
      if (skill.targets.foes) {
        attack_distances[world.units[caster].role].push_back(
            distance(world.units[caster].position, world.units[blow.unit].position));
      }
    }
  }

  void storm_strikes(const World& /*world*/, std::size_t /*unit*/) override { ++storms; }

  float mean_distance(Role role) {
    const std::vector<float>& distances = attack_distances.at(role);
    return std::accumulate(distances.begin(), distances.end(), 0.F) /
           static_cast<float>(distances.size());
  }
};

Terrain map_of(int width, int height, const std::string& rows) {
  return {common::parse_map(
      fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}", height, width, rows), "test")};
}

TEST_CASE("a skirmish is legal, and is won without the storm, on every map") {
  std::vector terrains{built_in_field(),
                       map_of(9, 5, ".........\n@@@@@@@@.\n.........\n.@@@@@@@@\n.........\n")};
  for (const auto& file : support::files_in(support::maps_folder(), ".map")) {
    terrains.push_back({common::load_map(file)});
  }
  for (const Terrain& terrain : terrains) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      CAPTURE(terrain.map.width, seed);
      Marshal marshal;
      play(terrain, {}, seed, marshal);
      CHECK(marshal.illegal_moves == 0);
      CHECK(marshal.storms == 0);
    }
  }
}

TEST_CASE("a seed decides a skirmish") {
  Spectator nobody;
  const auto hash = [&](std::uint64_t seed) {
    return play(built_in_field(), {}, seed, nobody).hash;
  };
  const std::uint64_t first = hash(1);
  CHECK(hash(2) != first);
  CHECK(hash(1) == first);
}

TEST_CASE("every skill is used, and the kinds fight at different distances") {
  Marshal marshal;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    play(built_in_field(), {}, seed, marshal);
  }
  for (const Kind& kind : kinds()) {
    for (const Skill& skill : kind.skills) {
      CAPTURE(skill.name);
      CHECK(marshal.skills_used.contains(skill.name));
    }
  }
  CHECK(marshal.longest_combo >= 2);
  CHECK(marshal.mean_distance(Role::archer) > 3 * marshal.mean_distance(Role::rogue));
}

TEST_CASE("the storm ends a skirmish that nobody wants to fight") {
  std::array<Minds, 2> sides;
  for (Minds& minds : sides) {
    wits::for_each_part(minds, [](Mind& mind) {
      REQUIRE((mind.set("ActionCategory", 0) && mind.set("TargetCategory", 0) &&
               mind.set("MoveAlongPath", -1)));
    });
  }
  Marshal marshal;
  CHECK(play(built_in_field(), sides, 1, marshal).turns < 600);
  CHECK(marshal.storms > 0);
}

TEST_CASE("a map with too little room is refused") {
  Spectator nobody;
  CHECK_THROWS_WITH(play(map_of(14, 1, "...........W.."), {}, 1, nobody),
                    "the map's largest walkable region has 11 tiles, and a skirmish needs 12");
  CHECK(play(map_of(12, 1, "............"), {}, 1, nobody).turns > 0);
}

TEST_CASE("walls block sight and water does not") {
  const Terrain terrain = map_of(3, 3, ".W.\n.@.\n...");
  CHECK(terrain.no_wall_between({0.5F, 0.5F}, {2.5F, 0.9F}));
  CHECK(terrain.no_wall_between({1.4F, 2.5F}, {0.5F, 1.8F}));
  CHECK_FALSE(terrain.no_wall_between({1.5F, 2.2F}, {0.5F, 1.2F}));
  CHECK_FALSE(terrain.no_wall_between({2.5F, 1.5F}, {0.5F, 1.5F}));
}

} // namespace skirmish_test
