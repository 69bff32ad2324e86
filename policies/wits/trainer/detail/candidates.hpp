// The actions that a creature might take in place of its own pick.
#pragma once

#include <wits/core/candidates.hpp>
#include <wits/trainer/detail/decision.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace wits::trainer::detail {

struct IsSameAction {
  constexpr bool operator()(BattleAction one, const BattleAction& other) const {
    one.mega_evolves = other.mega_evolves;
    return one == other;
  }
};

/// A tracer that lists one creature's actions. Switches are kept apart, as the scores of the bench
/// are not on the scale of the moves.
class WITS_PER_TARGET Alternatives : public NoTracer {
public:
  Alternatives() = default;
  Alternatives(const Alternatives&) = delete;
  Alternatives& operator=(const Alternatives&) = delete;
  ~Alternatives() = default;

  template <class Option>
  void option([[maybe_unused]] const Option& traced) {
    if constexpr (std::is_same_v<Option, BattleAction>) {
      current_ = traced;
      may_switch_ = may_switch_ || is_switch();
    }
  }
  void scored(float score) { (is_switch() ? switches_ : others_).offer(current_, score); }

  /// One copy of the decision serves all that listing asks, which keeps a build short.
  template <class Ai, class Battle>
  WITS_NOINLINE BattleAction choose(Situation<Ai, Battle>& situation) {
    return detail::choose_action(situation, *this);
  }

  /// Lists the actor's alternatives to `own`, with the best of each list in turn. An AI that can
  /// switch at all has each switch listed, whether or not it would offer one now.
  template <class Ai, class Battle>
  void list(Situation<Ai, Battle>& situation, const BattleAction& own) {
    choose(situation);
    const Viewpoint<Ai, Battle> view{situation, situation.actor};
    if (may_switch_ && !view.is_trapped()) {
      Best::Selection<BattleAction> unused;
      Offers<Replacement, decltype(view), decltype(unused), Alternatives> offers{view, unused,
                                                                                 *this};
      detail::offer_bench(view, offers);
    }
    const auto amenders = situation.ai.template gather<AmendRole>();
    for (std::size_t rank = 0; rank < most_candidates; ++rank) {
      for (const std::span<BattleAction> list : {others_.picks(), switches_.picks()}) {
        if (rank < list.size() && !IsSameAction{}(list[rank], own) && count_ < most_candidates) {
          BattleAction& action = listed_[count_++] = list[rank];
          wits::for_each_part(amenders, [&](const auto& policy) { policy.amend(view, action); });
        }
      }
    }
  }

  [[nodiscard]] std::span<const BattleAction> listed() const { return {listed_.data(), count_}; }

private:
  [[nodiscard]] bool is_switch() const { return current_.kind == BattleAction::Kind::switch_in; }

  std::array<BattleAction, most_candidates> other_room_, switch_room_, listed_;
  kit::CandidateList<BattleAction, IsSameAction> others_{other_room_, {}};
  kit::CandidateList<BattleAction, IsSameAction> switches_{switch_room_, {}};
  std::size_t count_ = 0;
  BattleAction current_;
  bool may_switch_ = false;
};

/// Fills all of `room` but the first, which holds the AI's own orders. Each candidate changes one
/// creature's action, and the partners that choose after it then choose again.
template <class Ai, class Battle>
Result<std::span<BattleOrders>> list_candidates(const Ai& ai, const Battle& battle,
                                                BattleParty party, Generator generator,
                                                std::span<BattleOrders> room) {
  const BattleOrders& own = room[0];
  BattleOrders orders;
  Situation<Ai, Battle> situation{ai, battle, generator, orders};
  static_cast<void>(situation.find_creatures(party)); // It has served for the AI's own orders.
  const auto begin_with = [&](std::size_t partners) {
    for (orders.clear(); orders.size() < partners;) {
      orders.push_back(own[orders.size()]);
    }
  };
  const auto take_next_actor = [&] {
    for (const auto& battler : situation.fields[static_cast<std::size_t>(party.bank)]) {
      situation.actor = battler.index == own[orders.size()].user ? battler : situation.actor;
    }
  };

  std::array<Alternatives, most_in_field> alternatives;
  for (std::size_t place = 0; place < own.size(); ++place) {
    begin_with(place);
    take_next_actor();
    alternatives[place].list(situation, own[place]);
  }
  std::size_t count = 1;
  for (std::size_t rank = 0; rank < most_candidates; ++rank) {
    for (std::size_t place = 0; place < own.size() && count < room.size(); ++place) {
      if (const auto listed = alternatives[place].listed(); rank < listed.size()) {
        begin_with(place);
        for (orders.push_back(listed[rank]); orders.size() < own.size();) {
          take_next_actor();
          orders.push_back(Alternatives{}.choose(situation));
        }
        room[count++] = orders;
      }
    }
  }
  if (const Status checked = situation.status(); !checked) {
    return checked.error();
  }
  return room.first(count);
}

} // namespace wits::trainer::detail
