// A game with every fact that a Tactician reads, and seeded scenes of it.
//
// Its cells are whole numbers, and its chances and weights are quarters. Every sum is then exact,
// so a reference that adds in another order still has the very same scores and ties.
#pragma once

#include <wits/tactician.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <variant>
#include <vector>

namespace battlefield {

namespace ai = wits::tactician;
using ai::Vec2;

struct Tile {
  Vec2 position{};
  int height = 0;
  float cost = 0;
  float cover = 0;
  float exposure = 0;
};

inline int height_of(const Tile& tile) { return tile.height; }
inline int height_of(Vec2 point) { return static_cast<int>(std::abs(point.x + 2 * point.y)) % 3; }

struct Outcome {
  float chance = 1;
  float damage = 0;
  float healing = 0;
  unsigned adds_debuffs = 0;
  float on_actor = 0;
  float counter = 0;
  float most_chance = 1;
};

// [touches]
/// Strikes every unit that is as far along x as its aim, and from high ground also those beside
/// them.
struct Volley {
  static bool touches(const auto& cast, const auto& /*unit*/, Vec2 position) {
    return std::abs(position.x - cast.aim.x) < (height_of(cast.place) > 1 ? 1.2F : 0.2F);
  }
};
// [/touches]

struct Skill {
  std::variant<ai::SingleTarget, ai::CircleAroundTarget, ai::CircleAroundCaster, ai::Line, ai::Cone,
               Volley>
      shape{};
  float range = 1;
  float least_range = 0;
  ai::Targets targets{.foes = true};
  bool needs_sight = true;
  bool blockable = false;
  bool aims_at_ground = true;
  bool ends_turn = false;
  float cost = 1;
  float price = 0;
  float cooldown = 0;
  int uses_left = -1;
  std::array<Outcome, 2> outcomes{Outcome{}, Outcome{.chance = 0}};
  float height_bonus = 0; ///< More damage for each level of the place.
};

struct Unit {
  static constexpr float max_health = 8;
  int team = 0; ///< 0 and 1 are allies, 2 foes, 3 neutral and 4 unseen.
  Vec2 position{};
  float radius = 0.37F;
  float health = 8;
  unsigned debuffs = 0;
  float move_radius = 4;
  float action_points = 3;
  std::vector<Skill> skills{};
};

/// All but the simulation.
struct Field {
  std::vector<Unit> units{};
  std::vector<ai::Obstacle> obstacles{};
  std::vector<ai::Wall> walls{};
  std::vector<Vec2> marks{};
  float fog_from = wits::infinity; ///< Nothing is seen from past this x.

  static ai::Stance stance(const Unit& actor, const Unit& unit) {
    using enum ai::Stance;
    return unit.team > 2 ? (unit.team == 3 ? neutral : unseen)
                         : (unit.team / 2 == actor.team / 2 ? ally : foe);
  }
  [[nodiscard]] bool in_sight(Vec2 from, Vec2 /*to*/) const { return from.x <= fog_from; }
  [[nodiscard]] const std::vector<Vec2>& aim_points(const Unit&, const Skill&) const {
    return marks;
  }

  // For a Pattern, whose places have no members.
  static float cover(const Unit& /*actor*/, Vec2 point) { return point.y > 0 ? 0.5F : 0; }
  static float cost(const Unit& actor, Vec2 point) {
    return way_cost(actor, actor.position, point);
  }

  static float way_cost(const Unit& /*actor*/, const auto& from, const auto& to) {
    const Vec2 way = at(to) - at(from);
    return std::round(std::abs(way.x) + std::abs(way.y) + 0.01F) / 2;
  }

  static Vec2 at(Vec2 point) { return point; }
  static Vec2 at(const Tile& tile) { return tile.position; }
};

/// Each level moves a quarter of chance to the second outcome, while the first has any.
struct ChancyField : Field {
  static std::array<Outcome, 2> simulate(const Unit& /*actor*/, const Skill& skill,
                                         const Unit& /*unit*/) {
    auto outcomes = skill.outcomes;
    outcomes[0].most_chance = outcomes[0].chance;
    outcomes[1].most_chance = outcomes[1].chance + std::min(outcomes[0].chance, 0.5F);
    return outcomes;
  }
  static std::array<Outcome, 2> simulate_from(const Unit& /*actor*/, const auto& place,
                                              const Skill& skill, const Unit& /*unit*/) {
    auto outcomes = skill.outcomes;
    const auto height = static_cast<float>(height_of(place));
    const float moved = std::min(outcomes[0].chance, height / 4);
    outcomes[0].chance -= moved;
    outcomes[1].chance += moved;
    outcomes[0].damage += skill.height_bonus * height;
    return outcomes;
  }
  static auto chances(const Unit& /*actor*/, const auto& from, const Skill& skill,
                      const Unit& /*unit*/) {
    const auto height = from.read([](const auto& place) { return height_of(place); });
    const auto moved = ai::clamped(height / 4, 0, skill.outcomes[0].chance);
    return std::array{skill.outcomes[0].chance - moved, skill.outcomes[1].chance + moved};
  }
};

/// What an AI overlooks so as to see only these of a ChancyField's matters of judgement.
template <class... Seen>
using Seeing = typename ai::Set<ai::SeePlace, ai::SeeChance, ai::SeeChanceByPlace,
                                ai::SeeRetaliation>::Without<Seen...>::template Into<ai::Overlook>;

/// A skill has its first outcome for sure, and draws no answer.
struct SureField : Field {
  struct Wound {
    float damage = 0;
  };
  static Wound simulate(const Unit& /*actor*/, const Skill& skill, const Unit& /*unit*/) {
    return {skill.outcomes[0].damage};
  }
};

// [height]
struct LikesHeight {
  static int movement(const auto& /*turn*/, Vec2 /*position*/, const auto& place) {
    return height_of(place);
  }
};
// [/height]
// [downhill]
struct StrikesDownhill {
  static float action(const auto& hit) { return hit.harm(height_of(hit.place())); }
};
// [/downhill]
// [reach]
/// Each level adds a cell to the range, counted along the axes.
struct FartherFromAbove {
  static bool reaches_from(const auto& aim, const auto& place) {
    const Vec2 way = aim.point - Field::at(place);
    return std::abs(way.x) + std::abs(way.y) <
           aim.skill.range + static_cast<float>(height_of(place)) + 0.1F;
  }
};
// [/reach]
struct NeverFromThePeakAtTheThird {
  static bool allows_aim_from(const auto& aim, const auto& place) {
    return aim.index != 2 || height_of(place) < 2;
  }
};

inline Vec2 centre_of(ai::Layout layout, int column, int row) {
  const double pitch = std::sqrt(3.) / 2;
  const double x = layout == ai::Layout::pointy_hexes ? column + row / 2.
                   : layout == ai::Layout::flat_hexes ? column * pitch
                                                      : column;
  const double y = layout == ai::Layout::pointy_hexes ? row * pitch
                   : layout == ai::Layout::flat_hexes ? row + column / 2.
                                                      : row;
  return {static_cast<float>(x), static_cast<float>(y)};
}

struct Dice {
  wits::Generator random;
  ai::Layout layout = ai::Layout::open_ground;

