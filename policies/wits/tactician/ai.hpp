// The AI type: where to move and what to use there, on open ground.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/decision.hpp>
#include <wits/tactician/detail/judge.hpp>
#include <wits/tactician/detail/listing.hpp>
#include <wits/tactician/detail/ranking.hpp>
#include <wits/tactician/detail/request.hpp>
#include <wits/tactician/detail/search.hpp>
#include <wits/tactician/detail/tracing.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/scratch_size.hpp>

#include <cstddef>
#include <new>
#include <span>
#include <type_traits>

namespace wits {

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
