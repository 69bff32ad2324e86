// The AI type: where to move and what to use there.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/dispatch.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/detail/listing.hpp>
#include <wits/tactician/detail/request.hpp>
#include <wits/tactician/detail/search/candidate_search.hpp>
#include <wits/tactician/detail/search/ranking.hpp>
#include <wits/tactician/detail/tracing.hpp>
#include <wits/tactician/detail/turns/take_turn.hpp>
#include <wits/tactician/touch.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

namespace wits {

/// In each call, `actor` is an index into the scene's units, and `scratch` is working memory of
/// scratch_size() bytes. The actor chooses among the positions of a Pattern, or among `places`: any
/// range of the game's own type. `Native` keeps apart the code of different instruction sets.
template <class... Policies>
class Tactician : public Ai<Tactician, Policies...> {
  static_assert(Flattened<Policies...>::template Into<tactician::detail::AllFitATactician>::value);

  template <class Native>
  using WidthFor = tactician::detail::FirstOr<LaneWidthRole, Flattened<Policies...>, Native>;
  template <class Width, class Game, class Places>
  using Request = tactician::detail::Request<
      Tactician, Width, Game,
      typename tactician::detail::OwnPlaceIn<std::remove_reference_t<Places>>::type>;

public:
  /// Enough for any actor in this scene.
  template <class Game>
  [[nodiscard]] WITS_PER_TARGET static std::size_t scratch_size(const Game& scene,
                                                                const Pattern& pattern) {
    using Asked = Request<WidthFor<NativeWidth>, Game, Pattern>;
    return Asked::scratch_size(Asked::capacity_of(scene, pattern.size()));
  }
  template <class Game, tactician::detail::PlaceRange Places>
  [[nodiscard]] WITS_PER_TARGET static std::size_t scratch_size(const Game& scene,
                                                                Places&& places) {
    using Asked = Request<WidthFor<NativeWidth>, Game, Places>;
    return Asked::scratch_size(Asked::capacity_of(scene, Options{places}.size()));
  }

  /// The same as a constant, for scenes of this type up to a size. `Place` is the type of the
  /// game's own places, if it gives them.
  template <class Game, class Place = void>
  [[nodiscard]] static constexpr std::size_t scratch_size(const tactician::Capacity& most = {}) {
    return tactician::detail::Request<Tactician, WidthFor<NativeWidth>, Game, Place>::scratch_size(
        most);
  }

  /// Picks a bundle. It takes one draw from the generator.
  template <class Native = kit::DefaultWidth, class Game, class Tracer = NoTracer>
  WITS_PER_TARGET Result<Bundle> decide(const Game& scene, std::size_t actor,
                                        const Pattern& pattern, std::span<std::byte> scratch,
                                        Generator& generator, Tracer&& tracer = {}) const {
    return decide_among<Native>(scene, actor, pattern, scratch, generator, tracer);
  }
  template <class Native = kit::DefaultWidth, class Game, tactician::detail::PlaceRange Places,
            class Tracer = NoTracer>
  WITS_PER_TARGET Result<Bundle> decide(const Game& scene, std::size_t actor, Places&& places,
                                        std::span<std::byte> scratch, Generator& generator,
                                        Tracer&& tracer = {}) const {
    return decide_among<Native>(scene, actor, places, scratch, generator, tracer);
  }

  /// Begins the same decision, to be advanced a little each frame.
  template <class Native = kit::DefaultWidth, class Game>
  [[nodiscard]] WITS_PER_TARGET Decision start(const Game& scene, std::size_t actor,
                                               const Pattern& pattern, std::span<std::byte> scratch,
                                               Generator& generator) const {
    return start_among<Native, false>(scene, actor, pattern, scratch, generator);
  }
  /// Places in a temporary range are copied. Any others must stay as they are until it is done.
  template <class Native = kit::DefaultWidth, class Game, tactician::detail::PlaceRange Places>
  [[nodiscard]] WITS_PER_TARGET Decision start(const Game& scene, std::size_t actor,
                                               Places&& places, std::span<std::byte> scratch,
                                               Generator& generator) const {
    return start_among<Native, !std::is_lvalue_reference_v<Places>>(scene, actor, places, scratch,
                                                                    generator);
  }

  /// A Decision refers to its scene and its pattern, so neither can be a temporary.
  template <class Game, class Places>
  void start(const Game&&, std::size_t, Places&&, std::span<std::byte>, Generator&) const = delete;
  template <class Game>
  void start(const Game&, std::size_t, const Pattern&&, std::span<std::byte>,
             Generator&) const = delete;

  /// Fills `room` with what decide() picks, and then with the best bundles that differ from those
  /// before them in skill, in target or in the kind of place. It gives the part that it filled.
  template <class Native = kit::DefaultWidth, class Game, class Places>
  WITS_PER_TARGET Result<std::span<Bundle>>
  candidates(std::span<Bundle> room, const Game& scene, std::size_t actor, Places&& places,
             std::span<std::byte> scratch, Generator& generator) const {
    const Result<std::span<Bundle>> usable = kit::room_for_candidates(room);
    const Result<Bundle> own =
        usable ? decide<Native>(scene, actor, places, scratch, generator) : usable.error();
    if (!own) {
      return own.error();
    }
    room[0] = *own;
    return list_among<Native>(scene, actor, places, scratch,
                              [&](auto& search) WITS_DETAIL_DISPATCHED {
                                return tactician::detail::CandidateSearch{search, *usable}.run();
                              });
  }

