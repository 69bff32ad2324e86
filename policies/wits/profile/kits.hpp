// What profiles know of the stock kits.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace wits {

template <class... Policies>
class Tactician;
template <class... Policies>
class Planner;

namespace profile {

/// The names of the knobs that a kit once had. A stored profile may still set one: that line is
/// passed over with a note, where any other unknown name is refused.
template <template <class...> class Kit>
inline constexpr std::span<const std::string_view> retired_knobs{};

namespace detail {
inline constexpr std::array<std::string_view, 1> retired_from_planner{"LeastWalkCost"};
} // namespace detail

template <>
inline constexpr std::span<const std::string_view> retired_knobs<Planner>{
    detail::retired_from_planner};

/// Whether a policy of weight 0 acts as if it were not listed, so that freeze() may leave it out.
/// It does not where a weight is a factor, or keeps an option's place in the list.
template <template <class...> class Kit>
inline constexpr bool omits_zero_weights = false;

template <>
inline constexpr bool omits_zero_weights<Tactician> = true;
template <>
inline constexpr bool omits_zero_weights<Planner> = true;

} // namespace profile
} // namespace wits
