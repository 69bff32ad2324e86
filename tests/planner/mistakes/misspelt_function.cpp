// error: check its spelling
// blames: Timid
// spares: Attack
#include <wits/planner.hpp>

struct Timid {
  static bool allow(const auto& /*situation*/, const wits::Plan& /*plan*/) { return false; }
};

wits::Planner<wits::Fixed<wits::planner::Attack, 80>, Timid> ai;
