// The baseline: the same Priest, put together at run time from objects.
#pragma once

#include "planner/workload.hpp"

#include <functional>

namespace bench::planner {

/// Gives a function that plays unit 0's turn. It keeps its search's buffers between turns.
std::function<void(Scene&)> make_object_priest();

} // namespace bench::planner
