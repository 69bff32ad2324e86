// Storage for policies that costs nothing for those with no state.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/set.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits {
namespace core_detail {

template <class Policy>
inline constexpr Policy stateless{};

struct HasState {
  template <class Policy>
  static constexpr bool holds = !std::is_empty_v<Policy>;
};

template <class... Policies>
using Stateful =
    typename ToSet<decltype(hana::filter(Types<Policies...>{}, Passes<HasState>{}))>::Type;

// Only the policies that have state are stored. As a base class an empty one would leak its members
// into its owner, and under Microsoft's ABI it would take a byte in a tuple.
template <class... Policies>
struct Storage {
  typename Stateful<Policies...>::template Into<hana::basic_tuple> stored;

  /// Where the policy with this index is in `stored`.
  static consteval std::size_t place_of(std::size_t index) {
    std::size_t passed = 0;
    std::size_t place = 0;
    ((place += passed++ < index && !std::is_empty_v<Policies> ? 1U : 0U), ...);
    return place;
  }
};
template <class... Policies>
  requires(std::is_empty_v<Policies> && ...)
struct Storage<Policies...> {};

} // namespace core_detail

/// The base of whatever is made of other policies: an AI, a combinator, a curve with parameters.
/// It is empty when they all are, and their knobs are found through it.
template <class... Policies>
class Parts : core_detail::Storage<Policies...> {
public:
  using PartList = Set<Policies...>;

  template <std::size_t Index>
  [[nodiscard]] WITS_INLINE constexpr const auto& part() const {
    return part_of<Index>(*this);
  }
  template <std::size_t Index>
  [[nodiscard]] WITS_INLINE constexpr auto& part() {
    return part_of<Index>(*this);
  }

  /// The number of the Fixed, Tunable or Parameter with this subject.
  template <class Subject>
  [[nodiscard]] WITS_INLINE constexpr float get() const {
    constexpr std::size_t index = PartList::template index<Subject>;
    static_assert(index < PartList::size,
                  "wits: this policy has no such number: list it in its Parts<...>");
    return part<index>().value();
  }

private:
  template <std::size_t Index, class Self>
  WITS_INLINE static constexpr auto& part_of(Self& self) {
    using Policy = typename PartList::template At<Index>;
    if constexpr (std::is_empty_v<Policy>) {
      return core_detail::stateless<Policy>;
    } else {
      return boost::hana::at_c<core_detail::Storage<Policies...>::place_of(Index)>(self.stored);
    }
  }
};

template <class Policy>
concept HasParts = requires { typename Policy::PartList; };

/// Calls `visit(part)` on each part in order.
template <class Whole, class Visit>
WITS_INLINE constexpr void for_each_part(Whole& whole, Visit&& visit) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (visit(whole.template part<Index>()), ...);
  }(std::make_index_sequence<Whole::PartList::size>{});
}

} // namespace wits
