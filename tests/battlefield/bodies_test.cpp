// Bodies of n x n squares, against a reference that goes through their cells one by one.
#include "battlefield/reference_geometry.hpp"
#include "support/catch.hpp"

#include <map>

namespace battlefield::bodies {
namespace {

using wits::tactician::Skill, wits::tactician::Unit;

struct Yard : wits::tactician::Scene {
  float screen_x = 0; ///< Nothing is seen from or on this column.
  [[nodiscard]] bool in_sight(Vec2 from, Vec2 to) const {
    return from.x != screen_x && to.x != screen_x;
  }
};

using Giant = ai::Tactician<ai::Fixed<ai::ActionHealthTaken, 1>, ai::AimAtGround,
                            ai::Fixed<ai::MovementCategory, 0>, ai::Fixed<ai::TargetCategory, 0>,
                            ai::SquaresWithoutDiagonals<>>;

float steps(Vec2 from, Vec2 to) { return std::abs(from.x - to.x) + std::abs(from.y - to.y); }

std::vector<Vec2> cells_of(Vec2 middle, float radius, int parts = 1) {
  const int last = (static_cast<int>(2 * radius) - 1) * parts;
  std::vector<Vec2> cells;
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      cells.push_back(middle + Vec2{0.5F - radius, 0.5F - radius} +
                      Vec2{static_cast<float>(column), static_cast<float>(row)} *
                          (1 / static_cast<float>(parts)));
    }
  }
  return cells;
}

Vec2 nearest(const std::vector<Vec2>& cells, Vec2 point) {
  return *std::min_element(cells.begin(), cells.end(),
                           [&](Vec2 a, Vec2 b) { return steps(a, point) < steps(b, point); });
}

bool any_pair(const std::vector<Vec2>& these, const std::vector<Vec2>& those, const auto& test) {
  return std::any_of(these.begin(), these.end(), [&](Vec2 one) {
    return std::any_of(those.begin(), those.end(), [&](Vec2 other) { return test(one, other); });
  });
}

/// One use of the actor's only skill. The target is 0 for itself, or for a point on the ground.
struct Use {
  const Yard& yard;
  Vec2 from;
  std::size_t target;
  std::optional<Vec2> ground;
  const Skill& skill = yard.units[0].skills[0];
  std::vector<Vec2> own = cells_of(from, yard.units[0].radius);
  std::vector<Vec2> aimed = ground ? std::vector{*ground} : cells(target);

  [[nodiscard]] std::vector<Vec2> cells(std::size_t unit, int parts = 1) const {
    return cells_of(unit == 0 ? from : yard.units[unit].position, yard.units[unit].radius, parts);
  }

  [[nodiscard]] bool is_clear(Vec2 start, Vec2 end) const {
    const auto is_near = [&](Vec2 point, double radius) {
      return reference::from_segment(reference::spot(point), reference::spot(start),
                                     reference::spot(end)) < radius;
    };
    bool is_blocked = std::any_of(yard.obstacles.begin(), yard.obstacles.end(),
                                  [&](const auto& rock) { return is_near(rock.position, 0.4321); });
    for (std::size_t unit = 1; skill.blockable && unit < yard.units.size(); ++unit) {
      is_blocked = is_blocked || (nearest(cells(unit), end) != end &&
                                  any_pair(cells(unit, 2), {end},
                                           [&](Vec2 point, Vec2) { return is_near(point, 0.45); }));
    }
    return !is_blocked;
  }

  [[nodiscard]] bool is_legal() const {
    const auto is_within = [&](float most) {
      return any_pair(own, aimed, [&](Vec2 a, Vec2 b) { return steps(a, b) <= most; });
    };
    return (target == 0 && !ground) ||
           (is_within(skill.range) && !is_within(skill.least_range - 1) &&
            any_pair(own, aimed, [&](Vec2 a, Vec2 b) { return is_clear(a, b); }) &&
            any_pair(own, aimed, [&](Vec2 a, Vec2 b) { return yard.in_sight(a, b); }));
  }

  [[nodiscard]] bool touches(std::size_t unit) const {
    const Vec2 aim = nearest(aimed, from);
    const auto is_in_circle = [&](const std::vector<Vec2>& centres, float radius) {
      return any_pair(centres, cells(unit), [&](Vec2 a, Vec2 b) { return steps(a, b) <= radius; });
    };
    if (const auto* blast = std::get_if<ai::CircleAroundTarget>(&skill.shape)) {
      return is_in_circle({aim}, blast->radius);
    }
    if (const auto* stomp = std::get_if<ai::CircleAroundCaster>(&skill.shape)) {
      return unit != 0 && is_in_circle(own, stomp->radius);
    }
    if (const auto* line = std::get_if<ai::Line>(&skill.shape)) {
      return unit != 0 && any_pair({nearest(own, aim)}, cells(unit), [&](Vec2 start, Vec2 cell) {
               const Vec2 far = start + (aim == start ? Vec2{1, 0} : aim - start) * 100.F;
               return steps(start, cell) <= skill.range &&
                      reference::from_segment(reference::spot(cell), reference::spot(start),
                                              reference::spot(far)) <= line->half_width + 0.45;
             });
    }
    return unit == target;
  }

