// The battle as one creature sees it: what every policy of a Trainer is given.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/detail/cache.hpp>
#include <wits/trainer/field.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits::trainer {
namespace detail {

/// What all the viewpoints of one call share.
template <class Ai, class Battle>
struct WITS_PER_TARGET Situation {
  Situation(const Ai& asked, const Battle& state, Generator& draws, const BattleOrders& given)
      : ai{asked}, battle{state}, generator{draws}, orders{given} {}

  WITS_INLINE Status find_creatures(BattleParty party) {
    if (party.bank != 0 && party.bank != 1) {
      return Error{Problem::bad_input, "a bank is numbered 0 or 1", party.bank};
    }
    const Status first = trainer::find_field(battle, 0, fields[0]);
    return first ? trainer::find_field(battle, 1, fields[1]) : first;
  }

  /// Finds the creatures in the field, and makes `who` the actor.
  Status find_creatures(BattleParty party, std::size_t who) {
    const Status found = find_creatures(party);
    if (!found) {
      return found;
    }
    kit::for_each_present(fact::creatures(battle, party.bank),
                          [&](std::size_t index, const auto& creature) {
                            if (index == who && trainer::party_of(creature) == party.party_id) {
                              actor = trainer::battler_at(party.bank, index, creature);
                            }
                          });
    if (actor.creature == nullptr || actor.slot < 0) {
      return Error{Problem::bad_input, "this party has no creature of this index in a slot",
                   static_cast<std::int32_t>(who)};
    }
    return {};
  }

  /// An error if a score so far has rested on a chance that is none.
  [[nodiscard]] Status status() const {
    return bad_chance == nullptr ? Status{} : Error{Problem::bad_input, bad_chance};
  }

  /// Unary & would look for an overload, and so instantiate the policies that are fixed at 0.
  [[nodiscard]] const Situation* address() const { return this; }

  const Ai& ai;
  const Battle& battle;
  Generator& generator;
  const BattleOrders& orders;
  std::array<PerSlot<BattlerOf<Battle>>, 2> fields;
  BattlerOf<Battle> actor{};
  float best_move_score = -infinity;
  bool is_replacing = false;
  mutable const char* bad_chance = nullptr; ///< Says which chance was not from 0 to 1, if any.
  mutable Caches<Matching<CacheRole, typename Ai::Members>> caches;
};

} // namespace detail

template <class Ai, class Battle>
class WITS_PER_TARGET Viewpoint {
public:
  using Policies = typename Ai::Members;
  using Member = BattlerOf<Battle>;
  using Lineup = PerSlot<Member>;

  WITS_INLINE Viewpoint(const detail::Situation<Ai, Battle>& situation, const Member& user)
      : situation_{situation.address()}, user_{user}, foes_{&situation.fields[user.bank ^ 1U]} {
    const Lineup& own = situation.fields[user.bank];
    is_one_on_one_ = foes().size() == 1 && is_near(foes()[0]) &&
                     (own.empty() || (own.size() == 1 && own[0].slot == user.slot));
  }

  [[nodiscard]] const Ai& ai() const { return situation_->ai; }
  [[nodiscard]] const Battle& battle() const { return situation_->battle; }
  [[nodiscard]] Generator& generator() const { return situation_->generator; }

  /// A knob's value: `view.get(HealItemThreshold{})`.
  template <class Knob>
  [[nodiscard]] float get(Knob /*knob*/) const {
    return ai().template get<Knob>();
  }

  /// Whose view this is: the actor, a bench creature in the actor's slot, or a foe.
  [[nodiscard]] const Member& user() const { return user_; }
  /// The creature for which the decision is being made.
  [[nodiscard]] const Member& actor() const { return situation_->actor; }
  /// Whether the user is the actor, in its present form or in another.
  [[nodiscard]] bool is_actor() const {
    return user_.index == actor().index && user_.bank == actor().bank;
  }
  /// The same battle, as another creature sees it.
  [[nodiscard]] WITS_INLINE Viewpoint as(const Member& other) const { return {*situation_, other}; }
  /// Puts a creature from for_each_on_bench in the user's place.
  void substitute(const Member& candidate) {
    user_.creature = candidate.creature;
    user_.index = candidate.index;
  }

