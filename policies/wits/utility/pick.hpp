// What a utility AI decides.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wits::utility {

namespace detail {
inline constexpr std::int32_t none = -1;
} // namespace detail

/// One of the options, and its target. A tracer is given these too.
template <class... Options>
struct Pick {
  static constexpr std::int32_t none = detail::none;

  std::int32_t option = none; ///< Its place among the options, counting those of weight 0.
  float score = 0;
  std::int64_t target = none; ///< Its place in the range, or what `identify` gave.

  /// The `option` that stands for this type, for a switch.
  template <class Option>
  static constexpr std::int32_t index_of = [] {
    constexpr std::size_t index = Set<Options...>::template index<Option>;
    static_assert(index < sizeof...(Options), "wits: this AI does not list that option");
    return static_cast<std::int32_t>(index);
  }();

  template <class Option>
  [[nodiscard]] constexpr bool is() const {
    return option == index_of<Option>;
  }

  [[nodiscard]] constexpr std::string_view name() const {
    std::string_view found;
    (take_name_if_picked<Options>(found), ...);
    return found;
  }

  friend constexpr bool operator==(const Pick&, const Pick&) = default;

private:
  template <class Option>
  constexpr void take_name_if_picked([[maybe_unused]] std::string_view& found) const {
    if constexpr (!SwitchedOff<Option>) {
      found = is<Option>() ? name_of<Option> : found;
    }
  }
};

} // namespace wits::utility
