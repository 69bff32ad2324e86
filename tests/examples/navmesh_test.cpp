#include "engines/navmesh/courtyard.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>

namespace navmesh_test {

using namespace navmesh;
using wits::Bundle;

float apart(Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y); }

/// No walk is shorter than this: a straight line, or one that bends at the nearer post of the gap.
float least_walk(Vec2 from, Vec2 to) {
  if ((from.x < 12) == (to.x < 12)) {
    return apart(from, to);
  }
  const float crossing = from.y + (to.y - from.y) * (12 - from.x) / (to.x - from.x);
  const Vec2 gap{12, std::clamp(crossing, 9.F, 12.F)};
  return apart(from, gap) + apart(gap, to);
}

bool is_on_floor(Vec2 point) {
  const bool in_wall = std::abs(point.x - 12) < 0.5F && (point.y < 9 || point.y > 12);
  return !in_wall && point.x > 0 && point.x < 24 && point.y > 0 && point.y < 14;
}

struct Unchecked : Courtyard {
  static bool walkable(const wits::tactician::Unit& /*actor*/, Vec2 /*point*/) { return true; }
  static bool in_sight(Vec2 /*from*/, Vec2 /*to*/) { return true; }
};

struct Hunt {
  NavMesh mesh{courtyard_level, 0.5F};
  Courtyard scene = courtyard(mesh);
  wits::Pattern pattern = wits::Pattern::rings(1024);
  std::vector<std::byte> scratch = std::vector<std::byte>(wits::tactician::scratch_size());
  wits::Generator generator{1};

  Bundle decide() {
    const auto bundle = Hunter{}.decide(scene, 0, pattern, scratch, generator);
    REQUIRE(bundle);
    return *bundle;
  }
};

TEST_CASE_METHOD(Hunt, "a route goes through the gap, and there is none into the wall") {
  // A body of radius 0.5 rounds the posts at about (11, 9.5) and (13, 9.5).
  CHECK(mesh.route({6, 2}, {18, 2}).length() == Approx(2 * std::hypot(5, 7.5) + 2).margin(0.6));
  CHECK(mesh.route({2, 2}, {5, 6}).length() == Approx(5));
  CHECK(mesh.route({2, 2}, {12, 2}).count == 0);
  CHECK(mesh.route({2, 2}, {-1, 2}).count == 0);
  CHECK(mesh.is_clear({6, 10.5F}, {18, 10.5F}));
  CHECK_FALSE(mesh.is_clear({6, 2}, {18, 2}));
  CHECK_THROWS_WITH((NavMesh{courtyard_level, 10}), "Recast could not make the polygons");
}

TEST_CASE_METHOD(Hunt, "the hunter goes round the wall, and asks about few positions") {
  int turns = 0;
  for (Bundle bundle; !bundle.acts(); ++turns) {
    REQUIRE(turns < 5); // It is under 23 metres to the quarry, at 5 a turn.
    bundle = decide();
    CHECK(is_on_floor(bundle.destination));
    CHECK(least_walk(scene.units[0].position, bundle.destination) <= 5.001F);
    scene.units[0].position = bundle.destination;
  }
  CHECK(scene.units[0].position.x > 12.5F);
  CHECK(mesh.routes + mesh.rays < turns * 1024 / 20);
}

TEST_CASE_METHOD(Hunt, "a hunter and a quarry may stand against a wall, where the mesh has ended") {
  scene.units[0].position = GENERATE(Vec2{3, 2}, Vec2{11.2F, 2});
  scene.units[1].position = GENERATE(Vec2{12.8F, 2}, Vec2{23.7F, 0.3F});
  int turns = 0;
  for (Bundle bundle; !bundle.acts(); ++turns) {
    REQUIRE(turns < 6); // It is under 28 metres to the quarry, at 5 a turn.
    bundle = decide();
    CHECK(is_on_floor(bundle.destination));
    scene.units[0].position = bundle.destination;
  }
  CHECK(scene.units[0].position.x > 12.5F);
}

TEST_CASE_METHOD(Hunt, "the choice is the one that asking about every position would give") {
  // From the last three, the quarry is within a straight move and a shot, but behind the wall.
  const Vec2 start = GENERATE(Vec2{3, 2}, Vec2{20, 12}, Vec2{10, 10}, Vec2{10.5F, 3}, Vec2{9, 7});
  scene.units[0].position = start;
  scene.units[1].position = {14, 5};

  std::vector<Bundle> room(2 * pattern.size());
  const auto ranked = Hunter{}.rank(Unchecked{scene}, 0, pattern, scratch, room);
  REQUIRE(ranked);
  std::vector<Bundle> legal;
  std::copy_if(ranked->begin(), ranked->end(), std::back_inserter(legal), [&](const Bundle& one) {
    return scene.walkable(scene.units[0], one.destination) &&
           (!one.acts() || scene.in_sight(one.destination, scene.units[1].position));
  });
  REQUIRE(legal.size() < ranked->size());

  const Bundle bundle = decide();
  CHECK(bundle == legal.at(0));
  CHECK(least_walk(start, bundle.destination) <= 5.001F);
}

} // namespace navmesh_test
