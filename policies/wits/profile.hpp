// Weights as data. Link wits::profile.
#pragma once

#include <wits/profile/apply.hpp>
#include <wits/profile/freeze.hpp>
#include <wits/profile/live.hpp>
#include <wits/profile/read.hpp>
#include <wits/profile/write.hpp>
