// Compiler warnings that start "wits: ", for mistakes that may also be innocent.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wits::core_detail {

/// FNV-1a, so that a name can be a template argument.
consteval std::uint64_t key_of(std::string_view name) {
  std::uint64_t key = 0xcbf29ce484222325U;
  for (const char letter : name) {
    key = (key ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
  }
  return key;
}

template <class Subject, std::uint64_t Key>
inline constexpr bool is_silenced = false;

} // namespace wits::core_detail

/// Says that the member `name` of a type is not meant for wits, which silences the warning about
/// it: `WITS_IGNORE(walkable, World);`. Write it at global scope, after the type.
#define WITS_IGNORE(name, ...)                                                                     \
  template <>                                                                                      \
  inline constexpr bool                                                                            \
      wits::core_detail::is_silenced<__VA_ARGS__, wits::core_detail::key_of(#name)> = true

// Clang shows `diagnose_if` even inside a system header, which an installed package is.
#if defined(__clang__)
#define WITS_DETAIL_WARNS(message)                                                                 \
  _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"")            \
      __attribute__((diagnose_if(true, message, "warning"))) static constexpr void                 \
      raise() {}                                                                                   \
  _Pragma("clang diagnostic pop")
#else
#define WITS_DETAIL_WARNS(message)                                                                 \
  [[deprecated(message)]] static constexpr void raise() {}
#endif

/// Defines a warning for kit::warn(). WITS_IGNORE(name, Subject) silences it for one type. The
/// message is a string literal that names the cause and the fix, and "wits: " is put before it.
#define WITS_DEFINE_WARNING(Warning, name, message)                                                \
  struct Warning {                                                                                 \
    static constexpr std::uint64_t key = ::wits::core_detail::key_of(#name);                       \
    WITS_DETAIL_WARNS("wits: " message)                                                            \
  }

#include <wits/core/raise_warning.hpp>

namespace wits::kit {

/// Makes the compiler print a warning about a game's type, unless the game has silenced it. It
/// stays a warning under -Werror, so that a program that once compiled still does.
template <class Warning, class Subject>
constexpr void warn() {
  if constexpr (!core_detail::is_silenced<Subject, Warning::key>) {
    core_detail::raise_warning<Warning, Subject>();
  }
}

} // namespace wits::kit