  /// None if it is illegal or touches nobody. Each unit has its own health, all of which is taken.
  [[nodiscard]] std::optional<float> score() const {
    std::optional<float> sum;
    for (std::size_t unit = 0; is_legal() && unit < yard.units.size(); ++unit) {
      if (touches(unit)) {
        sum = sum.value_or(0) + yard.units[unit].health * (yard.units[unit].team == 0 ? -1.F : 1);
      }
    }
    return sum;
  }
};

Yard yard_of(Dice& dice) {
  const auto number = [&](int lowest, int highest) {
    return static_cast<float>(dice.whole(lowest, highest));
  };
  Yard yard;
  yard.screen_x = number(-4, 8);
  while (yard.units.size() < 5) {
    const float radius = number(1, 3) / 2;
    const Unit unit{.team = yard.units.size() < 2 ? 0 : 1,
                    .position =
                        Vec2{number(-5, 5), number(-5, 5)} + Vec2{radius - 0.5F, radius - 0.5F},
                    .radius = radius,
                    .health = static_cast<float>(1 << yard.units.size())};
    if (std::none_of(yard.units.begin(), yard.units.end(), [&](const Unit& other) {
          return any_pair(cells_of(unit.position, radius), cells_of(other.position, other.radius),
                          std::equal_to<>{});
        })) {
      yard.units.push_back(unit);
    }
  }
  yard.obstacles = {{{number(-4, 4), number(-4, 4)}, 0.4321F}};
  const std::array<wits::tactician::Shape, 4> shapes{
      ai::SingleTarget{}, ai::CircleAroundTarget{number(0, 2)},
      ai::CircleAroundCaster{number(1, 4)}, ai::Line{0.123F}};
  yard.units[0].skills = {{.shape = shapes[dice.random.below(4)],
                           .range = number(1, 7),
                           .effect = {100},
                           .least_range = number(0, 2),
                           .blockable = dice.random.chance(0.5F)}};
  return yard;
}

TEST_CASE("a big body reaches, is reached, is seen, blocks shots and is hit by any of its cells") {
  Dice dice{wits::Generator{22}};
  std::vector<ai::Bundle> room(20'000);
  std::size_t compared = 0;
  for (int trial = 0; trial < 150; ++trial) {
    CAPTURE(trial);
    const Yard yard = yard_of(dice);
    const Vec2 start = yard.units[0].position;
    const std::vector<Vec2> places{start, start + Vec2{1, 0}, start + Vec2{-2, 1},
                                   start + Vec2{1, -3}};
    const bool is_unaimed =
        std::holds_alternative<ai::CircleAroundCaster>(yard.units[0].skills[0].shape);
    std::map<std::array<std::size_t, 2>, float> expected;
    for (std::size_t place = 0; place < places.size(); ++place) {
      for (const std::size_t target : is_unaimed ? std::vector{0UL} : std::vector{2UL, 3UL, 4UL}) {
        if (const auto score = Use{yard, places[place], target, {}}.score()) {
          expected[{place, target}] = *score;
        }
      }
    }
    std::map<std::array<std::size_t, 2>, float> found;
    const auto bundles = Giant{}.rank(yard, 0, places, memory, room);
    REQUIRE(bundles);
    for (const ai::Bundle& bundle : *bundles) {
      if (bundle.aims_at_ground()) {
        REQUIRE(bundle.aim == Vec2{std::round(bundle.aim.x), std::round(bundle.aim.y)});
        REQUIRE(Use{yard, bundle.destination, 0, bundle.aim}.score() == bundle.score);
      } else if (bundle.acts()) {
        found[{bundle.place, bundle.target}] = bundle.score;
      }
      float taken = 0;
      Giant::for_each_touched(yard, 0, bundle, [&](std::size_t unit) {
        taken += yard.units[unit].health * (unit < 2 ? -1.F : 1);
      });
      REQUIRE(taken == bundle.score);
    }
    REQUIRE(found == expected);
    compared += found.size();
  }
  CHECK(compared > 200);
}

TEST_CASE("a body of more than 16 squares a side is refused") {
  Yard yard{{.units = {{}, {.team = 1, .position = {20, 0}, .radius = 8.5F}}}};
  const std::vector<Vec2> here{{0, 0}};
  std::array<ai::Bundle, 1> best;
  const auto refused = Giant{}.rank(yard, 0, here, memory, best);
  CHECK(refused.error().problem == wits::Problem::over_limit);
  CHECK(refused.error().number == 1);
  yard.units[1].radius = 8;
  CHECK(Giant{}.rank(yard, 0, here, memory, best));
}

} // namespace
} // namespace battlefield::bodies
