// A Trainer that data alone defines.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/trainer/knobs.hpp>
#include <wits/trainer/ladder.hpp>
#include <wits/trainer/levels.hpp>

#include <span>
#include <string_view>
#include <type_traits>

namespace wits {

/// Which of the presets a TrainerOfAnyLevel plays as.
struct TrainerLevel {
  static constexpr std::string_view name = "level";
  static constexpr float by_default = 7;
  static constexpr Bounds allowed{.lowest = -1, .highest = 11, .whole_only = true};
};

/// Plays as the preset that its TrainerLevel names, with its other policies added to that preset.
/// It has the calls of a Trainer, and compiles every level that the game has the facts for: those
/// above 7 only if its battle gives `expected_damage`.
template <class... Policies>
class TrainerOfAnyLevel : public Ai<TrainerOfAnyLevel, Policies...> {
public:
  /// Calls `visit(trainer)` with a Trainer of the present level that has the present knobs.
  template <class Visit>
  constexpr void as_trainer(const Visit& visit) const {
    visit_level<true>(visit);
  }

  template <class Battle, class... Rest>
  Result<BattleOrders> trigger(const Battle& battle, BattleParty party, Rest&&... rest) const {
    Result<BattleOrders> orders{lacks_facts};
    visit_level<trainer::detail::EstimatesDamage<Battle>>(
        [&](const auto& trainer) { orders = trainer.trigger(battle, party, rest...); });
    return orders;
  }

  template <class Battle, class... Rest>
  Result<BattleOrders> decide(const Battle& battle, BattleParty party, Generator& generator,
                              Rest&&... rest) const {
    return trigger(battle, party, generator, rest...);
  }

  template <class Battle>
  Result<std::span<BattleOrders>> candidates(std::span<BattleOrders> room, const Battle& battle,
                                             BattleParty party, Generator& generator) const {
    Result<std::span<BattleOrders>> listed{lacks_facts};
    visit_level<trainer::detail::EstimatesDamage<Battle>>(
        [&](const auto& trainer) { listed = trainer.candidates(room, battle, party, generator); });
    return listed;
  }

  template <class Battle, class... Rest>
  Result<BattleAction> decide(const Battle& battle, BattleParty party, std::size_t who,
                              Rest&&... rest) const {
    Result<BattleAction> action{lacks_facts};
    visit_level<trainer::detail::EstimatesDamage<Battle>>(
        [&](const auto& trainer) { action = trainer.decide(battle, party, who, rest...); });
    return action;
  }

  template <class Battle, class... Rest>
  Result<BattleAction> request_switch(const Battle& battle, BattleParty party, std::size_t who,
                                      Rest&&... rest) const {
    Result<BattleAction> action{lacks_facts};
    visit_level<trainer::detail::EstimatesDamage<Battle>>(
        [&](const auto& trainer) { action = trainer.request_switch(battle, party, who, rest...); });
    return action;
  }

private:
  static constexpr Error lacks_facts{
      Problem::bad_input, "the levels above 7 need a battle that gives `expected_damage`"};

  template <bool WithLadder, class Visit>
  constexpr void visit_level(const Visit& visit) const {
    using Added = typename Flattened<Policies...>::template Without<TrainerLevel>;
    const auto chosen = static_cast<int>(this->template get<TrainerLevel>());
    const auto if_chosen = [&]<class Preset>(int level, std::type_identity<Preset>) {
      if (level == chosen) {
        typename Preset::template With<Added> trainer;
        trainer.copy_numbers(*this);
        visit(trainer);
      }
    };
    wits::for_each_trainer_level(if_chosen);
    if constexpr (WithLadder) {
      wits::for_each_ladder_level(if_chosen);
    }
  }
};

/// The level, Attention and every knob of PSDK's levels, tunable. It starts at level 7.
using TunableTrainer = TrainerOfAnyLevel<Tunables<TrainerLevel, Attention>, TunableTrainerKnobs>;

} // namespace wits
