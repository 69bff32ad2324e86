// Two squads fight on open squares with trenches, and with civilians between them. It has no board:
// it gives its own places as a range-v3 view, uses glm with Y up, and keeps its units behind
// handles.
#include <wits/tactician.hpp>

#include <fmt/format.h>
#include <glm/vec3.hpp>
#include <range/v3/view/filter.hpp>
#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>

#include <string_view>
#include <variant>
#include <vector>

WITS_GROUND_PLANE(glm::vec3, x, z);

namespace {

namespace ai = wits::tactician;

constexpr int width = 18;
constexpr int cells = width * 9;

glm::vec3 point_of(int cell) { return {cell % width, 0, cell / width}; }
float steps(glm::vec3 from, glm::vec3 to) {
  return ai::Squares<>::steps(ai::to_vec2(from), ai::to_vec2(to));
}
bool is_trench(glm::vec3 point) { return point.x == 3 || point.x == 14; }

struct Weapon {
  static constexpr ai::Targets targets{.foes = true};
  std::string_view name;
  std::variant<ai::SingleTarget, ai::CircleAroundTarget> shape;
  float range;
  bool needs_sight;
  float damage;
  float cost; ///< In action points, of which a step takes 1.
  int uses_left;
};

struct Soldier {
  static constexpr int max_health = 8;
  static constexpr float move_radius = 5;
  std::string_view name;
  int team; ///< Civilians are team 2.
  glm::vec3 position;
  std::vector<Weapon> skills{};
  bool is_scout = false;
  float health = max_health;
  float action_points = 0;
};

struct Handle {
  std::vector<Soldier>* pool;
  std::size_t id;
  Soldier& operator*() const { return (*pool)[id]; }
};

struct Tile {
  glm::vec3 position;
  float cost; ///< The steps to it.
  bool cover;
};

struct Field {
  std::vector<Handle> units;

  static ai::Stance stance(const Soldier& actor, const Soldier& unit) {
    if (unit.team == 2) {
      return ai::Stance::neutral;
    }
    return unit.team == actor.team ? ai::Stance::ally : ai::Stance::foe;
  }

  // [chance]
  struct Wound {
    float damage;
  };
  static Wound simulate(const Soldier& /*actor*/, const Weapon& weapon, const Soldier& /*unit*/) {
    return {weapon.damage};
  }

  static float chances(const Soldier& /*actor*/, const Tile& from, const Weapon& weapon,
                       const Soldier& unit) {
    const float aimed =
        0.95F - 0.04F * steps(from.position, unit.position) - (is_trench(unit.position) ? 0.4F : 0);
    return weapon.needs_sight ? aimed : 1;
  }
  // [/chance]

  // [way]
  static float way_cost(const Soldier& /*actor*/, const Tile& from, const Tile& to) {
    return steps(from.position, to.position);
  }
  // [/way]

  // [places]
  /// The free tiles that a soldier can still walk to.
  [[nodiscard]] auto tiles_for(const Soldier& actor) const {
    const auto tile_at = [&actor](int cell) {
      return Tile{point_of(cell), steps(actor.position, point_of(cell)), is_trench(point_of(cell))};
    };
    const auto can_go = [this, &actor](const Tile& tile) {
      return tile.cost == 0 || (tile.cost <= actor.action_points && is_free(tile.position));
    };
    return ranges::views::iota(0, cells) | ranges::views::transform(tile_at) |
           ranges::views::filter(can_go);
  }
  // [/places]

