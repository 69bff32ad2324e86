// Storage for policies that costs nothing for those with no state.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/set.hpp>

#include <boost/hana/at.hpp>
#include <boost/hana/basic_tuple.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits {
namespace core_detail {

// An empty policy is not stored at all. As a base class it would leak its members into its owner.
// Each has its own stand-in, as two of one type could not share an address.
template <class Policy>
struct NotStored {};

template <class Policy>
inline constexpr Policy stateless{};

template <class... Policies>
struct Storage {
  hana::basic_tuple<std::conditional_t<std::is_empty_v<Policies>, NotStored<Policies>, Policies>...>
      stored;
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
      return boost::hana::at_c<Index>(self.stored);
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
