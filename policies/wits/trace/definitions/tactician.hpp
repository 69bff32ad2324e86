// The definitions of <wits/trace/kits/tactician.hpp>.
#pragma once

#include <wits/trace/detail/bundle_log.hpp>
#include <wits/trace/detail/recording.hpp>
#include <wits/trace/kits/tactician.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::trace {
namespace detail {

WITS_DETAIL_TOOL void BundleEvents::begin(Recording& now,
                                          const tactician::TracedBattlefield& traced) {
  now.close();
  now.open<BundleLog>(0).begin(now.stage, traced);
}
WITS_DETAIL_TOOL void BundleEvents::begin(Recording& now, const tactician::TracedPosition& traced) {
  now.open<BundleLog>(0).begin(traced);
}
WITS_DETAIL_TOOL void BundleEvents::begin(Recording& now, const tactician::TracedHit& traced) {
  now.open<BundleLog>(0).begin(traced);
}
WITS_DETAIL_TOOL void BundleEvents::begin(Recording& now, const tactician::TracedOutcome& traced) {
  now.open<BundleLog>(0).begin(now.stage, traced);
}
WITS_DETAIL_TOOL void BundleEvents::begin(Recording& now, const tactician::TracedAim& traced) {
  now.open<BundleLog>(0).begin(traced);
}
WITS_DETAIL_TOOL void BundleEvents::begin(Recording& now, const tactician::TracedBundle& traced) {
  now.open<BundleLog>(0).begin(now.stage, traced);
}

WITS_DETAIL_TOOL void BundleEvents::note(Recording& now,
                                         const tactician::UntracedCategories& traced) {
  now.open<BundleLog>(0).note(traced);
}
WITS_DETAIL_TOOL void BundleEvents::note(Recording& now, const tactician::TracedGoal& traced) {
  now.stage.decision.goals.push_back(point_at(traced.position));
}
WITS_DETAIL_TOOL void BundleEvents::note(Recording& now, const tactician::TracedWaypoint& traced) {
  now.open<BundleLog>(0).places.note(traced);
}
WITS_DETAIL_TOOL void BundleEvents::note(Recording& now, const tactician::TracedReaction& traced) {
  now.open<BundleLog>(0).places.note(traced);
}
WITS_DETAIL_TOOL void BundleEvents::note(Recording& now, const tactician::TracedSighting& traced) {
  now.open<BundleLog>(0).places.note(traced);
}

WITS_DETAIL_TOOL void BundleEvents::pick(Recording& now, const Bundle& bundle, float score) {
  now.open<BundleLog>(0).pick(bundle, score);
  now.close();
}

/// Nothing if the units have no positions.
inline std::optional<Point> destination_of(const Stage& stage, const Bundle& bundle) {
  const auto& units = stage.decision.units;
  const bool has_map =
      units.empty() ||
      std::any_of(units.begin(), units.end(), [](const Unit& unit) { return unit.at.has_value(); });
  return has_map ? std::optional{point_at(bundle.destination)} : std::nullopt;
}

inline Option option_for(const Stage& stage, const tactician::Order& order) {
  Option option = option_for(stage, order.actor, aim_of(order.bundle));
  option.label = unit_name(stage.decision.units, order.actor) + ": " + option.label;
  option.actor = unit_index(stage, order.actor);
  option.at = destination_of(stage, order.bundle);
  if (order.bundle.moves_after) {
    option.ends_at = point_at(order.bundle.end);
  }
  return option;
}

} // namespace detail

WITS_DETAIL_TOOL Described OptionTraits<Bundle>::describe(const Bundle& bundle,
                                                          const Stage& stage) {
  Option option = detail::option_for(stage, stage.decision.actor, detail::aim_of(bundle));
  option.at = detail::destination_of(stage, bundle);
  option.score = bundle.score;
  return {option,
          {bundle.skill, bundle.target, bundle.aim_point, bundle.place, bundle.moves ? 1 : 0}};
}

WITS_DETAIL_TOOL Described OptionTraits<tactician::Order>::describe(const tactician::Order& order,
                                                                    const Stage& stage) {
  const Bundle& bundle = order.bundle;
  return {detail::option_for(stage, order),
          {order.member, bundle.skill, bundle.target,
           std::bit_cast<std::uint32_t>(bundle.destination.x),
           std::bit_cast<std::uint32_t>(bundle.destination.y)}};
}

WITS_DETAIL_TOOL Described OptionTraits<tactician::TracedOrder>::describe(
    const tactician::TracedOrder& traced, const Stage& stage) {
  Described described = OptionTraits<tactician::Order>::describe(traced.order, stage);
  if (traced.is_followed) {
    Option& first = described.option;
    const Option next = detail::option_for(stage, traced.next);
    first.steps.push_back({first.label, first.at, first.target, {}, traced.gain, first.actor});
    first.steps.push_back({next.label, next.at, next.target, {}, traced.next_gain, next.actor});
  }
  return described;
}

} // namespace wits::trace
// NOLINTEND(misc-definitions-in-headers)
