// Watching a decision without changing it.
#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>

namespace wits {

/// One scorer's part in an option's score.
struct Term {
  std::string_view name;
  float raw = 0;
  float weight = 1;
  float contribution = 0; ///< weight * raw
};

/// The default tracer, which compiles out. Derive from it and hide the events that you want.
///
/// Each option gives `option`; then `enter` and `leave` round each of its scorers, nested as they
/// are; then `scored` or `vetoed`. `picked` ends a decision that found a choice.
struct NoTracer {
  static constexpr void option(const auto& /*option*/) {}
  static constexpr void enter(std::string_view /*scorer*/) {}
  static constexpr void leave(const Term& /*term*/) {}
  static constexpr void scored(float /*score*/) {}
  static constexpr void vetoed(std::string_view /*reason*/) {}
  /// Options that scored at least this could have been picked. Not every selector has one.
  static constexpr void threshold(float /*score*/) {}
  static constexpr void picked(const auto& /*option*/, float /*score*/) {}
};

/// Guard each event with `if constexpr (Tracing<Tracer>)`, so that no name reaches the binary.
template <class Tracer>
concept Tracing = !std::same_as<std::remove_cvref_t<Tracer>, NoTracer>;

} // namespace wits
