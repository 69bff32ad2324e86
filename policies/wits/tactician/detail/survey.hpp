// Turns a skill into leads, doing once all that does not depend on where the actor stands.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/board.hpp>
#include <wits/tactician/touch.hpp>
#include <wits/tactician/turn.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>

namespace wits::detail {

/// An area round another unit touches the same others from anywhere. Each lane takes one lead.
template <class Width, class Shape>
WITS_FLATTEN void settle(std::span<Lead> leads, const Shape& shape,
                         std::span<const Victim> victims) {
  using Real = typename Width::Real;
  for (std::size_t first = 0; first < leads.size(); first += Width::count) {
    const std::size_t count =
        leads.size() - first < Width::count ? leads.size() - first : Width::count;
    std::array<float, Width::count> x{};
    std::array<float, Width::count> y{};
    for (std::size_t lane = 0; lane < count; ++lane) {
      x[lane] = leads[first + lane].aim.x;
      y[lane] = leads[first + lane].aim.y;
    }
    const Point<Real> aim{load_lanes<Real>(x.data()), load_lanes<Real>(y.data())};
    Action<Real> action{0.F, false};
    action.add_each(victims, shape.area(aim, aim, leads[first].range));
    store_lanes(action.value, x.data());
    for (std::size_t lane = 0; lane < count; ++lane) {
      if (Lead& lead = leads[first + lane]; !lead.at_self) {
        lead.is_settled = true;
        lead.settled = x[lane];
        lead.always_changes = (lane_bits(action.changes) >> lane & 1U) != 0;
      }
    }
  }
}

/// Puts an area skill's leads on the board, once their victims have values.
template <class Width, class Game>
void add_area_leads(Board<Width, Game>& board, std::span<Lead> leads, std::size_t skill,
                    bool touches_caster) {
  const Victims<Width>& victims = board.victims[skill];
  visit_area_of(board.turn.skills[skill], [&]<class Shape>(const Shape& shape) {
    if constexpr (anchor_of<Shape> == Anchor::target) {
      detail::settle<Width>(leads, shape, victims.all(board.victim_list));
    }
  });
  float others_at_most = 0;
  for (std::size_t index = 0; index < victims.bodies.size(); ++index) {
    others_at_most += larger(0, victims.values[index]);
  }
  for (Lead& lead : leads) {
    lead.may_touch_caster = touches_caster;
  }
  board.add(leads,
            [others_at_most, caster_at_most = larger(0, victims.caster.value)](const Lead& lead) {
              return (lead.is_settled ? lead.settled : others_at_most) + caster_at_most;
            });
}

template <class Width, class Game, class Judge, class Tracer>
class Survey {
  using Turn = tactician::Turn<Game>;

public:
  WITS_INLINE Survey(Board<Width, Game>& board, Judge& judge, std::size_t skill, Tracer& tracer)
      : board_{board}, judge_{judge}, tracer_{tracer},
        skill_index_{static_cast<std::uint32_t>(skill)} {
    visit_shape_of(skill_, [this]<class Shape>(const Shape& /*shape*/) {
      is_area_ = AreaShape<Shape>;
      blank_.is_settled = blank_.always_changes = !is_area_;
      is_aimed_ = anchor_of<Shape> != Anchor::caster;
      can_touch_caster_ = can_touch_caster<Shape>(targets_);
    });
    if (is_area_) {
      float* numbers =
          board.victim_numbers + skill * Victims<Width>::floats_for(turn_.units.size());
      ::new (board.victims + skill) Victims<Width>{numbers, turn_.units.size()};
    }
  }

