// Which names freeze() can declare.
#pragma once

#include <wits/profile/detail/text.hpp>

#include <string>
#include <string_view>

namespace wits::profile {

/// Whether it is an identifier that C++ leaves free: no keyword, nothing reserved for the compiler,
/// and none of the namespaces and macros that every program with wits in it has.
inline bool is_type_name(std::string_view name) {
  constexpr std::string_view taken =
      " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t"
      " char16_t char32_t class co_await co_return co_yield compl concept const const_cast"
      " consteval constexpr constinit continue decltype default delete do double dynamic_cast else"
      " enum explicit export extern false float for friend goto if inline int long mutable"
      " namespace new noexcept not not_eq nullptr operator or or_eq private protected public"
      " register reinterpret_cast requires return short signed sizeof static static_assert"
      " static_cast struct switch template this thread_local throw true try typedef typeid typename"
      " typeof union unsigned using virtual void volatile wchar_t while xor xor_eq"
      " boost main ranges std wits xsimd EOF INFINITY NAN NULL errno linux unix ";
  for (const char letter : name) {
    const bool is_ascii = static_cast<unsigned char>(letter) < 0x80;
    if (letter == '-' || (is_ascii && !detail::is_bare_letter(letter))) {
      return false;
    }
  }
  const auto has_at = [&](std::size_t index, char first, char last) {
    return index < name.size() && first <= name[index] && name[index] <= last;
  };
  const bool is_reserved =
      name.find("__") != std::string_view::npos || (name.starts_with('_') && has_at(1, 'A', 'Z'));
  return !name.empty() && !has_at(0, '0', '9') && !is_reserved &&
         taken.find(' ' + std::string{name} + ' ') == std::string_view::npos;
}

} // namespace wits::profile
