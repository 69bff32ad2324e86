// The ground that the foes could strike on their next turn, if nothing were in their way.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/scoring/expected.hpp>

#include <cstddef>
#include <span>

namespace wits::tactician::detail {

/// Calls `visit(skill, damage)` for each of a unit's skills that it could use on foes, with its
/// damage to the actor.
template <class AnyTurn, class Visit>
void for_each_attack(const AnyTurn& turn, const typename AnyTurn::Unit& unit,
                     std::size_t unit_index, const Visit& visit) {
  std::size_t index = 0;
  for (const auto& skill : Options{fact::skills(unit)}) {
    if (kit::is_present(skill) && Targets{fact::targets(skill)}.foes &&
        detail::can_use(unit, skill)) {
      const auto ask = [&] {
        return detail::expected_damage(turn, unit, skill, turn.actor, index);
      };
      visit(skill, index < block_size ? turn.memos.threats.recall(unit_index, index, ask) : ask());
    }
    ++index;
  }
}

/// How far a unit can walk on its next turn and still act, in the unit of a range.
template <class AnyTurn>
float walk_of(const typename AnyTurn::Unit& unit) {
  if constexpr (SurveyedPlace<typename RulesOf<AnyTurn>::Place>) {
    return detail::next_walk_of(unit);
  } else {
    return static_cast<float>(fact::move_radius(unit));
  }
}

/// One skill of one foe.
struct ThreatZone {
  Vec2 centre;
  float reach;
  float extra_cells; ///< Of the foe and the actor.
  float damage;
  float blast;        ///< The radius of its circle, if it has one, or else below 0.
  bool lands_between; ///< Whether that circle need not lie round a victim.
  bool must_be_crossed;
  bool is_last_of_foe;
};

template <class Metric>
class ThreatZones {
public:
  template <class AnyTurn>
  ThreatZones(const AnyTurn& turn, Scratch& scratch)
      : bodies_{turn.bodies}, actor_{turn.actor_index} {
    if (!turn.has_stalled) {
      list(turn, scratch);
      mark_those_to_cross(turn);
    }
  }

  /// The sum over the foes of the best skill that covers a position.
  template <class Real>
  [[nodiscard]] WITS_INLINE Real on_actor(const Point<Real>& position) const {
    return sum<Real>([&](const ThreatZone& zone) WITS_INLINE_LAMBDA {
      return only_if(covers(zone, position), Real{zone.damage});
    });
  }

  /// The same, with the allies that a blast would catch too, and with every zone that must be
  /// crossed.
  template <class Real>
  [[nodiscard]] WITS_INLINE Real on_side(const Point<Real>& position) const {
    return sum<Real>([&](const ThreatZone& zone) WITS_INLINE_LAMBDA {
      const Real damage =
          zone.blast < 0 ? Real{zone.damage} : zone.damage * (1.F + allies_caught(zone, position));
      return zone.must_be_crossed ? damage : only_if(covers(zone, position), damage);
    });
  }

private:
  template <class Real>
  WITS_INLINE Real sum(const auto& damage_of) const {
    Real total{0.F};
    Real from_one_foe{0.F};
    for (const ThreatZone& zone : zones_) {
      from_one_foe = larger(from_one_foe, damage_of(zone));
      if (zone.is_last_of_foe) {
        total += from_one_foe;
        from_one_foe = 0.F;
      }
    }
    return total;
  }

  WITS_INLINE static auto covers(const ThreatZone& zone, const auto& position) {
    return Metric::at_most(position, zone.centre, zone.reach, zone.extra_cells);
  }

  /// An ally counts half if only a blast between the two would catch both.
  template <class Real>
  WITS_INLINE Real allies_caught(const ThreatZone& zone, const Point<Real>& position) const {
    Real count{0.F};
    const Body& own = bodies_[actor_];
    for (const Body& ally : bodies_) {
      if (ally.is_ally && ally.is_alive && &ally != &own) {
        const float girth = only_if(Metric::layout == Layout::open_ground, 1);
        const float extra =
            Metric::Bodies::extra_cells(own.radius) + Metric::Bodies::extra_cells(ally.radius);
        const float near_by = zone.blast + girth * larger(own.radius, ally.radius);
        const float far_off =
            zone.lands_between ? 2 * zone.blast + girth * (own.radius + ally.radius) : near_by;
        count += only_if(Metric::at_most(position, ally.position, near_by, extra), Real{0.5F}) +
                 only_if(Metric::at_most(position, ally.position, far_off, extra), Real{0.5F});
      }
    }
    return count;
  }

  [[nodiscard]] float extra_cells_to(const Body& body) const {
    return Metric::Bodies::extra_cells(body.radius) +
           Metric::Bodies::extra_cells(bodies_[actor_].radius);
  }