  WITS_INLINE void run() {
    std::uint32_t index = 0;
    for (const auto& unit : turn_.units) {
      consider(unit, index++);
    }
    const std::span<Lead> leads{leads_, lead_count_};
    judge_.rate_aims(
        tactician::Candidates<Game>{turn_, skill_, {board_.unit_list, candidate_count_}}, leads,
        tracer_);
    if (is_area_) {
      detail::add_area_leads(board_, leads, skill_index_, touches_caster_);
    } else {
      board_.add(leads, [](const Lead& lead) { return lead.settled; });
    }
  }

private:
  [[nodiscard]] WITS_INLINE bool may_target(const tactician::Body& body, bool is_caster) const {
    if (is_caster || !is_aimed_) {
      return is_caster && (targets_.self || !is_aimed_);
    }
    if (body.is_alive) {
      return body.is_ally ? targets_.allies : targets_.foes;
    }
    return targets_.fallen && (body.is_ally ? targets_.allies || !targets_.foes : targets_.foes);
  }

  /// An area may be aimed at a unit that it would not change; a single target must be changed.
  WITS_INLINE void consider(const typename Turn::Unit& unit, std::uint32_t index) {
    const tactician::Body& body = bodies_[index];
    const bool is_caster = index == turn_.actor_index;
    const bool is_target = may_target(body, is_caster);
    if (!is_target && (!is_area_ || (is_caster && !can_touch_caster_))) {
      return;
    }
    const auto& effect = fact::simulate(turn_.scene, turn_.actor, skill_, unit);
    const bool is_changed = detail::changes(effect, unit, body.is_alive);
    board_.unit_list[candidate_count_] = index;
    candidate_count_ += is_target && is_changed ? 1 : 0;

    float* value = nullptr;
    if (is_target && (is_changed || is_area_) &&
        is_worth_aiming({turn_, skill_, unit, body, index})) {
      Lead& lead = leads_[lead_count_++] = blank_;
      lead.target = index;
      lead.aim = body.position;
      lead.at_self = is_caster;
      lead.needs_sight = blank_.needs_sight && !is_caster;
      value = &lead.settled;
    }
    if (is_area_) {
      value = is_changed ? add_victim(body, is_caster) : nullptr;
    }
    if (value != nullptr) {
      if constexpr (Tracing<Tracer>) {
        tracer_.option(tactician::TracedHit{skill_index_, index});
      }
      judge_.rate_hit(tactician::Hit<Game>{turn_, skill_, unit, effect, body, index}, *value,
                      tracer_);
      if constexpr (Tracing<Tracer>) {
        tracer_.scored(*value);
      }
    }
  }

  /// Where its action value goes, unless it cannot be touched.
  WITS_INLINE float* add_victim(const tactician::Body& body, bool is_caster) {
    Victims<Width>& victims = board_.victims[skill_index_];
    if (!is_caster) {
      return victims.values + victims.bodies.add({body.position, body.radius});
    }
    touches_caster_ = can_touch_caster_;
    victims.caster.body = {body.position, body.radius};
    return touches_caster_ ? &victims.caster.value : nullptr;
  }

  WITS_INLINE bool is_worth_aiming(const tactician::Aim<Game>& aim) {
    const bool in_reach = within(turn_.start, aim.body.position, reach_);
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
  Targets targets_ = fact::targets(skill_);
  Lead blank_{.skill = skill_index_,
              .range = static_cast<float>(fact::range(skill_)),
              .needs_sight = fact::needs_sight.value_or(false, skill_)};
  float reach_ = blank_.range + board_.field.template whole_disc<float>().radius;
  bool is_area_ = false;
  bool is_aimed_ = true;
  bool can_touch_caster_ = false;
  bool touches_caster_ = false;
  Lead* leads_ = board_.leads + board_.bounds.size;
  std::size_t lead_count_ = 0;
  std::size_t candidate_count_ = 0;
};

template <class Width, class Game, class Judge, class Tracer>
void survey(Board<Width, Game>& board, Judge& judge, std::size_t skill, Tracer& tracer) {
  Survey<Width, Game, Judge, Tracer>{board, judge, skill, tracer}.run();
}

} // namespace wits::detail
