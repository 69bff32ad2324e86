// Turns a skill into (skill, target) pairs, doing once all that does not depend on the position.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/aims/area_bounds.hpp>
#include <wits/tactician/detail/aims/ground_aims.hpp>
#include <wits/tactician/detail/aims/targeting.hpp>
#include <wits/tactician/detail/aims/traced_aim.hpp>
#include <wits/tactician/detail/lapses.hpp>
#include <wits/tactician/detail/scoring/rated_outcomes.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <utility>

namespace wits::tactician::detail {

/// Whether a tracer is shown each bundle's outcomes, in place of each skill's hits.
template <class Rules>
inline constexpr bool traces_outcomes = !Rules::Outcomes::is_plain || Rules::Kind::spends_points;

template <class Table, class Evaluator, class Tracer>
class PairBuilder {
  using AnyTurn = typename Table::AnyTurn;
  using Game = typename AnyTurn::Scene;
  using Rules = typename Table::Rules;
  using Outcomes = typename Rules::Outcomes;
  using Metric = typename Rules::Metric;
  using Unit = typename AnyTurn::Unit;
  using SkillVictims = Victims<typename Table::Width>;
  using Indices = std::span<const std::uint32_t>;

  /// Whether some units may be neither allies nor foes.
  static constexpr bool has_bystanders =
      Rules::has_stances || Rules::has_reserves || kit::Handle<Unit>;

public:
  WITS_INLINE PairBuilder(Table& table, const Evaluator& evaluator, std::size_t skill,
                          Tracer& tracer)
      : table_{table}, evaluator_{evaluator}, tracer_{tracer},
        skill_index_{static_cast<std::uint32_t>(skill)} {
    detail::visit_shape_of<Metric>(skill_, [this]<class Shape>(
                                               const Shape& shape) WITS_INLINE_LAMBDA {
      is_area_ = AreaShape<Shape>;
      shared_.is_settled = shared_.always_changes = !AreaShape<Shape>;
      shared_.has_own_touch = has_own_touch<Shape>;
      targeted_ = kinds_targeted(fact::targets(skill_), anchor_of<Shape> != Anchor::caster);
      targeted_ = detail::is_swap(skill_) ? reserve_kind : targeted_;
      can_touch_caster_ = can_touch_caster<Shape>(fact::targets(skill_));
      if constexpr (Rules::has_map && !Rules::Reach::is_own && requires { shape.extent(range_); }) {
        extent_ = stride_ + shape.extent(range_) * 1.0001F;
        if constexpr (Metric::has_big_bodies) {
          extent_ += bodies_[turn_.actor_index].radius * Metric::Bodies::to_corner;
        }
      }
    });
  }

  WITS_INLINE void run() {
    if (!detail::can_use(turn_.actor, skill_)) {
      if constexpr (Tracing<Tracer>) {
        trace_unused(detail::is_spent(skill_) ? "NoUsesLeft" : "NotEnoughMana");
      }
      return;
    }
    if constexpr (Evaluator::may_lapse) {
      if (detail::overlooks_skill(turn_, table_.lapses, skill_index_)) {
        if constexpr (Tracing<Tracer>) {
          trace_unused("Overlooked");
        }
        return;
      }
    }
    const Indices candidates = is_area_ ? rate_area() : rate_single();
    if constexpr (Rules::AimPoints::has_points) {
      if (!candidates.empty() && detail::aims_at_ground(skill_)) {
        aim_at_ground(candidates);
      }
    }
    const std::span<SkillTarget> pairs{pairs_, pair_count_};
    evaluator_.rate_aims(Candidates<Game, AnyTurn>{turn_, skill_, candidates, skill_index_}, pairs,
                         tracer_);
    if (is_area_) {
      detail::add_area_pairs(table_, pairs, skill_index_, touches_caster_,
                             answering_ + (can_touch_caster_ ? 1 : 0) > 1);
    } else {
      table_.add(pairs, [](const SkillTarget& pair) { return pair.others; });
    }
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
            rate(add_pair(body.position, index).others);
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
          is_caster ? can_touch_caster_ : (!has_bystanders || body.is_seen) && is_in_extent(body);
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

  [[nodiscard]] WITS_INLINE bool is_in_extent([[maybe_unused]] const Body& body) const {
    if constexpr (Rules::has_map) {
      return within(turn_.start, body.position, extent_ + body.radius * Metric::Bodies::to_corner);
    } else {
      return true;
    }
  }

  /// An area may be aimed at a unit that it would not change.
  WITS_INLINE void aim_at_units() {
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      const Body& body = bodies_[index];
      if (may_target(index) && is_worth_aiming({turn_, skill_, unit, body, index})) {
        add_pair(body.position, index);
      }
      ++index;
    }
  }

