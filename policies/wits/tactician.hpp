// Move-and-act scoring on open ground or tiles, after the enemy AI of Wellspring: Altar of Roots.
#pragma once

#include <wits/core.hpp>
#include <wits/selectors.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/ai.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/capabilities.hpp>
#include <wits/tactician/exchange.hpp>
#include <wits/tactician/grids.hpp>
#include <wits/tactician/movement.hpp>
#include <wits/tactician/positioning.hpp>
#include <wits/tactician/ready_made.hpp>
#include <wits/tactician/squad.hpp>
#include <wits/tactician/target.hpp>
#include <wits/tactician/threat.hpp>
#include <wits/tactician/touch.hpp>
#include <wits/tactician/tunable.hpp>

/// The kit's namespace offers the names in `wits` too, so `namespace ai = wits::tactician;` is all
/// that a game needs.
namespace wits::tactician {
using namespace wits;
} // namespace wits::tactician
