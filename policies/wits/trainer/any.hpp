// A handle to a Trainer of any type. This header is quick to compile, and allows fast maths.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/trainer/action.hpp>

#include <cstddef>

namespace wits {

template <class... Policies>
class Trainer;

/// Refers to a Trainer of any type. Its calls take a tracer of the one type that is named here.
template <class Battle, class Tracer = NoTracer>
class AnyTrainer {
public:
  constexpr AnyTrainer() = default;

  /// Refers to `ai`, which must outlive this. Later changes to its knobs are seen.
  template <class... Policies>
  WITS_PER_TARGET constexpr AnyTrainer(const Trainer<Policies...>& ai)
      : ai_{__builtin_addressof(ai)}, trigger_{&Calls<Trainer<Policies...>>::trigger},
        request_switch_{&Calls<Trainer<Policies...>>::request_switch} {}
  template <class... Policies>
  AnyTrainer(const Trainer<Policies...>&&) = delete;

  /// Refers to an `Ai` that has its initial numbers, and lives for ever.
  template <class Ai>
  WITS_PER_TARGET static constexpr AnyTrainer of() {
    return AnyTrainer{initial<Ai>};
  }

  /// Whether it refers to an AI.
  constexpr explicit operator bool() const { return ai_ != nullptr; }

  template <class Watcher = Tracer>
  Result<BattleOrders> trigger(const Battle& battle, BattleParty party, Generator& generator,
                               Watcher&& tracer = {}) const {
    WITS_ASSERT(ai_ != nullptr, "wits: this AnyTrainer refers to no trainer");
    return trigger_(ai_, battle, party, generator, tracer);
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
    WITS_ASSERT(ai_ != nullptr, "wits: this AnyTrainer refers to no trainer");
    return request_switch_(ai_, battle, party, who, earlier, generator, tracer);
  }

private:
  template <class Ai>
  static constexpr Ai initial{};

  template <class Ai>
  struct Calls {
    WITS_PER_TARGET static Result<BattleOrders> trigger(const void* ai, const Battle& battle,
                                                        BattleParty party, Generator& generator,
                                                        Tracer& tracer) {
      return static_cast<const Ai*>(ai)->trigger(battle, party, generator, tracer);
    }
    WITS_PER_TARGET static Result<BattleAction>
    request_switch(const void* ai, const Battle& battle, BattleParty party, std::size_t who,
                   const BattleOrders& earlier, Generator& generator, Tracer& tracer) {
      return static_cast<const Ai*>(ai)->request_switch(battle, party, who, earlier, generator,
                                                        tracer);
    }
  };

  const void* ai_ = nullptr;
  Result<BattleOrders> (*trigger_)(const void*, const Battle&, BattleParty, Generator&,
                                   Tracer&) = nullptr;
  Result<BattleAction> (*request_switch_)(const void*, const Battle&, BattleParty, std::size_t,
                                          const BattleOrders&, Generator&, Tracer&) = nullptr;
};

namespace trainer {
using wits::AnyTrainer;
} // namespace trainer

} // namespace wits
