// Weights as data. Link wits::profile.
// Only read.hpp and live.hpp need toml++, which is slow to compile: the rest works on a Profile.
#pragma once

#include <wits/profile/apply.hpp>
#include <wits/profile/freeze.hpp>
#include <wits/profile/live.hpp>
#include <wits/profile/read.hpp>
#include <wits/profile/write.hpp>
