// How a fact is read through a pointer or a handle.
#pragma once

#include <wits/core/adapter.hpp>
#include <wits/core/config.hpp>

#include <array>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::core_detail {

// The operator is asked for by name, as argument-dependent lookup would instantiate every policy
// in the type's arguments.
template <class Type>
concept Indirect = (std::is_pointer_v<Type> && requires(Type pointer) { *pointer; }) ||
                   requires(const Type& pointer) { pointer.operator*(); };

template <class Type>
WITS_INLINE constexpr decltype(auto) followed(const Type& thing) {
  if constexpr (Indirect<Type>) {
    return *thing;
  } else {
    return thing;
  }
}

template <class Type>
using FollowedAs = decltype(core_detail::followed(std::declval<const Type&>()));

template <class Type>
using Followed = std::remove_cvref_t<FollowedAs<Type>>;

/// A handle whose `operator*` makes an object that dies once the fact has been read.
template <class Handle>
concept MakesTemporary = !std::is_reference_v<FollowedAs<Handle>> && !Indirect<Followed<Handle>>;

/// Whether a value could be a part of that object. An object with nothing to destroy holds only
/// values that are no larger and have nothing to destroy either, so a proxy's lists are not copied.
template <class Handle, class Value>
concept MayOwn =
    MakesTemporary<Handle> &&
    (!std::is_trivially_destructible_v<Followed<Handle>> ||
     (std::is_trivially_destructible_v<Value> && sizeof(Value) <= sizeof(Followed<Handle>)));

/// Whether a span, a string view or another view could point into that object.
template <class Handle, class Value>
concept MayPointInto = MakesTemporary<Handle> &&
                       ((std::ranges::enable_borrowed_range<Value> &&
                         MayOwn<Handle, std::ranges::range_value_t<Value>>) ||
                        (std::ranges::enable_view<Value> && std::is_copy_constructible_v<Value> &&
                         !std::is_trivially_destructible_v<Followed<Handle>>));

template <class Handle, class Value>
constexpr void refuse_dangling_view() {
  if constexpr (MayPointInto<Handle, Value>) {
    static_assert(is_ignored<Handle, key_of("views")>,
                  "wits: this handle's operator* returns by value, and a fact gives a view that "
                  "may point into that copy: return a reference from operator*, or write "
                  "WITS_IGNORE(views, TheHandle); if the view points elsewhere");
  }
}

/// Passes a fact on, as a copy if it may be a part of a temporary that one of the handles made.
template <class Fact, class... Handles>
WITS_INLINE constexpr decltype(auto) detached(std::remove_reference_t<Fact>& fact) {
  using Value = std::remove_cvref_t<Fact>;
  constexpr bool may_dangle = (MayOwn<Handles, Value> || ...);
  if constexpr (may_dangle && std::is_array_v<Value>) {
    return std::to_array(fact);
  } else if constexpr (may_dangle && std::is_copy_constructible_v<Value>) {
    return Value(fact);
  } else {
    return static_cast<Fact>(fact);
  }
}

} // namespace wits::core_detail
