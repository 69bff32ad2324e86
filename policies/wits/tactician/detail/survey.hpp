// Turns a skill into leads, doing once all that does not depend on where the actor stands.
#pragma once

#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/area_leads.hpp>
#include <wits/tactician/detail/board.hpp>
#include <wits/tactician/touch.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>

namespace wits::detail {

/// From the lowest bit: fallen foes, fallen allies, living foes, living allies, and the caster.
WITS_INLINE unsigned kinds_targeted(Targets targets, bool is_aimed) {
  const unsigned fallen = 1U * targets.foes | 2U * (targets.allies || !targets.foes);
  const unsigned living = 4U * targets.foes | 8U * targets.allies;
  return is_aimed ? (targets.fallen ? fallen : 0) | living | 16U * targets.self : 16U;
}

template <class Width, class Game, class Judge, class Tracer>
class Survey {
  using Turn = tactician::Turn<Game>;

public:
  WITS_INLINE Survey(Board<Width, Game>& board, Judge& judge, std::size_t skill, Tracer& tracer)
      : board_{board}, judge_{judge}, tracer_{tracer},
        skill_index_{static_cast<std::uint32_t>(skill)} {
    visit_shape_of(skill_, [this]<class Shape>(const Shape& shape) WITS_INLINE_LAMBDA {
      is_area_ = AreaShape<Shape>;
      targeted_ = kinds_targeted(fact::targets(skill_), anchor_of<Shape> != Anchor::caster);
      can_touch_caster_ = can_touch_caster<Shape>(fact::targets(skill_));
      if constexpr (requires { shape.extent(range_); }) {
        extent_ = stride_ + shape.extent(range_) * 1.0001F;
      }
    });
  }

  WITS_INLINE void run() {
    const std::span<const std::uint32_t> candidates = is_area_ ? rate_area() : rate_single();
    const std::span<Lead> leads{leads_, lead_count_};
    judge_.rate_aims(tactician::Candidates<Game>{turn_, skill_, candidates}, leads, tracer_);
    if (is_area_) {
      detail::add_area_leads(board_, leads, skill_index_, touches_caster_);
    } else {
      board_.add(leads, [](const Lead& lead) { return lead.others; });
    }
  }

private:
  /// A single target must be changed.
  WITS_INLINE std::span<const std::uint32_t> rate_single() {
    std::uint32_t* candidate = board_.unit_list;
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      const tactician::Body& body = bodies_[index];
      if (may_target(body, index)) {
        const auto& effect = fact::simulate(turn_.scene, turn_.actor, skill_, unit);
        if (detail::changes(effect, unit, body.is_alive)) {
          if (is_worth_aiming({turn_, skill_, unit, body, index})) {
            rate({turn_, skill_, unit, effect, body, index}, leads_[lead_count_].others);
            add_lead(body, index, true);
          }
          *candidate++ = index;
        }
      }
      ++index;
    }
    return {board_.unit_list, candidate};
  }

