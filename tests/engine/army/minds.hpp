// All that the rest of the game sees of its AIs.
#pragma once

#include "engine/army/world.hpp"

// [header]
#include <wits/planner/any.hpp>
#include <wits/tactician/any.hpp>
#include <wits/trainer/any.hpp>
#include <wits/utility/any.hpp>

namespace army {

struct Minds {
  const wits::Pattern* pattern;
  wits::tactician::AnyTactician<Level> raider, coward;
  wits::tactician::AnyTactician<Level, Spot> sniper;
  wits::planner::AnyPlanner<Level> archer;
  wits::trainer::AnyTrainer<Arena> tamer;
  wits::utility::AnyUtility<Guard> sentry, sleeper;
};

Minds make_minds();

} // namespace army
// [/header]
