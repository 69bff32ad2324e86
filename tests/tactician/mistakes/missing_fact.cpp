// error: reads the fact `path_distance`
#include <wits/tactician.hpp>

auto decide(const wits::Pattern& pattern, wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::MoveAlongPath, 1>>;
  return Ai{}.decide(wits::Scene{}, 0, pattern, {}, generator);
}