  void for_each_living(const auto& turn, bool Body::* side, const auto& visit) const {
    std::size_t index = 0;
    for (const auto& unit : turn.units) {
      if (bodies_[index].is_alive && bodies_[index].*side) {
        visit(unit, index);
      }
      ++index;
    }
  }

  template <class AnyTurn>
  void list(const AnyTurn& turn, Scratch& scratch) {
    std::size_t most = 0;
    for_each_living(turn, &Body::is_foe, [&](const auto& foe, std::size_t /*index*/) {
      most += Options{fact::skills(foe)}.size();
    });
    const std::span<ThreatZone> room = scratch.take<ThreatZone>(most);
    std::size_t count = 0;
    for_each_living(turn, &Body::is_foe, [&](const auto& foe, std::size_t index) {
      detail::for_each_attack(turn, foe, index, [&](const auto& skill, float damage) {
        if (damage > 0 && count < room.size()) {
          ThreatZone& zone =
              room[count++] = {bodies_[index].position,
                               detail::walk_of<AnyTurn>(foe) + detail::farthest_harm_of(skill),
                               extra_cells_to(bodies_[index]),
                               damage,
                               -1,
                               false,
                               false,
                               false};
          detail::visit_shape_of<OpenGround>(skill, [&]<class Shape>(const Shape& shape) {
            if constexpr (is_circle<Shape>) {
              zone.blast = larger(0, shape.radius);
              zone.lands_between =
                  Shape::anchor == Anchor::caster || fact::aims_at_ground.value_or(true, skill);
            }
          });
        }
      });
      if (count > 0) {
        room[count - 1].is_last_of_foe = true;
      }
    });
    zones_ = room.first(count);
  }

  /// A zone must be crossed if it holds the farthest point from which the actor could move and
  /// strike the nearest foe. To keep out of it would be never to fight.
  template <class AnyTurn>
  void mark_those_to_cross(const AnyTurn& turn) {
    std::size_t nearest = no_index;
    float gap = infinity;
    for_each_living(turn, &Body::is_foe, [&](const auto& /*foe*/, std::size_t index) {
      const float apart =
          Metric::length(turn.start, bodies_[index].position, extra_cells_to(bodies_[index]));
      nearest = apart < gap ? index : nearest;
      gap = smaller(gap, apart);
    });
    if (zones_.empty() || nearest == no_index || !(gap > 0)) {
      return;
    }
    float reach = -infinity;
    for_each_blow(turn, turn.actor, nearest, [&](const auto& skill, float /*damage*/) {
      reach = larger(reach, detail::walk_of<AnyTurn>(turn.actor) + detail::farthest_harm_of(skill));
    });
    if (!is_finite(reach)) {
      return;
    }
    // A foe with just the actor's reach is still worth waiting for.
    const float beyond = Metric::layout == Layout::open_ground ? 1.001F * reach : reach + 1;
    const Vec2 foe = bodies_[nearest].position;
    const float overhang = extra_cells_to(bodies_[nearest]) / 2;
    const Vec2 point = foe + (turn.start - foe) * ((beyond + overhang) / (gap + overhang));
    bool is_any = false;
    for (const ThreatZone& zone : zones_) {
      is_any = is_any || covers(zone, point);
    }
    if (is_any && !is_outmatched(turn, nearest)) {
      for (ThreatZone& zone : zones_) {
        zone.must_be_crossed = covers(zone, point);
      }
    }
  }

  /// Calls `visit(skill, damage)` for each of a unit's skills that would hurt a foe.
  static void for_each_blow(const auto& turn, const auto& unit, std::size_t foe,
                            const auto& visit) {
    for (const auto& skill : Options{fact::skills(unit)}) {
      if (kit::is_present(skill) && Targets{fact::targets(skill)}.foes &&
          detail::can_use(unit, skill)) {
        if (const float damage = detail::expected_damage(turn, unit, skill, turn.units[foe]);
            damage > 0) {
          visit(skill, damage);
        }
      }
    }
  }

  /// By Lanchester's square law, whether the foes are more than twice as strong as the allies.
  [[nodiscard]] bool is_outmatched(const auto& turn, std::size_t nearest) const {
    float health = 0;
    float damage = 0;
    for_each_living(turn, &Body::is_ally, [&](const auto& ally, std::size_t /*index*/) {
      float most = 0;
      for_each_blow(turn, ally, nearest,
                    [&](const auto& /*skill*/, float one) { most = larger(most, one); });
      health += static_cast<float>(fact::health(ally));
      damage += most;
    });
    float foe_health = 0;
    for_each_living(turn, &Body::is_foe, [&](const auto& foe, std::size_t /*index*/) {
      foe_health += static_cast<float>(fact::health(foe));
    });
    const auto foe_damage = sum<float>([](const ThreatZone& zone) { return zone.damage; });
    return foe_health * foe_damage > 2 * health * damage;
  }

  std::span<const Body> bodies_;
  std::size_t actor_;
  std::span<ThreatZone> zones_;
};

} // namespace wits::tactician::detail
