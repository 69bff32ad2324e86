// Prints a hash of each kit's scores and choices, which must equal golden.txt on every platform.
// It is written as a game in an engine would be, so the engine's macros come first.
#ifdef _WIN32
#include "../engine/standard_library.hpp"

#include <windows.h>
#endif
#include "../engine/macros.hpp"

#include "battlefield.hpp"
#include "board.hpp"
#include "look_ahead.hpp"
#include "planner.hpp"
#include "tactician.hpp"
#include "tactics.hpp"
#include "trainer.hpp"
#include "utility.hpp"

#include <wits/core/floating_point.hpp>

#include <cstdio>

namespace {

void print(const char* kit, const lockstep::Hash& hash) {
  std::printf("%s: %u choices, hash %08x%08x\n", kit, hash.choices,
              static_cast<unsigned>(hash.value >> 32U), static_cast<unsigned>(hash.value));
}

} // namespace

// A target that fell back to plain floats would prove nothing about its instruction set.
#ifdef EXPECTED_LANES
static_assert(wits::native_lane_count == EXPECTED_LANES);
#endif

int main() {
  print("tactician", lockstep::hash_tactician());
  print("trainer", lockstep::hash_trainer());
  print("board", lockstep::hash_board());
  print("planner", lockstep::hash_planner());
  print("planner tactics", lockstep::hash_planner_tactics());
  print("utility", lockstep::village::hash_utility());
  print("battlefield", lockstep::battlefield::hash_battlefield());
  print("tactics", lockstep::tactics::hash_tactics());
  print("look-ahead", lockstep::ahead::hash_look_ahead());
  // [status]
  if (const wits::Status status = wits::floating_point_status(); !status) {
    std::puts(status.error().message);
  }
  // [/status]
  return engine::failed_checks > 0 ? 1 : 0;
}