  /// A point's primary target is the nearest candidate. Pairs with one target are kept together.
  void aim_at_ground(Indices candidates) {
    if constexpr (std::is_same_v<typename Rules::AimPoints, StockAimPoints>) {
      // The victims' values say where to look for points, and on open ground so does the blend.
      kit::note(tracer_, UntracedCategories{.action = !Outcomes::by_place});
      if constexpr (Metric::layout == Layout::open_ground) {
        kit::note(tracer_, kit::Untraced{});
      }
    }
    Rules::AimPoints::for_each(
        table_, skill_index_, candidates, [&](std::uint32_t number, Vec2 point) {
          if constexpr (HasBoard<Game>) {
            if (!detail::board_of(turn_.scene)
                     .contains(BoardIn<Game>::Shape::cell_at(point.x, point.y))) {
              return;
            }
          }
          const auto apart = [&](std::uint32_t unit) {
            return squared_distance(point, bodies_[unit].position);
          };
          std::uint32_t nearest = candidates[0];
          for (const std::uint32_t unit : candidates) {
            nearest = apart(unit) < apart(nearest) ? unit : nearest;
          }
          const auto& unit = turn_.units[nearest];
          if (is_worth_aiming({turn_, skill_, unit, bodies_[nearest], nearest, point}, number)) {
            add_pair(point, nearest, number);
          }
        });
    std::sort(pairs_, pairs_ + pair_count_, [](const SkillTarget& a, const SkillTarget& b) {
      return std::pair{a.target, a.aim_point + 1U} < std::pair{b.target, b.aim_point + 1U};
    });
  }

  /// If the skill could change the unit, calls `use(rate)`. Then `rate(value)` writes what the unit
  /// is worth as a victim, or an upper bound on that if it depends on the position.
  template <class Use>
  WITS_INLINE void if_changed(const Unit& unit, const Body& body, std::uint32_t index,
                              const Use& use) {
    const Blow<AnyTurn> blow{turn_, skill_, skill_index_, unit, index};
    if constexpr (Outcomes::is_plain) {
      Outcomes::simulate(blow, [&](auto& simulated) WITS_INLINE_LAMBDA {
        const bool asks_own = detail::is_for_own_modifiers<Evaluator>(blow, simulated);
        note_own_modifiers(asks_own);
        Outcomes::for_each_in(
            blow, simulated,
            [&]<class Effect>(std::size_t, float, const Effect& effect) WITS_INLINE_LAMBDA {
              if (detail::counts(evaluator_, blow, effect, asks_own)) {
                use([&](float& value) WITS_INLINE_LAMBDA {
                  using Context = HitContext<AnyTurn, Effect>;
                  rate_hit(Hit<Game, Context>{turn_, skill_, unit, effect, body, index}, value);
                });
              }
            });
      });
    } else {
      const Worth worth = estimate(blow);
      note_own_modifiers(true);
      answering_ += worth.answers;
      if (worth.changes) {
        use([&](float& value) WITS_INLINE_LAMBDA { value = worth.value; });
      }
    }
  }

