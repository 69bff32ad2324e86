// What the Recorder knows of the Trainer.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/trace/traits.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/facts.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wits {
template <class... Policies>
class Trainer;
template <class... Policies>
class TrainerOfAnyLevel;
} // namespace wits

namespace wits::trace {
namespace detail::battles {

inline constexpr const char* switch_label = "Switch to ";
inline constexpr const char* item_label = "Use ";
inline constexpr const char* flee_label = "Flee";
inline constexpr const char* own_label = "Own action ";

/// A creature's index among the decision's units, which are bank 0's and then bank 1's.
inline std::uint32_t unit_on(const Stage& stage, std::uint32_t bank, std::uint32_t creature) {
  for (const Unit& unit : stage.decision.units) {
    creature += unit.team < bank ? 1U : 0U;
  }
  return creature;
}

inline void join_terms(Term& term) {
  for (Term& inner : term.terms) {
    join_terms(inner);
  }
  if (term.terms.empty()) {
    return;
  }
  if (term.name == "Danger" || term.name == "CanSwitch" || term.name == "Replacement") {
    term.join = "maximum";
    for (Term& move : term.terms) {
      move.join = move.terms.empty() ? "" : "sum";
    }
  } else if (term.name == "Freshness") {
    term.join = "decay";
  } else if (term.name == "CanSwitchByMatchUp" || term.name == "CanHeal" ||
             term.name == "CanUseItem") {
    term.join = "sum";
  } else if (term.name == "MoveFormula" && term.terms.back().name == "Freshness") {
    term.join = "last";
  }
}

inline bool is_move(const Option& option) {
  const std::string& label = option.label;
  return !label.starts_with(switch_label) && !label.starts_with(item_label) &&
         !label.starts_with(own_label) && label != flee_label;
}

/// The term "Best move" is traced as a number. This puts the moves' own scores inside it.
inline void fill_best_move(Term& best, const std::vector<Option>& options) {
  for (const Option& move : options) {
    if (move.score && is_move(move)) {
      best.terms.push_back({move.label, *move.score, 1, *move.score, {}, "sum", move.terms});
      best.join = "maximum";
    }
  }
}

/// Whether a switch is scored in a way that the trace does not show.
inline bool hides_its_moves(const Option& option) {
  return option.score && option.label.starts_with(switch_label) &&
         !holds_term(option.terms, "MoveFormula") && !holds_term(option.terms, "Staying");
}

inline void forget_knob(std::vector<Term>& terms, std::string_view name) {
  for (Term& term : terms) {
    term.knob = term.name == name ? std::nullopt : term.knob;
    forget_knob(term.terms, name);
  }
}

inline void finish(Decision& decision) {
  bool can_foretell = true;
  for (Option& option : decision.options) {
    for (Term& term : option.terms) {
      join_terms(term);
    }
    option.harms_ally = is_move(option) && holds_term(option.terms, "AllyHitFactor");
    can_foretell = can_foretell && !hides_its_moves(option);
  }
  // The inspector must not offer a knob that also acts where the trace does not show it.
  for (Option& option : decision.options) {
    forget_knob(option.terms, "TempoWorth");
    if (!can_foretell) {
      forget_knobs(option.terms);
    }
  }
  for (Option& option : decision.options) {
    for (Test& test : option.tests) {
      join_terms(test.left);
      if (test.right.name == "Best move") {
        fill_best_move(test.right, decision.options);
      }
    }
  }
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

  static void finish(Decision& decision) { battles::finish(decision); }
};

} // namespace detail::battles

template <class... Policies>
struct KitTraits<Trainer<Policies...>> : detail::battles::Traits {};
template <class... Policies>
struct KitTraits<TrainerOfAnyLevel<Policies...>> : detail::battles::Traits {};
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
    Described described{{},
                        {static_cast<int>(action.kind), action.index, action.target,
                         action.target_bank, action.mega_evolves ? 1 : 0}};
    Option& option = described.option;
    if (action.kind == Kind::move || action.kind == Kind::struggle) {
      option.label = action.kind == Kind::move
                         ? detail::skill_name(stage, decision.actor, action.index, "move")
                         : "Struggle";
      const std::uint32_t target = battles::unit_on(stage, action.target_bank, action.target);
      if (target != decision.actor) {
        detail::aim_at_unit(option, stage, target);
      }
      option.label += action.mega_evolves ? ", changing form" : "";
    } else if (action.kind == Kind::switch_in) {
      const std::uint32_t bank = decision.actor ? decision.units[*decision.actor].team : 0;
      const std::uint32_t entering = battles::unit_on(stage, bank, action.index);
      option.label = battles::switch_label + detail::unit_name(decision.units, entering);
      option.target = detail::unit_index(stage, entering);
    } else if (action.kind == Kind::item) {
      option.label = battles::item_label + detail::named(stage.items, action.index, "item");
    } else if (action.kind == Kind::flee) {
      option.label = battles::flee_label;
    } else {
      const int own = static_cast<int>(action.kind) - static_cast<int>(Kind::first_own);
      option.label = battles::own_label + std::to_string(own);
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

} // namespace wits::trace
