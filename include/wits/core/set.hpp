// Lists of policies that nest, and ways to vary and to sort them.
#pragma once

#include <wits/core/requirements.hpp>
#include <wits/core/suspend_macros.hpp>

#include <boost/hana/at.hpp>
#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/bool.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/flatten.hpp>
#include <boost/hana/type.hpp>

#include <wits/core/restore_macros.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits {

template <class... Policies>
struct Set;

namespace core_detail {

namespace hana = boost::hana;

template <class... Policies>
using Types = hana::basic_tuple<hana::type<Policies>...>;

template <class>
struct ToSet;
template <class... Boxed>
struct ToSet<hana::basic_tuple<Boxed...>> {
  using Type = Set<typename Boxed::type...>;
};

template <class Policy>
struct Flatten {
  using Type = Types<Policy>;
};
template <class Policy>
  requires requires { typename Policy::Members; }
struct Flatten<Policy> : Flatten<typename Policy::Members> {};
template <class... Policies>
struct Flatten<Set<Policies...>> {
  using Type = decltype(hana::flatten(hana::basic_tuple<typename Flatten<Policies>::Type...>{}));
};

template <class Test>
struct Passes {
  template <class Boxed>
  constexpr hana::bool_<Test::template holds<typename Boxed::type>> operator()(Boxed) const {
    return {};
  }
};

template <class Policy>
struct SubjectOf : std::type_identity<Policy> {};
template <class Policy>
  requires requires { typename Policy::Subject; }
struct SubjectOf<Policy> : std::type_identity<typename Policy::Subject> {};

template <class Policy>
struct SlotOf : SubjectOf<Policy> {};
template <class Policy>
  requires requires { typename Policy::Slot; }
struct SlotOf<Policy> : std::type_identity<Types<typename Policy::Slot>> {};

template <class Wanted, class... Types>
consteval std::size_t index_of() {
  std::size_t index = 0;
  static_cast<void>(((std::is_same_v<Wanted, Types> || (++index, false)) || ...));
  return index;
}

} // namespace core_detail

/// What a weight is attached to: `M` for `Fixed<M, 2>`. Any other policy is its own subject.
template <class Policy>
using SubjectOf = typename core_detail::SubjectOf<Policy>::type;

/// One Set of the policies, with nested sets opened, in the order of listing.
template <class... Policies>
using Flattened =
    typename core_detail::ToSet<typename core_detail::Flatten<Set<Policies...>>::Type>::Type;

/// The flattened policies for which `Test::holds<Policy>` is true.
template <class Test, class... Policies>
using Matching = typename core_detail::ToSet<decltype(boost::hana::filter(
    typename core_detail::Flatten<Set<Policies...>>::Type{}, core_detail::Passes<Test>{}))>::Type;

namespace core_detail {

template <template <class> class Key, class Flat>
struct Keyed;
template <template <class> class Key, class... Policies>
struct Keyed<Key, Set<Policies...>> {
  template <class Policy>
  static constexpr std::size_t index =
      index_of<typename Key<Policy>::type, typename Key<Policies>::type...>();

  /// As a test: the policy's key is not among these.
  template <class Policy>
  static constexpr bool holds = index<Policy> == sizeof...(Policies);
};

// Each check is its own template, so that the first error names only the policies at fault.
template <class Policy>
struct ListedTwice : std::true_type {
  static_assert(!std::is_same_v<Policy, Policy>,
                "wits: this policy is listed twice: remove one, or change the weight of one that "
                "a Set or a preset lists with With<...>");
};

template <class One, class Other>
struct SameJob : std::true_type {
  static_assert(std::is_same_v<One, Other>,
                "wits: these two policies do the same job, such as two selectors or two sets of "
                "rules: keep one, or swap one for the other with With<...>, for which both need "
                "the same `using Slot`");
};

template <class Flat, class Policy, std::size_t Place>
auto refuse_repeat() {
  constexpr std::size_t first_in_slot = Keyed<SlotOf, Flat>::template index<Policy>;
  if constexpr (Keyed<SubjectOf, Flat>::template index<Policy> != Place) {
    return ListedTwice<wits::SubjectOf<Policy>>{};
  } else if constexpr (first_in_slot != Place) {
    return SameJob<typename Flat::template At<first_in_slot>, Policy>{};
  } else {
    return std::true_type{};
  }
}

/// True, or a compile error if two of the policies have one subject or one Slot.
template <class Flat, class Places = std::make_index_sequence<Flat::size>>
inline constexpr bool all_distinct = false;
template <class... Policies, std::size_t... Place>
inline constexpr bool all_distinct<Set<Policies...>, std::index_sequence<Place...>> =
    // NOLINTNEXTLINE(misc-redundant-expression): each `value` runs another policy's assertion
    (decltype(refuse_repeat<Set<Policies...>, Policies, Place>())::value && ...);

template <class Old, class New>
struct Varied;
template <class... Old, class... New>
struct Varied<Set<Old...>, Set<New...>> {
  static_assert(all_distinct<Set<New...>>);

  template <class Policy>
  using Replaced =
      typename Set<New..., Policy>::template At<Keyed<SlotOf, Set<New...>>::template index<Policy>>;
  using Type = Flattened<Replaced<Old>..., Matching<Keyed<SlotOf, Set<Old...>>, New...>>;
};

// This indirection delays flattening a Set until With<...> is used on it.
template <class Old, class... Added>
struct Vary : Varied<Flattened<Old>, Flattened<Added...>> {};

template <class Old, class... Removed>
struct Remove : std::type_identity<Matching<Keyed<SubjectOf, Flattened<Removed...>>, Old>> {};

} // namespace core_detail

/// A named group of policies, usable wherever a policy can be listed.
template <class... Policies>
struct Set {
  using Members = Set;

  /// Adds policies. One with the same subject as a listed one, or the same `Slot`, takes its place.
  template <class... Added>
  using With = typename core_detail::Vary<Set, Added...>::Type;

  /// Removes policies, whatever their weights. Naming an absent one changes nothing.
  template <class... Removed>
  using Without = typename core_detail::Remove<Set, Removed...>::type;

  // The rest is for kits, and does not look inside nested sets.

  static constexpr std::size_t size = sizeof...(Policies);

  /// The place of the policy with this subject, or `size`.
  template <class Subject>
  static constexpr std::size_t index = core_detail::index_of<Subject, SubjectOf<Policies>...>();

  template <std::size_t Index>
  using At = typename std::remove_cvref_t<decltype(boost::hana::at_c<Index>(
      core_detail::Types<Policies...>{}))>::type;

  template <template <class...> class Target>
  using Into = Target<Policies...>;
};

} // namespace wits
