// Turns a skill into (skill, target) pairs, doing once all that does not depend on the position.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/aims/area_bounds.hpp>
#include <wits/tactician/detail/aims/ground_aims.hpp>
#include <wits/tactician/detail/aims/traced_aim.hpp>
#include <wits/tactician/detail/scoring/victim_value.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <utility>

namespace wits::tactician::detail {

template <class Table, class Evaluator, class Tracer>
class PairBuilder {
  using AnyTurn = typename Table::AnyTurn;
  using Game = typename AnyTurn::Scene;
  using Rules = typename Table::Rules;
  using Unit = typename AnyTurn::Unit;
  using SkillVictims = Victims<typename Table::Width>;
  using Indices = std::span<const std::uint32_t>;

  /// Whether some units may be neither allies nor foes.
  static constexpr bool has_bystanders = Rules::has.stances || kit::Handle<Unit>;

public:
  WITS_INLINE PairBuilder(Table& table, const Evaluator& evaluator, std::size_t skill,
                          Tracer& tracer)
      : table_{table}, evaluator_{evaluator}, tracer_{tracer},
        skill_index_{static_cast<std::uint32_t>(skill)} {
    detail::visit_shape_of<typename Rules::Metric>(
        skill_, [this]<class Shape>(const Shape& shape) WITS_INLINE_LAMBDA {
          is_area_ = AreaShape<Shape>;
          has_own_touch_ = has_own_touch<Shape>;
          targeted_ = kinds_targeted(fact::targets(skill_), anchor_of<Shape> != Anchor::caster);
          can_touch_caster_ = can_touch_caster<Shape>(fact::targets(skill_));
          if constexpr (!Rules::has.own_reach && requires { shape.extent(range_); }) {
            extent_ = stride_ + shape.extent(range_) * 1.0001F;
          }
        });
  }

  WITS_INLINE Status run() {
    const Indices candidates = is_area_ ? rate_area() : rate_single();
    if constexpr (Rules::has.ground_aim) {
      if (!candidates.empty() && detail::aims_at_ground(skill_)) {
        aim_at_ground(candidates);
      }
    }
    const std::span<SkillTarget> pairs{pairs_, pair_count_};
    evaluator_.rate_aims(Candidates<Game, AnyTurn>{turn_, skill_, candidates}, pairs, tracer_);
    if (is_area_) {
      detail::add_area_pairs(table_, pairs, skill_index_, touches_caster_);
    } else {
      table_.add(pairs, [](const SkillTarget& pair) { return pair.others; });
    }
    return status_;
  }

private:
  /// A single target must be changed.
  WITS_INLINE Indices rate_single() {
    std::uint32_t* candidate = table_.unit_list;
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      const Body& body = bodies_[index];
      if (may_target(index)) {
        if_changed(unit, body, index, [&](const auto& rate) WITS_INLINE_LAMBDA {
          if (is_worth_aiming({turn_, skill_, unit, body, index})) {
            rate(pairs_[pair_count_].others);
            add_pair(body.position, index, true);
          }
          *candidate++ = index;
        });
      }
      ++index;
    }
    return {table_.unit_list, candidate};
  }

