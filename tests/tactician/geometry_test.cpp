#include "support/catch.hpp"
#include "tactician/world.hpp"

#include <numbers>

namespace geometry_test {

using namespace wits::tactician;
namespace tactician = wits::tactician;

TEST_CASE("rings hold the start, and cover the disc evenly") {
  const auto count = GENERATE(as<std::size_t>{}, 1, 2, 7, 256, 1024);
  const Pattern pattern = Pattern::rings(count);
  REQUIRE(pattern.size() == count);
  int starts = 0;
  float farthest = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const float out = distance(pattern[index], Vec2{0, 0});
    starts += out == 0 ? 1 : 0;
    farthest = larger(farthest, out);
  }
  CHECK(starts == 1);
  CHECK(farthest <= 1);
  CHECK(farthest == Approx(count > 1 ? 1 : 0).margin(1e-4));

  // Evenly spread, each position has a square of side sqrt(pi / count) to itself.
  const float side = std::sqrt(std::numbers::pi_v<float> / static_cast<float>(count));
  Generator random{1};
  for (int round = 0; round < 200; ++round) {
    const Vec2 point = wits::tactician::detail::direction_at(random.fraction()) * random.fraction();
    float gap = infinity;
    for (std::size_t index = 0; index < count; ++index) {
      gap = smaller(gap, distance(point, pattern[index]));
    }
    REQUIRE(gap < 0.85F * side);
  }
}

TEST_CASE("our own sine matches the standard one") {
  for (int step = 0; step <= 100; ++step) {
    const Vec2 direction = wits::tactician::detail::direction_at(step / 100.);
    CHECK(direction.x == Approx(std::cos(step * std::numbers::pi / 50)).margin(1e-7));
    CHECK(direction.y == Approx(std::sin(step * std::numbers::pi / 50)).margin(1e-7));
  }
}

TEST_CASE("a circle touches a body that overlaps it") {
  const auto touches = CircleAroundTarget{2}.area(Vec2{9, 9}, Vec2{1, 1}, 0);
  CHECK(touches({{1, 3.4F}, 0.5F}));
  CHECK_FALSE(touches({{1, 3.6F}, 0.5F}));
}

TEST_CASE("a line runs through its target to the end of its range") {
  const auto touches = Line{1}.area(Vec2{1, 1}, Vec2{1, 3}, 8);
  CHECK(touches({{2.4F, 7}, 0.5F}));
  CHECK_FALSE(touches({{2.6F, 7}, 0.5F}));
  CHECK(touches({{1, 10.4F}, 0.5F}));
  CHECK_FALSE(touches({{1, 10.6F}, 0.5F}));
  CHECK_FALSE(touches({{1, -0.6F}, 0.5F}));
}

TEST_CASE("a cone opens by its angle") {
  const auto quarter = Cone{90}.area(Vec2{0, 0}, Vec2{2, 0}, 5);
  CHECK(quarter({{3, -2.9F}, 0}));
  CHECK_FALSE(quarter({{3, 3.1F}, 0}));
  CHECK(quarter({{2, 3}, 0.72F})); // 0.707 from the edge
  CHECK_FALSE(quarter({{2, 3}, 0.69F}));
  CHECK_FALSE(quarter({{5.6F, 0}, 0.5F}));
  CHECK_FALSE(quarter({{-1, 0}, 0.5F}));

  CHECK(Cone{300}.area(Vec2{0, 0}, Vec2{2, 0}, 5)({{-2, 2}, 0}));
  CHECK_FALSE(Cone{300}.area(Vec2{0, 0}, Vec2{2, 0}, 5)({{-2, 1}, 0}));
  CHECK(Cone{360}.area(Vec2{0, 0}, Vec2{2, 0}, 5)({{-2, 0}, 0}));
}

template <class Shape>
void check_spread(const Shape& shape) {
  Generator random{3};
  const auto point = [&] { return Vec2{random.between(-5, 5), random.between(-5, 5)}; };
  int missed = 0;
  int ruled_out = 0;
  for (int round = 0; round < 100'000; ++round) {
    const Vec2 from = point();
    const Vec2 centre = from + point() * 0.2F;
    const Vec2 aim = point();
    const Disc<float> unit{point(), random.between(0, 1)};
    const bool may_touch =
        shape.spread(Disc<float>{centre, distance(from, centre) + 1e-4F}, aim, 6)(unit);
    missed += !may_touch && shape.area(from, aim, 6)(unit) ? 1 : 0;
    ruled_out += may_touch ? 0 : 1;
  }
  CHECK(missed == 0);
  CHECK(ruled_out > 15'000);
}

TEST_CASE("a shape's spread holds every cast from its disc") {
  check_spread(Line{0.7F});
  for (const float degrees : {1.F, 50.F, 120.F, 180.F, 250.F}) {
    CAPTURE(degrees);
    check_spread(Cone{degrees});
  }
}

template <class Shape>
void check_sure_hits(const Shape& shape) {
  Generator random{5};
  const auto point = [&] { return Vec2{random.between(-5, 5), random.between(-5, 5)}; };
  int wrong = 0;
  int sure = 0;
  for (int round = 0; round < 200'000; ++round) {
    const Vec2 from = point();
    const Vec2 centre = from + point() * random.between(0, 0.4F);
    const Vec2 aim = point();
    const Disc<float> unit{point(), random.between(0, 1)};
    const Disc<float> region{centre, distance(from, centre) + 1e-4F};
    const bool is_sure = wits::tactician::detail::sure_hits(shape, region, aim, 6)(unit);
    wrong += is_sure && !shape.area(from, aim, 6)(unit) ? 1 : 0;
    sure += is_sure ? 1 : 0;
  }
  CHECK(wrong == 0);
  CHECK(sure > 1000);
}

TEST_CASE("a sure hit is a hit from anywhere in its disc") {
  check_sure_hits(Line{0.7F});
  for (const float degrees : {20.F, 60.F, 120.F, 179.F}) {
    CAPTURE(degrees);
    check_sure_hits(Cone{degrees});
  }
}

TEST_CASE("a game can list whom a skill touches") {
  const Skill lance{.shape = Line{0.2F}, .range = 6};
  const Scene scene{.units = {{.position = {9, 9}},
                              {.position = {2, 0}},
                              {.position = {5, 0.5F}},
                              {.position = {5, 2}}}};
  std::vector<std::size_t> touched;
  for_each_touched(scene, lance, 0, {0, 0}, 1, [&](std::size_t unit) { touched.push_back(unit); });
  CHECK(touched == std::vector<std::size_t>{1, 2});
}

} // namespace geometry_test
