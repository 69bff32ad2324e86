#include "turn/dispatched.hpp"

namespace bench::turn {

Bundle decide_dispatched(const Fight& fight, const Pattern& positions, std::span<std::byte> scratch,
                         Generator& generator) {
  return *All{}.decide(fight, 0, positions, scratch, generator);
}

} // namespace bench::turn
