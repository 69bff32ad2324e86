// error: WITS_REQUIRE_FACT asks for the fact `walkable`
#include <wits/tactician.hpp>

struct Field : wits::tactician::Scene {
  bool walkabel(const wits::tactician::Unit& actor, wits::tactician::Vec2 point) const;
};
WITS_REQUIRE_FACT(walkable, Field);

auto decide(const Field& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  return wits::Tactician<>{}.decide(scene, 0, pattern, {}, generator);
}
