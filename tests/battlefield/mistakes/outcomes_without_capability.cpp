// error: gives a list of outcomes: list tactician::SeeChance in the AI
#include <wits/tactician.hpp>

struct Outcome {
  float chance, damage;
};

struct Field {
  std::vector<wits::Unit> units;

  static std::array<Outcome, 2> simulate(const wits::Unit&, const wits::Skill&, const wits::Unit&);
};

auto decide(const Field& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  return wits::Tactician<wits::Fixed<wits::ActionKill, 1>>{}.decide(scene, 0, pattern, {},
                                                                    generator);
}
