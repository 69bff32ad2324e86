// targets/VARIANT: one decision of one agent among 128 pairs of an option and a target.
#include "support/harness.hpp"
#include "targets/workload.hpp"

#include <bit>
#include <cstdint>
#include <numbers>

namespace bench::targets {
namespace {

/// The winner, as `target * option_count + option`.
using Answer = std::size_t;

using Real = wits::NativeWidth::Real;
constexpr std::size_t width = wits::lane_count<Real>;

struct FoeLanes {
  Real x, y, health, threat, exposure;
};

/// From the game's own structs, which the library reads too.
WITS_INLINE FoeLanes from_structs(const Agent& agent, std::size_t first) {
  const auto load = [&]<std::size_t... Lane>(float Foe::* field, std::index_sequence<Lane...>) {
    const std::array<float, width> values{agent.foes[first + Lane].*field...};
    return wits::load_lanes<Real>(values.data());
  };
  constexpr std::make_index_sequence<width> lanes;
  return {load(&Foe::x, lanes), load(&Foe::y, lanes), load(&Foe::health, lanes),
          load(&Foe::threat, lanes), load(&Foe::exposure, lanes)};
}

/// From a copy of the foes that is already laid out for SIMD.
WITS_INLINE FoeLanes from_columns(const Agent& agent, std::size_t first) {
  const auto load = [first](const Column& column) {
    return wits::load_lanes<Real>(&column[first]);
  };
  const FoeColumns& foes = agent.columns;
  return {load(foes.x), load(foes.y), load(foes.health), load(foes.threat), load(foes.exposure)};
}

/// Targets across lanes, with no check that this game does not need. The square root is in lanes
/// too, and it multiplies where the library divides.
template <auto Load>
struct Handwritten {
  static constexpr float rate = 10 * std::numbers::log2e_v<float>;

  template <std::size_t Index>
  static Real score(Real distance, Real health, Real odds, Real exposure) {
    using wits::larger;
    constexpr float shift = wits::binary_exponential(rate * (midpoint_of(Index) - 0.5F));
    const Real product = larger(1.F - distance * (1 / reach_of(Index)), Real{0.F}) *
                         (1.F - fall_of(Index) * (health * health)) *
                         (slope_of(Index) * exposure + 0.25F) / (1.F + shift * odds);
    return product * (1.75F - 0.75F * product);
  }

  WITS_FLATTEN Answer operator()(const Agent& agent) const {
    using wits::lane_bits, wits::larger, wits::largest_lane, wits::square_root, wits::store_lanes;
    alignas(64) std::array<Column, option_count> scores;
    alignas(64) Column best_of_target;
    Real best = 0.F;
    for (std::size_t first = 0; first < target_count; first += width) {
      const FoeLanes foes = Load(agent, first);
      const Real across = foes.x - agent.x;
      const Real along = foes.y - agent.y;
      const Real distance = square_root(across * across + along * along);
      const Real odds = wits::binary_exponential(rate * (0.5F - foes.threat));
      Real best_here = 0.F;
      const auto keep = [&](std::size_t option, Real value) {
        store_lanes(value, &scores[option][first]);
        best_here = larger(best_here, value);
      };
      [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (keep(Index, score<Index>(distance, foes.health, odds, foes.exposure)), ...);
      }(std::make_index_sequence<option_count>{});
      store_lanes(best_here, &best_of_target[first]);
      best = larger(best, best_here);
    }

    const float highest = largest_lane(best);
    std::uint32_t winners = 0;
    for (std::size_t first = 0; first < target_count; first += width) {
      winners |= lane_bits(wits::load_lanes<Real>(&best_of_target[first]) == highest) << first;
    }
    const auto target = static_cast<std::size_t>(std::countr_zero(winners));
    std::size_t option = 0;
    for (std::size_t other = option_count; other-- > 0;) {
      option = scores[other][target] == highest ? other : option;
    }
    return target * option_count + option;
  }
};

template <class AiType>
struct Policies {
  Answer operator()(const Agent& agent) const {
    wits::Generator generator;
    const auto pick = AiType{}.decide(agent, generator);
    return static_cast<std::size_t>(pick->target) * option_count +
           static_cast<std::size_t>(pick->option);
  }
};
using OneLane = Policies<Mind::With<wits::LaneWidth<1>>>;

template <class Variant>
void decide(benchmark::State& state) {
  const std::vector<Agent> agents = make_agents();
  for (const Agent& agent : agents) {
    require(Variant{}(agent) == OneLane{}(agent), "every targets variant picks the same winners");
  }
  cycle_through(state, agents, Variant{});
}

BENCHMARK(decide<Handwritten<from_structs>>)->Name("targets/handwritten");
BENCHMARK(decide<Handwritten<from_columns>>)->Name("targets/handwritten_columns");
BENCHMARK(decide<OneLane>)->Name("targets/scalar");
BENCHMARK(decide<Policies<Mind>>)->Name("targets/policies");

} // namespace
} // namespace bench::targets
