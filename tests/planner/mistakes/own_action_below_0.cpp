// error: weight must be from 0 to 100
// blames: Dance
// spares: Attack
#include <wits/planner.hpp>

struct Dance {
  static void intend(const auto& /*situation*/, const auto& /*want*/) {}
};

wits::Planner<wits::Fixed<wits::planner::Attack, 80>, wits::Fixed<Dance, -1>> ai;