  int whole(int lowest, int highest) {
    return lowest + static_cast<int>(random.below(static_cast<unsigned>(highest - lowest + 1)));
  }
  float number(int lowest, int highest) { return static_cast<float>(whole(lowest, highest)); }
  float quarters(int lowest, int highest) { return number(lowest, highest) / 4; }
  float seldom(int most) { return whole(0, 2) == 0 ? number(1, most) : 0; }
  bool one_in(int count) { return whole(1, count) == 1; }
  Vec2 cell(int spread = 4) {
    const int column = whole(-spread, spread);
    return centre_of(layout, column, whole(-spread, spread));
  }

  Outcome outcome(float chance) {
    return {chance,
            one_in(5) ? 0 : number(1, 6),
            seldom(4),
            one_in(4) ? 1U : 0U,
            seldom(6) - seldom(2),
            seldom(9)};
  }

  Skill skill() {
    const std::array<decltype(Skill::shape), 9> shapes{{{},
                                                        {},
                                                        {},
                                                        {},
                                                        ai::CircleAroundTarget{number(0, 2) + 0.1F},
                                                        ai::CircleAroundCaster{number(0, 2) + 0.1F},
                                                        ai::Line{0.013F},
                                                        ai::Cone{77},
                                                        Volley{}}};
    const float first = quarters(0, 4);
    return {shapes[random.below(9)],
            number(1, 6),
            seldom(3),
            {!one_in(5), one_in(4), one_in(4), one_in(8)},
            !one_in(4),
            one_in(2),
            !one_in(3),
            one_in(5),
            number(1, 2),
            seldom(3),
            one_in(5) ? 2.F : 0,
            one_in(8) ? 0 : std::array{-1, -1, 1, 2}[random.below(4)],
            {outcome(first), outcome(std::min(quarters(0, 3), 1 - first))},
            one_in(4) ? 1.F : 0};
  }

  Field field(int most_units = 8) {
    Field made{.fog_from = one_in(4) ? 1.1F : wits::infinity};
    for (int index = whole(1, most_units); index >= 0; --index) {
      const bool is_actor = made.units.empty();
      made.units.push_back({is_actor ? 0 : std::array{0, 1, 2, 2, 2, 3, 4}[random.below(7)], cell(),
                            0.37F, !is_actor && one_in(8) ? 0 : number(1, 8), one_in(3) ? 1U : 0U,
                            is_actor ? 4 : number(0, 3), number(1, 4)});
      for (int count = whole(is_actor ? 1 : 0, 3); count > 0; --count) {
        made.units.back().skills.push_back(skill());
      }
    }
    for (int count = whole(0, 3); count > 0; --count) {
      made.obstacles.push_back({cell(), 0.41F});
      made.walls.push_back({cell() + Vec2{0.313F, 0.471F}, cell() + Vec2{0.437F, -0.293F}});
      made.marks.push_back(cell());
    }
    return made;
  }

  /// They may repeat, as floors do. The start is anywhere among them.
  std::vector<Tile> tiles(Vec2 start, int most) {
    std::vector<Tile> made(static_cast<std::size_t>(whole(1, most)));
    for (Tile& tile : made) {
      tile = {cell(5), whole(0, 2), number(0, 6) / 2, quarters(0, 2), seldom(3)};
    }
    made[random.below(static_cast<unsigned>(made.size()))].position = start;
    return made;
  }
};

/// Every whole cell within the actor's movement radius of 4.
inline const ai::Pattern lattice = [] {
  std::vector<Vec2> offsets;
  for (int x = -4; x <= 4; ++x) {
    for (int y = -4; y <= 4; ++y) {
      if (x * x + y * y <= 16) {
        offsets.push_back({static_cast<float>(x) / 4, static_cast<float>(y) / 4});
      }
    }
  }
  return ai::Pattern::of(offsets);
}();

inline std::vector<std::byte> memory(std::size_t{1} << 22U);

} // namespace battlefield
