// error: cannot index a grid: declare it as `Vec2 position`
// blames: LikesHills
// spares: MoveAny
#include <wits/tactician.hpp>

inline float heights[8];

struct LikesHills {
  static auto movement(const auto& /*turn*/, auto position) {
    return heights[static_cast<int>(position.x)];
  }
};

auto decide(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
            wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<LikesHills, 1>>;
  return Ai{}.decide(scene, 0, pattern, {}, generator);
}
