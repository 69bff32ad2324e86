// Large bodies, scenes that have a board, and foes that cannot be reached.
#include "board/random_map.hpp"
#include "planner/stage.hpp"

namespace board_test {

using namespace stage;
namespace plain = board_reference;
using board::Body;

struct Walker : Character {
  int mover = 0;

  explicit Walker(const Body& body, int side)
      : Character{.team = side,
                  .position = body.cell,
                  .action_points = 99,
                  .abilities = {sword},
                  .radius = static_cast<float>(body.size) / 2},
        mover{body.kind} {}
};

template <class Map>
struct BoardScene {
  const Map* board;
  std::vector<Walker> units = {};
};

/// The plan of the first body against the others must be the cheapest that the reference allows.
int check_nearest(const plain::Map& map, const std::vector<Body>& bodies, auto scene, bool shoots) {
  const auto any_pair = [&](Cell cell, const auto& test) {
    bool holds = false;
    for (const Body& foe : std::span{bodies}.subspan(1)) {
      for (const Cell theirs : plain::Map::cells_of(foe)) {
        for (const Cell own : plain::Map::cells_of(bodies[0].at(cell))) {
          holds = holds || test(own, theirs);
        }
      }
    }
    return holds;
  };
  const auto hits = [&](Cell own, Cell theirs) {
    const double distance = map.is_hex() ? map.depth(own, theirs) : map.apart(own, theirs);
    return shoots ? distance <= bow.range && map.sees(own, theirs) : map.adjacent(own, theirs);
  };
  const auto costs = map.costs_from({bodies[0].cell}, [&](Cell from) {
    std::vector<plain::Step> steps = map.steps(bodies[0].at(from));
    std::erase_if(steps,
                  [&](const plain::Step& step) { return any_pair(step.to, std::equal_to{}); });
    return steps;
  });
  double least = plain::never;
  for (std::size_t at = 0; at < costs.size(); ++at) {
    least = costs[at] < least && any_pair(map.cell_at(at), hits) ? costs[at] : least;
  }

  for (const Body& body : bodies) {
    scene.units.push_back(Walker{body, scene.units.empty() ? 0 : 1});
  }
  scene.units[0].abilities = {shoots ? bow : sword};
  const Planner<Fixed<Attack, 50>, Fixed<RangedAttack, 50>> ai;
  std::vector<std::byte> scratch(ai.scratch_size(scene));
  Generator generator;
  const auto plan = ai.decide(scene, 0, {99}, scratch, generator);
  if (least == plain::never) {
    REQUIRE(plan.error().problem == Problem::no_option);
    return 0;
  }
  REQUIRE(plan);
  REQUIRE(plan->cost - plan->use_cost == Approx(least).margin(0.002).epsilon(0.001));
  REQUIRE(bodies.at(static_cast<std::size_t>(plan->target)).contains(plan->aim));
  Cell from = bodies[0].cell;
  for (const Cell to : walked(*plan)) {
    REQUIRE(std::ranges::count(map.steps(bodies[0].at(std::exchange(from, to))), to,
                               &plain::Step::to) > 0);
  }
  return 1;
}

TEMPLATE_TEST_CASE("a Planner obeys its scene's board, with bodies of any size", "", plain::Storeys,
                   plain::FlatHexes) {
  int plans = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    plain::RandomMap<TestType> made{seed};
    if (const std::vector<Body> bodies = made.bodies_that_fit(4); !bodies.empty()) {
      const BoardScene<typename TestType::Type> scene{&made.board};
      plans += check_nearest(made.map, bodies, scene, made.random.chance(0.5F));
    }
  }
  CHECK(plans > 40);
}

/// Its costs are fractions, of which the least is not 1.
struct Moor {
  const plain::Map* map;
  mutable int reads = 0;

  [[nodiscard]] int columns() const { return map->columns; }
  [[nodiscard]] int rows() const { return map->rows; }
  [[nodiscard]] float walk_cost(int x, int y) const {
    ++reads;
    return map->admits({x, y}, 0) ? map->cost({x, y}, 0) : 0;
  }
  [[nodiscard]] bool blocks_sight(int x, int y) const { return map->is_opaque({x, y}); }
};

struct MoorScene {
  Moor grid;
  std::vector<Walker> units = {};
};

TEST_CASE("on a game's own grid, bodies of any size take the shortest walk at any costs") {
  struct Rough : plain::Kind<plain::Rules{.long_diagonals = true}, board::Costs> {};
  int plans = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    plain::RandomMap<Rough> made{seed};
    for (plain::Map::Tile& tile : made.map.tiles) {
      tile.ground = tile.costs[0] < infinity ? tile.ground : board::Ground::water;
    }
    if (const std::vector<Body> bodies = made.bodies_that_fit(4); !bodies.empty()) {
      plans += check_nearest(made.map, bodies, MoorScene{{&made.map}}, false);
    }
  }
  CHECK(plans > 40);
}

TEST_CASE("the Planner finds the least cost itself, and reads a map once to rule a foe out") {
  plain::Map map{200, 200, {}};
  for (plain::Map::Tile& tile : map.tiles) {
    tile.costs[0] = 0.6F;
  }
  MoorScene scene{{&map}, {Walker{{{3, 3}}, 0}, Walker{{{190, 150}}, 1}}};
  scene.units[0].abilities = {std::array{sword, bow, fireball}[GENERATE(0U, 1U, 2U)]};
  const Mage::With<Fixed<RangedAttack, 50>> ai;
  std::vector<std::byte> scratch(ai.scratch_size(scene));
  Generator generator;
  CHECK(ai.decide(scene, 0, {6}, scratch, generator));
  CHECK(std::exchange(scene.grid.reads, 0) < 200 * 200 * 3); // A flood reads each cell 8 times.
  for (std::size_t at = 0; at < map.tiles.size(); ++at) {
    if (map.depth(map.cell_at(at), {190, 150}) == 2) {
      map.tiles[at].ground = board::Ground::wall;
    }
  }
  CHECK(ai.decide(scene, 0, {6}, scratch, generator).error().problem == Problem::no_option);
  CHECK(scene.grid.reads < 200 * 200 * 5 / 4);
}

