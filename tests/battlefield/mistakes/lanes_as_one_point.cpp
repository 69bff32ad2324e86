// error: cannot be looked up as one: declare it as `Vec2 position`
// blames: LikesHills
// spares: MoveAny
#include <wits/tactician.hpp>

float height_at(wits::tactician::Vec2 point);

struct LikesHills {
  static float movement(const auto& /*turn*/, auto position) { return height_at(position); }
};

auto decide(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
            wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<LikesHills, 1>>;
  return Ai{}.decide(scene, 0, pattern, {}, generator);
}
