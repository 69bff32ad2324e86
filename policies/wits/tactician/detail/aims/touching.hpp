// Whom a pair touches from one position, asked one unit at a time.
#pragma once

#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/aims/skill_target.hpp>
#include <wits/tactician/detail/positions/occupancy.hpp>

#include <cstddef>

namespace wits::tactician::detail {

/// Calls `use(touches)`, where `touches(index)` says whether the pair touches a unit that is seen.
template <class AnyTurn, class Place, class Use>
void with_touch_test(const AnyTurn& turn, const SkillTarget& pair, const Standpoint<Place>& from,
                     const Use& use) {
  const auto& skill = turn.skills[pair.skill];
  using Metric = typename RulesOf<AnyTurn>::Metric;
  detail::visit_shape_of<Metric>(skill, [&]<class Shape>(const Shape& shape) {
    if constexpr (AreaShape<Shape>) {
      const Cast<typename AnyTurn::Scene, Place> cast{turn.scene, from.place, from.position,
                                                      pair.at_self ? from.position : pair.aim,
                                                      pair.target};
      const auto touches =
          detail::touch_test(shape, skill, cast, turn.bodies[turn.actor_index].radius,
                             detail::aimed_body(turn, pair).radius);
      use([&](std::size_t index) {
        const Body& body = turn.bodies[index];
        const auto ask = [&](std::size_t /*lane*/) {
          return body.is_seen && touches(turn.units[index], {body.position, body.radius},
                                         index == turn.actor_index);
        };
        if (has_own_touch<Shape> && from.index != no_index) {
          auto question = Question::about(pair, Question::touch, from.index / block_size, index);
          if (index == turn.memos.moved) {
            question.move_unit(turn.memos.moved_to);
          }
          return turn.memos.masks.among(question, bit_in_block(from.index), ask) != 0;
        }
        return ask(0);
      });
    } else {
      use([&](std::size_t index) { return index == pair.target; });
    }
  });
}

template <class AnyTurn, class Place>
bool touches(const AnyTurn& turn, const SkillTarget& pair, const Standpoint<Place>& from,
             std::size_t unit) {
  bool is_touched = false;
  detail::with_touch_test(turn, pair, from, [&](const auto& test) { is_touched = test(unit); });
  return is_touched;
}

template <class AnyTurn>
bool is_area(const AnyTurn& turn, const SkillTarget& pair) {
  bool has_area = false;
  detail::visit_shape_of<OpenGround>(
      turn.skills[pair.skill], [&]<class Shape>(const Shape&) { has_area = AreaShape<Shape>; });
  return has_area;
}

/// Calls `visit(index)` for each unit that the pair touches, in order but with the caster last.
template <class AnyTurn, class Place, class Visit>
void for_each_victim(const AnyTurn& turn, const SkillTarget& pair, const Standpoint<Place>& from,
                     const Visit& visit) {
  if (!detail::is_area(turn, pair)) {
    visit(std::size_t{pair.target});
    return;
  }
  detail::with_touch_test(turn, pair, from, [&](const auto& test) {
    for (std::size_t index = 0; index < turn.bodies.size(); ++index) {
      if (index != turn.actor_index && test(index)) {
        visit(index);
      }
    }
    if (test(turn.actor_index)) {
      visit(turn.actor_index);
    }
  });
}

} // namespace wits::tactician::detail
