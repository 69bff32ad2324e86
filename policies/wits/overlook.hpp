// How a designer makes an AI blind to something that the game states.
#pragma once

#include <wits/core/set.hpp>

#include <type_traits>

namespace wits {
namespace kit {

/// The base of a policy that stands for a matter of judgement, which an AI may overlook.
struct Judgement {};

} // namespace kit

/// Judges as if the game did not state these, as in `Overlook<SeeChance, SeeRetaliation>`.
template <class... Senses>
struct Overlook {
  static_assert((std::is_base_of_v<kit::Judgement, Senses> && ...),
                "wits: an AI can overlook only a matter of judgement, such as SeeChance, and never "
                "a rule of what is legal: remove this from Overlook<...>");
};

namespace kit {

template <class Policy>
inline constexpr bool is_overlook = false;
template <class... Senses>
inline constexpr bool is_overlook<Overlook<Senses...>> = true;

/// Whether a policy, or any in a flat Set, is an Overlook that names this sense.
template <class Policies, class Sense>
inline constexpr bool overlooks = false;
template <class... Senses, class Sense>
inline constexpr bool overlooks<Overlook<Senses...>, Sense> =
    (std::is_same_v<Senses, Sense> || ...);
template <class... Policies, class Sense>
inline constexpr bool overlooks<Set<Policies...>, Sense> = (overlooks<Policies, Sense> || ...);

} // namespace kit
} // namespace wits
