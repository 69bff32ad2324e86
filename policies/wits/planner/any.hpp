// A handle to a Planner of any type. This header is quick to compile, and allows fast maths.
#pragma once

#include <wits/core/any_ai.hpp>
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

namespace planner::detail::calls {

WITS_DEFINE_CALL(ScratchSize, scratch_size);
WITS_DEFINE_CALL(Decide, decide);
WITS_DEFINE_CALL(TakeTurn, take_turn);

using Performer = kit::FunctionRef<bool(const Plan&)>;

template <class Any, class Scene, class Tracer>
using Erased = kit::AnyAi<Any, Planner, std::size_t(ScratchSize, const Scene&),
                          Result<Plan>(Decide, const Scene&, std::size_t, const Budget&,
                                       std::span<std::byte>, Generator&, Tracer&),
                          Result<Budget>(TakeTurn, const Scene&, std::size_t, std::span<std::byte>,
                                         Generator&, Performer, Tracer&)>;

} // namespace planner::detail::calls

/// Refers to a Planner of any type. Its calls take a tracer of the one type that is named here.
template <class Scene, class Tracer = NoTracer>
class AnyPlanner : public planner::detail::calls::Erased<AnyPlanner<Scene, Tracer>, Scene, Tracer> {
public:
  using AnyPlanner::AnyAi::AnyAi;

  [[nodiscard]] WITS_PER_TARGET std::size_t scratch_size(const Scene& scene) const {
    return this->call(planner::detail::calls::ScratchSize{}, scene);
  }

  template <class Watcher = Tracer>
  WITS_PER_TARGET Result<Plan> decide(const Scene& scene, std::size_t actor, const Budget& budget,
                                      std::span<std::byte> scratch, Generator& generator,
                                      Watcher&& tracer = {}) const {
    return this->call(planner::detail::calls::Decide{}, scene, actor, budget, scratch, generator,
                      tracer);
  }

  template <class Perform, class Watcher = Tracer>
  WITS_PER_TARGET Result<Budget> take_turn(const Scene& scene, std::size_t actor,
                                           std::span<std::byte> scratch, Generator& generator,
                                           Perform&& perform, Watcher&& tracer = {}) const {
    const auto goes_on = [&](const Plan& plan) { return kit::performed(perform, plan); };
    return this->call(planner::detail::calls::TakeTurn{}, scene, actor, scratch, generator,
                      planner::detail::calls::Performer{&goes_on}, tracer);
  }
};

namespace planner {
using wits::AnyPlanner;
} // namespace planner

} // namespace wits
