// The one source of what a skill would do to a unit. It asks whichever of `simulate`,
// `simulate_from`, `simulate_later` and `chances` the scene has.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/effects.hpp>
#include <wits/tactician/detail/positions/place_lanes.hpp>
#include <wits/tactician/detail/scoring/recall.hpp>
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
  std::size_t skill_index;
  const typename AnyTurn::Unit& unit;
  std::size_t index; ///< Of the unit.
  Where where{};
  State state{};

  [[nodiscard]] WITS_INLINE bool is_alive() const {
    if constexpr (std::is_same_v<State, Condition>) {
      return state.health > 0;
    } else {
      return turn.bodies[index].is_alive;
    }
  }
  /// Its skill and unit as one number.
  [[nodiscard]] WITS_INLINE std::size_t key() const {
    return skill_index * turn.bodies.size() + index;
  }
  [[nodiscard]] WITS_INLINE const auto& victim() const { return detail::in_state(unit, state); }

  /// Whether it makes a difference with this effect, by the facts that wits reads.
  [[nodiscard]] WITS_INLINE bool changes(const auto& effect) const {
    return detail::changes(effect, victim(), is_alive()) || detail::is_swap(skill) ||
           (is_alive() && detail::changes_statuses(effect, unit, detail::marks_in(unit, state)));
  }
};

inline constexpr float chance_rounding = 1e-3F;
inline constexpr const char* not_chances =
    "a skill's chances are negative or NaN, or add up to more than 1: keep each within 0 and 1, "
    "and divide a percentage by 100";

/// Shares out a total chance of 1, so that no rounding in the game's figures exceeds it.
template <class Real>
struct ChanceLeft {
  using Mask = decltype(Real{} < Real{});

  WITS_INLINE Real take(const Real& given) {
    const Real chance = smaller(left, larger(Real{0.F}, given));
    left -= chance;
    are_chances = are_chances && absolute(given - chance) <= chance_rounding;
    return chance;
  }

  Real left{1.F};
  Mask are_chances{true};
};

/// A std::array that is worth unrolling.
template <class Type>
concept ShortArray = requires {
  requires std::tuple_size<Type>::value <= 8;
  requires !kit::Handle<typename Type::value_type>;
};

/// Calls `visit(number, outcome)` for each outcome in a list, or for the only one.
template <class Simulated, class Visit>
WITS_INLINE void for_each_listed(Simulated& simulated, const Visit& visit) {
  using Given = std::remove_cv_t<Simulated>;
  if constexpr (!OutcomeList<Simulated>) {
    if (kit::is_present(simulated)) {
      visit(std::size_t{0}, simulated);
    }
  } else if constexpr (ShortArray<Given>) {
    [&]<std::size_t... Number>(std::index_sequence<Number...>) WITS_INLINE_LAMBDA {
      (visit(Number, simulated[Number]), ...);
    }(std::make_index_sequence<std::tuple_size_v<Given>>{});
  } else {
    std::size_t number = 0;
    for (const auto& outcome : simulated) {
      if (kit::is_present(outcome)) {
        visit(number, outcome);
      }
      ++number;
    }
  }
}

/// The two forms of `chances`: a plain function takes one place, and a template one in each lane.
template <class Game>
concept ChancesTakeOnePlace = fact::detail::chances_lookup::names_one<Game> ||
                              fact::detail::chances_lookup::names_one<Adapter<Game>>;

template <class Game, class Place, class Listed>
concept ReadsChances =
    !kit::overlooks<Listed, SeeChance> && !kit::overlooks<Listed, SeeChanceByPlace> &&
    fact::chances.known<Game, UnitIn<Game>,
                        std::conditional_t<ChancesTakeOnePlace<Game>, Place, OnePlace<Place>>,
                        SkillIn<Game>, UnitIn<Game>>;

template <class Game, class Place, class Listed>
concept ReadsSimulateFrom =
    !kit::overlooks<Listed, SeePlace> &&
    fact::simulate_from.known<Game, UnitIn<Game>, Place, SkillIn<Game>, UnitIn<Game>>;

template <class Outcome, class Listed>
concept ReadsChance = !kit::overlooks<Listed, SeeChance> && fact::chance.known<Outcome>;

template <class Outcome, class Listed>
concept ReadsAnswers = !kit::overlooks<Listed, SeeRetaliation> &&
                       (fact::on_actor.known<Outcome> || fact::counter.known<Outcome>);

template <class Game, class Place, class Listed>
struct OutcomeSource {
  using Unit = UnitIn<Game>;
  using Skill = SkillIn<Game>;

  static constexpr bool simulates_from = ReadsSimulateFrom<Game, Place, Listed>;
  static constexpr bool effect_by_place =
      simulates_from || (Lists<Listed, SeePlace> && !kit::overlooks<Listed, SeePlace>);
  static constexpr bool chance_by_place = ReadsChances<Game, Place, Listed>;
  /// Whether what a victim is worth depends on where the actor stands.
  static constexpr bool by_place = effect_by_place || chance_by_place;

