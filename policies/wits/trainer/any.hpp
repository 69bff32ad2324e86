// A handle to a Trainer of any type. This header is quick to compile, and allows fast maths.
#pragma once

#include <wits/core/any_ai.hpp>
#include <wits/core/config.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/trainer/action.hpp>

#include <cstddef>

namespace wits {

template <class... Policies>
class Trainer;

namespace trainer::detail::calls {

WITS_DEFINE_CALL(Trigger, trigger);
WITS_DEFINE_CALL(RequestSwitch, request_switch);

template <class Any, class Game, class Tracer>
using Erased =
    kit::AnyAi<Any, Trainer,
               Result<BattleOrders>(Trigger, const Game&, BattleParty, Generator&, Tracer&),
               Result<BattleAction>(RequestSwitch, const Game&, BattleParty, std::size_t,
                                    const BattleOrders&, Generator&, Tracer&)>;

} // namespace trainer::detail::calls

/// Refers to a Trainer of any type. Its calls take a tracer of the one type that is named here.
template <class Battle, class Tracer = NoTracer>
class AnyTrainer
    : public trainer::detail::calls::Erased<AnyTrainer<Battle, Tracer>, Battle, Tracer> {
public:
  using AnyTrainer::AnyAi::AnyAi;

  template <class Watcher = Tracer>
  Result<BattleOrders> trigger(const Battle& battle, BattleParty party, Generator& generator,
                               Watcher&& tracer = {}) const {
    return this->call(trainer::detail::calls::Trigger{}, battle, party, generator, tracer);
  }

  template <class Watcher = Tracer>
  Result<BattleAction> request_switch(const Battle& battle, BattleParty party, std::size_t who,
                                      Generator& generator, Watcher&& tracer = {}) const {
    return request_switch(battle, party, who, BattleOrders{}, generator, tracer);
  }

  template <class Watcher = Tracer>
  Result<BattleAction> request_switch(const Battle& battle, BattleParty party, std::size_t who,
                                      const BattleOrders& earlier, Generator& generator,
                                      Watcher&& tracer = {}) const {
    return this->call(trainer::detail::calls::RequestSwitch{}, battle, party, who, earlier,
                      generator, tracer);
  }
};

namespace trainer {
using wits::AnyTrainer;
} // namespace trainer

} // namespace wits
