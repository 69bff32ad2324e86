// error: needs a function named `movement`
#include <wits/tactician.hpp>

struct FearsFire {
  static float movment(const auto& turn, wits::Vec2 position);
};

wits::Tactician<wits::Fixed<FearsFire, 1>> ai;
