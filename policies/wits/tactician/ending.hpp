// The policies that see to it that a fight ends.
#pragma once

#include <wits/tactician/action.hpp>
#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/scoring/expected.hpp>

#include <cstddef>

namespace wits {

/// The allies' full health, shared among the foes that are left, for each that the effect fells if
/// this turn could fell them all. So a unit does not heal or prepare when it could win.
struct ActionWin {
  template <class AnyHit>
  static float action(const AnyHit& hit) {
    namespace detail = tactician::detail;
    if (!hit.body.is_foe || !hit.body.is_alive || detail::stands_after(hit)) {
      return 0;
    }
    const auto& turn = hit.turn;
    float foes = 1;
    std::size_t blows = 1;
    for (std::size_t index = 0; index < turn.bodies.size(); ++index) {
      if (index == hit.index || !turn.bodies[index].is_foe ||
          !(fact::health(turn.units[index]) > 0)) {
        continue;
      }
      ++foes;
      if (!(is_area(hit.skill) && could_fell(turn, hit.skill, index)) &&
          !(++blows <= detail::RulesOf<decltype(turn)>::Kind::horizon && any_fells(turn, index))) {
        return 0;
      }
    }
    float at_stake = 0;
    for (std::size_t index = 0; index < turn.bodies.size(); ++index) {
      if (turn.bodies[index].is_ally) {
        const auto& ally = turn.units[index];
        at_stake +=
            larger(0, fact::max_health.value_or(static_cast<float>(fact::health(ally)), ally));
      }
    }
    return at_stake / foes;
  }

private:
  static bool is_area(const auto& skill) {
    namespace detail = tactician::detail;
    bool has_area = false;
    detail::visit_shape_of<detail::OpenGround>(
        skill, [&]<class Shape>(const Shape&) { has_area = detail::AreaShape<Shape>; });
    return has_area;
  }

  /// A scene that simulates only from a place cannot tell.
  template <class AnyTurn>
  static bool could_fell([[maybe_unused]] const AnyTurn& turn, [[maybe_unused]] const auto& skill,
                         [[maybe_unused]] std::size_t index) {
    using Unit = typename AnyTurn::Unit;
    if constexpr (fact::simulate
                      .known<typename AnyTurn::Scene, Unit, typename AnyTurn::Skill, Unit>) {
      const auto& unit = turn.units[index];
      const auto is_fatal = [&](const auto& outcome) {
        return only_if(
            tactician::detail::damage_of(outcome) >= static_cast<float>(fact::health(unit)), 1);
      };
      return turn.bodies[index].is_alive &&
             tactician::detail::expected_of(turn, turn.actor, skill, unit, is_fatal) > 0;
    } else {
      return false;
    }
  }

  static bool any_fells(const auto& turn, std::size_t index) {
    bool fells = false;
    for (const auto& skill : turn.skills) {
      fells = fells ||
              (kit::is_present(skill) && Targets{fact::targets(skill)}.foes &&
               tactician::detail::can_use(turn.actor, skill) && could_fell(turn, skill, index));
    }
    return fells;
  }
};

/// Vetoes a free heal, shield or stun that buys no more than the turn that it takes, when no ally
/// is left to attack meanwhile or the fight has stalled. It could be repeated for ever.
struct NeverStall : tactician::detail::ReadsOutlook {
  static bool allows_aim(const auto& aim) {
    namespace detail = tactician::detail;
    const auto& turn = aim.turn;
    const detail::Prospect& own = turn.outlook.units[turn.actor_index];
    if (!(own.attack > 0) || !is_free(aim.skill) || (!turn.has_stalled && gains_by_delay(turn))) {
      return true;
    }
    auto&& simulated = fact::simulate(turn.scene, turn.actor, aim.skill, aim.unit);
    bool only_delays = false;
    bool does_more = false;
    detail::for_each_listed(simulated, [&](std::size_t /*number*/, const auto& effect) {
      detail::StatusTurn added;
      float shield = 0;
      for (int step = 0; step < detail::most_status_turns; ++step) {
        const detail::StatusTurn next = detail::added_in(step, effect, aim.unit, 0);
        added.add(next);
        shield = larger(shield, next.shield);
      }
      const float saved = fact::healing.value_or(0.F, effect) + added.healing + shield;
      only_delays =
          only_delays || saved > 0 || added.skips > 0 || added.dealt < 0 || added.taken < 0;
      does_more = does_more || saved > own.fire || added.skips > 1 || !aim.body.is_alive ||
                  detail::damage_of(effect) + added.damage + added.late_damage > 0 ||
                  added.dealt > 0 || added.taken > 0 || fact::does_more.value_or(false, effect);
    });
    return does_more || !only_delays;
  }

private:
  static bool is_free(const auto& skill) {
    return !(fact::price.value_or(0.F, skill) > 0) && fact::uses_left.value_or(-1.F, skill) < 0 &&
           !(fact::cooldown.value_or(0.F, skill) > 0);
  }

  /// Whether an ally attacks meanwhile, or a status hurts a foe.
  static bool gains_by_delay(const auto& turn) {
    for (std::size_t index = 0; index < turn.bodies.size(); ++index) {
      const tactician::Body& body = turn.bodies[index];
      if (body.is_alive && index != turn.actor_index) {
        const auto next = tactician::detail::statuses_in(0, turn.units[index]);
        if (body.is_foe ? next.damage + next.late_damage > 0
                        : turn.outlook.units[index].attack > 0) {
          return true;
        }
      }
    }
    return false;
  }
};

} // namespace wits
