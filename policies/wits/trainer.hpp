// The Trainer: an AI for creature battles, after the one in PSDK (Pokémon SDK).
#pragma once

#include <wits/core.hpp>
#include <wits/trainer/ai.hpp>
#include <wits/trainer/levels.hpp>
#include <wits/trainer/move_factors.hpp>
#include <wits/trainer/ready_made.hpp>
#include <wits/trainer/registry.hpp>
#include <wits/trainer/tunable.hpp>
