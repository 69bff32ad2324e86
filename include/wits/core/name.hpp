// What a policy is called in traces and in data.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace wits {
namespace core_detail {

struct Spelling {
  std::string_view name; ///< Without scopes or template arguments.
  bool is_template = false;
  bool is_templated = false; ///< A template, or a member of one.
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
  const bool is_templated = text.find('>') != std::string_view::npos;
  for (int depth = 0; text.ends_with('>') || depth > 0; text.remove_suffix(1)) {
    depth += (text.ends_with('>') ? 1 : 0) - (text.ends_with('<') ? 1 : 0);
  }
  return Spelling{text.substr(text.find_last_of(": <") + 1), is_template, is_templated};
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

/// Whether asking for a member of the type would instantiate a template.
template <class Type>
concept Templated = spell<Type>().is_templated;

template <class Type>
struct TypeName {
  static constexpr std::string_view name{spelt_name<Type>.data(), spelt_name<Type>.size()};
};

/// The type to take a policy's name from when the policy must not be instantiated.
template <class Policy>
struct NameWithoutInstantiating : std::conditional<Templated<Policy>, TypeName<Policy>, Policy> {};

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
    return TypeName<Policy>::name;
  }
}

} // namespace core_detail

/// The policy's static member `name`, or else the bare name of its type. A template that wraps
/// another policy takes that one's name by declaring `using NamedAfter = Wrapped`.
template <class Policy>
inline constexpr std::string_view name_of = core_detail::find_name<Policy>();

} // namespace wits
