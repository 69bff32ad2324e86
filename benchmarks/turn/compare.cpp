// wits-compare: the headline comparison in a few seconds, without the rest of the suite.
#include "turn/dispatch.hpp"
#include "turn/exhaustive.hpp"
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
  Contestant<Library<All>> policies;
  for (int round = 0; round < 5; ++round) {
    delegates.run_round();
    policies.run_round();
  }
  bench::require(delegates.picks == policies.picks, "both pick the same bundles");
  std::printf("One turn: 8 against 8, 1,024 positions, 26 modifiers, the same pick both ways.\n"
              "delegates %8.2f us  (a list of std::function for every bundle, then a sort)\n"
              "policies  %8.2f us  (wits, %zu lanes): %.0f times faster\n",
              delegates.microseconds, policies.microseconds, native_lane_count,
              delegates.microseconds / policies.microseconds);
}
