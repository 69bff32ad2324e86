// What the Recorder knows of the stock kits. None of these includes its kit's decisions.
#pragma once

#include <wits/trace/kits/planner.hpp>
#include <wits/trace/kits/tactician.hpp>
#include <wits/trace/kits/trainer.hpp>
#include <wits/trace/kits/utility.hpp>
