// Following the pointers and handles that a game keeps in its lists.
#pragma once

#include <wits/core/config.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::kit {

/// A pointer, a smart pointer, a std::optional or any other handle with a unary `operator*`.
template <class Element>
concept Handle = !std::is_array_v<Element> && !std::is_function_v<Element> &&
                 requires(const Element& element) { *element; };

/// A handle that refers to an object that outlives it, so that a kit may keep that object's
/// address. A handle whose `operator*` returns by value is not one.
template <class Element>
concept Pointer = Handle<Element> && requires(const Element& element) {
  requires std::is_lvalue_reference_v<decltype(*element)>;
};

/// False for an empty pointer or handle, or one that leads to an empty one. A kit skips those, and
/// still counts their indices. For any other type it is a constant.
template <class Element>
WITS_INLINE constexpr bool is_present([[maybe_unused]] const Element& element) {
  if constexpr (Handle<Element>) {
    bool is_held = true;
    if constexpr (requires { static_cast<bool>(element); }) {
      is_held = static_cast<bool>(element);
    } else if constexpr (requires { element == nullptr; }) {
      is_held = !(element == nullptr); // Unreal's TWeakObjectPtr and Godot's Ref have no bool.
    }
    if constexpr (Handle<std::remove_cvref_t<decltype(*element)>>) {
      return is_held && kit::is_present(*element);
    } else {
      return is_held;
    }
  } else {
    return true;
  }
}

/// What a Pointer refers to. Anything else is given back as it is, and facts follow it themselves.
template <class Element>
WITS_INLINE constexpr const auto& pointee(const Element& element) {
  if constexpr (Pointer<Element>) {
    return *element;
  } else {
    return element;
  }
}

/// Calls `visit(index, pointee(element))` for each element that is present, and returns the length
/// of the range.
template <class Range, class Visit>
WITS_INLINE constexpr std::size_t for_each_present(Range&& range, const Visit& visit) {
  std::size_t index = 0;
  for (const auto& element : range) {
    if (kit::is_present(element)) {
      visit(index, kit::pointee(element));
    }
    ++index;
  }
  return index;
}

} // namespace wits::kit
