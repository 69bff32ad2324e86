// The choice among the three ways to score a group's targets, which all give the same pick.
#pragma once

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

/// The first iterator, found as range-for finds it.
template <class Range>
constexpr auto begin_of(Range& range) {
  if constexpr (std::is_array_v<Range>) {
    return &range[0];
  } else if constexpr (requires { range.begin(); }) {
    return range.begin();
  } else {
    return begin(range);
  }
}

template <class Bucket, class Group, class Source, class Range>
WITS_INLINE constexpr void score_in_order(Bucket& bucket, const Group& group, const Source& source,
                                          Range& range) {
  Group::for_each_element(
      source, range, [&](std::int64_t identity, const auto& element) WITS_INLINE_LAMBDA {
        const auto& target = Group::target_in(element);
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
  using Iterator = decltype(detail::begin_of(range));
  using Reference = decltype(*std::declval<Iterator&>());
  using Element = std::remove_cvref_t<Reference>;
  if constexpr (Group::is_costly && Bucket::may_score_in_any_order &&
                (HasLastingElements<Range, Iterator> || CheapToKeep<Reference>)) {
    constexpr bool by_address = HasLastingElements<Range, Iterator>;
    using Kept = std::conditional_t<by_address, const Element*, Element>;
    BestFirstSearch<Bucket, Group, Kept, by_address> search{bucket, group};
    Group::for_each_element(source, range, [&](std::int64_t identity, const auto& element) {
      search.add(identity, element);
    });
    search.flush();
  } else {
    if constexpr (!std::is_same_v<Real, float> && !Bucket::is_traced && Group::fits_lanes) {
      if (!std::is_constant_evaluated()) {
        using Target = std::remove_cvref_t<decltype(Group::target_in(std::declval<Element&>()))>;
        TargetLanes<Bucket, Group, Target, Real>::score(bucket, group, source, range);
        return;
      }
    }
    detail::score_in_order(bucket, group, source, range);
  }
}

} // namespace wits::utility::detail
