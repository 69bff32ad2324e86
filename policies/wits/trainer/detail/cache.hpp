// Storage for what several policies would otherwise work out again in one call of a Trainer.
#pragma once

#include <wits/core/set.hpp>

namespace wits::trainer::detail {

/// A stock policy asks for storage by naming its type as `CachePerCall`.
struct CacheRole {
  template <class Policy>
  static constexpr bool holds = requires { typename Policy::CachePerCall; };
};

template <class Policy>
struct CacheOf {
  typename Policy::CachePerCall cached;
};

/// It is empty for an AI that lists no such policy.
template <class Policies>
struct Caches;
template <class... Policies>
struct Caches<Set<Policies...>> : CacheOf<Policies>... {};

} // namespace wits::trainer::detail
