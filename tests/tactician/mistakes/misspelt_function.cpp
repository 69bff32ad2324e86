// error: check its spelling
// blames: FearsFire
// spares: MoveAny
#include <wits/tactician.hpp>

struct FearsFire {
  static float movment(const auto& turn, wits::tactician::Vec2 position);
};

wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Fixed<FearsFire, 1>> ai;
