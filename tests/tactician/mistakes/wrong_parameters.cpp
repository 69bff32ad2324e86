// error: a movement modifier needs a static or const `movement(turn, position)`
// blames: FearsFire
// spares: MoveAny
#include <wits/tactician.hpp>

struct FearsFire {
  static float movement(wits::tactician::Vec2 position);
};

auto decide(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
            wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<FearsFire, 1>>;
  return Ai{}.decide(scene, 0, pattern, {}, generator);
}
