// How policies read a game's own types.
#pragma once

#include <wits/core/adapter.hpp>
#include <wits/core/config.hpp>
#include <wits/core/indirection.hpp>
#include <wits/core/near_miss.hpp>
#include <wits/core/warning.hpp>

#include <cstdint>
#include <type_traits>

namespace wits::core_detail {

enum class FactSource : std::uint8_t { adapter, function, field, none };

/// Instantiated for each fact that is looked up. <wits/core/fact_report.hpp> specialises it.
template <class Lookup, class Subject, FactSource Source>
struct FactRecord {};

/// Records a lookup, and warns of what it passed over, at compile time. It is always true.
template <class Lookup, class Subject, FactSource Source>
consteval bool note_lookup() {
  if constexpr (Lookup::CannotBeRead::key == key_of("y") && Source != FactSource::adapter) {
    core_detail::warn_of_third_coordinate<Subject>();
  }
  if constexpr (Source != FactSource::adapter && BaseAdapterNames<Lookup, Subject>) {
    kit::warn<typename Lookup::AdaptsOnlyTheBase, Subject>();
  }
  return std::is_empty_v<FactRecord<Lookup, Subject, Source>>;
}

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
    // If an optional fact were passed over for a slip in its signature, nothing would show it.
    Lookup::template refuse_near_miss<Subject, Arguments...>();
    core_detail::warn_of_near_miss<Lookup, Subject, Arguments...>();
    static_assert(core_detail::note_lookup<Lookup, Subject, FactSource::none>());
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
      return read_through<Subject>(*subject, arguments...);
    } else {
      return read_through<Arguments...>(subject, core_detail::followed(arguments)...);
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

private:
  /// Reads the fact from what `Handles` led to, which may die when the caller returns.
  template <class... Handles>
  WITS_INLINE constexpr decltype(auto) read_through(const auto&... targets) const {
    using Given = decltype((*this)(targets...));
    (core_detail::warn_of_dangling_view<Handles, std::remove_cvref_t<Given>>(), ...);
    if constexpr (std::is_lvalue_reference_v<Given> && (MakesTemporary<Handles> || ...)) {
      return core_detail::detached<Given, Handles...>((*this)(targets...));
    } else {
      return (*this)(targets...);
    }
  }
};

template <class>
inline constexpr bool never = false;

} // namespace wits::core_detail

/// Defines `name(subject, arguments...)`, which reads the first of these that exists:
/// `Adapter<Subject>::name(subject, arguments...)`, `subject.name(arguments...)`, `subject.name`.
/// Pointers and smart pointers are followed, in the arguments too. Only kits need this; a game
/// reads its types directly.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is an identifier
#define WITS_DEFINE_FACT(name)                                                                     \
  namespace detail {                                                                               \
  struct name##_lookup {                                                                           \
    using Source = ::wits::core_detail::FactSource;                                                \
    static constexpr const char* spelling = #name;                                                 \
    struct Named {                                                                                 \
      int name;                                                                                    \
    };                                                                                             \
    template <class Type>                                                                          \
    static constexpr bool names_one = requires { &Type::name; };                                   \
                                                                                                   \
    template <class Subject, class... Arguments>                                                   \
    static constexpr bool adapted = requires(const Subject& subject, const Arguments&... with) {   \
      ::wits::Adapter<Subject>::name(subject, with...);                                            \
    };                                                                                             \
    template <class Reference, class... Arguments>                                                 \
    static constexpr bool callable =                                                               \
        requires(Reference subject, const Arguments&... with) { subject.name(with...); };          \
    template <class Subject, class... Arguments>                                                   \
    static constexpr bool stored = sizeof...(Arguments) == 0 && requires(const Subject& subject) { \
      requires !std::is_function_v<std::remove_reference_t<decltype((subject.name))>>;             \
    };                                                                                             \
                                                                                                   \
    template <class Subject, class... Arguments>                                                   \
      requires adapted<Subject, Arguments...> || callable<const Subject&, Arguments...> ||         \
               stored<Subject, Arguments...>                                                       \
    WITS_INLINE static constexpr decltype(auto) read(const Subject& subject,                       \
                                                     const Arguments&... with) {                   \
      if constexpr (adapted<Subject, Arguments...>) {                                              \
        static_assert(                                                                             \
            ::wits::core_detail::note_lookup<name##_lookup, Subject, Source::adapter>());          \
        return ::wits::Adapter<Subject>::name(subject, with...);                                   \
      } else if constexpr (callable<const Subject&, Arguments...>) {                               \
        static_assert(                                                                             \
            ::wits::core_detail::note_lookup<name##_lookup, Subject, Source::function>());         \
        return subject.name(with...);                                                              \
      } else {                                                                                     \
        static_assert(::wits::core_detail::note_lookup<name##_lookup, Subject, Source::field>());  \
        if constexpr (std::is_scalar_v<decltype(subject.name)>) {                                  \
          return subject.name; /* by value, as it may be a bit-field */                            \
        } else {                                                                                   \
          return (subject.name);                                                                   \
        }                                                                                          \
      }                                                                                            \
    }                                                                                              \
                                                                                                   \
    WITS_DEFINE_WARNING(CannotBeRead, name,                                                        \
                        "`" #name "` of this type or its Adapter is ignored, as it cannot be "     \
                        "read as the fact: make it public and const, or static in an Adapter, "    \
                        "with the parameters that the kit's facts.hpp lists; or write "            \
                        "WITS_IGNORE(" #name ", TheType);");                                       \
    WITS_DEFINE_WARNING(AdaptsOnlyTheBase, name,                                                   \
                        "`" #name "` in the Adapter of a base class is ignored for this type: "    \
                        "write template <> struct wits::Adapter<TheType> : wits::Adapter<Base> "   \
                        "{}; or WITS_IGNORE(" #name ", TheType);");                                \
                                                                                                   \
    template <class Subject, class... Arguments>                                                   \
    static constexpr void refuse_near_miss() {                                                     \
      constexpr bool in_adapter = names_one<::wits::Adapter<Subject>>;                             \
      constexpr bool in_type = requires {                                                          \
        requires decltype(::wits::core_detail::returns_value<sizeof...(Arguments)>(                \
            &Subject::name))::value;                                                               \
      };                                                                                           \
      static_assert((!in_adapter && !in_type) ||                                                   \
                        ::wits::core_detail::is_silenced<Subject, CannotBeRead::key>,              \
                    "wits: the function `" #name "` of this type or its Adapter cannot be "        \
                    "called: make it const, or static in an Adapter, with the parameters that "    \
                    "the kit's facts.hpp lists");                                                  \
      static_assert(!::wits::core_detail::is_required<Subject, CannotBeRead::key>,                 \
                    "wits: WITS_REQUIRE_FACT asks for the fact `" #name "`, which this type "      \
                    "lacks: check its spelling and its parameters");                               \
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
