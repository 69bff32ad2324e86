#pragma once

#include "turn/workload.hpp"

namespace bench::turn {

/// `All` decides in code built for plain x86-64 with WITS_DISPATCH, as a game would ship it.
Bundle decide_dispatched(const Fight& fight, const Pattern& positions, std::span<std::byte> scratch,
                         Generator& generator);

} // namespace bench::turn
