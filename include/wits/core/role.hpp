// Sorting policies into roles by the name of their one function.
#pragma once

#include <wits/core/scorer.hpp>
#include <wits/core/set.hpp>

#include <type_traits>

namespace wits::core_detail {

// A name is ambiguous in this class exactly when the policy has a member of that name, whatever its
// signature. So a role is known before the game's types are.
template <class Policy, class Named>
struct Clash : Policy, Named {};

template <class Role, class Leaves>
inline constexpr bool all_leaves_play = false;
template <class Role, class First, class... Rest>
inline constexpr bool all_leaves_play<Role, Set<First, Rest...>> =
    (Role::template has_function<First> && ... && Role::template has_function<Rest>);

} // namespace wits::core_detail

namespace wits {

/// Holds for a LaneWidth. It is here so that a kit can accept one without including the lanes.
struct LaneWidthRole {
  template <class Policy>
  static constexpr bool holds = requires {
    typename Policy::Real;
    Policy::count;
  };
};

} // namespace wits

/// Defines a test for Matching. `Role::holds<Policy>` is true when the policy has a member called
/// `function`, or is a weight or a combinator all of whose modifiers have. Policies cannot be
/// final.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are identifiers
#define WITS_DEFINE_ROLE(Role, function)                                                           \
  struct Role {                                                                                    \
    struct Named {                                                                                 \
      int function;                                                                                \
    };                                                                                             \
    template <class Policy>                                                                        \
    static constexpr bool has_function =                                                           \
        !requires { &::wits::core_detail::Clash<Policy, Named>::function; };                       \
    template <class Policy>                                                                        \
    static constexpr bool holds =                                                                  \
        ::wits::core_detail::all_leaves_play<Role, ::wits::LeavesOf<Policy>>;                      \
  }
// NOLINTEND(bugprone-macro-parentheses)
