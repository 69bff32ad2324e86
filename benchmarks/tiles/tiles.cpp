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

template <class Ai>
void time_whole_turn(benchmark::State& state) {
  const auto library = std::make_unique<Library<Ai, HintedFight>>();
  const auto& fights = scenes<HintedFight>();
  require(library->best_score(fights[0]) > -wits::infinity, "a whole turn has a pick");
  cycle_through(state, fights, [&](const auto& fight) { return library->best_score(fight); });
}

void time_squad(benchmark::State& state) {
  const Shooter mind;
  std::vector<std::byte> scratch(std::size_t{1} << 18U);
  cycle_through(state, scenes<HintedFight>(), [&](const HintedFight& fight) {
    const std::array squad{ai::Member{mind, fight, 0, fight.tiles},
                           ai::Member{mind, fight, 1, fight.comrades[0]},
                           ai::Member{mind, fight, 2, fight.comrades[1]},
                           ai::Member{mind, fight, 3, fight.comrades[2]}};
    const wits::Result<ai::Order> order = ai::next_order(squad, scratch);
    require(static_cast<bool>(order), "every squad has an order");
    return *order;
  });
}

BENCHMARK(time_decision<Delegates>)->Name("tiles/delegates");
BENCHMARK(time_decision<Handwritten>)->Name("tiles/handwritten");
BENCHMARK(time_decision<Library<Shooter, UnhintedFight>>)->Name("tiles/unhinted");
BENCHMARK(time_decision<Library<Shooter, HintedFight>>)->Name("tiles/policies");
BENCHMARK(time_whole_turn<Shooter::With<ai::CanMoveAfterActing>>)->Name("whole_turn/act_then_move");
BENCHMARK(time_whole_turn<Shooter::With<ai::SpendActionPoints<3>>>)
    ->Name("whole_turn/action_points");
BENCHMARK(time_squad)->Name("whole_turn/squad");

} // namespace
} // namespace bench::tiles
