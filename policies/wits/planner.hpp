// The Planner: weights, costs and action points, for games on a grid.
#pragma once

#include <wits/core.hpp>
#include <wits/planner/actions/attack.hpp>
#include <wits/planner/actions/flee.hpp>
#include <wits/planner/actions/keep_distance.hpp>
#include <wits/planner/actions/nuke.hpp>
#include <wits/planner/actions/support.hpp>
#include <wits/planner/ai.hpp>
#include <wits/planner/effects.hpp>
#include <wits/planner/filters.hpp>
#include <wits/planner/grid_paths.hpp>
#include <wits/planner/knobs.hpp>
#include <wits/planner/presets.hpp>
#include <wits/planner/ready_made.hpp>
#include <wits/planner/sorters.hpp>
#include <wits/planner/weights.hpp>
#include <wits/selectors.hpp>
