// A handle to a Tactician of any type. This header is quick to compile, and allows fast maths.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/function_ref.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/decision.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

namespace wits {

class Pattern;
template <class... Policies>
class Tactician;

namespace tactician {

/// Refers to a Tactician of any type. Its calls take a Pattern, or else a span of the game's own
/// `Place`, and a tracer of the one type that is named here.
template <class Scene, class Place = Pattern, class Tracer = NoTracer>
class AnyTactician {
  static constexpr bool has_pattern = std::is_same_v<Place, Pattern>;

public:
  using Places = std::conditional_t<has_pattern, const Pattern&, std::span<const Place>>;

  constexpr AnyTactician() = default;

  /// Refers to `ai`, which must outlive this. Later changes to its knobs are seen.
  template <class... Policies>
  WITS_PER_TARGET constexpr AnyTactician(const Tactician<Policies...>& ai)
      : ai_{__builtin_addressof(ai)}, scratch_size_{&Calls<Tactician<Policies...>>::scratch_size},
        decide_{&Calls<Tactician<Policies...>>::decide},
        start_{&Calls<Tactician<Policies...>>::start}, rank_{&Calls<Tactician<Policies...>>::rank},
        take_turn_{&Calls<Tactician<Policies...>>::take_turn} {}
  template <class... Policies>
  AnyTactician(const Tactician<Policies...>&&) = delete;

  /// Refers to an `Ai` that has its initial numbers, and lives for ever.
  template <class Ai>
  WITS_PER_TARGET static constexpr AnyTactician of() {
    return AnyTactician{initial<Ai>};
  }

  /// Whether it refers to an AI.
  constexpr explicit operator bool() const { return ai_ != nullptr; }

  [[nodiscard]] WITS_INLINE std::size_t scratch_size(const Scene& scene, Places places) const {
    return scratch_size_(ai(), scene, places);
  }

  template <class Watcher = Tracer>
  WITS_INLINE Result<Bundle> decide(const Scene& scene, std::size_t actor, Places places,
                                    std::span<std::byte> scratch, Generator& generator,
                                    Watcher&& tracer = {}) const {
    return decide_(ai(), scene, actor, places, scratch, generator, tracer);
  }

  /// The game's own places are copied into the scratch space.
  [[nodiscard]] WITS_INLINE Decision start(const Scene& scene, std::size_t actor, Places places,
                                           std::span<std::byte> scratch,
                                           Generator& generator) const {
    return start_(ai(), scene, actor, places, scratch, generator);
  }

  /// A Decision refers to its scene and its pattern, so neither can be a temporary.
  void start(const Scene&&, std::size_t, Places, std::span<std::byte>, Generator&) const = delete;
  void start(const Scene&, std::size_t, const Pattern&&, std::span<std::byte>,
             Generator&) const = delete;

  WITS_INLINE Result<std::span<Bundle>> rank(const Scene& scene, std::size_t actor, Places places,
                                             std::span<std::byte> scratch,
                                             std::span<Bundle> best) const {
    return rank_(ai(), scene, actor, places, scratch, best);
  }

  /// `places` may also be a function that gives them as they now are, by reference or as a span.
  template <class Given, class Perform, class Watcher = Tracer>
  WITS_INLINE Status take_turn(const Scene& scene, std::size_t actor, Given&& places,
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
    return take_turn_(ai(), scene, actor, PlaceSource{&current}, scratch, generator,
                      Performer{&goes_on}, tracer);
  }

private:
  using PlaceSource = kit::FunctionRef<Places()>;
  using Performer = kit::FunctionRef<bool(const Bundle&)>;

  template <class Ai>
  static constexpr Ai initial{};

  template <class Ai>
  struct Calls {
    static const Ai& typed(const void* ai) { return *static_cast<const Ai*>(ai); }

    WITS_PER_TARGET static std::size_t scratch_size(const void* ai, const Scene& scene,
                                                    Places places) {
      return typed(ai).scratch_size(scene, places);
    }
    WITS_PER_TARGET static Result<Bundle> decide(const void* ai, const Scene& scene,
                                                 std::size_t actor, Places places,
                                                 std::span<std::byte> scratch, Generator& generator,
                                                 Tracer& tracer) {
      return typed(ai).decide(scene, actor, static_cast<Places>(places), scratch, generator,
                              tracer);
    }
    WITS_PER_TARGET static Decision start(const void* ai, const Scene& scene, std::size_t actor,
                                          Places places, std::span<std::byte> scratch,
                                          Generator& generator) {
      // The cast makes a span a temporary, which has its places copied.
      return typed(ai).start(scene, actor, static_cast<Places>(places), scratch, generator);
    }
    WITS_PER_TARGET static Result<std::span<Bundle>> rank(const void* ai, const Scene& scene,
                                                          std::size_t actor, Places places,
                                                          std::span<std::byte> scratch,
                                                          std::span<Bundle> best) {
      return typed(ai).rank(scene, actor, places, scratch, best);
    }
    WITS_PER_TARGET static Status take_turn(const void* ai, const Scene& scene, std::size_t actor,
                                            PlaceSource places, std::span<std::byte> scratch,
                                            Generator& generator, Performer perform,
                                            Tracer& tracer) {
      return typed(ai).take_turn(scene, actor, places, scratch, generator, perform, tracer);
    }
  };

  [[nodiscard]] const void* ai() const {
    WITS_ASSERT(ai_ != nullptr, "wits: this AnyTactician refers to no AI");
    return ai_;
  }

  const void* ai_ = nullptr;
  decltype(&Calls<Tactician<>>::scratch_size) scratch_size_ = nullptr;
  decltype(&Calls<Tactician<>>::decide) decide_ = nullptr;
  decltype(&Calls<Tactician<>>::start) start_ = nullptr;
  decltype(&Calls<Tactician<>>::rank) rank_ = nullptr;
  decltype(&Calls<Tactician<>>::take_turn) take_turn_ = nullptr;
};

} // namespace tactician
} // namespace wits
