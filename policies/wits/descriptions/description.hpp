// How a policy is described to designers: by its own members, or by its kit's table.
#pragma once

#include <wits/core/name.hpp>

#include <span>
#include <string_view>

namespace wits::kit {

struct Description {
  std::string_view name;      ///< Of a policy, or of a term or a veto that its kit traces.
  std::string_view text;      ///< A few words, with no capital and no full stop.
  std::string_view formula{}; ///< How its value is worked out, where its terms do not show that.
};

/// A kit specialises this to describe its stock policies.
template <template <class...> class Kit>
inline constexpr std::span<const Description> descriptions{};

/// What a policy says of itself in its static members `description` and `formula`.
template <class Policy>
constexpr Description own_description() {
  Description own{name_of<Policy>, ""};
  if constexpr (requires { std::string_view{*&Policy::description}; }) {
    own.text = Policy::description;
  }
  if constexpr (requires { std::string_view{*&Policy::formula}; }) {
    own.formula = Policy::formula;
  }
  return own;
}

/// The table's entry of this name. Its text is empty if there is none.
constexpr Description find_description(std::span<const Description> table, std::string_view name) {
  for (const Description& entry : table) {
    if (entry.name == name) {
      return entry;
    }
  }
  return {name, ""};
}

} // namespace wits::kit
