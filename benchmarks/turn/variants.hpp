// Timing a way of deciding, once it is seen to pick what the library picks.
#pragma once

#include "support/harness.hpp"
#include "turn/workload.hpp"

#include <memory>
#include <string>

namespace bench::turn {

template <class Ai>
class Library {
public:
  Bundle decide(const Fight& fight, Generator& generator) {
    return *ai_.decide(fight, 0, pattern, memory_, generator);
  }

private:
  Ai ai_;
  std::array<std::byte, tactician::scratch_size()> memory_{};
};

enum class Weights : std::uint8_t { all, sparse, threshold, cone };

inline const std::vector<Fight>& fights_for(Weights weights) {
  return weights == Weights::cone ? cone_fights : fights;
}

/// What `policies` picks in each scene, from a generator seeded with 1.
const std::vector<Bundle>& expected_picks(Weights weights);

/// The legal bundles in a scene, counted by a baseline.
std::size_t bundles_in(const Fight& fight, const Pattern& positions);

template <class Variant>
std::vector<Bundle> picks_of(Variant& variant, Weights weights = Weights::all) {
  Generator generator{1};
  std::vector<Bundle> picks;
  picks.reserve(fights.size());
  for (const Fight& fight : fights_for(weights)) {
    picks.push_back(variant.decide(fight, generator));
  }
  return picks;
}

template <class Variant, Weights Which>
void time_turn(benchmark::State& state) {
  static const auto variant = std::make_unique<Variant>();
  static const bool agrees = picks_of(*variant, Which) == expected_picks(Which);
  require(agrees, "every turn variant picks the same bundles");

  Generator generator{2};
  std::size_t bundles = 0;
  cycle_through(state, fights_for(Which), [&](const Fight& fight) {
    const Bundle pick = variant->decide(fight, generator);
    if constexpr (requires { variant->bundle_count(); }) {
      bundles += variant->bundle_count();
    }
    return pick;
  });
  if (bundles > 0) {
    state.counters["bundles"] = {static_cast<double>(bundles), benchmark::Counter::kAvgIterations};
  }
}

template <class Variant, Weights Which>
void add_turn(const std::string& name) {
  benchmark::RegisterBenchmark(("turn/" + name).c_str(), time_turn<Variant, Which>)
      ->Unit(benchmark::kMicrosecond);
}

template <template <class> class Variant>
bool add_turns(const std::string& variant) {
  add_turn<Variant<All>, Weights::all>("all/" + variant);
  add_turn<Variant<Sparse>, Weights::sparse>("sparse/" + variant);
  add_turn<Variant<Threshold>, Weights::threshold>("threshold/" + variant);
  add_turn<Variant<All>, Weights::cone>("cone/" + variant);
  return true;
}

} // namespace bench::turn
