// wits-compare: the headline comparisons in a few seconds, without the rest of the suite.
#include "turn/hoisted.hpp"
#include "turn/variants.hpp"
#include "whole_turn/exhaustive.hpp"

#include <chrono>
#include <cmath>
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

void compare_one_action() {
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
  std::printf("One action: 8 against 8, 1,024 positions, 26 modifiers, the same pick each way.\n"
              "delegates %8.2f us  (a list of std::function for every bundle, then a sort)\n"
              "hoisted   %8.2f us  (the same list, with hoisting, bounds and no sort)\n"
              "policies  %8.2f us  (wits, %zu lanes): %.0f and %.0f times faster\n",
              delegates.microseconds, hoisted.microseconds, policies.microseconds,
              native_lane_count, delegates.microseconds / policies.microseconds,
              hoisted.microseconds / policies.microseconds);
}

void compare_whole_turns() {
  using Game = whole_turn::Dice<2>;
  const std::vector<Game> scenes = whole_turn::make_scenes<Game>({.scenes = 16});
  const auto run = [&](auto variant, int rounds) {
    std::pair<double, float> best{std::numeric_limits<double>::infinity(), 0}; // Time and scores.
    for (; rounds > 0; --rounds) {
      const auto before = std::chrono::steady_clock::now();
      float scores = 0;
      for (const Game& scene : scenes) {
        scores += variant.best_score(scene);
      }
      const std::chrono::duration<double, std::micro> taken =
          std::chrono::steady_clock::now() - before;
      best = std::min(best, {taken.count() / static_cast<double>(scenes.size()), scores});
    }
    return best;
  };
  const auto loops = run(whole_turn::Exhaustive<Game>{}, 2);
  const auto policies = run(whole_turn::Library<whole_turn::WholeTurn, Game>{scenes[0]}, 20);
  require(std::abs(loops.second - policies.second) < 1e-3F, "both find the same best turns");
  std::printf("\nA whole turn: 4 action points, 121 tiles, six skills with chances, three deep.\n"
              "loops     %8.2f us  (every tile and every sequence, with the simulations hoisted)\n"
              "policies  %8.2f us  (wits): %.0f times faster\n",
              loops.first, policies.first, loops.first / policies.first);
}

} // namespace
} // namespace bench::turn

int main() {
  bench::turn::compare_one_action();
  bench::turn::compare_whole_turns();
}
