// An AI's policies, set up for one turn. The search knows the AI only through this.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/scorer.hpp>
#include <wits/tactician/detail/category.hpp>
#include <wits/tactician/detail/lead.hpp>
#include <wits/tactician/detail/prepared.hpp>
#include <wits/tactician/detail/twice.hpp>
#include <wits/tactician/pattern.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/turn.hpp>

#include <span>

namespace wits::detail {

template <class Scorer>
concept Deferred = Weighted<Scorer> && Bounded<typename Scorer::Subject>;

/// AIs that differ only in knobs, blend or selector have the same Judge, and share its code.
struct IsJudged {
  template <class Policy>
  static constexpr bool holds =
      tactician::MovementRole::holds<Policy> || tactician::ActionRole::holds<Policy> ||
      tactician::TargetRole::holds<Policy> || tactician::PositionFilterRole::holds<Policy> ||
      tactician::AimFilterRole::holds<Policy>;
};

template <class Policies, class Game>
class Judge {
  using Turn = tactician::Turn<Game>;

  template <class Role, template <class...> class Whole>
  using Gathered = typename Matching<Role, Policies>::template Into<Whole>;
  template <class Role, class Context>
  using PreparedFor = Prepared<Context, typename Gathered<Role, Category>::Modifiers>;

  template <class... Scorers>
  using AnyDeferred = std::bool_constant<(Deferred<Scorers> || ...)>;

public:
  /// Whether some movement modifier waits until a tile could win, its bound standing in till then.
  static constexpr bool defers = Gathered<tactician::MovementRole, AnyDeferred>::value;

  template <class Ai>
  Judge(const Ai& ai, const Turn& turn, Scratch& scratch)
      : turn_{&turn}, movement_{ai.template gather<tactician::MovementRole, Sum>()},
        action_{ai.template gather<tactician::ActionRole, Sum>()},
        target_{ai.template gather<tactician::TargetRole, Sum>()},
        position_filters_{ai.template gather<tactician::PositionFilterRole>()},
        aim_filters_{ai.template gather<tactician::AimFilterRole>()}, for_movement_{turn, scratch},
        for_action_{turn, scratch} {}

  template <class Real, class Tracer>
  [[nodiscard]] WITS_INLINE Real movement(const Point<Real>& position, Tracer& tracer) const {
    return movement_.template value<Real>(
        AskMovement<decltype(for_movement_), Real>{for_movement_, position}, tracer);
  }

  /// Writes the movement value of each position in some tiles, and the best of each tile.
  template <bool Exact, class Field>
  WITS_FLATTEN void rate_tiles(const Field& field, std::size_t first, std::size_t last) const {
    using Real = typename Field::Positions;
    for (std::size_t tile = first; tile < last; ++tile) {
      typename Field::Real best{-infinity};
      for (std::size_t lane = 0; lane < tile_size; lane += lane_count<Real>) {
        const std::size_t index = tile * tile_size + lane;
        const Real value = movement_or_bound<Exact>(field.template position<Real>(index));
        store_lanes(value, field.movement + index);
        best = detail::raised(best, value);
      }
      field.best_movement[tile] = largest_lane(best);
    }
  }

  template <class Tracer>
  WITS_INLINE void rate_hit(const tactician::Hit<Game>& hit, float& value, Tracer& tracer) const {
    value = action_.template value<float>(
        AskAction<decltype(for_action_), tactician::Hit<Game>>{for_action_, hit}, tracer);
  }

  template <class Tracer>
  WITS_INLINE void rate_aims(const tactician::Candidates<Game>& candidates, std::span<Lead> leads,
                             Tracer& tracer) const {
    static_assert(!takes_scratch(typename decltype(target_)::Modifiers{}),
                  "wits: a target modifier's `prepare(candidates)` runs once a skill, and cannot "
                  "take scratch space");
    Scratch none{{}};
    const PreparedFor<tactician::TargetRole, tactician::Candidates<Game>> prepared{candidates,
                                                                                   none};
    for (Lead& lead : leads) {
      if constexpr (Tracing<Tracer>) {
        tracer.option(tactician::TracedAim{lead.skill, lead.target});
      }
      const auto& unit = turn_->units[lead.target];
      const tactician::Aim<Game> aim{*turn_, candidates.skill, unit, turn_->bodies[lead.target],
                                     lead.target};
      lead.target_value = target_.template value<float>(
          AskTarget<decltype(prepared), decltype(aim)>{prepared, aim}, tracer);
      if constexpr (Tracing<Tracer>) {
        tracer.scored(lead.target_value);
      }
    }
  }

  template <class Tracer>
  [[nodiscard]] WITS_INLINE bool allows(const tactician::Aim<Game>& aim, Tracer& tracer) const {
    return wits::all_allow(
        aim_filters_, [&](const auto& filter) { return filter.allows_aim(aim); }, tracer);
  }

  template <class Tracer>
  [[nodiscard]] bool allows(Vec2 position, Tracer& tracer) const {
    return wits::all_allow(
        position_filters_,
        [&](const auto& filter) { return filter.allows_position(*turn_, position); }, tracer);
  }

private:
  template <class... Modifiers>
  static consteval bool takes_scratch(Set<Modifiers...> /*modifiers*/) {
    return (requires(tactician::Candidates<Game> candidates, Scratch scratch) {
      Modifiers{}.prepare(candidates, scratch);
    } || ...);
  }

  template <bool Exact, class Real>
  [[nodiscard]] WITS_INLINE Real movement_or_bound(const Point<Real>& position) const {
    NoTracer silent;
    if constexpr (Exact || !defers) {
      return movement(position, silent);
    } else {
      const AskMovement<decltype(for_movement_), Real> ask{for_movement_, position};
      return movement_.sum.template combine<Real>([&]<class Scorer>(const Scorer& scorer) {
        if constexpr (Deferred<Scorer>) {
          constexpr Bounds bounds = Scorer::Subject::bounds;
          const float weight = scorer.value();
          return Real{weight == 0 ? 0 : weight * (weight < 0 ? bounds.lowest : bounds.highest)};
        } else {
          return wits::evaluate<Real>(scorer, ask, silent);
        }
      });
    }
  }

  const Turn* turn_;
  Gathered<tactician::MovementRole, Category> movement_;
  Gathered<tactician::ActionRole, Category> action_;
  Gathered<tactician::TargetRole, Category> target_;
  Gathered<tactician::PositionFilterRole, Parts> position_filters_;
  Gathered<tactician::AimFilterRole, Parts> aim_filters_;
  PreparedFor<tactician::MovementRole, Turn> for_movement_;
  PreparedFor<tactician::ActionRole, Turn> for_action_;
};

} // namespace wits::detail
