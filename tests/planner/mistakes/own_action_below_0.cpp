// error: an action's weight must be from 0 to 100
#include <wits/planner.hpp>

struct Dance {
  static void intend(const auto& /*situation*/, const auto& /*want*/) {}
};

wits::Planner<wits::Fixed<Dance, -1>> ai;
