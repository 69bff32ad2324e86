// How policies read a game's own types.
#pragma once

#include <wits/core/config.hpp>

#include <cstddef>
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

namespace core_detail {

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
using Followed = std::remove_cvref_t<decltype(core_detail::followed(std::declval<const Type&>()))>;

/// Whether a function gives a value from this many arguments.
template <std::size_t Count, class Value, class... Parameters>
std::bool_constant<!std::is_void_v<Value> && sizeof...(Parameters) == Count>
    answers(Value (*)(Parameters...));
template <std::size_t Count, class Value, class Owner, class... Parameters>
std::bool_constant<!std::is_void_v<Value> && sizeof...(Parameters) == Count>
    answers(Value (Owner::*)(Parameters...));
template <std::size_t Count, class Value, class Owner, class... Parameters>
std::bool_constant<!std::is_void_v<Value> && sizeof...(Parameters) == Count>
answers(Value (Owner::*)(Parameters...) const);

template <class Lookup, class Subject, class... Arguments>
consteval bool can_read() {
  if constexpr (requires(const Subject& subject, const Arguments&... arguments) {
                  Lookup::read(subject, arguments...);
                }) {
    return true;
  } else if constexpr (Indirect<Subject>) {
    return can_read<Lookup, Followed<Subject>, Arguments...>();
  } else if constexpr ((Indirect<Arguments> || ...)) {
    return can_read<Lookup, Subject, Followed<Arguments>...>();
  } else {
    // Were an optional fact passed over for a slip in its signature, nothing would show it.
    Lookup::template refuse_near_miss<Subject, Arguments...>();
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
    } else if constexpr (!known<Subject, Arguments...>) {
      return Lookup::template missing<Subject>();
    } else if constexpr (Indirect<Subject>) {
      return (*this)(*subject, arguments...);
    } else {
      return (*this)(subject, core_detail::followed(arguments)...);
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

} // namespace core_detail
} // namespace wits

/// Defines `name(subject, arguments...)`, which reads the first of these that exists:
/// `Adapter<Subject>::name(subject, arguments...)`, `subject.name(arguments...)`, `subject.name`.
/// Pointers and smart pointers are followed, in the arguments too. Only kits need this; a game
/// reads its types directly.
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
    template <class Subject, class... Arguments>                                                   \
    static constexpr void refuse_near_miss() {                                                     \
      constexpr bool in_adapter = requires { &::wits::Adapter<Subject>::name; };                   \
      constexpr bool in_type = requires {                                                          \
        requires decltype(::wits::core_detail::answers<sizeof...(Arguments)>(                      \
            &Subject::name))::value;                                                               \
      };                                                                                           \
      static_assert(!in_adapter && !in_type, "wits: the function `" #name                          \
                                             "` of this type or its Adapter cannot be called: "    \
                                             "make it const, or static in an Adapter, with the "   \
                                             "parameters that the kit's facts.hpp lists");         \
    }                                                                                              \
                                                                                                   \
    template <class Subject>                                                                       \
    static constexpr auto missing() {                                                              \
      static_assert(::wits::core_detail::never<Subject>,                                           \
                    "wits: a listed policy reads the fact `" #name "`, which this type lacks: "    \
                    "give it a const member `" #name "`, or add `" #name "` to its Adapter");      \
      return 0;                                                                                    \
    }                                                                                              \
  };                                                                                               \
  }                                                                                                \
  inline constexpr ::wits::core_detail::Fact<detail::name##_lookup> name {}
// NOLINTEND(bugprone-macro-parentheses)
