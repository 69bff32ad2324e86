// Which foes are worth a chase.
#pragma once

#include <wits/tactician/detail/aims/shape_calls.hpp>

namespace wits::tactician::detail {

/// Calls `chase(foe)` for each of them. `for_each_foe(visit)` must call `visit(foe, walk, gap)` for
/// each living foe, with how far it can walk and how far away it is.
void for_each_quarry(const auto& actor, float walk, bool has_stalled, const auto& for_each_foe,
                     const auto& chase) {
  float reach = 0;
  for (const auto& skill : Options{fact::skills(actor)}) {
    if (kit::is_present(skill) && Targets{fact::targets(skill)}.foes &&
        detail::can_use(actor, skill)) {
      reach = larger(reach, walk + detail::farthest_harm_of(skill));
    }
  }
  bool can_catch_any = false;
  for_each_foe([&](const auto& foe, float foe_walk, float gap) {
    if (foe_walk < walk || gap <= reach) {
      can_catch_any = true;
      chase(foe);
    }
  });
  for_each_foe([&](const auto& foe, float foe_walk, float /*gap*/) {
    if (!can_catch_any && (!has_stalled || foe_walk <= walk)) {
      chase(foe);
    }
  });
}

} // namespace wits::tactician::detail
