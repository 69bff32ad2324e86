// error: shares one `prepare`, so it must be static
// blames: Homesick
// spares: MoveAny
#include <wits/tactician.hpp>

struct Leash {};
struct Homesick : wits::Parts<wits::Tunable<Leash, 4>> {
  float prepare(const auto& /*turn*/) const { return get<Leash>(); }
  static float movement(float leash, wits::tactician::Vec2 position) { return leash - position.x; }
};

auto decide(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
            wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<Homesick, 1>>;
  return Ai{}.decide(scene, 0, pattern, {}, generator);
}
