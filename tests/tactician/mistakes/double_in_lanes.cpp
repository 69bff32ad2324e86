// error: a double would round differently
// blames: Homesick
// spares: MoveAny
#include <wits/tactician.hpp>

struct Homesick {
  static auto movement(const auto& turn, auto position) {
    return distance(position, turn.start) * -0.1;
  }
};

auto decide(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
            wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<Homesick, 1>>;
  return Ai{}.decide(scene, 0, pattern, {}, generator);
}
