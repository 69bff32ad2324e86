// What a tracer is told of a look-ahead.
#pragma once

#include <cstdint>

namespace wits {

/// How a candidate turned out. A tracer with `tried(pick, CandidateResult)` is sent one for each
/// candidate, after the events of the AI's own decision. The first is the AI's own pick.
struct CandidateResult {
  std::uint32_t rollouts = 0;
  float value = 0;  ///< The mean of those rollouts.
  float lead = 0;   ///< The mean by which they beat the own pick's, on the same dice.
  float margin = 0; ///< The lead that it needed.
  bool is_chosen = false;
  bool is_last = false;
};

} // namespace wits