  /// Where the game's own modifiers are asked, their weights say whether a skill is offered.
  WITS_INLINE void note_own_modifiers([[maybe_unused]] bool are_asked) {
    if constexpr (Tracing<Tracer>) {
      kit::note(tracer_,
                UntracedCategories{.action = are_asked && Evaluator::values_unread_effects});
    }
  }

  WITS_INLINE Worth estimate(const Blow<AnyTurn>& blow) {
    if constexpr (Outcomes::effect_by_place) {
      const auto health = static_cast<float>(fact::health(blow.unit));
      const bool is_bounded =
          !Outcomes::has_answers && !Outcomes::has_statuses && bodies_[blow.index].is_foe;
      return {is_bounded ? evaluator_.most_on_foe(health) : infinity, true, Outcomes::has_answers};
    } else if constexpr (Outcomes::chance_by_place) {
      if constexpr (!ChancesTakeOnePlace<Game>) {
        if (!std::exchange(table_.columns.is_filled, true)) {
          const ColumnFiller<typename Table::Positions> filler{table_.positions, table_.columns};
          static_cast<void>(Outcomes::chances(turn_, filler, skill_, blow.unit));
        }
      }
      return table_.outcomes_of(skill_index_, blow.index).rate(evaluator_, blow);
    } else {
      return detail::expected_worth(evaluator_, blow);
    }
  }

