// Move-and-act scoring on open ground or tiles, after the enemy AI of Wellspring: Altar of Roots.
#pragma once

#include <wits/core.hpp>
#include <wits/selectors.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/ai.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/capabilities.hpp>
#include <wits/tactician/ending.hpp>
#include <wits/tactician/exchange.hpp>
#include <wits/tactician/grids.hpp>
#include <wits/tactician/manoeuvres.hpp>
#include <wits/tactician/movement.hpp>
#include <wits/tactician/no_map.hpp>
#include <wits/tactician/party.hpp>
#include <wits/tactician/positioning.hpp>
#include <wits/tactician/pursuit.hpp>
#include <wits/tactician/ready_made.hpp>
#include <wits/tactician/senses.hpp>
#include <wits/tactician/squad.hpp>
#include <wits/tactician/target.hpp>
#include <wits/tactician/threat.hpp>
#include <wits/tactician/touch.hpp>
#include <wits/tactician/tunable.hpp>
