// How policies read a game's own types.
#pragma once

#include <wits/core/config.hpp>

#include <type_traits>
#include <utility>

namespace wits {

/// Specialise this with a static function for each fact that `Subject` has under another name:
///
///     template <> struct wits::Adapter<Orc> {
///       static int health(const Orc& orc) { return orc.stats.hp; }
///     };
template <class Subject>
struct Adapter {};

namespace detail {

template <class Lookup, class Subject, class... Arguments>
consteval bool can_read() {
  if constexpr (requires(const Subject& subject, const Arguments&... arguments) {
                  Lookup::read(subject, arguments...);
                }) {
    return true;
  } else if constexpr (requires(const Subject& subject) { *subject; }) {
    return can_read<Lookup, std::remove_cvref_t<decltype(*std::declval<const Subject&>())>,
                    Arguments...>();
  } else {
    return false;
  }
}

template <class Lookup>
struct Fact {
  /// Whether `Subject` has this fact.
  template <class Subject, class... Arguments>
  static constexpr bool known =
      can_read<Lookup, std::remove_cvref_t<Subject>, std::remove_cvref_t<Arguments>...>();

  template <class Subject, class... Arguments>
  WITS_INLINE constexpr decltype(auto) operator()(const Subject& subject,
                                                  const Arguments&... arguments) const {
    if constexpr (requires { Lookup::read(subject, arguments...); }) {
      return Lookup::read(subject, arguments...);
    } else if constexpr (known<Subject, Arguments...>) {
      return (*this)(*subject, arguments...);
    } else {
      return Lookup::template missing<Subject>();
    }
  }

  /// The fact as the type of `fallback`, or `fallback` itself where the game lacks the fact.
  template <class Value, class Subject, class... Arguments>
  [[nodiscard]] WITS_INLINE constexpr Value value_or(Value fallback, const Subject& subject,
                                                     const Arguments&... arguments) const {
    if constexpr (known<Subject, Arguments...>) {
      return static_cast<Value>((*this)(subject, arguments...));
    } else {
      return fallback;
    }
  }
};

template <class>
inline constexpr bool never = false;

} // namespace detail
} // namespace wits

/// Defines `name(subject, arguments...)`, which reads the first of these that exists:
/// `Adapter<Subject>::name(subject, arguments...)`, `subject.name(arguments...)`, `subject.name`.
/// Pointers and smart pointers are followed. Only kits need this; a game reads its types directly.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is an identifier
#define WITS_DEFINE_FACT(name)                                                                     \
  namespace detail {                                                                               \
  struct name##_lookup {                                                                           \
    template <class Subject, class... Arguments>                                                   \
    static constexpr bool adapted = requires(const Subject& subject, const Arguments&... with) {   \
      ::wits::Adapter<Subject>::name(subject, with...);                                            \
    };                                                                                             \
    template <class Subject, class... Arguments>                                                   \
    static constexpr bool callable =                                                               \
        requires(const Subject& subject, const Arguments&... with) { subject.name(with...); };     \
    template <class Subject, class... Arguments>                                                   \
    static constexpr bool stored = sizeof...(Arguments) == 0 && requires(const Subject& subject) { \
      requires !std::is_function_v<std::remove_reference_t<decltype((subject.name))>>;             \
    };                                                                                             \
                                                                                                   \
    template <class Subject, class... Arguments>                                                   \
      requires adapted<Subject, Arguments...> || callable<Subject, Arguments...> ||                \
               stored<Subject, Arguments...>                                                       \
    WITS_INLINE static constexpr decltype(auto) read(const Subject& subject,                       \
                                                     const Arguments&... with) {                   \
      if constexpr (adapted<Subject, Arguments...>) {                                              \
        return ::wits::Adapter<Subject>::name(subject, with...);                                   \
      } else if constexpr (callable<Subject, Arguments...>) {                                      \
        return subject.name(with...);                                                              \
      } else if constexpr (std::is_scalar_v<decltype(subject.name)>) {                             \
        return subject.name; /* by value, as it may be a bit-field */                              \
      } else {                                                                                     \
        return (subject.name);                                                                     \
      }                                                                                            \
    }                                                                                              \
                                                                                                   \
    template <class Subject>                                                                       \
    static constexpr auto missing() {                                                              \
      static_assert(::wits::detail::never<Subject>,                                                \
                    "wits: a listed policy reads the fact `" #name "`, which this type lacks: "    \
                    "give it a const member `" #name "`, or add `" #name "` to its Adapter");      \
      return 0;                                                                                    \
    }                                                                                              \
  };                                                                                               \
  }                                                                                                \
  inline constexpr ::wits::detail::Fact<detail::name##_lookup> name {}
// NOLINTEND(bugprone-macro-parentheses)
