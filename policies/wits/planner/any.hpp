// A handle to a Planner of any type. This header is quick to compile, and allows fast maths.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/function_ref.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/planner/plan.hpp>

#include <cstddef>
#include <span>

namespace wits {

template <class... Policies>
class Planner;

namespace planner {

/// Refers to a Planner of any type. Its calls take a tracer of the one type that is named here.
template <class Scene, class Tracer = NoTracer>
class AnyPlanner {
public:
  constexpr AnyPlanner() = default;

  /// Refers to `ai`, which must outlive this. Later changes to its knobs are seen.
  template <class... Policies>
  WITS_PER_TARGET constexpr AnyPlanner(const Planner<Policies...>& ai)
      : ai_{__builtin_addressof(ai)}, scratch_size_{&Calls<Planner<Policies...>>::scratch_size},
        decide_{&Calls<Planner<Policies...>>::decide},
        take_turn_{&Calls<Planner<Policies...>>::take_turn} {}
  template <class... Policies>
  AnyPlanner(const Planner<Policies...>&&) = delete;

  /// Refers to an `Ai` that has its initial numbers, and lives for ever.
  template <class Ai>
  WITS_PER_TARGET static constexpr AnyPlanner of() {
    return AnyPlanner{initial<Ai>};
  }

  /// Whether it refers to an AI.
  constexpr explicit operator bool() const { return ai_ != nullptr; }

  [[nodiscard]] WITS_INLINE std::size_t scratch_size(const Scene& scene) const {
    return scratch_size_(ai(), scene);
  }

  template <class Watcher = Tracer>
  WITS_INLINE Result<Plan> decide(const Scene& scene, std::size_t actor, const Budget& budget,
                                  std::span<std::byte> scratch, Generator& generator,
                                  Watcher&& tracer = {}) const {
    return decide_(ai(), scene, actor, budget, scratch, generator, tracer);
  }

  template <class Perform, class Watcher = Tracer>
  WITS_INLINE Result<Budget> take_turn(const Scene& scene, std::size_t actor,
                                       std::span<std::byte> scratch, Generator& generator,
                                       Perform&& perform, Watcher&& tracer = {}) const {
    const auto goes_on = [&](const Plan& plan) { return kit::performed(perform, plan); };
    return take_turn_(ai(), scene, actor, scratch, generator, Performer{&goes_on}, tracer);
  }

private:
  using Performer = kit::FunctionRef<bool(const Plan&)>;

  template <class Ai>
  static constexpr Ai initial{};

  template <class Ai>
  struct Calls {
    WITS_PER_TARGET static std::size_t scratch_size(const void* ai, const Scene& scene) {
      return static_cast<const Ai*>(ai)->scratch_size(scene);
    }
    WITS_PER_TARGET static Result<Plan> decide(const void* ai, const Scene& scene,
                                               std::size_t actor, const Budget& budget,
                                               std::span<std::byte> scratch, Generator& generator,
                                               Tracer& tracer) {
      return static_cast<const Ai*>(ai)->decide(scene, actor, budget, scratch, generator, tracer);
    }
    WITS_PER_TARGET static Result<Budget> take_turn(const void* ai, const Scene& scene,
                                                    std::size_t actor, std::span<std::byte> scratch,
                                                    Generator& generator, Performer perform,
                                                    Tracer& tracer) {
      return static_cast<const Ai*>(ai)->take_turn(scene, actor, scratch, generator, perform,
                                                   tracer);
    }
  };

  [[nodiscard]] const void* ai() const {
    WITS_ASSERT(ai_ != nullptr, "wits: this AnyPlanner refers to no AI");
    return ai_;
  }

  const void* ai_ = nullptr;
  decltype(&Calls<Planner<>>::scratch_size) scratch_size_ = nullptr;
  decltype(&Calls<Planner<>>::decide) decide_ = nullptr;
  decltype(&Calls<Planner<>>::take_turn) take_turn_ = nullptr;
};

} // namespace planner
} // namespace wits
