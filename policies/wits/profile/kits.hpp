// What freeze() knows of the stock kits.
#pragma once

namespace wits {

template <class... Policies>
class Tactician;
template <class... Policies>
class Planner;

namespace profile {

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
