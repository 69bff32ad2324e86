#pragma once

#include "turn/workload.hpp"

namespace bench::turn {

/// `All` decides in code built with -O0 and asserts, as games are while they are debugged.
Bundle decide_unoptimised(const Fight& fight, const Pattern& positions,
                          std::span<std::byte> scratch, Generator& generator);

} // namespace bench::turn