  /// Fills `best` with the highest-scoring bundles, in order, and gives the part that it filled.
  template <class Native = kit::DefaultWidth, class Game>
  WITS_PER_TARGET Result<std::span<Bundle>>
  rank(const Game& scene, std::size_t actor, const Pattern& pattern, std::span<std::byte> scratch,
       std::span<Bundle> best) const {
    return rank_among<Native>(scene, actor, pattern, scratch, best);
  }
  template <class Native = kit::DefaultWidth, class Game, tactician::detail::PlaceRange Places>
  WITS_PER_TARGET Result<std::span<Bundle>> rank(const Game& scene, std::size_t actor,
                                                 Places&& places, std::span<std::byte> scratch,
                                                 std::span<Bundle> best) const {
    return rank_among<Native>(scene, actor, places, scratch, best);
  }

  /// Decides, has the game perform the bundle, and with SpendActionPoints decides again on the
  /// result until the turn is over. `places` is a Pattern, or a function that gives the places as
  /// they now are. `perform(bundle)` may return false to end the turn.
  template <class Native = kit::DefaultWidth, class Game, class Places, class Perform,
            class Tracer = NoTracer>
  WITS_PER_TARGET Status take_turn(const Game& scene, std::size_t actor, Places&& places,
                                   std::span<std::byte> scratch, Generator& generator,
                                   Perform&& perform, Tracer&& tracer = {}) const {
    return tactician::detail::take_turn<(tactician::detail::horizon_of<Flattened<Policies...>> >
                                         0)>(scene, actor, perform, [&] {
      if constexpr (std::is_invocable_v<Places&>) {
        return this->template decide<Native>(scene, actor, places(), scratch, generator, tracer);
      } else {
        return this->template decide<Native>(scene, actor, places, scratch, generator, tracer);
      }
    });
  }

  /// Calls `visit(index)` for each unit, seen or not, that the bundle's skill touches by this AI's
  /// geometry. A shape with a `touches` of its own needs the place that the bundle acts from.
  template <class Game, class Visit>
  WITS_PER_TARGET static void for_each_touched(const Game& scene, std::size_t actor,
                                               const Bundle& bundle, const Visit& visit) {
    for_each_touched(scene, actor, bundle, bundle.destination, visit);
  }
  template <class Game, class Place, class Visit>
  WITS_PER_TARGET static void for_each_touched(const Game& scene, std::size_t actor,
                                               const Bundle& bundle, const Place& place,
                                               const Visit& visit) {
    tactician::detail::for_each_touched_by<
        tactician::detail::MetricOf<Game, Flattened<Policies...>>>(scene, actor, bundle, place,
                                                                   visit);
  }

private:
  template <class Native, class Game, class Places, class Tracer>
  WITS_INLINE Result<Bundle> decide_among(const Game& scene, std::size_t actor, Places& places,
                                          std::span<std::byte> memory, Generator& generator,
                                          Tracer& tracer) const {
    Scratch scratch{memory};
    const auto finish = [&]<class Search>(Search& search) WITS_DETAIL_DISPATCHED {
      if constexpr (Tracing<Tracer>) {
        tactician::detail::SearchTracer<Search, Tracer>{search, tracer}.run();
      } else {
        search.advance(tactician::detail::all_steps);
      }
      return search.result();
    };
    const auto run = [&]<class Width>(Width /*width*/) WITS_INLINE_LAMBDA {
      return Request<Width, Game, Places>::run(*this, scene, actor, places, scratch, generator,
                                               finish);
    };
    if constexpr (Tracing<Tracer>) { // Dispatch would inline the whole tracer, to no gain.
      return run(WidthFor<Native>{});
    } else {
      return kit::dispatch<WidthFor<Native>>(run);
    }
  }

  template <class Native, bool CopiesPlaces, class Game, class Places>
  WITS_PER_TARGET Decision start_among(const Game& scene, std::size_t actor, Places& places,
                                       std::span<std::byte> memory, Generator& generator) const {
    Scratch scratch{memory};
    return kit::dispatch<WidthFor<Native>>([&]<class Width>(Width /*width*/) WITS_INLINE_LAMBDA {
      const auto search = Request<Width, Game, Places>::template place<CopiesPlaces>(
          *this, scene, actor, places, scratch, generator);
      return search ? Decision{*search} : Decision{search.error()};
    });
  }

  template <class Native, class Game, class Places>
  WITS_PER_TARGET Result<std::span<Bundle>> rank_among(const Game& scene, std::size_t actor,
                                                       Places& places, std::span<std::byte> memory,
                                                       std::span<Bundle> best) const {
    return list_among<Native>(scene, actor, places, memory,
                              [&](auto& search) WITS_DETAIL_DISPATCHED {
                                return tactician::detail::rank_bundles(search, best);
                              });
  }

  /// What `list(search)` gives for a new search, which draws nothing.
  template <class Native, class Game, class Places, class List>
  WITS_INLINE Result<std::span<Bundle>> list_among(const Game& scene, std::size_t actor,
                                                   Places& places, std::span<std::byte> memory,
                                                   const List& list) const {
    Scratch scratch{memory};
    Generator unused;
    return kit::dispatch<WidthFor<Native>>([&]<class Width>(Width /*width*/) WITS_INLINE_LAMBDA {
      return Request<Width, Game, Places>::run(*this, scene, actor, places, scratch, unused, list,
                                               tactician::detail::SearchUse::listing);
    });
  }
};

} // namespace wits
