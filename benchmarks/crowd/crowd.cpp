// crowd/VARIANT: one decision for each of 1,024 agents.
#include "crowd/workload.hpp"
#include "support/harness.hpp"

#include <cmath>
#include <memory>
#include <numbers>

namespace bench::crowd {
namespace {

/// The formulas as they are usually written. std::exp is faster here than wits::exponential.
struct Plain {
  static float logistic(float x, float midpoint) { return 1 / (1 + std::exp(10 * (midpoint - x))); }
  static float compensated(float p) { return p + 0.75F * p * (1 - p); }
};

/// The formulas as wits has them: the two options that read one input share one exponential.
struct Factored {
  static float logistic(float x, float midpoint) {
    constexpr float rate = 10 * std::numbers::log2e_v<float>;
    return 1 / (1 + wits::binary_exponential(rate * (midpoint - 0.5F)) *
                        wits::binary_exponential(rate * (0.5F - x)));
  }
  static float compensated(float p) { return p * (1.75F - 0.75F * p); }
};

// The classic design: a list of curve objects for each option.

struct Curve {
  virtual ~Curve() = default;
  [[nodiscard]] virtual float of(const Agent& agent) const = 0;
};

template <class Formula>
struct CurveOn final : Curve {
  CurveOn(std::size_t read, Formula applied) : input{read}, formula{applied} {}
  [[nodiscard]] float of(const Agent& agent) const override { return formula(agent[input]); }

  std::size_t input;
  Formula formula;
};

class Virtuals {
public:
  Virtuals() : options_(option_count) {
    for (std::size_t option = 0; option < option_count; ++option) {
      add(option, [slope = slope_of(option)](float a) { return slope * a + 0.25F; });
      add(option, [fall = fall_of(option)](float b) { return 1 - fall * (b * b); });
      add(option,
          [midpoint = midpoint_of(option)](float c) { return Plain::logistic(c, midpoint); });
      add(option, [](float d) { return 0.75F * (d * d * d) + 0.25F; });
    }
  }

  int operator()(const Agent& agent) const {
    int winner = 0;
    float best = 0;
    for (std::size_t option = 0; option < options_.size(); ++option) {
      float product = 1;
      for (const auto& curve : options_[option]) {
        product *= curve->of(agent);
      }
      const float score = Plain::compensated(product);
      winner = score > best ? static_cast<int>(option) : winner;
      best = score > best ? score : best;
    }
    return winner;
  }

private:
  template <class Formula>
  void add(std::size_t option, Formula formula) {
    auto& curves = options_[option];
    curves.push_back(std::make_unique<CurveOn<Formula>>(input_of(option, curves.size()), formula));
  }

  std::vector<std::vector<std::unique_ptr<Curve>>> options_;
};

/// The formula itself, unrolled, with no clamps and no checks.
template <class Style>
struct Handwritten {
  template <std::size_t Index>
  static float score(const Agent& x) {
    const float a = x[input_of(Index, 0)];
    const float b = x[input_of(Index, 1)];
    const float c = x[input_of(Index, 2)];
    const float d = x[input_of(Index, 3)];
    const float p = (slope_of(Index) * a + 0.25F) * (1 - fall_of(Index) * (b * b)) *
                    Style::logistic(c, midpoint_of(Index)) * (0.75F * (d * d * d) + 0.25F);
    return Style::compensated(p);
  }

  WITS_FLATTEN int operator()(const Agent& agent) const {
    int winner = 0;
    float best = 0;
    const auto offer = [&](int option, float value) {
      winner = value > best ? option : winner;
      best = value > best ? value : best;
    };
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      (offer(Index, score<Index>(agent)), ...);
    }(std::make_index_sequence<option_count>{});
    return winner;
  }
};

struct Policies {
  int operator()(const Agent& agent) const {
    wits::Generator generator;
    const auto pick = Brain{}.decide(agent, generator);
    return pick ? pick->option : -1;
  }
};

/// Times `decide()`, which writes each agent's answer, once `winner_of(agent)` has been checked.
template <class Decide, class WinnerOf>
void measure(benchmark::State& state, const std::vector<Agent>& agents, const Decide& decide,
             const WinnerOf& winner_of) {
  decide();
  int checksum = 0;
  for (std::size_t agent = 0; agent < agents.size(); ++agent) {
    require(winner_of(agent) == Handwritten<Plain>{}(agents[agent]),
            "every crowd variant picks the same winners");
    checksum += winner_of(agent);
  }
  require(checksum == expected_checksum, "the crowd's winners sum to 6781");

  for ([[maybe_unused]] auto iteration : state) {
    decide();
    benchmark::ClobberMemory();
  }
  state.counters["checksum"] = checksum;
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(agents.size()));
}

template <class Variant>
void one_by_one(benchmark::State& state) {
  const std::vector<Agent> agents = make_agents();
  std::vector<int> winners(agents.size());
  benchmark::DoNotOptimize(winners.data());
  const Variant variant;
  const auto decide = [&] {
    for (std::size_t agent = 0; agent < agents.size(); ++agent) {
      winners[agent] = variant(agents[agent]);
    }
  };
  measure(state, agents, decide, [&](std::size_t agent) { return winners[agent]; });
}

void batch(benchmark::State& state) {
  const std::vector<Agent> agents = make_agents();
  Picks picks(agents.size(), wits::nothing_to_choose);
  benchmark::DoNotOptimize(picks.data());
  const auto decide = [&] {
    require(static_cast<bool>(wits::decide_all(Brain{}, agents, picks, {})), "the batch runs");
  };
  measure(state, agents, decide, [&](std::size_t agent) { return picks[agent]->option; });
}

BENCHMARK(one_by_one<Virtuals>)->Name("crowd/virtuals");
BENCHMARK(one_by_one<Handwritten<Plain>>)->Name("crowd/handwritten");
BENCHMARK(one_by_one<Handwritten<Factored>>)->Name("crowd/handwritten_factored");
BENCHMARK(one_by_one<Policies>)->Name("crowd/policies");
BENCHMARK(batch)->Name("crowd/batch");

} // namespace
} // namespace bench::crowd
