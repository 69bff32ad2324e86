// What a hazard is worth in a battle with many switches.
#pragma once

#include <wits/trainer/detail/foresight_constants.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>

namespace wits {

/// SeeKnockOuts counts a hazard once for each creature on the bench. This adds the times that they
/// will come in again, both for laying a hazard and for clearing one.
struct SeeHazards {
  static float bonus(const auto& use) {
    const MoveConsequences more = trainer::detail::consequences_of(use);
    if (more.hazard == 0 && more.own_hazard == 0) {
      return 0;
    }
    const trainer::detail::Hit hit = trainer::detail::hit_of(use);
    if (fact::category(use.move) != MoveCategory::status && hit.damage == 0) {
      return 0;
    }
    float acts = hit.chance;
    for (std::size_t place = 0; place < use.view.foes().size(); ++place) {
      const trainer::detail::Race race = trainer::detail::present_match_up(use.view, place).race;
      // A knock-out is not put off for this alone.
      acts *= only_if(hit.damage > 0 || race.may_delay_knock_out || !race.has_knock_out(),
                      1 - race.falls_before(hit.priority));
    }
    const int bank = use.user.bank;
    const float weight = use.view.is_one_on_one() ? 1 : trainer::detail::race_weight_in_crowd;
    return weight * acts *
           (trainer::detail::foe_re_entries * more.hazard *
                trainer::detail::bench_size(use.view, bank ^ 1) -
            trainer::detail::own_re_entries * more.own_hazard *
                trainer::detail::bench_size(use.view, bank));
  }
};

} // namespace wits
