// Tells a tracer what the board knows of a place: its route, and the foes that see it.
#pragma once

#include <wits/board/cover.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/tactician/detail/board/survey.hpp>
#include <wits/tactician/traced.hpp>

#include <cstddef>
#include <cstdint>

namespace wits::tactician::detail {

/// The foes that react to the step which is so many from the end of a way.
template <class Survey>
void trace_reactions(const Survey& survey, std::uint32_t way, std::size_t from_end, auto& tracer) {
  const auto& ways = survey.walk.ways;
  for (; from_end > 0; --from_end) {
    way = ways[way].before;
  }
  const board::detail::Reactions drawn = ways[way].drawn & ~ways[ways[way].before].drawn;
  const auto reactions = survey.pieces.reactions.list();
  for (std::size_t index = 0; index < reactions.size(); ++index) {
    for (const Foe& foe : survey.pieces.foes.list()) {
      if ((drawn >> index & 1U) != 0 && foe.body.cell == reactions[index].foe.cell) {
        tracer.note(TracedReaction{foe.unit});
      }
    }
  }
}

template <class Survey>
void trace_place(const PlaceOf<Survey>& place, auto& tracer) {
  using Cells = typename Survey::Cells;
  const Survey& survey = *place.survey;
  const auto note_goal = [&](board::Cell cell) {
    tracer.note(TracedGoal{detail::middle_of<Cells>({cell})});
  };
  if constexpr (Survey::has_goal_field) { // A field does not list its goals.
    if (place.goal_distance() == 0) {
      note_goal(place.cell);
    }
  } else if (place.is_start()) {
    survey.for_each_goal(note_goal);
  }

  const auto route = survey.route(place);
  for (std::size_t step = 0; step < route.size(); ++step) {
    tracer.note(TracedWaypoint{detail::middle_of<Cells>(survey.pieces.own.at(route[step]))});
    if (place.way != board::detail::Way::none) {
      detail::trace_reactions(survey, place.way, route.size() - 1 - step, tracer);
    }
  }

  const board::Body body = survey.body(place.index);
  for (const Foe& foe : survey.pieces.foes.list()) {
    if (board::sees(survey.map, body, foe.body)) {
      const board::Cover cover = board::cover(survey.map, body, foe.body);
      tracer.note(TracedSighting{foe.unit, static_cast<std::uint8_t>(cover)});
    }
  }
}

} // namespace wits::tactician::detail
