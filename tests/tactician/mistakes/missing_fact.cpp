// error: give it a const member `path_distance`
// blames: MoveAlongPath
// spares: MoveAny
#include <wits/tactician.hpp>

struct Field {
  std::vector<wits::tactician::Unit> units;

  static wits::tactician::Effect simulate(const wits::tactician::Unit&,
                                          const wits::tactician::Skill&,
                                          const wits::tactician::Unit&);
};

auto decide(const Field& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<wits::MoveAlongPath, 1>>;
  return Ai{}.decide(scene, 0, pattern, {}, generator);
}
