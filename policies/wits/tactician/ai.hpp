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
#include <type_traits>

namespace wits {
namespace detail {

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
                      SelectorRole::holds<Policy> || LaneWidthRole::holds<Policy>,
                  "wits: a Tactician's policy needs a function named `movement`, `action`, "
                  "`target`, `allows_position`, `allows_aim`, `blend` or `selection`: check its "
                  "spelling, or remove it if it is for another kit");
  }
  return true;
}

template <class... Policies>
using AllFitATactician = std::bool_constant<(fits_a_tactician<Policies>() && ...)>;

/// `Type` is a Set in which argument-dependent lookup sees no policy, so it instantiates none that
/// is fixed at 0 inside a combinator.
template <class Policies>
struct Sealed {
  struct Type {
    using Members = Policies;
  };
};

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
  if (!(static_cast<float>(fact::health(unit)) > 0)) {
    return Error{Problem::no_option, "the actor has fallen"};
  }
  if (Options{fact::skills(unit)}.size() > tactician::most_skills) {
    return Error{Problem::over_limit, "a unit has at most 256 skills"};
  }
  return pattern.status();
}

template <class Game>
tactician::Capacity capacity_of(const Game& scene, const Pattern& pattern) {
  const Options units{fact::units(scene)};
  tactician::Capacity most{.positions = pattern.size(),
                           .units = units.size(),
                           .skills = 0,
                           .obstacles = 0,
                           .charges = 0};
  for (const auto& unit : units) {
    const std::size_t skills = Options{fact::skills(unit)}.size();
    most.skills = skills > most.skills ? skills : most.skills;
  }
  if constexpr (fact::obstacles.known<Game>) {
    most.obstacles = Options{fact::obstacles(scene)}.size();
  }
  if constexpr (fact::charges.known<Game>) {
    most.charges = Options{fact::charges(scene)}.size();
  }
  return most;
}

} // namespace detail

/// In each call, `actor` is an index into the scene's units, and `scratch` is working memory of
/// scratch_size() bytes. `Native` keeps apart the code of different instruction sets.
template <class... Policies>
class Tactician : public Ai<Tactician, Policies...> {
  static_assert(Flattened<Policies...>::template Into<detail::AllFitATactician>::value);

public:
  /// Enough for any actor in this scene. tactician::scratch_size({...}) gives it as a constant.
  template <class Game>
  [[nodiscard]] static std::size_t scratch_size(const Game& scene, const Pattern& pattern) {
    return tactician::scratch_size(detail::capacity_of(scene, pattern));
  }

  /// Picks a bundle. It takes one draw from the generator.
  template <class Native = NativeWidth, class Game, class Tracer = NoTracer>
  Result<Bundle> decide(const Game& scene, std::size_t actor, const Pattern& pattern,
                        std::span<std::byte> scratch, Generator& generator,
                        Tracer&& tracer = {}) const {
    return with_search<Native>(scene, actor, pattern, scratch, generator, [&](auto& search) {
      if constexpr (Tracing<Tracer>) {
        detail::trace_search(search, tracer);
      } else {
        search.advance(all_steps);
      }
      return search.result();
    });
  }

  /// Begins the same decision, to be advanced a little each frame.
  template <class Native = NativeWidth, class Game>
  [[nodiscard]] Decision start(const Game& scene, std::size_t actor, const Pattern& pattern,
                               std::span<std::byte> scratch, Generator& generator) const {
    return with_search<Native>(scene, actor, pattern, scratch, generator,
                               [](auto& search) { return Decision{&search}; });
  }

  /// A Decision refers to its scene and its pattern, so neither can be a temporary.
  template <class Game>
  void start(const Game&&, std::size_t, const Pattern&, std::span<std::byte>,
             Generator&) const = delete;
  template <class Game>
  void start(const Game&, std::size_t, const Pattern&&, std::span<std::byte>,
             Generator&) const = delete;

  /// Fills `best` with the highest-scoring bundles, in order, and gives the part that it filled.
  template <class Native = NativeWidth, class Game>
  Result<std::span<Bundle>> rank(const Game& scene, std::size_t actor, const Pattern& pattern,
                                 std::span<std::byte> scratch, std::span<Bundle> best) const {
    Generator unused;
    return with_search<Native>(scene, actor, pattern, scratch, unused, [&](auto& search) {
      std::size_t steps = all_steps;
      NoTracer silent;
      search.set_up(steps, silent);
      return Result{detail::rank_bundles(search, best)};
    });
  }

private:
  static constexpr std::size_t all_steps = ~std::size_t{0};

  template <class Role, class Default>
  using Sole = typename Flattened<Matching<Role, Policies...>, Default>::template At<0>;
  using Selector = Sole<SelectorRole, detail::NoSelector>;
  using Judged = typename detail::Sealed<Matching<detail::IsJudged, Policies...>>::Type;

  template <class Native, class Game>
  using Search =
      detail::Search<Sole<LaneWidthRole, Native>, Game, detail::Judge<Judged, Game>, Selector>;

  /// What `use(search)` gives, or the reason why no search could begin.
  template <class Native, class Game, class Use>
  WITS_INLINE auto with_search(const Game& scene, std::size_t actor, const Pattern& pattern,
                               std::span<std::byte> memory, Generator& generator,
                               const Use& use) const {
    using Begun = Search<Native, Game>;
    using Answer = std::invoke_result_t<const Use&, Begun&>;
    if (const Status status = detail::check_request(scene, actor, pattern); !status) {
      return Answer{status.error()};
    }
    Scratch scratch{memory};
    const auto begin = [&]() WITS_INLINE_LAMBDA {
      return Begun{*this, settings(), scene, actor, pattern, scratch, generator.next()};
    };
    if constexpr (std::is_same_v<Answer, Decision>) { // Its search outlives the call.
      const auto place = scratch.take<Begun>(1);
      if (place.empty()) {
        return Answer{scratch.status().error()};
      }
      Begun& search = *::new (static_cast<void*>(place.data())) Begun(begin());
      return search.status() ? use(search) : Answer{search.status().error()};
    } else {
      Begun search = begin();
      return search.status() ? use(search) : Answer{search.status().error()};
    }
  }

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
