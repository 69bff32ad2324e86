// How a policy is described to designers: by its own members, or by its kit's table.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/set.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace wits::kit {

struct Description {
  std::string_view name;      ///< Of a policy, or of a term or a veto that its kit traces.
  std::string_view text;      ///< A few words, with no capital and no full stop.
  std::string_view formula{}; ///< How its value is worked out, where its terms do not show that.
};

/// A kit specialises this to describe its stock policies.
template <template <class...> class Kit>
inline constexpr std::span<const Description> descriptions{};

namespace detail {

template <class... Policies>
void add_own_descriptions(Set<Policies...> policies, std::vector<Description>& found);

/// What a policy, and each inside it, says of itself in its `description` and `formula`.
template <class Policy>
void add_own_description([[maybe_unused]] std::vector<Description>& found) {
  if constexpr (requires { std::string_view{*&Policy::description}; }) {
    found.push_back({name_of<Policy>, Policy::description});
    if constexpr (requires { std::string_view{*&Policy::formula}; }) {
      found.back().formula = Policy::formula;
    }
  }
  if constexpr (HasParts<Policy>) {
    detail::add_own_descriptions(typename Policy::PartList{}, found);
  }
}

template <class... Policies>
void add_own_descriptions(Set<Policies...> /*policies*/,
                          [[maybe_unused]] std::vector<Description>& found) {
  (detail::add_own_description<Policies>(found), ...);
}

template <template <class...> class Kit, class... Policies>
std::span<const Description> stock_descriptions(const Ai<Kit, Policies...>* /*ai*/) {
  return descriptions<Kit>;
}
inline std::span<const Description> stock_descriptions(const void* /*ai*/) { return {}; }

} // namespace detail

/// What an AI's policies say of themselves, then its kit's table, and then `more`. The first of
/// a name stands.
template <class Whole>
std::vector<Description> descriptions_of(std::span<const Description> more = {}) {
  std::vector<Description> found;
  detail::add_own_description<Whole>(found);
  for (const Description& stock : detail::stock_descriptions(static_cast<const Whole*>(nullptr))) {
    found.push_back(stock);
  }
  for (const Description& added : more) {
    found.push_back(added);
  }
  return found;
}

} // namespace wits::kit
