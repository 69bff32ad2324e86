#include "board/turn.hpp"

#include <cmath>
#include <memory>

namespace bench::board_turn {
namespace {

/// The variants add in different orders and break ties differently, so their best scores are
/// compared, to within rounding.
template <class Variant>
void time_job(benchmark::State& state) {
  const auto variant = std::make_unique<Variant>();
  const auto reference = std::make_unique<Handwritten>();
  double places = 0;
  for (const Scene& scene : scenes()) {
    const Answer answer = (*variant)(scene);
    const Answer expected = (*reference)(scene);
    require(answer.places == expected.places && std::abs(answer.score - expected.score) < 1e-5F,
            "every board/turn variant finds the same places and the same best score");
    places += static_cast<double>(answer.places);
  }
  cycle_through(state, scenes(), *variant);
  state.counters["places"] = places / static_cast<double>(scenes().size());
}

BENCHMARK(time_job<Handwritten>)->Name("board/turn/handwritten");
BENCHMARK(time_job<Library>)->Name("board/turn/policies");

} // namespace
} // namespace bench::board_turn
