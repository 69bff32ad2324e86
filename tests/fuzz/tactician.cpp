#include "fuzz/fuzz.hpp"
#include "fuzz/numbers.hpp"
#include "fuzz/witness.hpp"

#include <wits/tactician.hpp>

#include <cmath>

namespace fuzz {
namespace fuzzed_tactician {

using namespace wits::tactician;
namespace tactician = wits::tactician;

/// A cliff runs along one x.
struct Clifftop : Scene {
  float cliff = 0;
  float detour = 1;

  [[nodiscard]] bool walkable(const Unit& /*actor*/, Vec2 point) const { return point.x < cliff; }
  [[nodiscard]] float path_distance(const Unit& actor, Vec2 from) const {
    return Scene::path_distance(actor, from) * (from.y > 0 ? detour : 1);
  }
};

Vec2 point_from(Numbers& numbers) { return {numbers.real(-8, 8), numbers.real(-8, 8)}; }

Skill skill_from(Numbers& numbers) {
  const float size = numbers.real(0, 4);
  const std::array<Shape, 5> shapes{SingleTarget{}, CircleAroundTarget{size},
                                    CircleAroundCaster{size}, Line{size}, Cone{size * 90}};
  return {shapes[numbers.below(shapes.size())],
          numbers.real(0, 12),
          {!numbers.one_in(4), numbers.one_in(3), numbers.one_in(3), numbers.one_in(5)},
          numbers.one_in(2),
          numbers.real(0, 4),
          {numbers.real(0, 80), numbers.real(0, 16), numbers.real(0, 32), numbers.byte() % 4,
           numbers.byte() % 4, numbers.byte() % 4, numbers.byte() % 4, numbers.one_in(4),
           numbers.one_in(4)}};
}

Clifftop scene_from(Numbers& numbers) {
  Clifftop scene{{}, numbers.real(-4, 12), numbers.real(1, 3)};
  scene.units.resize(1 + numbers.below(6));
  for (Unit& unit : scene.units) {
    unit = {numbers.whole(0, 2), point_from(numbers),   numbers.real(0, 1),  numbers.real(0, 8),
            numbers.real(0, 96), numbers.real(50, 130), numbers.byte() % 4,  numbers.byte() % 4,
            numbers.one_in(2),   numbers.real(0, 4),    numbers.whole(-1, 5)};
  }
  for (std::size_t left = numbers.below(4); left > 0; --left) {
    scene.units[0].skills.push_back(skill_from(numbers));
  }
  for (std::size_t left = numbers.below(3); left > 0; --left) {
    scene.obstacles.push_back({point_from(numbers), numbers.real(0, 2)});
  }
  for (std::size_t left = numbers.below(3); left > 0; --left) {
    scene.charges.push_back({numbers.whole(0, 2), point_from(numbers), numbers.real(0, 12),
                             numbers.whole(-1, 3), numbers.one_in(2)});
  }
  return scene;
}

Pattern pattern_from(Numbers& numbers) {
  if (!numbers.one_in(4)) {
    return Pattern::rings(1 + numbers.below(80));
  }
  std::vector<Vec2> offsets(numbers.below(6));
  for (Vec2& offset : offsets) {
    offset = {numbers.real(-0.7F, 0.7F), numbers.real(-0.7F, 0.7F)};
  }
  return Pattern::of(offsets);
}

/// How far the distance is past `limit`, or short of it. It is 0 where rounding could explain it.
double excess(Vec2 from, Vec2 to, double limit) {
  const double past = std::hypot(double{from.x} - to.x, double{from.y} - to.y) - limit;
  const double rounding = 1e-4 * (1 + std::hypot(from.x, from.y) + std::hypot(to.x, to.y));
  return std::abs(past) < rounding ? 0 : past;
}

void expect_legal(const Bundle& bundle, const Clifftop& scene) {
  const Unit& actor = scene.units[0];
  const Vec2 there = bundle.destination;
  expect(bundle.score > -infinity, "a score of NaN or minus infinity never wins");
  expect(std::isfinite(there.x) && std::isfinite(there.y), "a destination is a place");
  if (bundle.moves) {
    expect(excess(actor.position, there, actor.move_radius) <= 0, "a move is within the radius");
    expect(scene.walkable(actor, there), "a move ends on ground that the game allows");
    for (const Obstacle& obstacle : scene.obstacles) {
      expect(excess(there, obstacle.position, obstacle.radius + actor.radius) >= 0,
             "a move ends clear of obstacles");
    }
  } else {
    expect(there == actor.position, "a unit that does not move stays");
  }
  if (bundle.acts()) {
    const Skill& skill = actor.skills.at(bundle.skill);
    const Unit& target = scene.units.at(bundle.target);
    if (bundle.target != 0) {
      expect(excess(there, target.position, skill.range) <= 0, "a target is in range");
      expect(target.health > 0
                 ? (target.team == actor.team ? skill.targets.allies : skill.targets.foes)
                 : skill.targets.fallen,
             "a target is of a side that the skill may be aimed at");
    }
  }
}

} // namespace fuzzed_tactician

void ask_tactician(std::string_view bytes) {
  using namespace fuzzed_tactician;
  Numbers numbers{bytes};
  const Pattern pattern = pattern_from(numbers);
  const Clifftop scene = scene_from(numbers);
  TunableTactician ai;
  numbers.tune(ai, -4, 4);
  std::vector<std::byte> scratch(
      tactician::scratch_size({pattern.size(), scene.units.size(), scene.units[0].skills.size(),
                               scene.obstacles.size(), scene.charges.size()}));

  std::vector<Generator> generators(3);
  const Result<Bundle> bundle = ai.decide(scene, 0, pattern, scratch, generators[0]);
  expect_explained(bundle);
  if (bundle) {
    expect_legal(*bundle, scene);
  }

  Decision spread = ai.start(scene, 0, pattern, scratch, generators[1]);
  while (!spread.advance(2)) {
    if (const Result<Bundle>& so_far = spread.best_so_far(); so_far && so_far->acts()) {
      expect_legal(*so_far, scene);
    }
  }
  expect(same(spread.finish(), bundle), "a decision across frames ends on the same pick");

  expect(same(ai.decide(scene, 0, pattern, scratch, generators[2],
                        Witness{numbers.all(), ai, scene, 0}),
              bundle),
         "the traced search, which prunes nothing, makes the same pick");
}

} // namespace fuzz