  [[nodiscard]] int count(const auto& test) const {
    int total = 0;
    for (const Handle handle : units) {
      total += (*handle).health > 0 && test(*handle) ? 1 : 0;
    }
    return total;
  }
  [[nodiscard]] bool is_free(glm::vec3 point) const {
    return count([&](const Soldier& unit) { return unit.position == point; }) == 0;
  }
};

// [minds]
using Drill = ai::Set<ai::Squares<>, ai::CanMoveAfterActing,
                      ai::Tunable<ai::ActionHealthTaken, 0.2>, ai::Tunable<ai::ActionKill, 1>,
                      ai::Tunable<ai::MoveToCover, 0.6>, ai::Tunable<ai::MoveToIdealRange, 1>,
                      ai::Tunable<ai::MoveCost, -0.01>, ai::Tunable<ai::NeutralWeight, 3>>;

/// It shares its action points between walking, its rifle and its grenade.
using Trooper = ai::Tactician<Drill, ai::SpendActionPoints<2>, ai::AimAtGround,
                              ai::Tunable<ai::SkillLastUse, -1.2>>;
/// It takes one shot a turn, and can step out for it and back again.
using Scout = ai::Tactician<Drill>;
// [/minds]

const Trooper trooper;
const Scout scout;

/// Carries an order out, and says whether the soldier can do more in this turn.
bool perform(Field& field, const ai::Order& order, ai::Generator& dice) {
  Soldier& actor = *field.units[order.actor];
  const ai::Bundle& bundle = order.bundle;
  const glm::vec3 from{bundle.destination.x, 0, bundle.destination.y};
  actor.action_points -= steps(actor.position, from);
  actor.position = from;
  if (!bundle.acts()) {
    return false;
  }
  Weapon& weapon = actor.skills[bundle.skill];
  fmt::print("{} at ({}, {}) uses a {}", actor.name, from.x, from.z, weapon.name);
  // [touched]
  Trooper::for_each_touched(field, order.actor, bundle, [&](std::size_t index) {
    Soldier& unit = *field.units[index];
    if (unit.health > 0 && dice.chance(Field::chances(actor, {from, 0, false}, weapon, unit))) {
      unit.health -= weapon.damage;
      fmt::print(", {} {}", unit.health > 0 ? "hits" : "fells", unit.name);
    }
  });
  // [/touched]
  actor.action_points -= weapon.cost;
  --weapon.uses_left;
  if (bundle.moves_after) {
    actor.position = {bundle.end.x, 0, bundle.end.y};
    fmt::print(", and moves on to ({}, {})", bundle.end.x, bundle.end.y);
  }
  fmt::print("\n");
  return !actor.is_scout;
}

ai::Status play_turn(Field& field, int team, ai::Generator& dice) {
  std::vector<std::size_t> waiting;
  for (const Handle handle : field.units) {
    (*handle).action_points = (*handle).is_scout ? Soldier::move_radius : 6;
    if ((*handle).team == team && (*handle).health > 0) {
      waiting.push_back(handle.id);
    }
  }
  std::vector<std::byte> scratch;
  // [squad]
  while (!waiting.empty()) {
    std::vector<decltype(field.tiles_for(*field.units[0]))> tiles;
    tiles.reserve(waiting.size()); // The members refer to these.
    std::vector<ai::Member> squad;
    for (const std::size_t id : waiting) {
      auto& places = tiles.emplace_back(field.tiles_for(*field.units[id]));
      squad.push_back((*field.units[id]).is_scout ? ai::Member{scout, field, id, places}
                                                  : ai::Member{trooper, field, id, places});
    }
    scratch.resize(ai::squad_scratch_size(squad));
    const ai::Result<ai::Order> order = ai::next_order(squad, scratch);
    if (!order) {
      return order.error();
    }
    if (!perform(field, *order, dice)) {
      waiting.erase(waiting.begin() + order->member);
    }
  }
  // [/squad]
  return {};
}

} // namespace

int main() {
  const Weapon rifle{"rifle", ai::SingleTarget{}, 7, true, 3, 3, -1};
  const Weapon grenade{"grenade", ai::CircleAroundTarget{1}, 5, false, 4, 4, 1};
  const Weapon carbine{"carbine", ai::SingleTarget{}, 8, true, 4, 0, -1};
  std::vector<Soldier> pool{{"Ash", 0, {1, 0, 1}, {rifle, grenade}},
                            {"Bo", 0, {1, 0, 4}, {rifle, grenade}},
                            {"Cy", 0, {1, 0, 7}, {carbine}, true},
                            {"Xia", 1, {16, 0, 0}, {carbine}, true},
                            {"Yan", 1, {16, 0, 3}, {rifle, grenade}},
                            {"Zed", 1, {17, 0, 6}, {rifle, grenade}},
                            {"a clerk", 2, {9, 0, 4}},
                            {"a porter", 2, {12, 0, 5}}};
  Field field;
  for (std::size_t id = 0; id < pool.size(); ++id) {
    field.units.push_back({&pool, id});
  }

  ai::Generator dice{7};
  const auto standing = [&](int team) {
    return field.count([&](const Soldier& unit) { return unit.team == team; });
  };
  for (int turn = 0; turn < 40 && standing(0) > 0 && standing(1) > 0; ++turn) {
    if (const ai::Status status = play_turn(field, turn % 2, dice); !status) {
      fmt::print(stderr, "{}\n", status.error().message);
      return 1;
    }
  }
  fmt::print("still standing: {} against {}, and {} civilians\n", standing(0), standing(1),
             standing(2));
}
