// error: has no `absorbed`
#include <wits/tactician.hpp>

struct Ward {
  int turns, shield;
};
struct Spell {
  float damage, healing;
  wits::Targets targets;
};
struct Hero {
  int team, health;
  std::span<const Spell> skills;
  std::span<const Ward> statuses;
};
struct Party {
  std::span<const Hero> units;
  static Spell simulate(const Hero& actor, const Spell& spell, const Hero& unit);
};

auto decide(const Party& scene, wits::Generator& generator) {
  return wits::PartyTactician{}.decide(scene, 0, wits::no_map, {}, generator);
}
