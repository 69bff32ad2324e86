// A short cut to bounds under SeePlace, for the usual game in which only the chances differ from
// place to place.
//
// The stock action modifiers read nothing of an effect but its facts. Where those are the same from
// every place, the outcomes are rated once and their expected value is taken in lanes.
#pragma once

#include <wits/tactician/action.hpp>
#include <wits/tactician/detail/positions/discs.hpp>
#include <wits/tactician/detail/scoring/victim_value.hpp>
#include <wits/tactician/exchange.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

template <class Modifiers>
inline constexpr bool read_only_effect_facts = false;
template <class... Modifiers>
inline constexpr bool read_only_effect_facts<Set<Modifiers...>> =
    (is_among<Modifiers, ActionDamage, ActionPhysicalDamage, ActionMagicalDamage, ActionHeal,
              ActionKill, ActionRevive, ActionBuff, ActionDebuff, ActionRemoveBuff,
              ActionRemoveDebuff, ActionCombo, ActionPreemptTurn, ActionTargetCount,
              ActionHealthTaken, ActionSelfHarm, ActionSelfDeath> &&
     ...);

/// The number of outcomes that `simulate_from` always gives, or 0 if the short cut does not apply.
template <class AnyTurn, class ActionModifiers>
consteval std::size_t uniform_outcomes() {
  using Rules = RulesOf<AnyTurn>;
  using Game = typename AnyTurn::Scene;
  using Unit = typename AnyTurn::Unit;
  using Skill = typename AnyTurn::Skill;
  using Place = typename Rules::Place;
  if constexpr (Rules::has.effect_by_place && Rules::has.chance && !Rules::has.chance_by_place &&
                !Rules::has.retaliation && read_only_effect_facts<ActionModifiers>) {
    if constexpr (fact::simulate_from.known<Game, Unit, Place, Skill, Unit>) {
      using Given = std::remove_cvref_t<
          std::invoke_result_t<decltype(fact::simulate_from), const Game&, const Unit&,
                               const Place&, const Skill&, const Unit&>>;
      if constexpr (!List<Given>) {
        return 1;
      } else if constexpr (ShortArray<Given>) {
        return std::tuple_size_v<Given>;
      }
    }
  }
  return 0;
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
template <std::size_t Count, std::size_t Tiles>
class UniformEffects {
public:
  /// Finds the chances from the wanted positions of each tile; the others get negative ones.
  /// It gives false if any effect differed.
  template <class Width, class Evaluator, class BlowAt>
  WITS_INLINE bool simulate(const Evaluator& evaluator, const BlowAt& blow_at,
                            std::span<const TileMask> wanted) {
    std::array<EffectFacts, Count> facts{};
    bool is_rated = false;
    std::uint64_t difference = 0;
    for (std::size_t tile = 0; tile < wanted.size(); ++tile) {
      if (wanted[tile] != 0 && !std::exchange(is_rated, true)) {
        const auto blow =
            blow_at(tile * tile_size + static_cast<std::size_t>(std::countr_zero(wanted[tile])));
        for_each(blow, [&](std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
          NoTracer silent;
          rated.set(number, detail::worth_of_outcome(evaluator, blow, outcome, {}, silent));
          facts[number] = EffectFacts::of(outcome);
        });
      }
      for (auto& column : chances_) {
        detail::fill_tile<Width>(column.data() + tile * tile_size,
                                 -1); // For 0, g++ would call memset.
      }
      for_each_bit(wanted[tile], [&](std::size_t lane) WITS_INLINE_LAMBDA {
        const std::size_t position = tile * tile_size + lane;
        for_each(blow_at(position),
                 [&](std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
                   difference |= EffectFacts::of(outcome).difference(facts[number]);
                   chances_[number][position] = static_cast<float>(fact::chance(outcome));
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
  WITS_INLINE static void for_each(const auto& blow, const auto& visit) {
    detail::with_simulation(blow, [&](const auto& simulated) WITS_INLINE_LAMBDA {
      detail::for_each_listed<RulesOf<decltype(blow.turn)>>(simulated, visit);
    });
  }

  std::array<std::array<float, Tiles * tile_size>, Count> chances_;
};

template <class Table, class Evaluator>
inline constexpr std::size_t uniform_count =
    uniform_outcomes<typename Table::AnyTurn, typename Evaluator::ActionModifiers>();

} // namespace wits::tactician::detail
