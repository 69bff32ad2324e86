// error: `walkable` of this type or its Adapter cannot be called: make it const
#include <wits/tactician.hpp>

struct Field : wits::Scene {
  bool walkable(const wits::Unit& actor, wits::Vec2 point);
};

auto decide(const Field& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  return wits::Tactician<>{}.decide(scene, 0, pattern, {}, generator);
}