  WITS_INLINE Indices rate_area() {
    const std::size_t units = turn_.units.size();
    SkillVictims& victims = *::new (table_.victims + skill_index_) SkillVictims{
        table_.victim_numbers + skill_index_ * SkillVictims::floats_for(units),
        table_.victim_indices + skill_index_ * units, units};
    std::uint32_t* candidate = table_.unit_list;
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      const Body& body = bodies_[index];
      const bool is_caster = index == turn_.actor_index;
      const bool may_be_touched =
          is_caster ? can_touch_caster_
                    : (!has_bystanders || body.is_seen) &&
                          within(turn_.start, body.position, extent_ + body.radius);
      if (may_be_touched || may_target(index)) {
        if_changed(unit, body, index, [&](const auto& rate) WITS_INLINE_LAMBDA {
          if (may_be_touched) {
            rate(is_caster ? victims.caster.value : victims.values[victims.bodies.size()]);
            add_victim(victims, body, index);
          }
          *candidate = index;
          candidate += may_target(index) ? 1 : 0;
        });
      }
      ++index;
    }
    aim_at_units();
    return {table_.unit_list, candidate};
  }

  /// An area may be aimed at a unit that it would not change.
  WITS_INLINE void aim_at_units() {
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      const Body& body = bodies_[index];
      if (may_target(index) && is_worth_aiming({turn_, skill_, unit, body, index})) {
        add_pair(body.position, index, false);
      }
      ++index;
    }
  }

  /// A point's primary target is the nearest candidate. Pairs with one target are kept together.
  void aim_at_ground(Indices candidates) {
    const Status status = detail::for_each_aim_point(
        table_, skill_, skill_index_, candidates, [&](std::uint32_t number, Vec2 point) {
          const auto apart = [&](std::uint32_t unit) {
            return squared_distance(point, bodies_[unit].position);
          };
          std::uint32_t nearest = candidates[0];
          for (const std::uint32_t unit : candidates) {
            nearest = apart(unit) < apart(nearest) ? unit : nearest;
          }
          const auto& unit = turn_.units[nearest];
          if (is_worth_aiming({turn_, skill_, unit, bodies_[nearest], nearest, point}, number)) {
            add_pair(point, nearest, false, number);
          }
        });
    status_ = status_ ? status : status_;
    std::sort(pairs_, pairs_ + pair_count_, [](const SkillTarget& a, const SkillTarget& b) {
      return std::pair{a.target, a.aim_point + 1U} < std::pair{b.target, b.aim_point + 1U};
    });
  }

  /// If the skill could change the unit, calls `use(rate)`. Then `rate(value)` writes what the unit
  /// is worth as a victim, or an upper bound on that if it depends on the position.
  template <class Use>
  WITS_INLINE void if_changed(const Unit& unit, const Body& body, std::uint32_t index,
                              const Use& use) {
    const Blow<AnyTurn> blow{turn_, skill_, unit, index};
    if constexpr (Rules::plain_effects) {
      detail::for_each_outcome(
          blow, [&]<class Effect>(std::size_t, float, const Effect& effect) WITS_INLINE_LAMBDA {
            if (detail::changes(effect, unit, body.is_alive)) {
              use([&](float& value) WITS_INLINE_LAMBDA {
                using Context = HitContext<AnyTurn, Effect>;
                rate_hit(Hit<Game, Context>{turn_, skill_, unit, effect, body, index}, value);
              });
            }
          });
    } else if (const Worth worth = estimate(blow); worth.changes) {
      use([&](float& value) WITS_INLINE_LAMBDA { value = worth.value; });
    }
  }

  WITS_INLINE Worth estimate(const Blow<AnyTurn>& blow) {
    if constexpr (Rules::has.effect_by_place) {
      const auto health = static_cast<float>(fact::health(blow.unit));
      const bool is_bounded = !Rules::has.retaliation && bodies_[blow.index].is_foe;
      return {is_bounded ? evaluator_.most_on_foe(health) : infinity, true};
    } else if constexpr (Rules::has.chance_by_place) {
      if (!std::exchange(table_.columns.is_filled, true)) {
        const ColumnFiller<typename Table::Positions> filler{table_.positions, table_.columns};
        for (const auto chance : detail::chances_from(turn_, filler, skill_, blow.unit)) {
          checked({0, 0, !(chance > 2)}, "a chance is far over 1: divide a percentage by 100");
        }
      }
      return checked(table_.outcomes_of(skill_index_, blow.index).rate(evaluator_, blow),
                     "a skill has more outcomes than `chances` gives chances");
    } else {
      return checked(detail::expected_worth(evaluator_, blow),
                     "a skill's chances are negative or NaN, or add up to more than 1");
    }
  }

  WITS_INLINE Worth checked(Worth worth, const char* cause) {
    if (!worth.is_sound) {
      status_ = Error{Problem::bad_input, cause, static_cast<std::int32_t>(skill_index_)};
    }
    return worth;
  }

  template <class AnyHit>
  WITS_INLINE void rate_hit(const AnyHit& hit, float& value) {
    if constexpr (Tracing<Tracer> && !Rules::traces_outcomes) {
      tracer_.option(TracedHit{skill_index_, static_cast<std::uint32_t>(hit.index)});
      evaluator_.rate_hit(hit, value, tracer_);
      tracer_.scored(value);
    } else {
      NoTracer silent;
      evaluator_.rate_hit(hit, value, silent);
    }
  }

  WITS_INLINE void add_victim(SkillVictims& victims, const Body& body, std::uint32_t index) {
    if (index == turn_.actor_index) {
      victims.caster.body = {body.position, body.radius};
      touches_caster_ = true;
    } else {
      victims.unit_indices[victims.bodies.add({body.position, body.radius})] = index;
    }
  }

  [[nodiscard]] WITS_INLINE bool may_target(std::size_t index) const {
    return (targeted_ & kinds_[index]) != 0;
  }

  /// It leaves `others` alone, as that may be written first.
  WITS_INLINE void add_pair(Vec2 aim, std::uint32_t target, bool is_settled,
                            std::uint32_t aim_point = Bundle::none) {
    SkillTarget& pair = pairs_[pair_count_++];
    const bool at_self = target == turn_.actor_index && aim_point == Bundle::none;
    pair.skill = skill_index_;
    pair.target = target;
    pair.aim_point = aim_point;
    pair.aim = aim;
    pair.range = range_;
    pair.is_settled = pair.always_changes = is_settled;
    pair.may_touch_caster = pair.has_tile_bounds = false;
    pair.at_self = at_self;
    pair.needs_sight = needs_sight_ && !at_self;
    pair.has_own_touch = has_own_touch_;
    if constexpr (Rules::has.least_range) {
      pair.least_range = at_self ? 0 : larger(0, static_cast<float>(fact::least_range(skill_)));
    }
    if constexpr (Rules::has.bodies_stop_shots) {
      pair.is_blockable = !at_self && fact::blockable(skill_);
    }
  }

  WITS_INLINE bool is_worth_aiming(const Aim<Game>& aim, std::uint32_t aim_point = Bundle::none) {
    const bool in_reach = within(turn_.start, aim.point, farthest_for<Rules>(range_) + stride_);
    NoTracer silent;
    if (in_reach && evaluator_.allows_aim(aim, silent)) {
      return true;
    }
    if constexpr (Tracing<Tracer>) {
      const auto target = static_cast<std::uint32_t>(aim.index);
      tracer_.option(
          detail::traced_aim(skill_, {skill_index_, target, aim_point, aim.point, range_}));
      if (!in_reach || evaluator_.allows_aim(aim, tracer_)) {
        tracer_.vetoed("OutOfRange");
      }
    }
    return false;
  }

  Table& table_;
  const Evaluator& evaluator_;
  Tracer& tracer_;
  std::uint32_t skill_index_;
  const AnyTurn& turn_ = table_.turn;
  const Body* bodies_ = turn_.bodies.data();
  const std::uint32_t* kinds_ = table_.unit_kinds;
  decltype(turn_.skills[0]) skill_ = turn_.skills[skill_index_];
  float range_ = static_cast<float>(fact::range(skill_));
  float stride_ = table_.positions.template whole_region<float>().radius;
  float extent_ = infinity; ///< How far from the start its area can lie.
  unsigned targeted_ = 0;
  bool needs_sight_ = fact::needs_sight.value_or(false, skill_);
  bool is_area_ = false;
  bool has_own_touch_ = false;
  bool can_touch_caster_ = false;
  bool touches_caster_ = false;
  SkillTarget* pairs_ = table_.pairs + table_.bounds.size;
  std::size_t pair_count_ = 0;
  Status status_;
};

template <class Table, class Evaluator, class Tracer>
WITS_NOINLINE Status build_pairs(Table& table, const Evaluator& evaluator, std::size_t skill,
                                 Tracer& tracer) {
  if (!kit::is_present(table.turn.skills[skill])) {
    return {};
  }
  using Builder = PairBuilder<Table, Evaluator, Tracer>;
  return WITS_DETAIL_FOR_WIDTH(typename Table::Width,
                               Builder{table, evaluator, skill, tracer}.run());
}

} // namespace wits::tactician::detail