  /// The living foes in the field.
  [[nodiscard]] const Lineup& foes() const { return *foes_; }

  /// The living creatures in the other slots of the user's bank, whoever controls them.
  [[nodiscard]] Lineup allies() const {
    Lineup allies;
    for (const Member& other : situation_->fields[user_.bank]) {
      if (other.slot != user_.slot) {
        allies.push_back(other);
      }
    }
    return allies;
  }

  /// Whether the user faces one near foe, and has no ally.
  [[nodiscard]] bool is_one_on_one() const {
    // The second test lets the compiler drop its like from the code that follows.
    return is_one_on_one_ && !foes().empty();
  }

  [[nodiscard]] bool is_near(const Member& other) const {
    return fact::are_near.value_or(true, battle(), BattlePlace{user_.bank, user_.slot},
                                   BattlePlace{other.bank, other.slot});
  }

  /// Calls `visit(battler)` for each living bench creature of the user's party that no partner has
  /// claimed, placed in the user's slot.
  template <class Visit>
  WITS_INLINE void for_each_on_bench(const Visit& visit) const {
    const int bank = user_.bank;
    const int party = trainer::party_of(*user_);
    const bool may_be_claimed = !orders().empty() && user_.bank == actor().bank;
    kit::for_each_present(
        fact::creatures(battle(), bank),
        [&](std::size_t index, const auto& creature) WITS_INLINE_LAMBDA {
          Member candidate = trainer::battler_at(bank, index, creature);
          if (candidate.slot < 0 && trainer::is_alive(creature) &&
              trainer::party_of(creature) == party &&
              !(may_be_claimed && claims(BattleAction::Kind::switch_in, index) > 0)) {
            candidate.slot = user_.slot;
            visit(candidate);
          }
        });
  }

  /// What the actor's partners have already been told to do this turn.
  [[nodiscard]] const BattleOrders& orders() const { return situation_->orders; }

  /// How many of those orders have this kind and index.
  [[nodiscard]] int claims(BattleAction::Kind kind, std::size_t index) const {
    int count = 0;
    for (const BattleAction& order : orders()) {
      count += order.kind == kind && order.index == index ? 1 : 0;
    }
    return count;
  }

  /// The best score of the actor's moves so far, or minus infinity. Moves are scored first.
  [[nodiscard]] float best_move_score() const { return situation_->best_move_score; }
  /// Whether the question is request_switch.
  [[nodiscard]] bool is_replacing() const { return situation_->is_replacing; }

  [[nodiscard]] bool is_trapped() const {
    return fact::trapped.value_or(fact::trapped.value_or(false, *user_), battle(), *user_);
  }
  [[nodiscard]] bool is_forced() const {
    return fact::forced.value_or(fact::forced.value_or(false, *user_), battle(), *user_);
  }

  /// An action by the user.
  [[nodiscard]] BattleAction action(BattleAction::Kind kind, std::size_t index,
                                    const Member& target) const {
    return {static_cast<std::uint32_t>(index), kind, user_.index, target.index, target.bank};
  }
  [[nodiscard]] BattleAction action(BattleAction::Kind kind, std::size_t index = 0) const {
    return action(kind, index, user_);
  }

  // The rest is for the stock policies.

  /// Gives the chance back. If it is not from 0 to 1, the call will fail with this message.
  [[nodiscard]] float checked_chance(float chance, const char* message) const {
    constexpr float highest = 1.0001F; // A sum of shares may round to just over 1.
    if (!(chance >= 0 && chance <= highest)) [[unlikely]] {
      situation_->bad_chance = message;
      return 0;
    }
    return chance;
  }

  /// A policy's storage for this call.
  template <class Policy>
  [[nodiscard]] auto& cache() const {
    return static_cast<detail::CacheOf<Policy>&>(situation_->caches).cached;
  }

private:
  const detail::Situation<Ai, Battle>* situation_;
  Member user_;
  const Lineup* foes_;
  bool is_one_on_one_ = false;
};

/// A move on one target: what a formula, a bonus or a factor is asked about.
template <class View, class Move, class Tracer>
struct MoveUse {
  const View& view; ///< The user's.
  const typename View::Member& user;
  const Move& move;
  const typename View::Member& target;
  Tracer& tracer;
};

} // namespace wits::trainer
