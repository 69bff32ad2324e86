// An AI's modifiers and filters, set up for one turn. The search knows the AI only through this.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/combinators.hpp>
#include <wits/core/dispatch.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/prepared.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/scratch.hpp>
#include <wits/core/wide_lanes.hpp>
#include <wits/tactician/detail/aims/skill_target.hpp>
#include <wits/tactician/detail/aims/traced_aim.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>
#include <wits/tactician/detail/scoring/action_bounds.hpp>
#include <wits/tactician/detail/scoring/category.hpp>
#include <wits/tactician/detail/scoring/modifier_calls.hpp>
#include <wits/tactician/ending.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/turn.hpp>

#include <span>

namespace wits {
struct TargetThreat;
struct MoveExposure;
} // namespace wits

namespace wits::tactician::detail {

template <class Scorer>
concept Deferred = Weighted<Scorer> && Bounded<typename Scorer::Subject>;

/// A stock action modifier with a weight, and inside no combinator.
template <class Scorer>
concept Monotonic = Weighted<Scorer> && read_only_effect_facts<Set<typename Scorer::Subject>>;

template <class Modifiers>
inline constexpr bool any_reads_outlook = false;
template <class... Modifiers>
inline constexpr bool any_reads_outlook<Set<Modifiers...>> =
    (std::is_base_of_v<ReadsOutlook, Modifiers> || ...);

/// AIs that differ only in other knobs than Attention, in blend or selector have the same
/// evaluator, and share its code.
struct IsEvaluated {
  template <class Policy>
  static constexpr bool holds =
      MovementRole::holds<Policy> || ActionRole::holds<Policy> || TargetRole::holds<Policy> ||
      PositionFilterRole::holds<Policy> || AimFilterRole::holds<Policy> ||
      ShotFilterRole::holds<Policy> || ReachRole::holds<Policy> ||
      std::is_same_v<SubjectOf<Policy>, Attention>;
};

template <class Policies, class AnyTurn>
class PolicyEvaluator {
  using Game = typename AnyTurn::Scene;
  using Place = typename RulesOf<AnyTurn>::Place;
  using AnyCandidates = Candidates<Game, AnyTurn>;

  template <class Role, template <class...> class Whole>
  using Gathered = typename Matching<Role, Policies>::template Into<Whole>;
  template <class Role, class Context>
  using PreparedFor = kit::Prepared<Context, typename Gathered<Role, Category>::Modifiers, Scratch>;

  template <class... Scorers>
  using AnyDeferred = std::bool_constant<(Deferred<Scorers> || ...)>;
  template <class... Scorers>
  using AllMonotonic = std::bool_constant<(Monotonic<Scorers> && ...)>;

public:
  using MovementModifiers = typename Gathered<MovementRole, Category>::Modifiers;
  using TargetModifiers = typename Gathered<TargetRole, Category>::Modifiers;
  using ActionModifiers = typename Gathered<ActionRole, Category>::Modifiers;

  /// Whether a movement modifier with `bounds` is left until a block could win.
  static constexpr bool defers = Gathered<MovementRole, AnyDeferred>::value;
  static constexpr bool may_lapse =
      Flattened<Policies>::template index<Attention> < Flattened<Policies>::size;
  static constexpr bool has_shot_filters = Matching<ShotFilterRole, Policies>::size > 0;
  static constexpr bool has_own_actions = !read_only_effect_facts<ActionModifiers>;
  /// Whether a modifier could value an effect that changes nobody by its facts.
  static constexpr bool values_unread_effects = !read_only_effect_facts<
      typename ActionModifiers::template Without<ActionWin, ActionStandWatch>>;
  static constexpr bool has_monotonic_actions = Gathered<ActionRole, AllMonotonic>::value;
  static constexpr bool asks_threats =
      Lists<TargetModifiers, TargetThreat> || Lists<MovementModifiers, MoveExposure>;
  static constexpr bool reads_outlook = any_reads_outlook<ActionModifiers> ||
                                        any_reads_outlook<TargetModifiers> ||
                                        any_reads_outlook<Matching<AimFilterRole, Policies>>;

