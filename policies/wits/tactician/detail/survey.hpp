// Turns a skill into leads, doing once all that does not depend on where the actor stands.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/board.hpp>
#include <wits/tactician/detail/lead.hpp>
#include <wits/tactician/touch.hpp>
#include <wits/tactician/turn.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::detail {

template <class Width, class Game, class Judge, class Shape, class Tracer>
class Survey {
  using Real = typename Width::Real;
  using Turn = tactician::Turn<Game>;
  static constexpr bool is_area = AreaShape<Shape>;
  static constexpr Anchor anchor = anchor_of<Shape>;

public:
  Survey(Board<Width, Game>& board, Judge& judge, std::size_t skill_index,
         const typename Turn::Skill& skill, const Shape& shape, Tracer& tracer)
      : board_{board}, turn_{board.turn}, judge_{judge}, skill_{skill}, shape_{shape},
        tracer_{tracer}, skill_index_{static_cast<std::uint32_t>(skill_index)},
        victims_{board.victims + skill_index * turn_.bodies.size()} {}

  WITS_FLATTEN void run() {
    simulate();
    const std::span<Lead> leads = open_leads();
    judge_.rate_aims(
        tactician::Candidates<Game>{turn_, skill_, {board_.unit_list, candidate_count_}}, leads,
        tracer_);
    if constexpr (is_area) {
      settle_areas(leads);
    } else {
      for (Lead& lead : leads) {
        lead.settled = lead.unsettled.front().value;
        lead.unsettled = {};
        board_.add(lead, lead.settled);
      }
    }
  }

private:
  [[nodiscard]] WITS_INLINE bool may_target(std::size_t index) const {
    if constexpr (anchor == Anchor::caster) {
      return index == turn_.actor_index;
    } else {
      const tactician::Body& body = turn_.bodies[index];
      if (index == turn_.actor_index) {
        return targets_.self;
      }
      if (body.is_alive) {
        return body.is_ally ? targets_.allies : targets_.foes;
      }
      return targets_.fallen && (body.is_ally ? targets_.allies || !targets_.foes : targets_.foes);
    }
  }

  /// Finds the victims and the candidates. The caster, if a victim, is kept in the last place.
  void simulate() {
    std::uint32_t next = 0;
    for (const auto& unit : turn_.units) {
      const std::uint32_t index = next++;
      const bool is_target = may_target(index);
      if (!is_area && !is_target) {
        continue;
      }
      const tactician::Body& body = turn_.bodies[index];
      const auto& effect = fact::simulate(turn_.scene, turn_.actor, skill_, unit);
      if (!detail::changes(effect, unit, body.is_alive)) {
        continue;
      }
      board_.unit_list[candidate_count_] = index;
      candidate_count_ += is_target ? 1 : 0;

      const bool is_caster = is_area && index == turn_.actor_index;
      if (is_caster && !can_touch_caster<Shape>(targets_)) {
        continue;
      }
      Victim& victim = victims_[is_caster ? turn_.bodies.size() - 1 : victim_count_++];
      caster_ = is_caster ? &victim : caster_;
      victim = {{body.position, body.radius}, 0, index};
      if constexpr (Tracing<Tracer>) {
        tracer_.option(tactician::TracedHit{skill_index_, index});
      }
      judge_.rate_hit(tactician::Hit<Game>{turn_, skill_, unit, effect, body, index}, victim,
                      tracer_);
      if constexpr (Tracing<Tracer>) {
        tracer_.scored(victim.value);
      }
    }
  }

  /// An area may be aimed at a unit that it would not change; a single target must be a victim.
  std::span<Lead> open_leads() {
    Lead* const first = board_.leads + board_.lead_count;
    std::size_t count = 0;
    const auto open = [&](std::uint32_t index, std::span<const Victim> victims) {
      if (is_worth_aiming_at(index)) {
        const bool at_self = index == turn_.actor_index;
        first[count++] = {.skill = skill_index_,
                          .target = index,
                          .aim = turn_.bodies[index].position,
                          .range = range_,
                          .unsettled = victims,
                          .caster = caster_,
                          .always_changes = !is_area,
                          .at_self = at_self,
                          .needs_sight = !at_self && fact::needs_sight.value_or(false, skill_)};
      }
    };
    if constexpr (is_area) {
      for (std::uint32_t index = 0; index < turn_.bodies.size(); ++index) {
        if (may_target(index)) {
          open(index, {victims_, victim_count_});
        }
      }
    } else {
      for (const Victim& victim : std::span{victims_, victim_count_}) {
        open(victim.unit, {&victim, 1});
      }
    }
    return {first, count};
  }

  bool is_worth_aiming_at(std::uint32_t index) {
    const tactician::Body& body = turn_.bodies[index];
    const bool in_reach = within(turn_.start, body.position,
                                 turn_.move_radius * 1.0001F + range_ + board_.field.slack);
    const auto& unit = turn_.units[index];
    const tactician::Aim<Game> aim{turn_, skill_, unit, body, index};
    NoTracer silent;
    if (in_reach && judge_.allows(aim, silent)) {
      return true;
    }
    if constexpr (Tracing<Tracer>) {
      tracer_.option(tactician::TracedAim{skill_index_, index});
      if (!in_reach || judge_.allows(aim, tracer_)) {
        tracer_.vetoed("OutOfRange");
      }
    }
    return false;
  }

  void settle_areas(std::span<Lead> leads) {
    if constexpr (anchor == Anchor::target) {
      for (std::size_t first = 0; first < leads.size(); first += Width::count) {
        settle_round_targets(
            leads.subspan(first, std::min<std::size_t>(Width::count, leads.size() - first)));
      }
    }
    float at_most = 0;
    for (const Victim& victim : std::span{victims_, victim_count_}) {
      at_most += larger(0, victim.value);
    }
    for (Lead& lead : leads) {
      board_.add(lead, (lead.unsettled.empty() ? lead.settled : at_most) +
                           (caster_ != nullptr ? larger(0, caster_->value) : 0));
    }
  }

  /// An area round another unit touches the same others from anywhere. Each lane takes one target.
  void settle_round_targets(std::span<Lead> leads) {
    std::array<float, Width::count> x{};
    std::array<float, Width::count> y{};
    for (std::size_t lane = 0; lane < leads.size(); ++lane) {
      x[lane] = leads[lane].aim.x;
      y[lane] = leads[lane].aim.y;
    }
    const Point<Real> aim{load_lanes<Real>(x.data()), load_lanes<Real>(y.data())};
    const auto touches = shape_.area(aim, aim, range_);
    Action<Real> action{0.F, false};
    for (const Victim& victim : std::span{victims_, victim_count_}) {
      action.add(touches(Disc<Real>{victim.body.centre, victim.body.radius}), victim.value);
    }
    store_lanes(action.value, x.data());
    for (std::size_t lane = 0; lane < leads.size(); ++lane) {
      if (!leads[lane].at_self) {
        leads[lane].settled = x[lane];
        leads[lane].unsettled = {};
        leads[lane].always_changes = (lane_bits(action.changes) >> lane & 1U) != 0;
      }
    }
  }

  Board<Width, Game>& board_;
  const Turn& turn_;
  Judge& judge_;
  const typename Turn::Skill& skill_;
  const Shape& shape_;
  Tracer& tracer_;
  std::uint32_t skill_index_;
  Targets targets_ = fact::targets(skill_);
  float range_ = static_cast<float>(fact::range(skill_));
  Victim* victims_;
  const Victim* caster_ = nullptr;
  std::size_t victim_count_ = 0;
  std::size_t candidate_count_ = 0;
};

} // namespace wits::detail
