// What the Recorder knows of the Trainer.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/separate_tools.hpp>
#include <wits/trace/traits.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/facts.hpp>
#include <wits/trainer/knobs.hpp>
#include <wits/trainer/ladder/knobs.hpp>
#include <wits/trainer/traced.hpp>
#include <wits/trainer/vocabulary.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace wits {
template <class... Policies>
class Trainer;
template <class... Policies>
class TrainerOfAnyLevel;
} // namespace wits

namespace wits::trace {
namespace detail {
struct Recording;
} // namespace detail

namespace detail::battles {

/// A creature's index among the decision's units, which are bank 0's and then bank 1's.
inline std::uint32_t unit_on(const Stage& stage, std::uint32_t bank, std::uint32_t creature) {
  for (const Unit& unit : stage.decision.units) {
    creature += unit.team < bank ? 1U : 0U;
  }
  return creature;
}

inline std::uint32_t unit_on(const Stage& stage, trainer::TracedCreature creature) {
  return unit_on(stage, creature.bank, creature.index);
}

template <class Creature>
std::vector<std::string> statuses_of([[maybe_unused]] const Creature& creature) {
  std::vector<std::string> found;
  if constexpr (requires {
                  requires fact::status.readable<Creature>;
                  trainer::Ailment{fact::status(creature)};
                }) {
    constexpr std::array names{"",          "burnt",  "poisoned", "badly poisoned",
                               "paralysed", "frozen", "asleep",   "unwell"};
    if (const auto index = static_cast<std::size_t>(fact::status(creature));
        index > 0 && index < names.size()) {
      found.emplace_back(names[index]);
    }
  }
  if constexpr (fact::trapped.readable<Creature>) {
    if (fact::trapped(creature)) {
      found.emplace_back("trapped");
    }
  }
  return found;
}

/// The knobs that a policy says it reads, as `using Reads = Set<...>`.
template <class Policy>
struct ReadsOf : std::type_identity<Set<>> {};
template <class Policy>
  requires requires { typename SubjectOf<Policy>::Reads; }
struct ReadsOf<Policy> : std::type_identity<typename SubjectOf<Policy>::Reads> {};

/// States the effect of the knobs that these policies read. A race does not show how it uses some.
template <class... Policies>
void state_reads(Set<Policies...> /*policies*/, KnobList& knobs) {
  using Read = Flattened<typename ReadsOf<Policies>::type...>;
  using InRaces = Set<LifeWorth, SetUpWorth, UnknownThreat, AssumedChance, FormCost>;
  knobs.state(Read{}, KnobEffect::untraced);
  knobs.state(typename Read::template Without<InRaces>{}, KnobEffect::traced);
}

struct Traits : DefaultKitTraits {
  static constexpr std::string_view name = "trainer";
  using Actor = BattleParty;

  template <class Battle>
  static void read_scene(Stage& stage, const Battle& battle, BattleParty party) {
    Decision& decision = stage.decision;
    for (const int bank : {0, 1}) {
      std::uint32_t index = 0;
      for (const auto& creature : fact::creatures(battle, bank)) {
        Unit unit{numbered(bank == party.bank ? "ally" : "foe", index)};
        std::vector<std::string>& moves = stage.skills.emplace_back();
        unit.benched = true;
        if (kit::is_present(creature)) {
          unit = detail::unit_of(creature, unit.name);
          unit.benched = fact::slot.value_or(0, creature) < 0;
          unit.statuses = statuses_of(kit::pointee(creature));
          moves = detail::names_of(fact::moves(creature), "move");
        }
        unit.team = static_cast<std::uint32_t>(bank);
        if (index++ == stage.part && bank == party.bank) {
          decision.actor = static_cast<std::uint32_t>(decision.units.size());
          decision.title = unit.name;
        }
        decision.units.push_back(std::move(unit));
      }
    }
    if constexpr (fact::bag.known<Battle, int, int>) {
      stage.items = detail::names_of(fact::bag(battle, party.bank, party.party_id), "item");
    }
    if constexpr (fact::turn.known<Battle>) {
      decision.title = "Turn " + std::to_string(fact::turn(battle)) + ": " + decision.title;
    }
  }
};

} // namespace detail::battles

template <class... Policies>
struct KitTraits<Trainer<Policies...>> : detail::battles::Traits {
  static void read_ai(const Trainer<Policies...>& /*ai*/, KnobList& knobs, Stage& /*stage*/) {
    detail::battles::state_reads(Flattened<Policies...>{}, knobs);
  }
};

template <class... Policies>
struct KitTraits<TrainerOfAnyLevel<Policies...>> : detail::battles::Traits {
  /// Where it adds only numbers to its level's policies, those are all that can read a knob.
  static void read_ai(const TrainerOfAnyLevel<Policies...>& ai, KnobList& knobs, Stage& /*stage*/) {
    if constexpr (are_knobs(Flattened<Policies...>{})) {
      knobs.state(Flattened<TunableTrainerKnobs, TunableLadderKnobs>{}, KnobEffect::none);
    }
    ai.as_trainer([&]<class Level>(const Level& /*trainer*/) {
      detail::battles::state_reads(typename Level::Members{}, knobs);
    });
  }

private:
  template <class... Listed>
  static consteval bool are_knobs(Set<Listed...> /*policies*/) {
    return (wits::Knob<SubjectOf<Listed>> && ...);
  }
};

template <>
struct KitTraits<BattleParty> : detail::battles::Traits {};

template <>
struct OptionTraits<BattleAction> {
  /// One call decides for each creature in the field.
  static std::uint32_t part(const BattleAction& action) { return action.user; }