TEST_CASE("on open ground too, a foe that is walled in costs little more than one reading") {
  struct Plain {
    int columns = 200;
    int rows = 200;
    mutable int reads = 0;

    static bool blocks_sight(int x, int y) {
      return std::max(std::abs(x - 190), std::abs(y - 95)) == 2;
    }
    [[nodiscard]] int walk_cost(int x, int y) const {
      ++reads;
      return blocks_sight(x, y) ? 0 : 1;
    }
  };
  const struct {
    Plain grid;
    std::vector<Walker> units{Walker{{{3, 3}}, 0}, Walker{{{190, 95}}, 1}};
  } scene{};
  std::vector<std::byte> scratch(only<Attack>.scratch_size(scene));
  Generator generator;
  CHECK(only<Attack>.decide(scene, 0, {6}, scratch, generator).error().problem ==
        Problem::no_option);
  CHECK(scene.grid.reads < 200 * 200 * 5 / 4);
}

TEST_CASE("a board's harm is danger") {
  using Map = board::Board<board::Harm>;
  Map map = *Map::make(5, 2);
  REQUIRE((map.set_harm({2, 0}, 3) && map.set_harm({2, 1}, 2)));
  const BoardScene<Map> scene{&map, {Walker{{{0, 0}}, 0}, Walker{{{4, 0}}, 1}}};
  std::vector<std::byte> scratch(only<Attack>.scratch_size(scene));
  Generator generator;
  const Plan plan = *only<Attack>.decide(scene, 0, {6}, scratch, generator);
  CHECK((plan.cost == 3 + 2 && plan.danger == 2));
  REQUIRE(map.set({4, 0}, board::Ground::wall));
  const Error error = only<Attack>.decide(scene, 0, {6}, scratch, generator).error();
  CHECK((error.problem == Problem::bad_input && error.number == 1));
}

/// The unit with this index is 2 by 2, and its letter marks its top left cell.
Stage with_ogre(std::size_t unit, const std::vector<std::string>& rows,
                std::vector<GridAbility> abilities = {sword}) {
  Stage stage{rows, std::move(abilities)};
  stage.units[unit].radius = 1;
  return stage;
}

TEST_CASE("a large body walks only where it fits, and strikes from any of its cells") {
  CHECK(with_ogre(0, {"@.....f", "......."}).choice(Warrior{}).destination == Cell{4, 0});
  CHECK(with_ogre(0, {".....@.", "f......"}).choice(Warrior{}).destination == Cell{1, 0});
  CHECK(with_ogre(0, {"@..#..f", "......."}).problem(Warrior{}) == Problem::no_option);
  CHECK(with_ogre(0, {"@.....f", "..3...."}).choice(Warrior{}).cost == 3 + 3 + 1 + 1 + 2);
  CHECK(with_ogre(0, {"@.....f", "...^..."}).choice(Warrior{}).danger == 20);
  Stage queue = with_ogre(0, {"@.....f", "....a.."});
  CHECK(walked(queue.choice(Warrior{})).back() == Cell{2, 0});
}

TEST_CASE("a large body blocks, and is hit, healed and feared by any of its cells") {
  const Plan blow = with_ogre(1, {"f....", "....@"}).choice(Warrior{});
  CHECK((blow.destination == Cell{2, 1} && blow.aim == Cell{1, 1}));
  CHECK(with_ogre(1, {"f.#..", "....@"}, {bow}).choice(Archer{}).cost == bow.cost);
  CHECK(with_ogre(1, {"f......@", "........"}, {fireball}).choice(Mage{}).aim == Cell{2, 0});
  CHECK(with_ogre(1, {"a.~~~~~~", "..f~~@~~", "~~~~~~~~"}, {fireball}).choice(Mage{}).aim ==
        Cell{3, 1});

  Stage healer = with_ogre(1, {"a..@", "...."}, {prayer});
  healer.units[1].health = 10;
  CHECK(healer.choice(Priest{}).cost == prayer.cost);

  Stage screened = with_ogre(1, {"~a.~~", "@..~f"}, {bow});
  screened.units[0].abilities[0].blockable = true;
  CHECK(screened.problem(only<RangedAttack>) == Problem::no_option);

  // The foe walks 4 cells and strikes, from its right-hand column.
  Stage coward = with_ogre(1, {"f....@......", "............"});
  coward.units[0].health = 1;
  CHECK(coward.choice(only<Flee>).destination == Cell{7, 0});
}

TEST_CASE("a body that does not fit, or has no size, is reported") {
  Stage stage{{"@.f.", "...#"}};
  const auto [radius, problem] = GENERATE(table<float, Problem>({{1.F, Problem::bad_input},
                                                                 {1.5F, Problem::bad_input},
                                                                 {-1.F, Problem::bad_input},
                                                                 {NAN, Problem::bad_input},
                                                                 {INFINITY, Problem::over_limit}}));
  stage.units[1].radius = radius;
  CHECK((stage.problem(Warrior{}) == problem && stage.decide(Warrior{}).error().number == 1));
}

} // namespace board_test
