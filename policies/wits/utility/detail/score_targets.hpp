// The choice among the three ways to score a group's targets, which all give the same pick.
#pragma once

#include <wits/core/options.hpp>
#include <wits/utility/detail/best_first.hpp>
#include <wits/utility/detail/target_group.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::utility::detail {

// Lanes are slow to compile, so a decision uses them only in a file that includes target_lanes.hpp,
// which overloads default_width. The width is a template argument, so the two kinds of file never
// share a symbol.
template <class Bucket, class Group, class Target, class Real>
class TargetLanes;
struct NoLanes {};
template <std::size_t Anything>
struct WidthQuery {};
NoLanes default_width(...);
template <class Agent>
using DefaultWidth = decltype(default_width(WidthQuery<sizeof(const Agent*)>{}));

/// The number type of the AI's own LaneWidth, or else of `Width`.
template <class AiType, class Width>
struct LaneTypeOf {
  using Real =
      typename decltype(std::declval<AiType>().template sole<LaneWidthRole, Width>())::Real;
};
template <class AiType>
struct LaneTypeOf<AiType, NoLanes> {
  using Real = float;
};

template <class Bucket, class Group, class Source, class Range>
WITS_INLINE constexpr void score_in_order(Bucket& bucket, const Group& group, const Source& source,
                                          Range& range) {
  Group::for_each_target(
      source, range,
      [&](std::int64_t identity, const auto& /*element*/, const auto& target) WITS_INLINE_LAMBDA {
        InputCache<typename Group::Inputs> cache;
        const auto ask = [&](const auto& input)
                             WITS_INLINE_LAMBDA { return group.measure(input, target, cache); };
        group.for_each([&]<class Listed>(const Listed& option) WITS_INLINE_LAMBDA {
          if (group.is_open[Group::template place_of<Listed>] &&
              bucket.allows(option, identity, target)) {
            bucket.consider(option, identity, ask, target);
          }
        });
      });
}

/// Best first where there are Costly policies, in lanes where every curve allows it, and otherwise
/// one by one in the order of the range. A traced decision always goes in order.
template <class Real, class Bucket, class Group, class Source, class Range>
WITS_INLINE constexpr void score_targets(Bucket& bucket, const Group& group, const Source& source,
                                         Range& range) {
  using Reference = kit::ElementOf<Range>;
  using Element = std::remove_cvref_t<Reference>;
  if constexpr (Group::is_costly && Bucket::may_score_in_any_order &&
                (kit::StableList<Range> || CheapToKeep<Reference>)) {
    constexpr bool by_address = kit::StableList<Range>;
    using Kept = std::conditional_t<by_address, const Element*, Element>;
    BestFirstSearch<Bucket, Group, Kept, by_address> search{bucket, group};
    Group::for_each_target(source, range,
                           [&](std::int64_t identity, const auto& element, const auto& target) {
                             search.add(identity, element, target);
                           });
    search.flush();
  } else {
    if constexpr (!std::is_same_v<Real, float> && !Bucket::is_traced && Group::fits_lanes) {
      if (!std::is_constant_evaluated()) {
        using Target = typename FollowedFor<Group, Element>::type;
        TargetLanes<Bucket, Group, Target, Real>::score(bucket, group, source, range);
        return;
      }
    }
    detail::score_in_order(bucket, group, source, range);
  }
}

} // namespace wits::utility::detail
