// error: with no_map nobody moves
#include <wits/tactician.hpp>

auto decide(const wits::tactician::Scene& scene, wits::Generator& generator) {
  using Mind = wits::Tactician<wits::Fixed<wits::ActionKill, 1>, wits::Fixed<wits::MoveAny, 1>>;
  return Mind{}.decide(scene, 0, wits::no_map, {}, generator);
}
