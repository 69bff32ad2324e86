// What a game writes to fit its own types to the facts that policies read.
#pragma once

#include <cstdint>
#include <type_traits>

namespace wits {

/// Specialise this with a static function for each fact that `Subject` has under another name:
///
///     template <> struct wits::Adapter<Orc> {
///       static int health(const Orc& orc) { return orc.stats.hp; }
///     };
template <class Subject>
struct Adapter {
  using NotSpecialisedFor = Subject;
};

namespace core_detail {

/// The FNV-1a hash of a name, so that it can be a template argument.
consteval std::uint64_t key_of(const char* name) {
  std::uint64_t key = 0xcbf29ce484222325U;
  for (; *name != 0; ++name) {
    key = (key ^ static_cast<unsigned char>(*name)) * 0x100000001b3U;
  }
  return key;
}

template <class Subject, std::uint64_t Key>
inline constexpr bool is_ignored = false;

template <class Subject, std::uint64_t Key>
inline constexpr bool is_required = false;

} // namespace core_detail
} // namespace wits

/// Says which two coordinates of a 3D position lie on the ground, and so are the facts `x` and `y`:
/// `WITS_GROUND_PLANE(glm::vec3, x, z);` or `WITS_GROUND_PLANE(FVector, X, Y);`. It defines the
/// type's Adapter, so write it at global scope.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and two members
#define WITS_GROUND_PLANE(Position, first, second)                                                 \
  template <>                                                                                      \
  struct wits::Adapter<Position> {                                                                 \
    static constexpr auto x(const auto& position) { return position.first; }                       \
    static constexpr auto y(const auto& position) { return position.second; }                      \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// Says that a type does not give a fact, whatever members it has: `WITS_IGNORE(walls, World);`.
/// The fact's default then serves. Write it at global scope, after the type.
#define WITS_IGNORE(name, ...)                                                                     \
  template <>                                                                                      \
  inline constexpr bool                                                                            \
      wits::core_detail::is_ignored<__VA_ARGS__, wits::core_detail::key_of(#name)> = true

/// Makes an optional fact compulsory for one type, so that a misspelt name is a compile error and
/// not a default: `WITS_REQUIRE_FACT(walkable, World);`. Write it at global scope, after the type
/// and the kit's header.
#define WITS_REQUIRE_FACT(name, ...)                                                               \
  template <>                                                                                      \
  inline constexpr bool                                                                            \
      wits::core_detail::is_required<__VA_ARGS__, wits::core_detail::key_of(#name)> =              \
          std::is_class_v<decltype(wits::fact::name)>
