// A handle to a Tactician of any type. This header is quick to compile, and allows fast maths.
#pragma once

#include <wits/core/any_ai.hpp>
#include <wits/core/config.hpp>
#include <wits/core/function_ref.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/bundle.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

namespace wits {

class Pattern;
template <class... Policies>
class Tactician;

namespace tactician::detail::calls {

WITS_DEFINE_CALL(ScratchSize, scratch_size);
WITS_DEFINE_CALL(Decide, decide);
WITS_DEFINE_CALL(Start, start);
WITS_DEFINE_CALL(Rank, rank);
WITS_DEFINE_CALL(TakeTurn, take_turn);

template <class Place>
using PlacesOf =
    std::conditional_t<std::is_same_v<Place, Pattern>, const Pattern&, std::span<const Place>>;
using Performer = kit::FunctionRef<bool(const Bundle&)>;

template <class Any, class Game, class Place, class Tracer, class Places = PlacesOf<Place>>
using Erased =
    kit::AnyAi<Any, Tactician, std::size_t(ScratchSize, const Game&, Places),
               Result<Bundle>(Decide, const Game&, std::size_t, Places, std::span<std::byte>,
                              Generator&, Tracer&),
               Decision(Start, const Game&, std::size_t, Places, std::span<std::byte>, Generator&),
               Result<std::span<Bundle>>(Rank, const Game&, std::size_t, Places,
                                         std::span<std::byte>, std::span<Bundle>),
               Status(TakeTurn, const Game&, std::size_t, kit::FunctionRef<Places()>,
                      std::span<std::byte>, Generator&, Performer, Tracer&)>;

} // namespace tactician::detail::calls

/// Refers to a Tactician of any type. Its calls take a Pattern, or else a span of the game's own
/// `Place`, and a tracer of the one type that is named here.
template <class Scene, class Place = Pattern, class Tracer = NoTracer>
class AnyTactician : public tactician::detail::calls::Erased<AnyTactician<Scene, Place, Tracer>,
                                                             Scene, Place, Tracer> {
public:
  using Places = tactician::detail::calls::PlacesOf<Place>;
  using AnyTactician::AnyAi::AnyAi;

  [[nodiscard]] WITS_PER_TARGET std::size_t scratch_size(const Scene& scene, Places places) const {
    return this->call(tactician::detail::calls::ScratchSize{}, scene, places);
  }

  template <class Watcher = Tracer>
  WITS_PER_TARGET Result<Bundle> decide(const Scene& scene, std::size_t actor, Places places,
                                        std::span<std::byte> scratch, Generator& generator,
                                        Watcher&& tracer = {}) const {
    return this->call(tactician::detail::calls::Decide{}, scene, actor, places, scratch, generator,
                      tracer);
  }

  /// The game's own places are copied into the scratch space.
  [[nodiscard]] WITS_PER_TARGET Decision start(const Scene& scene, std::size_t actor, Places places,
                                               std::span<std::byte> scratch,
                                               Generator& generator) const {
    return this->call(tactician::detail::calls::Start{}, scene, actor, places, scratch, generator);
  }

  /// A Decision refers to its scene and its pattern, so neither can be a temporary.
  void start(const Scene&&, std::size_t, Places, std::span<std::byte>, Generator&) const = delete;
  void start(const Scene&, std::size_t, const Pattern&&, std::span<std::byte>,
             Generator&) const = delete;

  WITS_PER_TARGET Result<std::span<Bundle>> rank(const Scene& scene, std::size_t actor,
                                                 Places places, std::span<std::byte> scratch,
                                                 std::span<Bundle> best) const {
    return this->call(tactician::detail::calls::Rank{}, scene, actor, places, scratch, best);
  }

  /// `places` may also be a function that gives them as they now are, by reference or as a span.
  template <class Given, class Perform, class Watcher = Tracer>
  WITS_PER_TARGET Status take_turn(const Scene& scene, std::size_t actor, Given&& places,
                                   std::span<std::byte> scratch, Generator& generator,
                                   Perform&& perform, Watcher&& tracer = {}) const {
    const auto current = [&]() -> Places {
      if constexpr (requires { places(); }) {
        static_assert(std::ranges::enable_borrowed_range<decltype(places())> ||
                          std::is_lvalue_reference_v<decltype(places())>,
                      "wits: a handle cannot keep places that a function returns by value: return "
                      "a span, or a reference to a container");
        return places();
      } else {
        return places;
      }
    };
    const auto goes_on = [&](const Bundle& bundle) { return kit::performed(perform, bundle); };
    return this->call(tactician::detail::calls::TakeTurn{}, scene, actor,
                      kit::FunctionRef<Places()>{&current}, scratch, generator,
                      tactician::detail::calls::Performer{&goes_on}, tracer);
  }
};

namespace tactician {
using wits::AnyTactician;
} // namespace tactician

} // namespace wits