  static Described describe(const BattleAction& action, const Stage& stage) {
    using Kind = BattleAction::Kind;
    namespace battles = detail::battles;
    const Decision& decision = stage.decision;
    const Kind kind = action.kind == Kind::struggle ? Kind::move : action.kind;
    Described described{
        {},
        {static_cast<int>(action.kind), action.index, action.target, action.target_bank},
        static_cast<std::uint32_t>(kind)};
    Option& option = described.option;
    if (action.kind == Kind::move || action.kind == Kind::struggle) {
      option.label = action.kind == Kind::move
                         ? detail::skill_name(stage, decision.actor, action.index, "move")
                         : "Struggle";
      const std::uint32_t target = battles::unit_on(stage, action.target_bank, action.target);
      if (target != decision.actor) {
        detail::aim_at_unit(option, stage, target);
      }
    } else if (action.kind == Kind::switch_in) {
      const std::uint32_t bank = decision.actor ? decision.units[*decision.actor].team : 0;
      const std::uint32_t entering = battles::unit_on(stage, bank, action.index);
      option.label = "Switch to " + detail::unit_name(decision.units, entering);
      option.target = detail::unit_index(stage, entering);
    } else if (action.kind == Kind::item) {
      option.label = "Use " + detail::named(stage.items, action.index, "item");
    } else if (action.kind == Kind::flee) {
      option.label = "Flee";
    } else {
      const int own = static_cast<int>(action.kind) - static_cast<int>(Kind::first_own);
      option.label = "Own action " + std::to_string(own);
    }
    if (action.mega_evolves) {
      described.unamended_label = option.label;
      option.label += ", changing form";
    }
    return described;
  }
};

template <>
struct OptionTraits<BattleOrders> {
  static Described describe(const BattleOrders& orders, Stage stage) {
    Index& actor = stage.decision.actor;
    const std::uint32_t bank = actor ? stage.decision.units[*actor].team : 0;
    std::string label;
    for (const BattleAction& action : orders) {
      actor = detail::unit_index(stage, detail::battles::unit_on(stage, bank, action.user));
      label += label.empty() ? "" : ", and ";
      label += OptionTraits<BattleAction>::describe(action, stage).option.label;
    }
    return {{label}};
  }

  /// The order of the creature that decides.
  static Described describe_part(const BattleOrders& orders, const Stage& stage) {
    for (const BattleAction& action : orders) {
      if (action.user == stage.part) {
        return OptionTraits<BattleAction>::describe(action, stage);
      }
    }
    return {{"nothing"}};
  }
};

template <>
struct OptionTraits<trainer::TracedMove> {
  static Described describe(const trainer::TracedMove& traced, const Stage& stage) {
    const std::uint32_t unit = detail::battles::unit_on(stage, traced.bank, traced.creature);
    return {{detail::unit_name(stage.decision.units, unit) + "'s " +
             (traced.move == trainer::TracedMove::struggle
                  ? "Struggle"
                  : detail::skill_name(stage, unit, traced.move, "move"))}};
  }
};

template <>
struct OptionTraits<trainer::TracedRace> {
  WITS_DETAIL_TOOL static void note(const trainer::TracedRace& race, const Stage& stage,
                                    Option& option);
};

template <>
struct OptionTraits<trainer::TracedBlow> {
  WITS_DETAIL_TOOL static void note(const trainer::TracedBlow& blow, const Stage& stage,
                                    Option& option);
};

template <>
struct OptionTraits<trainer::TracedHarm> {
  WITS_DETAIL_TOOL static void note(const trainer::TracedHarm& harm, const Stage& stage,
                                    Option& option);
};

template <>
struct OptionTraits<trainer::TracedAmendment> {
  WITS_DETAIL_TOOL static void note(detail::Recording& now,
                                    const trainer::TracedAmendment& amendment);
};

} // namespace wits::trace
