// The facts of each place that come from distance fields: goals, the search, and the foes'
// approach.
#pragma once

#include <wits/board/distances.hpp>
#include <wits/tactician/detail/board/lines_of_fire.hpp>
#include <wits/tactician/detail/quarry.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <type_traits>

namespace wits::tactician::detail {

/// A board::Cell as it is, or else the cell under a point or under a thing's position.
template <class Cells, class Thing>
WITS_INLINE board::Cell cell_of(const Thing& thing) {
  if constexpr (std::is_convertible_v<Thing, board::Cell>) {
    return thing;
  } else {
    const Vec2 point = detail::point_of(thing);
    return Cells::cell_at(point.x, point.y);
  }
}

template <class Cells>
void for_each_cell_in(auto&& things, const auto& visit) {
  for (const auto& thing : things) {
    if (kit::is_present(thing)) {
      visit(detail::cell_of<Cells>(kit::pointee(thing)));
    }
  }
}

/// Calls `use(field)` with the field to the cells that `for_each(visit)` visits, if there are any.
template <class Survey>
void with_field(const Survey& survey, const board::Body& walker, const auto& for_each,
                const auto& use) {
  Scratch work{survey.work};
  std::size_t count = 0;
  for_each([&](board::Cell /*cell*/) { ++count; });
  Filled<board::Cell> cells{work, count};
  if (count > 0 && work.status()) {
    for_each([&](board::Cell cell) { cells.add(cell); });
    if (const auto field = board::distances(survey.map, cells.list(), walker, work)) {
      use(*field);
    }
  }
}

template <class Survey>
void read_field(const Survey& survey, const auto& field, float* walks) {
  for (std::size_t index = 0; index < survey.count; ++index) {
    walks[index] = field.at(survey.places[index].cell);
  }
}

template <class Survey>
void find_walks(const Survey& survey, float* walks, const auto& for_each) {
  std::fill_n(walks, survey.count, infinity);
  detail::with_field(survey, survey.pieces.own, for_each, [&](const board::Distances& field) {
    detail::read_field(survey, field, walks);
  });
}

template <class Survey>
void find_goal_distances(const Survey& survey, float* walks) {
  if constexpr (Survey::has_goal_field) {
    detail::read_field(survey, fact::goals(survey.scene, survey.actor()), walks);
  } else {
    detail::find_walks(survey, walks, [&](const auto& visit) { survey.for_each_goal(visit); });
  }
}

template <class Survey>
void find_foe_distances(const Survey& survey, float* walks) {
  detail::find_walks(survey, walks, [&](const auto& visit) {
    for (const Foe& foe : survey.pieces.foes.list()) {
      foe.body.for_each_cell(visit);
    }
  });
}

template <class Survey>
void find_quarry_distances(const Survey& survey, bool has_stalled, float* walks) {
  const board::Body& own = survey.pieces.own;
  const auto for_each_foe = [&](const auto& visit) {
    using Cells = typename Survey::Cells;
    for (const Foe& foe : survey.pieces.foes.list()) {
      visit(foe, foe.walk,
            Survey::Metric::length(detail::middle_of<Cells>(own),
                                   detail::middle_of<Cells>(foe.body),
                                   static_cast<float>(foe.body.size + own.size - 2)));
    }
  };
  detail::find_walks(survey, walks, [&](const auto& visit) {
    detail::for_each_quarry(survey.actor(), detail::next_walk_of(survey.actor()), has_stalled,
                            for_each_foe, [&](const Foe& foe) { foe.body.for_each_cell(visit); });
  });
}

/// To where a foe was last seen, or else to ground that has not been seen. The unit's own cells do
/// not count. It is infinite for a unit that sees a foe or can reach a goal.
template <class Survey>
void find_search_distances(const Survey& survey, float* walks) {
  std::fill_n(walks, survey.count, infinity);
  if (survey.pieces.foes.count > 0 || is_finite(survey.goal_distances()[0])) {
    return;
  }
  const auto search = [&](const auto& for_each) {
    detail::find_walks(survey, walks, [&](const auto& visit) {
      for_each([&](board::Cell cell) {
        if (!survey.pieces.own.contains(cell)) {
          visit(cell);
        }
      });
    });
  };
  search([&](const auto& visit) { survey.for_each_last_seen(visit); });
  if constexpr (Survey::knows_seen_ground) {
    if (!is_finite(walks[0])) {
      const auto& actor = survey.actor();
      search([&](const auto& visit) {
        survey.map.layers().terrain.box().for_each_cell([&](board::Cell cell) {
          if (!fact::has_seen(survey.scene, actor, cell)) {
            visit(cell);
          }
        });
      });
    }
  }
}

/// The walk that a place saves, as a share of the longest move.
WITS_INLINE float progress_of(const float* walks, std::size_t index, float longest_walk) {
  return is_finite(walks[0]) ? clamped(ratio(walks[0] - walks[index], longest_walk), -1, 1) : 0;
}

/// An approach is where a foe would be after one move toward the actor, be it in sight or only last
/// seen. With no such foe, the approaches are the first few goals.
template <class Survey>
void find_watched_shares(const Survey& survey, float* values) {
  constexpr std::size_t most = 16;
  std::array<board::Body, most> approaches;
  std::size_t count = 0;
  const auto add = [&](board::Cell cell) {
    if (count < most) {
      approaches[count++] = {cell};
    }
  };
  const board::Body& own = survey.pieces.own;
  const auto add_approaches = [&](const board::Distances& field) {
    const auto advance = [&](board::Cell cell, float walk) {
      const float least = field.at(cell) - walk - 1e-3F;
      for (board::Cell next = field.next(survey.map, cell);
           next != cell && field.at(next) >= least && !own.contains(next);
           next = field.next(survey.map, cell)) {
        cell = next;
      }
      add(cell);
    };
    for (const Foe& foe : survey.pieces.foes.list()) {
      advance(foe.body.cell, foe.walk);
    }
    survey.for_each_last_seen(
        [&](board::Cell cell) { advance(cell, detail::next_walk_of(survey.actor())); });
  };
  detail::with_field(
      survey, {.kind = own.kind}, [&](const auto& visit) { own.for_each_cell(visit); },
      add_approaches);
  if (count == 0) {
    survey.for_each_goal(add);
  }
  const float range = fact::watch_range.value_or(infinity, survey.actor());
  for (std::size_t first = 0; first < count; first += group_size) {
    const auto group = std::span{approaches}.subspan(first, (std::min)(group_size, count - first));
    std::fill_n(survey.spare_bytes, survey.count, 0);
    detail::find_sightings(survey, group, survey.spare_bytes);
    for (std::size_t index = 0; index < survey.count; ++index) {
      board::detail::for_each_bit(unsigned{survey.spare_bytes[index]}, [&](unsigned bit) {
        const int steps =
            board::detail::steps_between<typename Survey::Cells>(survey.body(index), group[bit]);
        values[index] += static_cast<float>(steps) <= range ? 1.F : 0;
      });
    }
  }
  std::for_each(values, values + survey.count,
                [&](float& value) { value = ratio(value, static_cast<float>(count)); });
}

} // namespace wits::tactician::detail
