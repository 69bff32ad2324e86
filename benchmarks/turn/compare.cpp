// wits-compare: the headline comparison in a few seconds, without the rest of the suite.
#include "turn/hoisted.hpp"
#include "turn/variants.hpp"

#include <chrono>
#include <cstdio>

namespace bench::turn {
namespace {

template <class Variant>
struct Contestant {
  Variant variant = Variant();
  std::vector<Bundle> picks;
  double microseconds = std::numeric_limits<double>::infinity(); ///< A turn, in its best round.

  void run_round() {
    const auto before = std::chrono::steady_clock::now();
    picks = picks_of(variant);
    const std::chrono::duration<double, std::micro> taken =
        std::chrono::steady_clock::now() - before;
    microseconds = std::min(microseconds, taken.count() / static_cast<double>(fights.size()));
  }
};

} // namespace
} // namespace bench::turn

int main() {
  using namespace bench::turn;
  Contestant<Exhaustive<Delegates, All>> delegates;
  Contestant<Hoisted<All>> hoisted;
  Contestant<Library<All>> policies;
  for (int round = 0; round < 5; ++round) {
    delegates.run_round();
    hoisted.run_round();
    policies.run_round();
  }
  bench::require(delegates.picks == policies.picks && hoisted.picks == policies.picks,
                 "all three pick the same bundles");
  std::printf("One turn: 8 against 8, 1,024 positions, 26 modifiers, the same pick each way.\n"
              "delegates %8.2f us  (a list of std::function for every bundle, then a sort)\n"
              "hoisted   %8.2f us  (the same list, with hoisting, bounds and no sort)\n"
              "policies  %8.2f us  (wits, %zu lanes): %.0f and %.0f times faster\n",
              delegates.microseconds, hoisted.microseconds, policies.microseconds,
              native_lane_count, delegates.microseconds / policies.microseconds,
              hoisted.microseconds / policies.microseconds);
}