  template <class AnyBlow>
  WITS_INLINE static decltype(auto) as_it_is(const AnyBlow& blow) {
    if constexpr (simulates_from) {
      return fact::simulate_from(blow.turn.scene, blow.turn.actor, blow.where.place, blow.skill,
                                 blow.unit);
    } else {
      return fact::simulate(blow.turn.scene, blow.turn.actor, blow.skill, blow.unit);
    }
  }

  using Simulated = std::remove_reference_t<decltype(as_it_is(
      std::declval<const Blow<Turn<Game>, Standpoint<Place>>&>()))>;
  using Outcome = typename OutcomeIn<Simulated>::type;

  static constexpr bool has_own_chance = !chance_by_place && ReadsChance<Outcome, Listed>;
  static constexpr bool has_chance = chance_by_place || has_own_chance;
  static constexpr bool has_answers = ReadsAnswers<Outcome, Listed>;
  static constexpr bool has_statuses =
      HasStatuses<Unit> || HasStatuses<Outcome> || fact::absorbed.known<Outcome>;
  /// Whether a skill has one sure effect on a unit, and none on the actor.
  static constexpr bool is_plain = !by_place && !has_chance && !has_answers;

  static_assert(has_chance || !OutcomeList<Simulated> || kit::overlooks<Listed, SeeChance> ||
                    kit::overlooks<Listed, SeeChanceByPlace>,
                "wits: this scene's simulation gives a list of outcomes: give each a `chance`, or "
                "give the scene `chances(actor, from, skill, unit)`");

  /// What the scene's `chances` gives, as an array. `from` holds a place in each lane.
  template <class From>
  WITS_INLINE static auto chances(const Turn<Game>& turn, const From& from, const Skill& skill,
                                  const Unit& unit) {
    if constexpr (ChancesTakeOnePlace<Game>) {
      return as_floats(as_array(fact::chances(turn.scene, turn.actor, from.place, skill, unit)));
    } else {
      return as_array(fact::chances(turn.scene, turn.actor, from, skill, unit));
    }
  }

  /// The same from one Standpoint.
  template <class AnyBlow>
  WITS_INLINE static auto chances_of(const AnyBlow& blow) {
    const auto ask = [&]() WITS_INLINE_LAMBDA {
      return chances(blow.turn, OnePlace<Place>{blow.where.place, blow.where.position}, blow.skill,
                     blow.unit);
    };
    if constexpr (ChancesTakeOnePlace<Game>) {
      return blow.turn.memos.chances.recall(blow.key(), blow.where.index, ask);
    } else {
      return ask();
    }
  }

  static constexpr std::size_t chance_count() {
    if constexpr (chance_by_place) {
      return std::tuple_size_v<decltype(chances(
          std::declval<const Turn<Game>&>(), std::declval<const OnePlace<Place>&>(),
          std::declval<const Skill&>(), std::declval<const Unit&>()))>;
    } else {
      return 0;
    }
  }

  /// How many outcomes are rated once and kept for each skill and unit.
  static constexpr std::size_t kept() { return effect_by_place ? 0 : chance_count(); }

  /// How many outcomes to expect of a blow, when sizing memory and counting work.
  static constexpr std::size_t usual_count() {
    if constexpr (OpenList<Simulated>) {
      return 4;
    } else if constexpr (OutcomeList<Simulated>) {
      return std::tuple_size_v<std::remove_cv_t<Simulated>>;
    } else {
      return 1;
    }
  }

  static constexpr bool simulates_later() {
    return fact::simulate_later.known<Game, Unit, Place, Skill, Unit, float>;
  }

  /// Calls `use(simulated)` with the answer of the scene's function that suits this blow.
  template <class AnyTurn, class Where, class State, class Use>
  WITS_INLINE static void simulate(const Blow<AnyTurn, Where, State>& blow, const Use& use) {
    if constexpr (std::is_same_v<State, Condition> && simulates_later()) {
      if (blow.state.health != static_cast<float>(fact::health(blow.unit))) {
        simulate_later(blow, use);
        return;
      }
    }
    Memos& memos = blow.turn.memos;
    std::size_t key = blow.skill_index;
    std::size_t index = blow.index;
    if constexpr (simulates_from) {
      key = blow.key();
      index = blow.where.index;
    }
    if constexpr (std::is_same_v<Where, Anywhere>) { // It is the first time that this is asked.
      auto&& simulated = as_it_is(blow);
      use(simulated);
      if (memos.simulations.is_on()) [[unlikely]] {
        keep_first(memos, key, index, simulated);
      }
    } else {
      detail::recall(
          memos.lists,
          [&]() WITS_INLINE_LAMBDA { return memos.simulations.find<Kept<Simulated>>(key, index); },
          [&]() WITS_INLINE_LAMBDA -> decltype(auto) { return as_it_is(blow); },
          [&](const auto& copy) WITS_INLINE_LAMBDA { memos.simulations.keep(key, index, copy); },
          use);
    }
  }