  /// An area may be aimed at a unit that it would not change.
  WITS_INLINE void aim_area() {
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      const tactician::Body& body = bodies_[index];
      if (may_target(body, index) && is_worth_aiming({turn_, skill_, unit, body, index})) {
        add_lead(body, index, false);
      }
      ++index;
    }
  }

  WITS_INLINE std::span<const std::uint32_t> rate_area() {
    const std::size_t units = turn_.units.size();
    Victims<Width>& victims = *::new (board_.victims + skill_index_) Victims<Width>{
        board_.victim_numbers + skill_index_ * Victims<Width>::floats_for(units), units};
    std::uint32_t* candidate = board_.unit_list;
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      const tactician::Body& body = bodies_[index];
      const bool is_caster = index == turn_.actor_index;
      const bool may_be_touched =
          is_caster ? can_touch_caster_ : within(turn_.start, body.position, extent_ + body.radius);
      if (may_be_touched || may_target(body, index)) {
        const auto& effect = fact::simulate(turn_.scene, turn_.actor, skill_, unit);
        if (detail::changes(effect, unit, body.is_alive)) {
          if (may_be_touched) {
            rate({turn_, skill_, unit, effect, body, index},
                 is_caster ? victims.caster.value : victims.values[victims.bodies.size()]);
            add_victim(victims, body, is_caster);
          }
          *candidate = index;
          candidate += may_target(body, index) ? 1 : 0;
        }
      }
      ++index;
    }
    aim_area();
    return {board_.unit_list, candidate};
  }

  WITS_INLINE void add_victim(Victims<Width>& victims, const tactician::Body& body,
                              bool is_caster) {
    if (is_caster) {
      victims.caster.body = {body.position, body.radius};
      touches_caster_ = true;
    } else {
      victims.bodies.add({body.position, body.radius});
    }
  }

  [[nodiscard]] WITS_INLINE bool may_target(const tactician::Body& body, std::size_t index) const {
    const unsigned kind = index == turn_.actor_index ? 4U : 2U * body.is_alive + body.is_ally;
    return (targeted_ >> kind & 1U) != 0;
  }

  WITS_INLINE void rate(const tactician::Hit<Game>& hit, float& value) {
    if constexpr (Tracing<Tracer>) {
      tracer_.option(tactician::TracedHit{skill_index_, static_cast<std::uint32_t>(hit.index)});
    }
    judge_.rate_hit(hit, value, tracer_);
    if constexpr (Tracing<Tracer>) {
      tracer_.scored(value);
    }
  }

  WITS_INLINE void add_lead(const tactician::Body& body, std::uint32_t index, bool is_settled) {
    Lead& lead = leads_[lead_count_++];
    lead.skill = skill_index_;
    lead.target = index;
    lead.aim = body.position;
    lead.range = range_;
    lead.is_settled = lead.always_changes = is_settled;
    lead.may_touch_caster = lead.has_tile_bounds = false;
    lead.at_self = index == turn_.actor_index;
    lead.needs_sight = needs_sight_ && index != turn_.actor_index;
  }

  WITS_INLINE bool is_worth_aiming(const tactician::Aim<Game>& aim) {
    const bool in_reach = within(turn_.start, aim.body.position, range_ + stride_);
    NoTracer silent;
    if (in_reach && judge_.allows(aim, silent)) {
      return true;
    }
    if constexpr (Tracing<Tracer>) {
      tracer_.option(tactician::TracedAim{skill_index_, static_cast<std::uint32_t>(aim.index)});
      if (!in_reach || judge_.allows(aim, tracer_)) {
        tracer_.vetoed("OutOfRange");
      }
    }
    return false;
  }

  Board<Width, Game>& board_;
  Judge& judge_;
  Tracer& tracer_;
  std::uint32_t skill_index_;
  const Turn& turn_ = board_.turn;
  const tactician::Body* bodies_ = turn_.bodies.data();
  decltype(turn_.skills[0]) skill_ = turn_.skills[skill_index_];
  float range_ = static_cast<float>(fact::range(skill_));
  float stride_ = board_.field.template whole_disc<float>().radius;
  float extent_ = infinity; ///< How far from the start its area can lie.
  unsigned targeted_ = 0;
  bool needs_sight_ = fact::needs_sight.value_or(false, skill_);
  bool is_area_ = false;
  bool can_touch_caster_ = false;
  bool touches_caster_ = false;
  Lead* leads_ = board_.leads + board_.bounds.size;
  std::size_t lead_count_ = 0;
};

template <class Width, class Game, class Judge, class Tracer>
WITS_NOINLINE void survey(Board<Width, Game>& board, Judge& judge, std::size_t skill,
                          Tracer& tracer) {
  Survey<Width, Game, Judge, Tracer>{board, judge, skill, tracer}.run();
}

} // namespace wits::detail
