// Tries an AI's best few picks on the game's own rules. It knows no kit.
#pragma once

#include <wits/core.hpp>
#include <wits/look_ahead/knobs.hpp>
#include <wits/look_ahead/look_ahead.hpp>
