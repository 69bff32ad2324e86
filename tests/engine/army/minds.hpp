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
  wits::AnyTactician<Level> raider, coward;
  wits::AnyTactician<Level, Spot> sniper;
  wits::AnyPlanner<Level> archer;
  wits::AnyTrainer<Arena> tamer;
  wits::AnyUtility<Guard> sentry, sleeper, lookout;
};

Minds make_minds();

} // namespace army
// [/header]