  /// Calls `visit(number, chance, outcome)` for each outcome that a simulation gave. The turn is
  /// refused if their chances are not chances.
  template <class AnyBlow, class Given, class Visit>
  WITS_INLINE static void for_each_in(const AnyBlow& blow, Given& simulated, const Visit& visit) {
    ChanceLeft<float> left;
    if constexpr (chance_by_place) {
      const auto given = chances_of(blow);
      detail::for_each_listed(simulated, [&](std::size_t number, const auto& outcome) {
        if (number < given.size()) {
          visit(number, left.take(static_cast<float>(given[number])), outcome);
        } else {
          blow.turn.refuse(too_many_outcomes, blow.skill_index);
        }
      });
    } else if constexpr (has_own_chance) {
      detail::for_each_listed(
          simulated, [&](std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
            visit(number, left.take(static_cast<float>(fact::chance(outcome))), outcome);
          });
    } else {
      const std::size_t sure = taken_as_sure(blow, simulated);
      detail::for_each_listed(simulated,
                              [&](std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
                                if (number == sure) {
                                  visit(number, 1.F, outcome);
                                }
                              });
    }
    if (has_chance && !left.are_chances) {
      blow.turn.refuse(not_chances, blow.skill_index);
    }
  }

  template <class AnyBlow, class Visit>
  WITS_INLINE static void for_each(const AnyBlow& blow, const Visit& visit) {
    simulate(blow,
             [&](auto& simulated) WITS_INLINE_LAMBDA { for_each_in(blow, simulated, visit); });
  }

  static constexpr const char* too_many_outcomes =
      "a skill has more outcomes than `chances` gives chances";

private:
  /// Inlined, the copy would slow the decisions that keep nothing.
  WITS_NOINLINE static void keep_first(Memos& memos, std::size_t key, std::size_t index,
                                       Simulated& simulated) {
    detail::with_copy(simulated, memos.lists,
                      [&](const auto& copy) { memos.simulations.keep(key, index, copy); });
  }

  /// The answers for one skill, unit and place are kept in a list, by the unit's health.
  static void simulate_later(const auto& blow, const auto& use) {
    const auto ask = [&]() -> decltype(auto) {
      return fact::simulate_later(blow.turn.scene, blow.turn.actor, blow.where.place, blow.skill,
                                  blow.unit, blow.state.health);
    };
    using Link = LaterAnswer<Kept<std::remove_reference_t<decltype(ask())>>>;
    Memos& memos = blow.turn.memos;
    const Link* const* const head =
        memos.later_simulations.find<const Link*>(blow.key(), blow.where.index);
    const Link* const first = head != nullptr ? *head : nullptr;
    const auto find = [&] {
      const Link* link = first;
      while (link != nullptr && link->health != blow.state.health) {
        link = link->next;
      }
      return link != nullptr ? __builtin_addressof(link->answer) : nullptr;
    };
    const auto keep = [&](const auto& copy) {
      if (void* const room = memos.lists.take<Link>(1)) {
        const Link* const link = ::new (room) Link{blow.state.health, first, copy};
        memos.later_simulations.keep(blow.key(), blow.where.index, link);
      }
    };
    detail::recall(memos.lists, find, ask, keep, use);
  }

  template <class Number, std::size_t Count>
  WITS_INLINE static std::array<float, Count> as_floats(const std::array<Number, Count>& given) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) WITS_INLINE_LAMBDA {
      return std::array<float, Count>{static_cast<float>(given[Index])...};
    }(std::make_index_sequence<Count>{});
  }

  template <class Given>
  WITS_INLINE static auto as_array(const Given& given) {
    if constexpr (requires { std::tuple_size<Given>::value; }) {
      static_assert(std::tuple_size_v<Given> <= most_chances,
                    "wits: `chances` gives at most 32 chances: with more outcomes, give each its "
                    "`chance` in `simulate_from`");
      return given;
    } else {
      return std::array<Given, 1>{given};
    }
  }

  /// An AI that overlooks chance counts on the first outcome that can happen and is no miss.
  template <class AnyBlow, class Given>
  WITS_INLINE static std::size_t taken_as_sure([[maybe_unused]] const AnyBlow& blow,
                                               [[maybe_unused]] Given& simulated) {
    std::size_t sure = 0;
    if constexpr (OutcomeList<Given>) {
      bool is_found = false;
      detail::for_each_listed(simulated, [&](std::size_t number, const auto& outcome) {
        if (!is_found && fact::chance.value_or(1.F, outcome) > 0 &&
            (detail::alters(outcome, blow.victim(), blow.is_alive()) ||
             detail::changes_statuses(outcome, blow.unit, no_bits))) {
          is_found = true;
          sure = number;
        }
      });
    }
    return sure;
  }
};

template <class AnyTurn>
using OutcomesOf = typename RulesOf<AnyTurn>::Outcomes;

} // namespace wits::tactician::detail
