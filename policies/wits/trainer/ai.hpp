// The Trainer itself.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/config.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/detail/candidates.hpp>
#include <wits/trainer/detail/decision.hpp>
#include <wits/trainer/items.hpp>
#include <wits/trainer/roles.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wits {

/// An AI for creature battles that has these capabilities and no others.
/// A creature is named by its index in `creatures(bank)`.
template <class... Policies>
class Trainer : public Ai<Trainer, Policies...> {
  using Base = Ai<Trainer, Policies...>;
  using Listed = typename Base::Members;

  static_assert(!Base::template has<CanHeal> || Base::template has<CanUseItem>,
                "wits: CanHeal needs CanUseItem: list both, or neither");
  static_assert(trainer::detail::all_fit<Listed>);

public:
  /// One action for each living creature that the party has in the field, in the order of
  /// `creatures(bank)`. Partners never claim the same creature, last item or mega evolution.
  template <class Battle, class Tracer = NoTracer>
  WITS_PER_TARGET Result<BattleOrders> trigger(const Battle& battle, BattleParty party,
                                               Generator& generator, Tracer&& tracer = {}) const {
    BattleOrders orders;
    trainer::detail::Situation<Trainer, Battle> situation{*this, battle, generator, orders};
    if (const Status found = situation.find_creatures(party); !found) {
      return found.error();
    }
    for (const auto& battler : situation.fields[static_cast<std::size_t>(party.bank)]) {
      if (trainer::party_of(*battler) == party.party_id) {
        // Member by member: reading at once what was just written in parts stalls the processor.
        situation.actor = {battler.creature, battler.slot, static_cast<std::uint8_t>(party.bank),
                           battler.index};
        orders.push_back(trainer::detail::choose_action(situation, tracer));
      }
    }
    if (const Status checked = situation.status(); !checked) {
      return checked.error();
    }
    return orders;
  }

  /// The same, by the name that it has in every kit.
  template <class Battle, class Tracer = NoTracer>
  WITS_PER_TARGET Result<BattleOrders> decide(const Battle& battle, BattleParty party,
                                              Generator& generator, Tracer&& tracer = {}) const {
    return trigger(battle, party, generator, tracer);
  }

  /// Fills `room` with those orders, and then with the best that give one creature another move,
  /// target, item or switch. It gives the part that it filled.
  template <class Battle>
  WITS_PER_TARGET Result<std::span<BattleOrders>>
  candidates(std::span<BattleOrders> room, const Battle& battle, BattleParty party,
             Generator& generator) const {
    const Generator before = generator;
    const Result<std::span<BattleOrders>> usable = kit::room_for_candidates(room);
    const Result<BattleOrders> own = usable ? trigger(battle, party, generator) : usable.error();
    if (!own) {
      return own.error();
    }
    room[0] = *own;
    return trainer::detail::list_candidates(*this, battle, party, before, *usable);
  }

  /// The action of one creature, as if it chose before its partners.
  template <class Battle, class Tracer = NoTracer>
  WITS_PER_TARGET Result<BattleAction> decide(const Battle& battle, BattleParty party,
                                              std::size_t who, Generator& generator,
                                              Tracer&& tracer = {}) const {
    const BattleOrders none;
    trainer::detail::Situation<Trainer, Battle> situation{*this, battle, generator, none};
    if (const Status found = situation.find_creatures(party, who); !found) {
      return found.error();
    }
    if (!trainer::is_alive(*situation.actor)) {
      return Error{Problem::no_option, "a fainted creature has no action",
                   static_cast<std::int32_t>(who)};
    }
    const BattleAction action = trainer::detail::choose_action(situation, tracer);
    if (const Status checked = situation.status(); !checked) {
      return checked.error();
    }
    return action;
  }

  /// The replacement for a creature in a slot that has fainted or must leave. Where there is none,
  /// the problem is `no_option`.
  template <class Battle, class Tracer = NoTracer>
  WITS_PER_TARGET Result<BattleAction> request_switch(const Battle& battle, BattleParty party,
                                                      std::size_t who, Generator& generator,
                                                      Tracer&& tracer = {}) const {
    return request_switch(battle, party, who, BattleOrders{}, generator, tracer);
  }

  /// For replacing several at once: bench creatures that `earlier` has claimed are left out.
  template <class Battle, class Tracer = NoTracer>
  WITS_PER_TARGET Result<BattleAction>
  request_switch(const Battle& battle, BattleParty party, std::size_t who,
                 const BattleOrders& earlier, Generator& generator, Tracer&& tracer = {}) const {
    trainer::detail::Situation<Trainer, Battle> situation{*this, battle, generator, earlier};
    if (const Status found = situation.find_creatures(party, who); !found) {
      return found.error();
    }
    return trainer::detail::choose_replacement(situation, tracer);
  }

  /// Calls `visit(view)` with the Viewpoint of a creature in a slot, so that a tool or a test can
  /// ask for scores that a decision would not have needed.
  template <class Battle, class Visit>
  WITS_PER_TARGET Status inspect(const Battle& battle, BattleParty party, std::size_t who,
                                 Generator& generator, const Visit& visit) const {
    const BattleOrders none;
    trainer::detail::Situation<Trainer, Battle> situation{*this, battle, generator, none};
    if (const Status found = situation.find_creatures(party, who); !found) {
      return found;
    }
    visit(trainer::Viewpoint<Trainer, Battle>{situation, situation.actor});
    return situation.status();
  }
};

} // namespace wits
