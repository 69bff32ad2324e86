// Several AIs as one value, so that one profile sets them all and one search tunes them all.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/set.hpp>

#include <cstddef>

namespace wits {
namespace detail {

template <class Ai>
inline constexpr bool is_bare_kit = false;
template <template <class...> class Kit, class... Policies>
inline constexpr bool is_bare_kit<Kit<Policies...>> = !requires { Kit<Policies...>::name; };

} // namespace detail

/// Each AI is a named struct, as in `struct Orc : Tactician<...> {}`. Its knobs are found under
/// that name: "Orc.ActionDamage".
template <class... Ais>
struct Roster : Parts<Ais...> {
  static_assert(!(detail::is_bare_kit<Ais> || ...),
                "wits: each AI in a Roster needs a name: write `struct Orc : Tactician<...> {};`");

  using AiList = Set<Ais...>;

  template <class Ai>
  [[nodiscard]] constexpr const Ai& get() const {
    return this->template part<AiList::template index<Ai>>();
  }
  template <class Ai>
  [[nodiscard]] constexpr auto& get() {
    return this->template part<AiList::template index<Ai>>();
  }

  /// Calls `visitor(ai)` with the AI at this place in the list.
  template <class Visitor>
  constexpr void visit(std::size_t place, const Visitor& visitor) const {
    WITS_ASSERT(place < sizeof...(Ais), "wits: this place is past the last AI of the Roster");
    std::size_t index = 0;
    wits::for_each_part(*this, [&](const auto& ai) {
      if (index++ == place) {
        visitor(ai);
      }
    });
  }
};

template <class Whole>
concept IsRoster = requires { typename Whole::AiList; };

} // namespace wits
