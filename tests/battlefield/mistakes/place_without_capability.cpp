// error: list SeePlace in the AI
// blames: Backstab
// spares: MoveAny
#include <wits/tactician.hpp>

struct Backstab {
  static bool action(const auto& hit) { return hit.from().x > hit.body.position.x; }
};

auto decide(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
            wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<Backstab, 1>>;
  return Ai{}.decide(scene, 0, pattern, {}, generator);
}
