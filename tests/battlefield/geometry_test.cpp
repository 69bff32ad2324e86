#include "battlefield/comparison.hpp"

namespace battlefield {
namespace {

template <class Grid>
void check_steps(double size) {
  Dice dice{wits::Generator{1}};
  for (int trial = 0; trial < 3000; ++trial) {
    const std::array from{dice.whole(-900, 900), dice.whole(-900, 900)};
    const std::array way{dice.whole(-30, 30), dice.whole(-30, 30)};
    const int across = std::abs(way[0]);
    const int down = std::abs(way[1]);
    const int expected = Grid::layout == ai::Layout::squares ? std::max(across, down)
                         : Grid::layout == ai::Layout::squares_without_diagonals
                             ? across + down
                             : (across + down + std::abs(way[0] + way[1])) / 2;
    const auto at = [&](int column, int row) {
      return centre_of(Grid::layout, column, row) * static_cast<float>(size) + Vec2{0.3F, 17.1F};
    };
    REQUIRE(Grid::steps(at(from[0], from[1]), at(from[0] + way[0], from[1] + way[1])) ==
            static_cast<float>(expected));
    REQUIRE(wits::distance(Grid::centre(way[0], way[1]), at(way[0], way[1]) - at(0, 0)) <
            1e-4 * size);
  }
}

TEST_CASE("a grid counts whole steps, so rounding loses no attack") {
  check_steps<ai::Squares<0.7>>(0.7);
  check_steps<ai::SquaresWithoutDiagonals<100>>(100);
  check_steps<ai::PointyHexes<1.7320508>>(1.7320508);
  check_steps<ai::FlatHexes<72>>(72);
}

/// The same scene, but that it offers every point of a fine lattice.
struct Latticed : wits::tactician::Scene {
  std::vector<Vec2> points{};
  [[nodiscard]] const std::vector<Vec2>& aim_points(const wits::tactician::Unit&,
                                                    const wits::tactician::Skill&) const {
    return points;
  }
};

using Thrower = ai::Set<ai::Fixed<ai::ActionHealthTaken, 0.02>, ai::Fixed<ai::ActionKill, 1>,
                        ai::Tunables<ai::MoveTowardEnemies>>;

/// The share of scenes in which the stock points score as well as the lattice. A shortfall of a
/// thousandth, which is about a hand's breadth of movement, is let pass.
template <class... Grid>
double share_as_good(std::uint64_t scenes, float spacing, const auto& shape_of) {
  ai::Tactician<Thrower, ai::AimAtGround, Grid...> stock;
  ai::Tactician<Thrower, ai::AimAtGivenPoints, Grid...> given;
  const wits::Pattern rings = wits::Pattern::rings(sizeof...(Grid) == 0 ? 61 : 1);
  double as_good = 0;
  for (std::uint64_t seed = 0; seed < scenes; ++seed) {
    wits::Generator random{seed};
    const auto coordinate = [&](float lowest, float highest) {
      const float value = random.between(lowest, highest);
      return sizeof...(Grid) == 0 ? value : std::round(value);
    };
    const float weight = std::array{0.F, 0.4F, -0.4F}[seed % 3];
    REQUIRE((stock.template set<ai::MoveTowardEnemies>(weight) &&
             given.template set<ai::MoveTowardEnemies>(weight)));
    Latticed scene;
    scene.units.push_back(
        {.move_radius = 2,
         .skills = {{.shape = shape_of(random), .range = coordinate(4, 8), .effect = {40}}}});
    for (std::uint32_t count = 3 + random.below(7); count > 0; --count) {
      scene.units.push_back({.team = random.chance(0.7F) ? 1 : 0,
                             .position = {coordinate(1, 9), coordinate(-4, 4)},
                             .health = random.between(20, 100)});
    }
    for (int x = 0; x < 64; ++x) {
      for (int y = 0; y < 64; ++y) {
        scene.points.push_back(Vec2{static_cast<float>(x - 10), static_cast<float>(y - 32)} *
                               spacing);
      }
    }
    const float found = stock.decide(scene, 0, rings, memory, random)->score;
    as_good += found >= given.decide(scene, 0, rings, memory, random)->score - 1e-3F ? 1 : 0;
  }
  return as_good / static_cast<double>(scenes);
}

TEST_CASE("the stock ground aim does as well as a fine lattice in 99 % of scenes") {
  const auto blast = [](wits::Generator& random) {
    return ai::CircleAroundTarget{random.between(1, 3)};
  };
  const auto line = [](wits::Generator& random) { return ai::Line{random.between(0, 0.6F)}; };
  const auto cone = [](wits::Generator& random) { return ai::Cone{random.between(30, 100)}; };
  const std::uint64_t scenes = effort * effort / 100;
  CHECK(share_as_good(scenes, 0.2F, blast) >= 0.99);
  CHECK(share_as_good(scenes, 0.2F, line) >= 0.99);
  CHECK(share_as_good(scenes, 0.2F, cone) >= 0.99);
  CHECK(share_as_good<ai::Squares<>>(scenes, 1, blast) == 1);
  CHECK(share_as_good<ai::Squares<>>(scenes, 1, line) >= 0.99);
  CHECK(share_as_good<ai::Squares<>>(scenes, 1, cone) >= 0.99);
}

} // namespace
} // namespace battlefield
