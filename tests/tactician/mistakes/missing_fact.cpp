// error: reads the fact `path_distance`
#include <wits/tactician.hpp>

struct Field {
  std::vector<wits::Unit> units;

  static wits::Effect simulate(const wits::Unit&, const wits::Skill&, const wits::Unit&);
};

auto decide(const wits::Pattern& pattern, wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAlongPath, 1>>;
  return Ai{}.decide(Field{}, 0, pattern, {}, generator);
}