  template <class Ai>
  PolicyEvaluator(const Ai& ai, const AnyTurn& turn, Scratch& scratch)
      : turn_{&turn}, movement_{ai.template gather<MovementRole, Sum>()},
        action_{ai.template gather<ActionRole, Sum>()},
        target_{ai.template gather<TargetRole, Sum>()},
        position_filters_{ai.template gather<PositionFilterRole>()},
        aim_filters_{ai.template gather<AimFilterRole>()},
        shot_filters_{ai.template gather<ShotFilterRole>()},
        reach_{ai.template gather<ReachRole>()}, for_movement_{turn, scratch},
        for_action_{turn, scratch} {}

  template <class Real = float, class Positions, class Tracer>
  [[nodiscard]] WITS_INLINE Real movement(const Positions& positions, std::size_t first,
                                          Tracer& tracer) const {
    return movement_.template value<Real>(
        AskMovement<decltype(for_movement_), Positions, Real>{for_movement_, positions, first},
        tracer);
  }

  /// Writes the movement value of each position in some blocks, and the best of each block.
  template <bool Exact, class Positions>
  WITS_DETAIL_KERNEL void rate_blocks(const Positions& positions, std::size_t first,
                                      std::size_t last) const {
    using Real = typename Positions::WideReal;
    constexpr bool is_scalar = reads_only_places(typename decltype(movement_)::Modifiers{});
    if constexpr (is_scalar) { // One pass over the places is quicker than one for each modifier.
      for (std::size_t index = first * block_size; index < last * block_size; ++index) {
        positions.movement.of_position[index] = movement_or_bound<Exact, float>(positions, index);
      }
    }
    for (std::size_t block = first; block < last; ++block) {
      typename Positions::Real best{-infinity};
      for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
        const std::size_t index = block * block_size + lane;
        if constexpr (is_scalar) {
          best = kit::lane_maximum(best, load_lanes<Real>(positions.movement.of_position + index));
        } else {
          const Real value = movement_or_bound<Exact, Real>(positions, index);
          store_lanes(value, positions.movement.of_position + index);
          best = kit::lane_maximum(best, value);
        }
      }
      positions.movement.of_block[block] = largest_lane(best);
    }
  }

  template <class AnyHit, class Tracer>
  WITS_INLINE void rate_hit(const AnyHit& hit, float& value, Tracer& tracer) const {
    value = action_.template value<float>(
        AskAction<decltype(for_action_), AnyHit>{for_action_, hit}, tracer);
  }

  /// The part of a hit's value that comes from the game's own modifiers.
  template <class AnyHit>
  [[nodiscard]] float own_value(const AnyHit& hit) const {
    return action_.sum.template combine<float>([&]<class Scorer>(const Scorer& scorer) -> float {
      if constexpr (read_only_effect_facts<LeavesOf<Scorer>>) {
        return 0;
      } else {
        NoTracer silent;
        return wits::evaluate<float>(
            scorer, AskAction<decltype(for_action_), AnyHit>{for_action_, hit}, silent);
      }
    });
  }

  /// The sum of `most(rate)` over the action modifiers, where `rate(hit)` is one's weighted value.
  [[nodiscard]] WITS_INLINE float most_of(const auto& most) const {
    return action_.sum.template combine<float>([&](const auto& scorer) WITS_INLINE_LAMBDA {
      return most([&]<class AnyHit>(const AnyHit& hit) WITS_INLINE_LAMBDA {
        NoTracer silent;
        return wits::evaluate<float>(
            scorer, AskAction<decltype(for_action_), AnyHit>{for_action_, hit}, silent);
      });
    });
  }

  [[nodiscard]] WITS_INLINE float most_on_foe(float health) const {
    return detail::most_on_foe(action_.sum, health);
  }

