// A run-time check for floating-point settings that break lockstep and that no macro reveals.
#pragma once

#include <wits/core/result.hpp>

#include <limits>

namespace wits {

/// Fails, naming the cause, if floats would round otherwise here than on other platforms. It tries
/// the flags of the calling file and the state of the calling thread, so each file has its own
/// copy.
[[maybe_unused]] static inline Status floating_point_status() {
  // Volatile, so that the compiler cannot work out the answers.
  const volatile float unknown_one = 1;
  const volatile float unknown_step = 0x1p-12F;
  const volatile float unknown_least = (std::numeric_limits<float>::min)();
  const float one = unknown_one;
  const float step = unknown_step;

  const volatile float above = one + 0x1p-25F;
  const volatile float below = one - 0x1p-26F;
  if (above != 1 || below != 1) {
    return Error{Problem::bad_input, "this thread does not round floats to the nearest"};
  }
  const volatile float subnormal = unknown_least / 2;
  if (subnormal == 0) {
    return Error{Problem::bad_input, "this thread flushes tiny floats to zero, as it does in a "
                                     "program that is linked with -ffast-math"};
  }
  if ((step + 0x1p23F) - 0x1p23F != 0) {
    return Error{Problem::bad_input, "sums are reordered or kept too precise: compile without "
                                     "-funsafe-math-optimizations, and for SSE2 rather than x87"};
  }
  if ((one + step) * (one + step) - one != 2 * step) {
    return Error{Problem::bad_input,
                 "multiplies and adds are fused: compile with -ffp-contract=off"};
  }
  return {};
}

} // namespace wits
