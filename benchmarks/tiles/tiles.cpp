// One decision of a cover shooter, four ways; and the same game's whole turns and squads.
#include "support/harness.hpp"
#include "tiles/baselines.hpp"
#include "tiles/library.hpp"

#include <cmath>
#include <memory>

namespace bench::tiles {
namespace {

/// The variants add in different orders and break ties differently, so their best scores are
/// compared, to within rounding.
template <class Variant>
void time_decision(benchmark::State& state) {
  const auto variant = std::make_unique<Variant>();
  const auto& fights = scenes<typename Variant::Scene>();
  double tiles = 0;
  for (const auto& fight : fights) {
    require(std::abs(variant->best_score(fight) - Handwritten::best_score(fight)) < 1e-5F,
            "every tiles variant finds the same best score");
    tiles += static_cast<double>(fight.tiles.size());
  }
  cycle_through(state, fights, [&](const auto& fight) { return variant->best_score(fight); });
  state.counters["tiles"] = tiles / static_cast<double>(fights.size());
}

BENCHMARK(time_decision<Delegates>)->Name("tiles/delegates");
BENCHMARK(time_decision<Handwritten>)->Name("tiles/handwritten");
BENCHMARK(time_decision<Library<Unhinted, UnhintedFight>>)->Name("tiles/unhinted");
BENCHMARK(time_decision<Library<Hinted, HintedFight>>)->Name("tiles/policies");

} // namespace
} // namespace bench::tiles
