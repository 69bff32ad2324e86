// Ways to rank plans. The lowest rank wins; ties go to the higher weight, then the lower cost, then
// the order of listing. Any selector, such as WeightedRandom, can be listed in their place.
#pragma once

#include <wits/core/selector.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/planner/plan.hpp>

namespace wits {

struct ByCostAndWeight {
  using Slot = SelectorRole;
  static constexpr bool favours_cheaper = true;
  static constexpr kit::Join joins_by = kit::Join::cost_and_shortfall;
  static constexpr float rank(const Plan& plan) { return plan.cost * (100 - plan.weight); }
};

struct ByWeight {
  using Slot = SelectorRole;
  static constexpr bool favours_cheaper = true;
  static constexpr kit::Join joins_by = kit::Join::shortfall;
  static constexpr float rank(const Plan& plan) { return 100 - plan.weight; }
};

struct ByCost {
  using Slot = SelectorRole;
  static constexpr bool favours_cheaper = true;
  static constexpr kit::Join joins_by = kit::Join::first;
  static constexpr float rank(const Plan& plan) { return plan.cost; }
};

} // namespace wits
