// Set-up that a policy does once a decision, in its `prepare` function.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/set.hpp>

#include <type_traits>
#include <utility>

namespace wits {
namespace core_detail {

template <class Policy, class... Arguments>
concept PreparesFrom = requires(Arguments&... arguments) { Policy{}.prepare(arguments...); };

template <class Policy, class... Arguments>
concept PreparesStaticallyFrom =
    requires(Arguments&... arguments) { Policy::prepare(arguments...); };

template <class Policy, class Context, class... Extras>
concept Prepares =
    PreparesFrom<Policy, const Context, Extras...> || PreparesFrom<Policy, const Context>;

template <class Policy, class Context, class... Extras>
WITS_PER_TARGET constexpr decltype(auto) prepare(const Context& context,
                                                 [[maybe_unused]] Extras&... extras) {
  if constexpr (PreparesFrom<Policy, const Context, Extras...>) {
    return Policy{}.prepare(context, extras...);
  } else if constexpr (PreparesFrom<Policy, const Context>) {
    return Policy{}.prepare(context);
  } else {
    return context;
  }
}

template <class Policy, class Context, class... Extras>
struct PreparedState {
  static_assert(std::is_empty_v<Policy> || !Prepares<Policy, Context, Extras...> ||
                    PreparesStaticallyFrom<Policy, const Context, Extras...> ||
                    PreparesStaticallyFrom<Policy, const Context>,
                "wits: every use of a modifier shares one `prepare`, so it must be static: read "
                "tunable numbers in the modifier's own function");

  decltype(core_detail::prepare<Policy>(std::declval<const Context&>(),
                                        std::declval<Extras&>()...)) state;
};

} // namespace core_detail

namespace kit {

/// Calls `prepare(context, extras...)`, or else `prepare(context)`, on each policy of a Set that
/// has one, and keeps the results. `Extras` are what a kit offers besides, such as a Scratch.
template <class Context, class Policies, class... Extras>
class Prepared;

template <class Context, class... Policies, class... Extras>
class Prepared<Context, Set<Policies...>, Extras...>
    : core_detail::PreparedState<Policies, Context, Extras...>... {
  template <class Policy>
  using State = core_detail::PreparedState<Policy, Context, Extras...>;

public:
  WITS_PER_TARGET constexpr explicit Prepared([[maybe_unused]] const Context& context,
                                              [[maybe_unused]] Extras&... extras)
      : State<Policies>{core_detail::prepare<Policies>(context, extras...)}... {}

  /// Whether the policy has a `prepare` that takes this context.
  template <class Policy>
  static constexpr bool has_state = core_detail::Prepares<Policy, Context, Extras...>;

  /// What the policy's `prepare` returned, or the context itself for a policy that has none.
  template <class Policy>
  [[nodiscard]] WITS_PER_TARGET constexpr const auto& state_of() const {
    return static_cast<const State<Policy>&>(*this).state;
  }
};

} // namespace kit
} // namespace wits
