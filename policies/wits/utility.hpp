// The utility kit: for any game whose agents score their options and take one.
#pragma once

#include <wits/core.hpp>
#include <wits/curves.hpp>
#include <wits/selectors.hpp>
#include <wits/utility/ai.hpp>
#include <wits/utility/costly.hpp>
#include <wits/utility/crowd.hpp>
#include <wits/utility/knobs.hpp>
#include <wits/utility/option.hpp>