  template <class AnyHit>
  WITS_INLINE void rate_hit(const AnyHit& hit, float& value) {
    if constexpr (Tracing<Tracer> && !traces_outcomes<Rules>) {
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

  WITS_INLINE SkillTarget& add_pair(Vec2 aim, std::uint32_t target,
                                    std::uint32_t aim_point = Bundle::none) {
    SkillTarget& pair = pairs_[pair_count_++] = shared_;
    pair.target = target;
    pair.aim_point = aim_point;
    pair.aim = aim;
    if (target == turn_.actor_index && aim_point == Bundle::none) {
      pair.at_self = true;
      pair.least_range = 0;
      pair.needs_sight = pair.is_blockable = false;
    }
    if constexpr (Metric::has_big_bodies) {
      pair.extra_cells = static_cast<std::uint8_t>(extra_cells(target, aim_point));
      pair.has_own_touch = pair.has_own_touch || (is_area_ && pair.extra_cells > 0);
    }
    return pair;
  }

  [[nodiscard]] WITS_INLINE float extra_cells(std::size_t target, std::uint32_t aim_point) const {
    return Metric::Bodies::extra_cells(bodies_[turn_.actor_index].radius) +
           (aim_point == Bundle::none ? Metric::Bodies::extra_cells(bodies_[target].radius) : 0);
  }

  [[nodiscard]] WITS_INLINE bool may_move_on() const {
    if constexpr (Rules::Kind::moves_on) {
      return !fact::ends_turn.value_or(false, skill_);
    } else {
      return false;
    }
  }

  void trace_unused(const char* reason) {
    for (std::uint32_t index = 0; index < turn_.bodies.size(); ++index) {
      if (may_target(index)) {
        const SkillTarget pair{skill_index_, index, Bundle::none, bodies_[index].position, range_};
        tracer_.option(detail::traced_aim(skill_, pair));
        tracer_.vetoed(reason);
      }
    }
  }

  /// In a squad, an ally may come nearer.
  [[nodiscard]] WITS_INLINE bool is_in_reach([[maybe_unused]] const Aim<Game>& aim,
                                             [[maybe_unused]] std::uint32_t aim_point) const {
    if constexpr (Rules::has_map) {
      return within(turn_.start, aim.point,
                    Rules::Reach::farthest(range_, extra_cells(aim.index, aim_point)) + stride_) ||
             (table_.is_in_squad && aim.body.is_ally && aim_point == Bundle::none);
    } else {
      return true;
    }
  }

  /// The skill's range, and how far from the start a position can lie.
  [[nodiscard]] WITS_INLINE float read_range() const {
    if constexpr (Rules::has_map) {
      return static_cast<float>(fact::range(skill_));
    } else {
      return 0;
    }
  }
  [[nodiscard]] WITS_INLINE float read_stride() const {
    if constexpr (Rules::has_map) {
      return table_.positions.template whole_region<float>().radius;
    } else {
      return 0;
    }
  }

  [[nodiscard]] WITS_INLINE bool is_overlooked([[maybe_unused]] const Aim<Game>& aim) {
    if constexpr (Evaluator::may_lapse) {
      if (aim.body.is_foe && table_.lapses.overlook(aim.index)) {
        if (!noticed_foe_) {
          noticed_foe_ = detail::noticed_foe(turn_, table_.lapses, [this](std::size_t index) {
            return may_target(index) && targeting_.allows(skill_, index);
          });
        }
        return aim.index != noticed_foe_;
      }
    }
    return false;
  }

  WITS_INLINE bool is_worth_aiming(const Aim<Game>& aim, std::uint32_t aim_point = Bundle::none) {
    const bool in_reach = is_in_reach(aim, aim_point);
    NoTracer silent;
    if (in_reach && targeting_.allows(skill_, aim.index) && !is_overlooked(aim) &&
        evaluator_.allows_aim(aim, silent)) {
      return true;
    }
    if constexpr (Tracing<Tracer>) {
      const auto target = static_cast<std::uint32_t>(aim.index);
      tracer_.option(
          detail::traced_aim(skill_, {skill_index_, target, aim_point, aim.point, range_}));
      if (!targeting_.allows(skill_, aim.index)) {
        tracer_.vetoed(targeting_.is_drawn_from(aim.index) ? "Taunted" : "BehindFrontRow");
      } else if (in_reach && is_overlooked(aim)) {
        tracer_.vetoed("Overlooked");
      } else if (!in_reach || evaluator_.allows_aim(aim, tracer_)) {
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
  Targeting<AnyTurn> targeting_{turn_, turn_.actor_index};
  float range_ = read_range();
  float stride_ = read_stride();
  float extent_ = infinity; ///< How far from the start its area can lie.
  unsigned targeted_ = 0;
  /// What all the skill's pairs have in common. As a local, g++ would rebuild it for each copy.
  SkillTarget& shared_ = table_.next_pair = {
      .skill = skill_index_,
      .range = range_,
      .least_range = larger(0, fact::least_range.value_or(0.F, skill_)),
      .at_self = false,
      .needs_sight = Rules::has_map && fact::needs_sight.value_or(false, skill_),
      .is_blockable = Rules::has_map && fact::blockable.value_or(false, skill_),
      .may_move_on = may_move_on()};
  std::optional<std::size_t> noticed_foe_;
  bool is_area_ = false;
  bool can_touch_caster_ = false;
  bool touches_caster_ = false;
  std::uint32_t answering_ = 0; ///< The units that may answer the actor.
  SkillTarget* pairs_ = table_.pairs + table_.bounds.size;
  std::size_t pair_count_ = 0;
};

template <class Table, class Evaluator, class Tracer>
WITS_DETAIL_KEEP_APART void build_pairs(Table& table, const Evaluator& evaluator, std::size_t skill,
                                        Tracer& tracer) {
  if (kit::is_present(table.turn.skills[skill])) {
    PairBuilder<Table, Evaluator, Tracer>{table, evaluator, skill, tracer}.run();
  }
}

/// With chances by place, g++ would leave the game's `simulate` a call, which costs a tenth of the
/// decision. Aims at the ground are too much code to flatten with it.
template <class Table, class Evaluator>
  requires(Table::Rules::Outcomes::chance_by_place && !Table::Rules::AimPoints::has_points)
WITS_DETAIL_KERNEL WITS_DETAIL_KEEP_APART void build_pairs(Table& table, const Evaluator& evaluator,
                                                           std::size_t skill, NoTracer& tracer) {
  if (kit::is_present(table.turn.skills[skill])) {
    PairBuilder<Table, Evaluator, NoTracer>{table, evaluator, skill, tracer}.run();
  }
}

} // namespace wits::tactician::detail
