// A cache of inputs, each of which is measured when it is first needed.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/set.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace wits::utility::detail {

template <class Input, class... About>
concept CanMeasure = requires(const Input& input, const About&... about) {
  static_cast<float>(input.measure(about...));
};

/// Only an input that holds no tunable numbers is cached.
template <class Inputs>
inline constexpr bool all_stateless = false;
template <class... Inputs>
inline constexpr bool all_stateless<Set<Inputs...>> = (std::is_empty_v<Inputs> && ...);

/// The values of a Set of inputs for one agent, or for one agent and one target.
template <class Inputs>
struct WITS_PER_TARGET InputCache {
  std::array<float, Inputs::size> values{};
  std::array<bool, Inputs::size> known{};

  /// An input's value if it has been measured, and otherwise 0.
  template <class Input>
  [[nodiscard]] constexpr float value() const {
    return values[Inputs::template index<Input>];
  }

  template <class Input, class... About>
  constexpr float of(const Input& input, const About&... about) {
    static_assert(CanMeasure<Input, About...>,
                  "wits: an input's `measure` must give a number from the const agent, or from the "
                  "agent and a target in an Option that lists a source of targets");
    if constexpr (!CanMeasure<Input, About...>) {
      return 0;
    } else if constexpr (!std::is_empty_v<Input>) {
      // Each use of an input with tunable numbers has numbers of its own.
      return static_cast<float>(input.measure(about...));
    } else {
      constexpr std::size_t index = Inputs::template index<Input>;
      if (!known[index]) {
        values[index] = static_cast<float>(input.measure(about...));
        known[index] = true;
      }
      return values[index];
    }
  }
};

} // namespace wits::utility::detail
