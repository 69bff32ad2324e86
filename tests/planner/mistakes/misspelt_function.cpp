// error: a Planner cannot use this policy
#include <wits/planner.hpp>

struct Timid {
  static bool allow(const auto& /*situation*/, const wits::Plan& /*plan*/) { return false; }
};

wits::Planner<Timid> ai;
