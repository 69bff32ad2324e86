// The foes that have been in the field, and now wait on the bench.
#pragma once

#include <wits/trainer/detail/foresight_constants.hpp>
#include <wits/trainer/field.hpp>

#include <cstddef>

namespace wits::trainer::detail {

/// The bench creatures of a foe's party that have been seen and are not spent, placed in that foe's
/// slot. Each costs its caller a race or more, so only the `most` healthiest are given.
template <class View>
typename View::Lineup revealed_bench(const View& view, const typename View::Member& foe,
                                     std::size_t most) {
  typename View::Lineup found;
  view.as(foe).for_each_on_bench([&](const typename View::Member& benched) {
    if (fact::last_sent_turn(*benched) < 0 ||
        trainer::health_share(*benched) < least_threat_health) {
      return;
    }
    if (found.size() < most) {
      return found.push_back(benched);
    }
    std::size_t weakest = 0;
    for (std::size_t place = 1; place < found.size(); ++place) {
      weakest = trainer::health_share(*found[place]) < trainer::health_share(*found[weakest])
                    ? place
                    : weakest;
    }
    if (trainer::health_share(*benched) > trainer::health_share(*found[weakest])) {
      found[weakest] = benched;
    }
  });
  return found;
}

} // namespace wits::trainer::detail
