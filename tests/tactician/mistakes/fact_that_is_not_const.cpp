// error: `walkable` of this type or its Adapter cannot be read as the fact
#include <wits/tactician.hpp>

struct Field : wits::tactician::Scene {
  bool walkable(const wits::tactician::Unit& actor, wits::tactician::Vec2 point);
};

auto decide(const Field& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  return wits::Tactician<>{}.decide(scene, 0, pattern, {}, generator);
}
