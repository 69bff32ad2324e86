#include "games/common/text.hpp"
#include "games/dungeon/play.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <set>

namespace dungeon_test {

struct Referee : dungeon::Watcher {
  int rounds = 0;
  int fouls = 0;
  int last_blow = 0;     ///< Its round, or 0 before the first.
  int longest_quiet = 0; ///< The most rounds between two blows.
  std::set<std::string_view> actions;
  std::set<int> survivors;

  void round_begins(const dungeon::World& /*world*/, int round) override {
    rounds = round;
    last_blow = round == 1 ? 0 : last_blow;
  }

  void health_changed(const dungeon::World& /*world*/, std::size_t /*unit*/, int change) override {
    if (change < 0) {
      longest_quiet = std::max(longest_quiet, last_blow > 0 ? rounds - last_blow : 0);
      last_blow = rounds;
    }
  }

  void acts(const dungeon::World& world, std::size_t actor, const wits::Plan& plan) override {
    actions.insert(plan.name);
    for (const wits::Step& step : plan.steps) {
      if (step.kind == wits::Step::Kind::walk) {
        fouls += world.grid->at(step.cell.x, step.cell.y) == common::Tile::ground ? 0 : 1;
        for (const dungeon::Fighter& other : world.units) {
          fouls += other.health > 0 && other.position == step.cell ? 1 : 0;
        }
      }
    }
    fouls += world.units[actor].health > 0 ? 0 : 1;
  }

  void fight_ended(const dungeon::World& world) override {
    survivors.clear();
    for (const dungeon::Fighter& fighter : world.units) {
      if (fighter.health > 0) {
        survivors.insert(fighter.team);
      }
    }
  }
};

common::TileMap corridor(const std::string& row) {
  return common::parse_map(fmt::format("type octile\nheight 1\nwidth {}\nmap\n{}", row.size(), row),
                           "corridor");
}

TEST_CASE("on every map, fights are fought out with no long lull, by legal moves of every kind") {
  for (const auto& file : support::files_in(support::maps_folder(), ".map")) {
    CAPTURE(file);
    const common::TileMap map = common::load_map(file);
    Referee referee;
    int collapses = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      const common::Outcome outcome = dungeon::play(map, seed, {}, &referee);
      CHECK(referee.survivors == std::set{outcome.winner});
      collapses += referee.rounds >= dungeon::collapse_round ? 1 : 0;
    }
    // The dying flee after each blow until their patience runs out, so a rare fight is slow.
    CHECK(collapses <= 1);
    CHECK(referee.longest_quiet <= 3 * static_cast<int>(wits::Patience::by_default));
    CHECK(referee.fouls == 0);
    CHECK(referee.actions.size() == 7);
  }
}

TEST_CASE("even two sides of cowards fight it out before the roof falls") {
  dungeon::Minds cowards;
  wits::for_each_part(cowards, [](dungeon::Mind& mind) {
    REQUIRE(mind.set<wits::FleeThreshold>(0.4F));
    REQUIRE(mind.set<wits::PanicThreshold>(0.4F));
  });
  const common::TileMap map = common::load_map(support::source_folder() / "examples/maps/hall.map");
  Referee referee;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    dungeon::play(map, seed, {cowards, cowards}, &referee);
    CHECK(referee.rounds < dungeon::collapse_round);
  }
}

TEST_CASE("a seed decides a fight") {
  const common::TileMap map = common::load_map(support::source_folder() / "examples/maps/hall.map");
  CHECK(dungeon::play(map, 1).hash == dungeon::play(map, 1).hash);
  CHECK(dungeon::play(map, 1).hash != dungeon::play(map, 2).hash);
}

TEST_CASE("a side's AIs can be replaced, and even two idle sides come to an end") {
  const common::TileMap map = common::load_map(support::source_folder() / "examples/maps/hall.map");
  dungeon::Minds idle;
  wits::for_each_part(idle, [](dungeon::Mind& mind) { mind = {}; });
  CHECK(dungeon::play(map, 1, {idle, {}}).winner == 1);
  CHECK(dungeon::play(map, 1, {{{}, idle}}).winner == 0);
  CHECK(dungeon::play(map, 1, {idle, idle}).turns > 12 * dungeon::collapse_round);
}

TEST_CASE("a dungeon needs twelve connected cells") {
  CHECK(dungeon::play(corridor("..@............"), 1).turns > 0);
  CHECK_THROWS_WITH(dungeon::play(corridor("...........@..........."), 1),
                    "too little room: the 12 fighters need as many cells of connected ground, but "
                    "the map's largest area has 11");
  CHECK_THROWS_AS(dungeon::play(corridor("@W"), 1), common::InputError);
}

} // namespace dungeon_test
