// Gridless move-and-act scoring, after the enemy AI of Wellspring: Altar of Roots.
#pragma once

#include <wits/core.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/movement.hpp>
#include <wits/tactician/plain.hpp>
#include <wits/tactician/tactician.hpp>
#include <wits/tactician/target.hpp>
#include <wits/tactician/touch.hpp>
#include <wits/tactician/tunable.hpp>
