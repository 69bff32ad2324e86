// What a policy is called in traces and in data.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace wits {
namespace detail {

struct Spelling {
  std::string_view name; ///< Without scopes or template arguments.
  bool is_template = false;
};

template <class Type>
consteval auto spell() {
#if defined(__GNUC__) || defined(__clang__)
  std::string_view text = __PRETTY_FUNCTION__;
  text = text.substr(0, text.rfind(']'));
#else
  std::string_view text = __FUNCSIG__;
  text = text.substr(0, text.rfind(">(void)"));
#endif
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  const bool is_template = text.ends_with('>');
  for (int depth = 0; text.ends_with('>') || depth > 0; text.remove_suffix(1)) {
    depth += (text.ends_with('>') ? 1 : 0) - (text.ends_with('<') ? 1 : 0);
  }
  return Spelling{text.substr(text.find_last_of(": <") + 1), is_template};
}

// A copy, so that a program holds the short name and not the compiler's whole signature.
template <class Type>
inline constexpr auto spelt_name = [] {
  std::array<char, spell<Type>().name.size()> letters{};
  for (std::size_t index = 0; index < letters.size(); ++index) {
    letters[index] = spell<Type>().name[index];
  }
  return letters;
}();

template <class Policy>
concept OwnName = requires { std::string_view{Policy::name}; };

template <class Policy>
concept BorrowedName = requires { typename Policy::NamedAfter; } && spell<Policy>().is_template;

/// A template such as Sum<...> that nobody has named.
template <class Policy>
concept Anonymous = !OwnName<Policy> && !BorrowedName<Policy> && spell<Policy>().is_template;

template <class Policy>
consteval std::string_view find_name() {
  if constexpr (OwnName<Policy>) {
    return Policy::name;
  } else if constexpr (BorrowedName<Policy>) {
    return find_name<typename Policy::NamedAfter>();
  } else {
    return {spelt_name<Policy>.data(), spelt_name<Policy>.size()};
  }
}

} // namespace detail

/// The policy's static member `name`, or else the bare name of its type. A template that wraps
/// another policy takes that one's name by declaring `using NamedAfter = Wrapped`.
template <class Policy>
inline constexpr std::string_view name_of = detail::find_name<Policy>();

} // namespace wits
