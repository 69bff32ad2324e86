// Measuring and tuning an AI by playing games. Link wits::tuner.
#pragma once

#include <wits/tuner/arena.hpp>
#include <wits/tuner/tune.hpp>
