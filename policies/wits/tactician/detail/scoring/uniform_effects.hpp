// A short cut to bounds with `simulate_from`, for the usual game in which only the chances differ
// from place to place.
//
// The stock action modifiers read nothing of an effect but its facts. Where those are the same from
// every place, the outcomes are rated once and their expected value is taken in lanes.
#pragma once

#include <wits/tactician/detail/positions/discs.hpp>
#include <wits/tactician/detail/scoring/rated_outcomes.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

/// The number of outcomes that `simulate_from` always gives, or 0 if the short cut does not apply.
template <class Outcomes, class Evaluator>
consteval std::size_t uniform_outcomes() {
  using Given = std::remove_cv_t<typename Outcomes::Simulated>;
  if constexpr (!Outcomes::simulates_from || !Outcomes::has_own_chance || Outcomes::has_answers ||
                Outcomes::has_statuses || Evaluator::has_own_actions || kit::Handle<Given>) {
    return 0;
  } else if constexpr (ShortArray<Given>) {
    return std::tuple_size_v<Given>;
  } else {
    return OutcomeList<typename Outcomes::Simulated> ? 0 : 1;
  }
}

/// The facts of an effect, as bits. Those that its type lacks are constants, and cost nothing.
struct EffectFacts {
  std::uint32_t damage, physical, magical, healing;
  std::uint64_t adds_buffs, adds_debuffs, removes_buffs, removes_debuffs;
  std::uint32_t flags;

  WITS_INLINE static EffectFacts of(const auto& effect) {
    const auto bits = [&](const auto& read) WITS_INLINE_LAMBDA {
      return std::bit_cast<std::uint32_t>(read.value_or(0.F, effect));
    };
    return {bits(fact::damage),
            bits(fact::physical_damage),
            bits(fact::magical_damage),
            bits(fact::healing),
            fact::adds_buffs.value_or(no_bits, effect),
            fact::adds_debuffs.value_or(no_bits, effect),
            fact::removes_buffs.value_or(no_bits, effect),
            fact::removes_debuffs.value_or(no_bits, effect),
            1U * fact::revives.value_or(false, effect) | 2U * fact::combos.value_or(false, effect) |
                4U * fact::does_more.value_or(false, effect)};
  }

  /// 0 if they are the same.
  [[nodiscard]] WITS_INLINE std::uint64_t difference(const EffectFacts& other) const {
    return (damage ^ other.damage) | (physical ^ other.physical) | (magical ^ other.magical) |
           (healing ^ other.healing) | (adds_buffs ^ other.adds_buffs) |
           (adds_debuffs ^ other.adds_debuffs) | (removes_buffs ^ other.removes_buffs) |
           (removes_debuffs ^ other.removes_debuffs) | (flags ^ other.flags);
  }
};

/// One skill on one victim, rated from the first place that it is simulated from.
template <std::size_t Count, std::size_t Blocks>
class UniformEffects {
public:
  /// Finds the chances from the wanted positions of each block; the others get 0.
  /// It gives false if any effect differed.
  template <class Width, class Evaluator, class BlowAt>
  WITS_INLINE bool simulate(const Evaluator& evaluator, const BlowAt& blow_at,
                            std::span<const BlockMask> wanted) {
    std::array<EffectFacts, Count> facts{};
    bool is_rated = false;
    std::uint64_t difference = 0;
    for (std::size_t block = 0; block < wanted.size(); ++block) {
      for (auto& column : chances_) {
        detail::fill_block<Width>(column.data() + block * block_size,
                                  -0.F); // For +0, g++ would call memset.
      }
      if (wanted[block] == 0) {
        continue;
      }
      const auto first = blow_at(block * block_size);
      using Outcomes = OutcomesOf<decltype(first.turn)>;
      using Given = std::remove_cv_t<typename Outcomes::Simulated>;
      Given* const row =
          first.turn.memos.simulations.template row<Given>(first.key(), block, wanted[block]);
      const auto ask = [&](std::size_t lane, const auto& visit) WITS_INLINE_LAMBDA {
        const auto blow = blow_at(block * block_size + lane);
        auto&& simulated = Outcomes::as_it_is(blow);
        if constexpr (Keepable<Given>) {
          if (row != nullptr) {
            ::new (static_cast<void*>(row + lane)) Given(simulated);
          }
        }
        detail::for_each_listed(
            simulated, [&](std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
              visit(blow, number, outcome);
              chances_[number][blow.where.index] = static_cast<float>(fact::chance(outcome));
            });
      };
      BlockMask left = wanted[block];
      if (!std::exchange(is_rated, true)) {
        ask(static_cast<std::size_t>(std::countr_zero(left)),
            [&](const auto& blow, std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
              NoTracer silent;
              rated.set(number, detail::worth_alone(evaluator, blow, outcome, false, {}, silent));
              facts[number] = EffectFacts::of(outcome);
            });
        left &= left - 1;
      }
      for_each_bit(left, [&](std::size_t lane) WITS_INLINE_LAMBDA {
        ask(lane,
            [&](const auto& /*blow*/, std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
              difference |= EffectFacts::of(outcome).difference(facts[number]);
            });
      });
    }
    return difference == 0;
  }

  /// Each outcome's chance, from the positions from `first` on.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto chances(std::size_t first) const {
    return [&]<std::size_t... Number>(std::index_sequence<Number...>) WITS_INLINE_LAMBDA {
      return std::array{load_lanes<Real>(chances_[Number].data() + first)...};
    }(std::make_index_sequence<Count>{});
  }

  RatedOutcomes<Count> rated{};

private:
  std::array<std::array<float, Blocks * block_size>, Count> chances_;
};

} // namespace wits::tactician::detail
