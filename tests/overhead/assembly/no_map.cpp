// A whole turn and a squad's order in a fight with no map.
#include <wits/tactician.hpp>

using namespace wits;

struct Poison {
  int turns, damage_per_turn;
};
struct Spell {
  float cost, damage, healing;
  Poison statuses;
  Targets targets;
  bool is_melee;
  std::variant<SingleTarget, WholeSide, tactician::Line> shape;
};
struct Hero {
  int team, health, row, action_points;
  std::span<const Spell> skills;
};
struct Party {
  std::span<const Hero> units;
  static Spell simulate(const Hero& actor, const Spell& spell, const Hero& unit);
};

bool decide(const Party& scene, std::span<std::byte> scratch, Generator& generator) {
  const PartyTactician::With<SpendActionPoints<2>> mind;
  const std::array squad{tactician::Member{mind, scene, 0, no_map}};
  return mind.decide(scene, 0, no_map, scratch, generator) && next_order(squad, scratch);
}