  /// Writes the target value of each of a skill's pairs.
  template <class Tracer>
  WITS_INLINE void rate_aims(const AnyCandidates& candidates, std::span<SkillTarget> pairs,
                             Tracer& tracer) const {
    static_assert(!takes_scratch(TargetModifiers{}),
                  "wits: a target modifier's `prepare(candidates)` runs once a skill, and cannot "
                  "take scratch space");
    Scratch none{{}};
    const PreparedFor<TargetRole, AnyCandidates> prepared{candidates, none};
    for (SkillTarget& pair : pairs) {
      if constexpr (Tracing<Tracer>) {
        tracer.option(detail::traced_aim(candidates.skill, pair));
      }
      const auto& unit = turn_->units[pair.target];
      const Aim<Game> aim{*turn_,      candidates.skill, unit, turn_->bodies[pair.target],
                          pair.target, pair.aim};
      pair.target_value = target_.template value<float>(
          AskTarget<decltype(prepared), Aim<Game>>{prepared, aim}, tracer);
      if constexpr (Tracing<Tracer>) {
        tracer.scored(pair.target_value);
      }
    }
  }

  template <class Tracer>
  [[nodiscard]] WITS_INLINE bool allows_aim(const Aim<Game>& aim, Tracer& tracer) const {
    return wits::all_allow(
        aim_filters_, [&](const auto& filter) { return filter.allows_aim(aim); }, tracer);
  }

  template <class Tracer>
  [[nodiscard]] bool allows_position(const Standpoint<Place>& at, Tracer& tracer) const {
    return wits::all_allow(
        position_filters_,
        [&](const auto& filter) {
          if constexpr (requires { filter.allows_position(*turn_, at.position, at.place); }) {
            return filter.allows_position(*turn_, at.position, at.place);
          } else {
            return filter.allows_position(*turn_, at.position);
          }
        },
        tracer);
  }

  template <class Tracer>
  [[nodiscard]] bool reaches(const SkillTarget& pair, const Standpoint<Place>& from,
                             Tracer& tracer) const {
    return detail::with_aim(*turn_, pair, from.position, [&](const Aim<Game>& aim) {
      return wits::all_allow(
          reach_, [&](const auto& rule) { return rule.reaches_from(aim, from.place); }, tracer);
    });
  }

  template <class Tracer>
  [[nodiscard]] bool allows_shot(const SkillTarget& pair, const Standpoint<Place>& from,
                                 Tracer& tracer) const {
    return detail::with_aim(*turn_, pair, from.position, [&](const Aim<Game>& aim) {
      return wits::all_allow(
          shot_filters_,
          [&](const auto& filter) { return filter.allows_aim_from(aim, from.place); }, tracer);
    });
  }

private:
  template <class... Modifiers>
  static consteval bool reads_only_places(Set<Modifiers...> /*modifiers*/) {
    return sizeof...(Modifiers) > 0 && (!requires(
                                            const Modifiers& modifier,
                                            const PreparedFor<MovementRole, AnyTurn>& prepared) {
             modifier.movement(prepared.template state_of<Modifiers>(), Vec2{});
           } && ...);
  }

  template <class... Modifiers>
  static consteval bool takes_scratch(Set<Modifiers...> /*modifiers*/) {
    return (requires(AnyCandidates candidates, Scratch scratch) {
      Modifiers{}.prepare(candidates, scratch);
    } || ...);
  }

  template <bool Exact, class Real, class Positions>
  [[nodiscard]] WITS_INLINE Real movement_or_bound(const Positions& positions,
                                                   std::size_t first) const {
    NoTracer silent;
    if constexpr (Exact || !defers) {
      return movement<Real>(positions, first, silent);
    } else {
      const AskMovement<decltype(for_movement_), Positions, Real> ask{for_movement_, positions,
                                                                      first};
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

  const AnyTurn* turn_;
  Gathered<MovementRole, Category> movement_;
  Gathered<ActionRole, Category> action_;
  Gathered<TargetRole, Category> target_;
  Gathered<PositionFilterRole, Parts> position_filters_;
  Gathered<AimFilterRole, Parts> aim_filters_;
  Gathered<ShotFilterRole, Parts> shot_filters_;
  Gathered<ReachRole, Parts> reach_;
  PreparedFor<MovementRole, AnyTurn> for_movement_;
  PreparedFor<ActionRole, AnyTurn> for_action_;
};

} // namespace wits::tactician::detail
