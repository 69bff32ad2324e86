// A blow's outcomes, each rated once, for a game in which only their chances depend on the place.
#pragma once

#include <wits/tactician/detail/scoring/victim_value.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wits::tactician::detail {

/// An expected value, with a place in each lane.
template <class Real>
struct ExpectedValue {
  using Mask = decltype(Real{} < Real{});

  WITS_INLINE void add(const Real& given, float most, float outcome, bool is_a_change) {
    const Real chance = chances.take(given);
    const Mask counts = chance > 0.F && Mask{is_a_change};
    value += only_if(counts, chance * outcome);
    changes = changes || counts;
    keeps_to_most = keeps_to_most && chance <= most + chance_rounding;
  }

  ChanceLeft<Real> chances;
  Real value{0.F};
  Mask changes{false};
  Mask keeps_to_most{true};
};

template <std::size_t Count>
struct RatedOutcomes {
  std::array<float, Count> values;
  std::array<float, Count> most; ///< Each one's `most_chance`.
  std::uint32_t changing;        ///< A bit for each outcome that makes a difference.

  WITS_INLINE void set(std::size_t number, Worth worth) {
    values[number] = worth.value;
    changing |= worth.changes << number;
  }

  /// Rates the outcomes, and gives a value that no chances can exceed.
  template <class Evaluator, class AnyTurn>
  WITS_INLINE Worth rate(const Evaluator& evaluator, const Blow<AnyTurn>& blow) {
    using Outcomes = OutcomesOf<AnyTurn>;
    RatedOutcomes rated{};
    rated.most.fill(1);
    std::uint32_t answers = 0;
    NoTracer silent;
    Outcomes::simulate(blow, [&](auto& simulated) WITS_INLINE_LAMBDA {
      const bool asks_own = detail::is_for_own_modifiers<Evaluator>(blow, simulated);
      detail::for_each_listed(
          simulated, [&](std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
            if (number >= Count) {
              blow.turn.refuse(Outcomes::too_many_outcomes, blow.skill_index);
              return;
            }
            const Worth worth = detail::worth_alone(evaluator, blow, outcome, asks_own, {}, silent);
            rated.set(number, worth);
            answers |= worth.answers;
            rated.most[number] = fact::most_chance.value_or(1.F, outcome);
            if (!(absolute(rated.most[number] - 0.5F) <= 0.5F + chance_rounding)) {
              blow.turn.refuse("an outcome's `most_chance` is not from 0 to 1", blow.skill_index);
            }
          });
    });
    *this = rated;
    constexpr float room_for_rounding = 1.0001F;
    return {smaller(infinity, rated.best_mix() * room_for_rounding), rated.changing != 0, answers};
  }

  /// The expected value in each lane, or a bound on it. It is infinite or NaN where a chance is out
  /// of range or a value is not finite, so that expected() is asked there.
  template <class Real, class Chances>
  WITS_INLINE Real at_most(const Chances& given) const {
    Real total{0.F};
    Real left{1.F};
    Real least{0.F};
    for_each_number([&](std::size_t number) WITS_INLINE_LAMBDA {
      const Real chance = given[number];
      total += chance * values[number];
      left -= chance;
      least = smaller(least, chance);
    });
    return select(smaller(least, left) < 0.F, Real{infinity}, total);
  }

  template <class Real, class Chances>
  WITS_INLINE ExpectedValue<Real> expected(const Chances& given) const {
    ExpectedValue<Real> total;
    for_each_number([&](std::size_t number) WITS_INLINE_LAMBDA {
      total.add(given[number], most[number], values[number], (changing >> number & 1U) != 0);
    });
    return total;
  }

  /// A fractional knapsack: each outcome takes its most of the chance that better ones leave.
  [[nodiscard]] WITS_INLINE float best_mix() const {
    float total = 0;
    for_each_number([&](std::size_t number) WITS_INLINE_LAMBDA {
      float left = 1;
      for (std::size_t other = 0; other < Count; ++other) {
        const bool is_better =
            other < number ? values[other] >= values[number] : values[other] > values[number];
        left -= static_cast<float>(is_better) * most[other]; // A branch would be mispredicted.
      }
      total += larger(0, values[number]) * larger(0, smaller(left, most[number]));
    });
    return total;
  }

private:
  WITS_INLINE static void for_each_number(const auto& visit) {
    [&]<std::size_t... Number>(std::index_sequence<Number...>)
        WITS_INLINE_LAMBDA { (visit(Number), ...); }(std::make_index_sequence<Count>{});
  }
};

} // namespace wits::tactician::detail
