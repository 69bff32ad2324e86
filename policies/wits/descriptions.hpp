// A line on each stock policy, for the comments in a profile and for the inspector.
#pragma once

#include <wits/descriptions/description.hpp>
#include <wits/descriptions/planner.hpp>
#include <wits/descriptions/tactician.hpp>
#include <wits/descriptions/trainer.hpp>
#include <wits/descriptions/utility.hpp>
