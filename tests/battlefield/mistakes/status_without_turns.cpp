// error: each with its `turns`
#include <wits/tactician.hpp>

struct Poison {
  int duration, damage_per_turn;
};
struct Spell {
  float damage, healing;
  wits::Targets targets;
  Poison statuses;
};
struct Hero {
  int team, health;
  std::span<const Spell> skills;
};
struct Party {
  std::span<const Hero> units;
  static Spell simulate(const Hero& actor, const Spell& spell, const Hero& unit);
};

auto decide(const Party& scene, wits::Generator& generator) {
  return wits::PartyTactician{}.decide(scene, 0, wits::no_map, {}, generator);
}
