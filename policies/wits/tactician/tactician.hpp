// The AI type: where to move and what to use there, on open ground.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/decision.hpp>
#include <wits/tactician/detail/judge.hpp>
#include <wits/tactician/detail/ranking.hpp>
#include <wits/tactician/detail/search.hpp>
#include <wits/tactician/detail/tracing.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/scratch_size.hpp>

#include <cstddef>
#include <new>
#include <span>

namespace wits {
namespace detail {

struct IsWidth {
  template <class Policy>
  static constexpr bool holds = requires {
    typename Policy::Real;
    Policy::count;
  };
};

template <class Policy>
consteval bool fits_a_tactician() {
  using namespace tactician;
  if constexpr (SwitchedOff<Policy> || LeavesOf<Policy>::size == 0) {
    return true;
  } else if constexpr (MovementRole::holds<Policy> || ActionRole::holds<Policy> ||
                       TargetRole::holds<Policy>) {
    static_assert(
        Weighted<Policy>,
        "wits: a Tactician's modifier needs a weight: list it as Fixed<It, 1> or Tunable<It, 1>");
  } else if constexpr (Weighted<Policy>) {
    static_assert(Knob<typename Policy::Subject>,
                  "wits: a Tactician's modifier needs a function named `movement`, `action` or "
                  "`target`: check its spelling, or remove it if it is for another kit. Those "
                  "inside a combinator must all have the same one");
  } else {
    static_assert(Knob<Policy> || PositionFilterRole::holds<Policy> ||
                      AimFilterRole::holds<Policy> || BlendRole::holds<Policy> ||
                      SelectorRole::holds<Policy> || IsWidth::holds<Policy>,
                  "wits: a Tactician's policy needs a function named `movement`, `action`, "
                  "`target`, `allows_position`, `allows_aim`, `blend` or `selection`: check its "
                  "spelling, or remove it if it is for another kit");
  }
  return true;
}

template <class... Policies>
using AllFitATactician = std::bool_constant<(fits_a_tactician<Policies>() && ...)>;

template <class Game>
Status check_request(const Game& scene, std::size_t actor, const Pattern& pattern) {
  const Options units{fact::units(scene)};
  if (actor >= units.size()) {
    return Error{Problem::bad_input, "the actor's index is past the last unit"};
  }
  if (units.size() > tactician::most_units) {
    return Error{Problem::over_limit, "a scene has at most 4,096 units"};
  }
  const auto& unit = units[actor];
  if (Options{fact::skills(unit)}.size() > tactician::most_skills) {
    return Error{Problem::over_limit, "a unit has at most 256 skills"};
  }
  return pattern.status();
}

} // namespace detail

/// In each call, `actor` is an index into the scene's units, and `scratch` is working memory of
/// tactician::scratch_size() bytes. `Native` keeps apart the code of different instruction sets.
template <class... Policies>
class Tactician : public Ai<Tactician, Policies...> {
  static_assert(Flattened<Policies...>::template Into<detail::AllFitATactician>::value);

public:
  /// Picks a bundle. It takes one draw from the generator.
  template <class Native = NativeWidth, class Game, class Tracer = NoTracer>
  Result<Bundle> decide(const Game& scene, std::size_t actor, const Pattern& pattern,
                        std::span<std::byte> scratch, Generator& generator,
                        Tracer&& tracer = {}) const {
    if (const Status status = detail::check_request(scene, actor, pattern); !status) {
      return status.error();
    }
    Scratch memory{scratch};
    Search<Native, Game> search{*this, settings(), scene, actor, pattern, memory, generator.next()};
    if constexpr (Tracing<Tracer>) {
      if (search.status()) {
        detail::trace_search(search, tracer);
      }
    } else {
      search.advance(~std::size_t{0});
    }
    return search.result();
  }

  /// Begins the same decision, to be advanced a little each frame.
  template <class Native = NativeWidth, class Game>
  [[nodiscard]] Decision start(const Game& scene, std::size_t actor, const Pattern& pattern,
                               std::span<std::byte> scratch, Generator& generator) const {
    if (const Status status = detail::check_request(scene, actor, pattern); !status) {
      return status.error();
    }
    Scratch memory{scratch};
    const auto place = memory.take<Search<Native, Game>>(1);
    if (place.empty()) {
      return memory.status().error();
    }
    auto* search = ::new (static_cast<void*>(place.data()))
        Search<Native, Game>{*this, settings(), scene, actor, pattern, memory, generator.next()};
    return search->status() ? Decision{search} : Decision{search->status().error()};
  }

  /// A Decision refers to its scene, so that cannot be a temporary.
  template <class Game>
  void start(const Game&&, std::size_t, const Pattern&, std::span<std::byte>,
             Generator&) const = delete;

  /// Fills `best` with the highest-scoring bundles, in order, and gives the part that it filled.
  template <class Native = NativeWidth, class Game>
  Result<std::span<Bundle>> rank(const Game& scene, std::size_t actor, const Pattern& pattern,
                                 std::span<std::byte> scratch, std::span<Bundle> best) const {
    if (const Status status = detail::check_request(scene, actor, pattern); !status) {
      return status.error();
    }
    Scratch memory{scratch};
    Search<Native, Game> search{*this, settings(), scene, actor, pattern, memory, 0};
    if (!search.status()) {
      return search.status().error();
    }
    std::size_t steps = ~std::size_t{0};
    NoTracer silent;
    search.set_up(steps, silent);
    return detail::rank_bundles(search, best);
  }

private:
  template <class Role, class Default>
  using Sole = typename Flattened<Matching<Role, Policies...>, Default>::template At<0>;
  using Selector = Sole<SelectorRole, detail::NoSelector>;

  template <class Native, class Game>
  using Search =
      detail::Search<Sole<detail::IsWidth, Native>, Game,
                     detail::Judge<Matching<detail::IsJudged, Policies...>, Game>, Selector>;

  [[nodiscard]] detail::SearchSettings<Selector> settings() const {
    const tactician::CategoryWeights weights{this->template get<MovementCategory>(),
                                             this->template get<TargetCategory>(),
                                             this->template get<ActionCategory>()};
    return {{this->template sole<tactician::BlendRole, AllCategories>(), weights},
            this->template get<Intelligence>(),
            this->template sole<SelectorRole, detail::NoSelector>()};
  }
};

} // namespace wits
