// Asks the game what a skill would do to a unit: one effect, or several outcomes with chances.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/pointers.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/positions/place_lanes.hpp>
#include <wits/tactician/detail/scoring/effects.hpp>
#include <wits/tactician/turn.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

/// One skill of the actor's on one unit. `Where` is a Standpoint or Anywhere, and `State` is a
/// Condition or AsItIs.
template <class AnyTurn, class Where = Anywhere, class State = AsItIs>
struct Blow {
  const AnyTurn& turn;
  const typename AnyTurn::Skill& skill;
  const typename AnyTurn::Unit& unit;
  std::size_t index; ///< Of the unit.
  Where where{};
  State state{};
};

template <class Given>
WITS_INLINE auto as_chances(const Given& given) {
  if constexpr (requires { std::tuple_size<Given>::value; }) {
    static_assert(std::tuple_size_v<Given> <= most_chances,
                  "wits: `chances` gives at most 32 chances: with more outcomes, list SeePlace "
                  "and SeeChance in place of SeeChanceByPlace");
    return given;
  } else {
    return std::array<Given, 1>{given};
  }
}

/// What the scene's `chances` gives, as an array. One that is not a template takes a single place.
template <class AnyTurn, class From>
WITS_INLINE auto chances_from(const AnyTurn& turn, const From& from,
                              const typename AnyTurn::Skill& skill,
                              const typename AnyTurn::Unit& unit) {
  using Lookup = fact::detail::chances_lookup;
  using Game = typename AnyTurn::Scene;
  const auto ask = [&](const auto& place) WITS_INLINE_LAMBDA {
    return detail::as_chances(fact::chances(turn.scene, turn.actor, place, skill, unit));
  };
  if constexpr (Lookup::names_one<Game> || Lookup::names_one<Adapter<Game>>) {
    return from.read_each(ask);
  } else {
    return ask(from);
  }
}

/// How many outcomes are rated once and kept for each skill and unit.
template <class AnyTurn>
inline constexpr std::size_t kept_outcomes = [] {
  using Rules = RulesOf<AnyTurn>;
  if constexpr (Rules::has.chance_by_place && !Rules::has.effect_by_place) {
    return std::tuple_size_v<decltype(detail::chances_from(
        std::declval<const AnyTurn&>(), std::declval<const OnePlace<typename Rules::Place>&>(),
        std::declval<const typename AnyTurn::Skill&>(),
        std::declval<const typename AnyTurn::Unit&>()))>;
  } else {
    return std::size_t{0};
  }
}();

/// Shares out a total chance of 1. A negative or NaN chance gets 0, and none gets more than is
/// left.
template <class Real>
struct ChanceLeft {
  Real left{1.F};

  WITS_INLINE Real take(const Real& given) {
    const Real chance = smaller(left, larger(Real{0.F}, given));
    left -= chance;
    return chance;
  }
};

template <class Type>
concept List = std::is_array_v<std::remove_reference_t<Type>> ||
               requires(Type& list) { list.begin(); } || requires(Type& list) { begin(list); };

/// A std::array that is worth unrolling.
template <class Type>
concept ShortArray = List<Type> && requires {
  requires std::tuple_size<Type>::value <= 8;
  requires !kit::Handle<typename Type::value_type>;
};

/// Calls `visit(number, effect)` for each outcome in a list, or for the only one.
template <class Rules, class Simulated, class Visit>
WITS_INLINE void for_each_listed(Simulated&& simulated, const Visit& visit) {
  using Given = std::remove_cvref_t<Simulated>;
  if constexpr (Rules::has.chance && ShortArray<Given>) {
    [&]<std::size_t... Number>(std::index_sequence<Number...>) WITS_INLINE_LAMBDA {
      (visit(Number, simulated[Number]), ...);
    }(std::make_index_sequence<std::tuple_size_v<Given>>{});
  } else if constexpr (Rules::has.chance && List<Simulated>) {
    std::size_t number = 0;
    for (const auto& outcome : simulated) {
      if (kit::is_present(outcome)) {
        visit(number, outcome);
      }
      ++number;
    }
  } else {
    static_assert(!List<Simulated> || AnEffect<Given>,
                  "wits: this scene's simulation gives a list of outcomes: list "
                  "tactician::SeeChance in the AI");
    visit(std::size_t{0}, simulated);
  }
}

/// Calls `use(simulated)` with the answer of the scene's function that suits this blow.
template <class AnyTurn, class Where, class State, class Use>
WITS_INLINE void with_simulation(const Blow<AnyTurn, Where, State>& blow, const Use& use) {
  using Rules = RulesOf<AnyTurn>;
  using Game = typename AnyTurn::Scene;
  using Unit = typename AnyTurn::Unit;
  using Skill = typename AnyTurn::Skill;
  using Place = typename Rules::Place;
  const AnyTurn& turn = blow.turn;
  if constexpr (std::is_same_v<State, Condition>) {
    if constexpr (fact::simulate_later.known<Game, Unit, Place, Skill, Unit, float>) {
      if (blow.state.health != static_cast<float>(fact::health(blow.unit))) {
        use(fact::simulate_later(turn.scene, turn.actor, blow.where.place, blow.skill, blow.unit,
                                 blow.state.health));
        return;
      }
    }
  }
  if constexpr (Rules::has.effect_by_place) {
    if constexpr (fact::simulate_from.known<Game, Unit, Place, Skill, Unit>) {
      use(fact::simulate_from(turn.scene, turn.actor, blow.where.place, blow.skill, blow.unit));
    } else {
      use(fact::simulate(turn.scene, turn.actor, blow.skill, blow.unit));
    }
  } else {
    use(fact::simulate(turn.scene, turn.actor, blow.skill, blow.unit));
  }
}

/// Calls `visit(number, chance, effect)` for each outcome of a blow. It gives false if the game's
/// chances had to be corrected by more than rounding.
template <class AnyTurn, class Where, class State, class Visit>
WITS_INLINE bool for_each_outcome(const Blow<AnyTurn, Where, State>& blow, const Visit& visit) {
  using Rules = RulesOf<AnyTurn>;
  bool is_sound = true;
  ChanceLeft<float> chances;
  const auto offer = [&](std::size_t number, float given, const auto& effect) WITS_INLINE_LAMBDA {
    constexpr float rounding = 1e-3F;
    const float chance = chances.take(given);
    is_sound = is_sound && absolute(given - chance) <= rounding;
    visit(number, chance, effect);
  };
  detail::with_simulation(blow, [&](auto&& simulated) WITS_INLINE_LAMBDA {
    if constexpr (Rules::has.chance_by_place) {
      const OnePlace<typename Rules::Place> from{blow.where.place, blow.where.position};
      const auto given = detail::chances_from(blow.turn, from, blow.skill, blow.unit);
      detail::for_each_listed<Rules>(simulated, [&](std::size_t number, const auto& effect) {
        offer(number, number < given.size() ? static_cast<float>(given[number]) : 0, effect);
      });
    } else {
      detail::for_each_listed<Rules>(
          simulated, [&](std::size_t number, const auto& effect) WITS_INLINE_LAMBDA {
            if constexpr (Rules::has.chance) {
              offer(number, static_cast<float>(fact::chance(effect)), effect);
            } else {
              visit(number, 1.F, effect);
            }
          });
    }
  });
  return is_sound;
}

} // namespace wits::tactician::detail
