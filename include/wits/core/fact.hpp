// How policies read a game's own types.
#pragma once

#include <wits/core/adapter.hpp>
#include <wits/core/config.hpp>
#include <wits/core/indirection.hpp>
#include <wits/core/near_miss.hpp>

#include <cstdint>
#include <type_traits>

namespace wits::core_detail {

enum class FactSource : std::uint8_t { adapter, function, field, none };

/// Instantiated for each fact that is looked up. <wits/core/fact_report.hpp> specialises it.
template <class Lookup, class Subject, FactSource Source>
struct FactRecord {};

/// Records a lookup, and refuses one that would pass over what the game meant. It is always true.
template <class Lookup, class Subject, FactSource Source>
consteval bool note_lookup() {
  if constexpr (Source != FactSource::adapter && !Lookup::template ignored<Subject>) {
    if constexpr (Lookup::key == key_of("y") && Source != FactSource::none) {
      core_detail::refuse_third_coordinate<Subject>();
    }
    if constexpr (BaseAdapterNames<Lookup, Subject>) {
      Lookup::template adapted_only_in_base<Subject>();
    }
  }
  return std::is_empty_v<FactRecord<Lookup, Subject, Source>>;
}

/// If an optional fact were passed over for a slip in its signature, nothing would show it.
template <class Lookup, class Subject, class... Arguments>
consteval void check_absence() {
  if constexpr (!Lookup::template ignored<Subject> && NamesFact<Lookup, Subject, Arguments...>) {
    Lookup::template unreadable<Subject>();
  } else if constexpr (is_required<Subject, Lookup::key>) {
    Lookup::template required<Subject>();
  }
  static_assert(core_detail::note_lookup<Lookup, Subject, FactSource::none>());
}

template <class Lookup, bool Checked, class Subject, class... Arguments>
consteval bool can_read() {
  if constexpr (requires(const Subject& subject, const Arguments&... arguments) {
                  Lookup::read(subject, arguments...);
                }) {
    return true;
  } else if constexpr (Indirect<Subject>) {
    return can_read<Lookup, Checked, Followed<Subject>, Arguments...>();
  } else if constexpr ((Indirect<Arguments> || ...)) {
    return can_read<Lookup, Checked, Subject, Followed<Arguments>...>();
  } else {
    if constexpr (Checked) {
      core_detail::check_absence<Lookup, Subject, Arguments...>();
    }
    return false;
  }
}

template <class Type>
concept NotVoid = !std::is_void_v<Type>;

/// A member does not stand in for an Adapter's function that cannot be called.
template <class Lookup, class Subject, class... Arguments>
concept Gives = !is_ignored<Subject, Lookup::key> &&
                (Lookup::template adapted<Subject, Arguments...> ||
                 ((Lookup::template callable<const Subject&, Arguments...> ||
                   Lookup::template stored<Subject, Arguments...>) &&
                  !Lookup::template names_one<Adapter<Subject>>)) &&
                !Lookup::template ignored<Subject>;

template <class Lookup>
struct Fact {
  /// Whether `Subject` has this fact. A member of that name that cannot be read is refused.
  template <class Subject, class... Arguments>
  static constexpr bool known =
      can_read<Lookup, true, std::remove_cvref_t<Subject>, std::remove_cvref_t<Arguments>...>();

  /// As `known`, but such a member is passed over. It is for what cannot change a choice.
  template <class Subject, class... Arguments>
  static constexpr bool readable =
      can_read<Lookup, false, std::remove_cvref_t<Subject>, std::remove_cvref_t<Arguments>...>();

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
    (core_detail::refuse_dangling_view<Handles, std::remove_cvref_t<Given>>(), ...);
    if constexpr (std::is_lvalue_reference_v<Given> && (MakesTemporary<Handles> || ...)) {
      return core_detail::detached<Given, Handles...>((*this)(targets...));
    } else {
      return (*this)(targets...);
    }
  }
};

template <class>
inline constexpr bool never = false;

/// A string literal as a template argument.
struct NameKey {
  consteval NameKey(const char* name) : key{key_of(name)} {} // NOLINT(*-explicit-*)
  std::uint64_t key;
};

template <class Type, std::uint64_t Key>
consteval bool is_ignored_through_handles() {
  if constexpr (Indirect<Type> && !is_ignored<Type, Key>) {
    return is_ignored_through_handles<Followed<Type>, Key>();
  } else {
    return is_ignored<Type, Key>;
  }
}

} // namespace wits::core_detail

namespace wits::kit {

/// Whether the game wrote WITS_IGNORE(name, Type), for this type or for what it is a handle to.
template <class Type, core_detail::NameKey Name>
inline constexpr bool ignores =
    core_detail::is_ignored_through_handles<std::remove_cvref_t<Type>, Name.key>();

} // namespace wits::kit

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
    static constexpr ::std::uint64_t key = ::wits::core_detail::key_of(#name);                     \
    struct Named {                                                                                 \
      int name;                                                                                    \
    };                                                                                             \
    template <class Type>                                                                          \
    static constexpr bool names_one = requires { &Type::name; };                                   \
                                                                                                   \
    template <class Subject>                                                                       \
    static constexpr bool ignored = ::wits::core_detail::is_ignored<Subject, key> || requires {    \
      ::wits::core_detail::is_ignored_in_owner<key>(&Subject::name);                               \
      requires !::wits::core_detail::AdapterNames<name##_lookup>::holds<Subject>;                  \
    };                                                                                             \
                                                                                                   \
    template <class Subject, class... Arguments>                                                   \
    static constexpr bool adapted = requires(const Subject& subject, const Arguments&... with) {   \
      { ::wits::Adapter<Subject>::name(subject, with...) } -> ::wits::core_detail::NotVoid;        \
    };                                                                                             \
    template <class Reference, class... Arguments>                                                 \
    static constexpr bool callable = requires(Reference subject, const Arguments&... with) {       \
      { subject.name(with...) } -> ::wits::core_detail::NotVoid;                                   \
    };                                                                                             \
    template <class Subject, class... Arguments>                                                   \
    static constexpr bool stored = sizeof...(Arguments) == 0 && requires(const Subject& subject) { \
      requires !std::is_function_v<std::remove_reference_t<decltype((subject.name))>>;             \
    };                                                                                             \
                                                                                                   \
    template <class Subject, class... Arguments>                                                   \
      requires ::wits::core_detail::Gives<name##_lookup, Subject, Arguments...>                    \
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
    template <class Subject>                                                                       \
    static constexpr void unreadable() {                                                           \
      static_assert(::wits::core_detail::never<Subject>,                                           \
                    "wits: `" #name "` of this type or its Adapter cannot be read as the fact: "   \
                    "make it public and const, or static in an Adapter, with the parameters "      \
                    "that the kit's facts.hpp lists; or write WITS_IGNORE(" #name ", TheType);");  \
    }                                                                                              \
    template <class Subject>                                                                       \
    static constexpr void adapted_only_in_base() {                                                 \
      static_assert(::wits::core_detail::never<Subject>,                                           \
                    "wits: `" #name "` in the Adapter of a base class does not apply to this "     \
                    "type: write template <> struct wits::Adapter<TheType> : "                     \
                    "wits::Adapter<Base> {}; or WITS_IGNORE(" #name ", TheType);");                \
    }                                                                                              \
    template <class Subject>                                                                       \
    static constexpr void required() {                                                             \
      static_assert(::wits::core_detail::never<Subject>,                                           \
                    "wits: WITS_REQUIRE_FACT asks for the fact `" #name "`, which this type "      \
                    "lacks: check its spelling and its parameters");                               \
    }                                                                                              \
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
