// error: gives a list of outcomes: give each a `chance`
#include <wits/tactician.hpp>

struct Outcome {
  float odds, damage;
};

struct Field {
  std::vector<wits::tactician::Unit> units;

  static std::array<Outcome, 2> simulate(const wits::tactician::Unit&,
                                         const wits::tactician::Skill&,
                                         const wits::tactician::Unit&);
};

auto decide(const Field& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  return wits::Tactician<wits::Fixed<wits::ActionKill, 1>>{}.decide(scene, 0, pattern, {},
                                                                    generator);
}
