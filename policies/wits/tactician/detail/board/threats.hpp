// Which foes could hit a place on their next turn, moving first, and for how much.
#pragma once

#include <wits/board/reach.hpp>
#include <wits/board/sight.hpp>
#include <wits/tactician/detail/board/lines_of_fire.hpp>
#include <wits/tactician/threat.hpp>

#include <algorithm>
#include <cstddef>

namespace wits::tactician::detail {

/// Where a foe could walk. Only the units that the actor knows of are in its way, and not the
/// actor, which may be elsewhere by then.
template <class Survey>
auto reach_of(const Survey& survey, const Foe& foe, Scratch& work) {
  const std::size_t units = survey.units.size();
  Filled<board::Body> blocking{work, units};
  Filled<board::Body> allies{work, units};
  Filled<board::Body> zones{work, units};
  detail::for_each_known(survey.scene, survey.units, survey.actor_index,
                         [&](std::size_t index, const auto& unit, kit::Stance stance) {
                           const board::Body& body = survey.pieces.bodies[index];
                           if (index != foe.unit) {
                             (stance == kit::Stance::foe ? allies : blocking).add(body);
                           }
                           if (stance == kit::Stance::ally &&
                               fact::zone_of_control.value_or(false, unit)) {
                             zones.add(body);
                           }
                         });
  return board::reach(survey.map, foe.body, foe.walk,
                      {blocking.list(), allies.list(), zones.list()}, work);
}

/// Writes the damage of a foe's best skill that could reach each place.
template <class Survey>
void find_threat_of(const Survey& survey, const Foe& foe, float* damages) {
  using Metric = typename Survey::Metric;
  using Cells = typename Survey::Cells;
  std::fill_n(damages, survey.count, 0.F);
  Scratch work{survey.work};
  const auto reach = detail::reach_of(survey, foe, work);
  if (!reach) {
    return;
  }
  const auto extra = static_cast<float>(foe.body.size + survey.pieces.own.size - 2);
  const typename Survey::AnyTurn turn{survey.scene, survey.actor_index, 0};
  detail::for_each_attack(
      turn, survey.units[foe.unit], foe.unit, [&](const auto& skill, float damage) {
        const float most = detail::farthest_harm_of(skill);
        const float least = most > static_cast<float>(fact::range(skill))
                                ? 0
                                : fact::least_range.value_or(0.F, skill);
        const bool needs_sight = fact::needs_sight.value_or(false, skill);
        // Temporary storage: the places that this skill would raise, and has not yet been found to
        // reach.
        Scratch room = work;
        const std::span<std::uint32_t> open = room.take<std::uint32_t>(survey.count);
        std::uint32_t* end = open.data();
        for (std::uint32_t index = 0; index < open.size(); ++index) {
          *end = index;
          end += damages[index] < damage ? 1 : 0;
        }
        for (const board::Place* from = reach->begin(); from != reach->end() && end != open.data();
             ++from) {
          const board::Body body = foe.body.at(from->cell);
          const Vec2 middle = detail::middle_of<Cells>(body);
          end = std::remove_if(open.data(), end, [&](std::uint32_t index) {
            const float steps = Metric::length(middle, survey.places[index].position, extra);
            const bool hits = steps > 0 && least <= steps && steps <= most &&
                              (!needs_sight || board::sees(survey.map, survey.body(index), body));
            damages[index] = hits ? damage : damages[index];
            return hits;
          });
        }
      });
}

} // namespace wits::tactician::detail
