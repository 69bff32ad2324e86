// Modifiers of what other units could do to the actor. A game may give its own figures; without
// them, each unit's skills are simulated on the actor.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/threat_zones.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <cstdint>

namespace wits {
namespace tactician::detail {

template <class AnyTurn>
float threat_of(const AnyTurn& turn, std::size_t index) {
  const auto& unit = turn.units[index];
  if constexpr (fact::threat.known<typename AnyTurn::Unit>) {
    return static_cast<float>(fact::threat(unit));
  } else {
    float most = 0;
    detail::for_each_attack(turn, unit, index, [&](const auto& /*skill*/, float damage) {
      most = larger(most, damage);
    });
    return most;
  }
}

/// Stands for the zones where the game knows the danger of each place.
template <class AnyTurn>
struct GivenDanger {
  const AnyTurn* turn;

  [[nodiscard]] WITS_INLINE float of(const auto& read, const auto& place) const {
    if constexpr (fact::quiet_rounds.known<typename AnyTurn::Scene>) {
      if (turn->has_stalled) {
        return 0;
      }
    }
    return detail::fact_of_place(read, *turn, place);
  }
};

} // namespace tactician::detail

/// The target's `threat` as a share of the greatest among the candidates. Without that fact, a
/// unit's threat is the most damage that one of its skills would do to the actor. It counts for up
/// to a third less in a unit whose `time_to_act` is later than another's.
struct TargetThreat {
  template <class AnyTurn>
  struct Scale {
    const AnyTurn* turn;
    float greatest = 0;
    Bounds waits{infinity, 0};

    [[nodiscard]] float wait_of(std::size_t index) const {
      return clamped(fact::time_to_act.value_or(0.F, turn->units[index]), 0, 1e30F);
    }
    [[nodiscard]] float threat_of(std::size_t index) const {
      const float threat = tactician::detail::threat_of(*turn, index);
      if constexpr (fact::time_to_act.known<typename AnyTurn::Unit>) {
        return threat * (1 - ratio(larger(0, wait_of(index) - waits.lowest), 3 * waits.highest));
      } else {
        return threat;
      }
    }
  };

  template <class Game, class AnyTurn>
  static Scale<AnyTurn> prepare(const tactician::Candidates<Game, AnyTurn>& candidates) {
    Scale<AnyTurn> scale{&candidates.turn};
    for (const std::uint32_t index : candidates.indices) {
      scale.waits = {smaller(scale.waits.lowest, scale.wait_of(index)),
                     larger(scale.waits.highest, scale.wait_of(index))};
    }
    for (const std::uint32_t index : candidates.indices) {
      scale.greatest = larger(scale.greatest, scale.threat_of(index));
    }
    return scale;
  }

  static float target(const auto& scale, const auto& aim) {
    return smaller(ratio(scale.threat_of(aim.index), scale.greatest), 1);
  }
};

/// The place's `exposure`. Without that fact, it is the damage that the foes could do there on
/// their next turn, each with its best skill, if nothing were in their way. List it with a negative
/// weight.
struct MoveExposure {
  static constexpr std::size_t scratch_size(const tactician::Capacity& most) {
    return most.units * most.skills * sizeof(tactician::detail::ThreatZone);
  }

  template <class AnyTurn>
  static auto prepare(const AnyTurn& turn, [[maybe_unused]] Scratch& scratch) {
    using Rules = tactician::detail::RulesOf<AnyTurn>;
    using Place = typename Rules::Place;
    if constexpr (fact::exposure.known<Place> ||
                  fact::exposure.known<typename AnyTurn::Scene, typename AnyTurn::Unit, Place>) {
      return tactician::detail::GivenDanger<AnyTurn>{&turn};
    } else {
      return tactician::detail::ThreatZones<typename Rules::Metric>{turn, scratch};
    }
  }

  template <class AnyTurn>
  WITS_INLINE static float movement(const tactician::detail::GivenDanger<AnyTurn>& given,
                                    tactician::Vec2 /*position*/, const auto& place) {
    return given.of(fact::exposure, place);
  }

  template <class Metric, class Real>
  WITS_INLINE static Real movement(const tactician::detail::ThreatZones<Metric>& zones,
                                   const tactician::Point<Real>& position) {
    return zones.on_side(position);
  }
};

/// The place's `threat`: the hit points that the foes could take there on their next turn. On a
/// board it minds blasts and foes with a longer reach, as MoveExposure does. List it with a
/// negative weight.
struct MoveIntoThreat {
  template <class AnyTurn>
  struct OnBoard {
    tactician::detail::GivenDanger<AnyTurn> given;
    tactician::detail::ThreatZones<typename AnyTurn::Rules::Metric> zones;
  };

  static constexpr std::size_t scratch_size(const tactician::Capacity& most) {
    return MoveExposure::scratch_size(most);
  }

  template <class AnyTurn>
  static auto prepare(const AnyTurn& turn, [[maybe_unused]] Scratch& scratch) {
    if constexpr (tactician::detail::SurveyedPlace<typename AnyTurn::Rules::Place>) {
      return OnBoard<AnyTurn>{{&turn}, {turn, scratch}};
    } else {
      return tactician::detail::GivenDanger<AnyTurn>{&turn};
    }
  }

  template <class AnyTurn>
  WITS_INLINE static float movement(const tactician::detail::GivenDanger<AnyTurn>& given,
                                    tactician::Vec2 /*position*/, const auto& place) {
    return given.of(fact::threat, place);
  }

  template <class AnyTurn>
  static float movement(const OnBoard<AnyTurn>& board, tactician::Vec2 position,
                        const auto& place) {
    const float threat = board.given.of(fact::threat, place);
    const float in_the_open = board.zones.on_actor(position);
    const bool is_hidden = in_the_open > 0 && threat == 0;
    return is_hidden ? 0 : threat + (board.zones.on_side(position) - in_the_open);
  }
};

} // namespace wits
