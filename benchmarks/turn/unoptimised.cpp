#include "turn/unoptimised.hpp"

namespace bench::turn {

Bundle decide_unoptimised(const Fight& fight, const Pattern& positions,
                          std::span<std::byte> scratch, Generator& generator) {
  return *All{}.decide(fight, 0, positions, scratch, generator);
}

} // namespace bench::turn
