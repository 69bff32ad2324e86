// The facts of each place that come from sight and cover. Sight is symmetric, so what a foe sees
// serves every place. The loops run over a block of places, so that they can be vectorised.
#pragma once

#include <wits/board/cover.hpp>
#include <wits/board/detail/sightings.hpp>
#include <wits/board/sight.hpp>
#include <wits/tactician/detail/board/pieces.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

/// Sight is kept as a byte for each place, with a bit for each of a group of bodies.
inline constexpr std::size_t group_size = 8;

/// Adds each body's bit to the places that see it within a window.
template <class Survey>
void find_sightings_in(const Survey& survey, const board::detail::NearWalls& walls,
                       const board::detail::Box& window, std::span<const board::Body> group,
                       std::uint8_t* seen) {
  board::detail::Sightings sightings{walls, window};
  for (unsigned bit = 0; bit < group.size(); ++bit) {
    group[bit].for_each_cell([&](board::Cell eye) { sightings.add(eye, bit); });
  }
  const std::span places{survey.places, survey.count};
  if (window == survey.box && survey.body(0).size == 1) {
    std::transform(places.begin(), places.end(), seen,
                   [&](const auto& place) { return sightings.at(place.cell); });
    return;
  }
  for (const auto& place : places) {
    survey.body(place.index).for_each_cell([&](board::Cell cell) {
      seen[place.index] |= window.contains(cell) ? sightings.at(cell) : std::uint8_t{0};
    });
  }
}

/// Sets each body's bit for the places that see it.
template <class Survey>
void find_sightings(const Survey& survey, std::span<const board::Body> group, std::uint8_t* seen) {
  using board::detail::Box;
  const Box box = survey.box;
  if constexpr (board::detail::NearWalls::serve<typename Survey::Map::Listed>) {
    constexpr int side = board::detail::Sightings::widest;
    Box all = box;
    for (const board::Body& body : group) {
      all = all.joined(Box::of(body));
    }
    if (board::detail::NearWalls walls;
        (std::max)(box.columns(), box.rows()) <= 2 * side && walls.list(survey.map.layers(), all)) {
      for (board::Cell corner = box.first; corner.y <= box.last.y; corner.y += side) {
        for (corner.x = box.first.x; corner.x <= box.last.x; corner.x += side) {
          detail::find_sightings_in(
              survey, walls, Box{corner, {corner.x + side - 1, corner.y + side - 1}}.within(box),
              group, seen);
        }
      }
      return;
    }
  }
  for (unsigned bit = 0; bit < group.size(); ++bit) {
    Scratch work{survey.work};
    const auto view = board::view(survey.map, group[bit], box.first, box.last, work);
    for (std::size_t index = 0; view && index < survey.count; ++index) {
      seen[index] |= static_cast<std::uint8_t>(unsigned{view->contains(survey.body(index))} << bit);
    }
  }
}

/// For each group of shooters in turn, a byte for each place.
template <class Survey>
void find_shooter_sightings(const Survey& survey, std::uint8_t* seen) {
  const std::span<const board::Body> shooters = survey.pieces.shooters.list();
  for (std::size_t first = 0; first < shooters.size();
       first += group_size, seen += survey.padded()) {
    detail::find_sightings(
        survey, shooters.subspan(first, (std::min)(group_size, shooters.size() - first)), seen);
  }
}

template <class Value>
using InBlock = std::array<Value, block_size>;

/// 1 for each place of a block that sees a shooter.
template <class Survey>
WITS_INLINE InBlock<std::uint8_t> seen_by(const Survey& survey, std::size_t shooter,
                                          std::size_t block) {
  const std::uint8_t* const seen =
      survey.sightings() + shooter / group_size * survey.padded() + block * block_size;
  const auto bit = static_cast<std::uint8_t>(1U << shooter % group_size);
  InBlock<std::uint8_t> sees; // NOLINT(*-member-init): filled below
  for (std::size_t lane = 0; lane < block_size; ++lane) {
    sees[lane] = (seen[lane] & bit) != 0 ? 1 : 0;
  }
  return sees;
}

/// The cells of a block of places, and the sides on which each has cover.
struct Shelters {
  InBlock<std::int16_t> x, y;
  InBlock<board::detail::Sides> low, full;
};

template <class Survey>
void find_shelters(const Survey& survey, Shelters* blocks) {
  const auto& map = survey.map;
  const board::Body own = survey.body(0);
  const auto* const places = survey.places;
  for (std::size_t first = 0, count = survey.count; first < count; first += block_size) {
    Shelters block{}; // A local, as a store of a byte through a pointer could change the board.
    const std::size_t lanes = (std::min)(block_size, count - first);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const board::Cell cell = places[first + lane].cell;
      const board::detail::Shelter shelter = board::detail::shelter_of(map, own.at(cell));
      block.x[lane] = static_cast<std::int16_t>(cell.x);
      block.y[lane] = static_cast<std::int16_t>(cell.y);
      block.low[lane] = shelter.low;
      block.full[lane] = shelter.full;
    }
    blocks[first / block_size] = block;
  }
}

/// The Cover of each place of a block against a shooter.
template <class Cells>
WITS_INLINE InBlock<std::uint8_t> covers_against(const Shelters& block, int size,
                                                 const board::Body& shooter) {
  InBlock<std::uint8_t> covers; // NOLINT(*-member-init): filled below
  const board::detail::Facing<Cells> facing{size, shooter};
  for (std::size_t lane = 0; lane < block_size; ++lane) {
    covers[lane] =
        static_cast<std::uint8_t>(board::detail::Shelter{block.low[lane], block.full[lane]}.on(
            facing(block.x[lane], block.y[lane])));
  }
  return covers;
}

/// Writes, for each place, the sum of `count(shooter, block)` over the first so many shooters.
template <class Survey>
WITS_INLINE void sum_over(std::size_t shooters, const Survey& survey, float* values,
                          const auto& count) {
  for (std::size_t block = 0; block < blocks_for(survey.count); ++block) {
    InBlock<std::uint16_t> sums{};
    for (std::size_t shooter = 0; shooter < shooters; ++shooter) {
      const InBlock<std::uint8_t> counts = count(shooter, block);
      for (std::size_t lane = 0; lane < block_size; ++lane) {
        sums[lane] = static_cast<std::uint16_t>(sums[lane] + counts[lane]);
      }
    }
    std::copy(sums.begin(), sums.end(), values + block * block_size);
  }
}

/// The mean against the shooters, or with none the best of any side. Full cover is 1, and low cover
/// a half.
template <class Survey>
void find_cover(const Survey& survey, float* values) {
  const std::span<const board::Body> shooters = survey.pieces.shooters.list();
  const Shelters* const shelters = survey.shelters();
  detail::sum_over(shooters.size(), survey, values,
                   [&, size = survey.body(0).size](std::size_t shooter, std::size_t block)
                       WITS_INLINE_LAMBDA {
                         return detail::covers_against<typename Survey::Cells>(
                             shelters[block], size, shooters[shooter]);
                       });
  for (std::size_t index = 0; shooters.empty() && index < survey.count; ++index) {
    const Shelters& block = shelters[index / block_size];
    values[index] = static_cast<float>(
        board::detail::Shelter{block.low[index % block_size], block.full[index % block_size]}.on(
            0xFF));
  }
  std::for_each(
      values, values + survey.padded(),
      [most = 2 * larger(1, static_cast<float>(shooters.size()))](float& sum) { sum /= most; });
  if (survey.pieces.foes.count == 0) { // Cover must not hold back a unit that has somewhere to go.
    const float* const walks =
        is_finite(survey.goal_distances()[0]) ? survey.goal_distances() : survey.search_distances();
    for (std::size_t index = 0; is_finite(walks[0]) && index < survey.count; ++index) {
      values[index] = only_if(walks[index] < walks[0] || walks[index] == 0, values[index]);
    }
  }
}

/// The shooters that see a place, and against which it has no cover. With no foe in sight it is 0,
/// or a unit would hide for ever from where one once was.
template <class Survey>
void find_exposure(const Survey& survey, float* values) {
  const std::span<const board::Body> shooters = survey.pieces.shooters.list();
  detail::sum_over(survey.pieces.foes.count > 0 ? shooters.size() : 0, survey, values,
                   [&, shelters = survey.shelters(), size = survey.body(0).size](
                       std::size_t shooter, std::size_t block) WITS_INLINE_LAMBDA {
                     InBlock<std::uint8_t> counts = detail::seen_by(survey, shooter, block);
                     const auto covers = detail::covers_against<typename Survey::Cells>(
                         shelters[block], size, shooters[shooter]);
                     for (std::size_t lane = 0; lane < block_size; ++lane) {
                       counts[lane] &= static_cast<std::uint8_t>(covers[lane] == 0);
                     }
                     return counts;
                   });
}

/// The foes that a place sees, and that have no cover against it.
template <class Survey>
void find_flanked_foes(const Survey& survey, float* values) {
  detail::sum_over(
      survey.pieces.foes.count, survey, values, [&](std::size_t foe, std::size_t block) {
        const board::Body body = survey.pieces.foes.first[foe].body;
        const board::detail::Shelter shelter = board::detail::shelter_of(survey.map, body);
        InBlock<std::uint8_t> counts = detail::seen_by(survey, foe, block);
        for (std::size_t lane = 0; lane < block_size && block * block_size + lane < survey.count;
             ++lane) {
          const auto sides = board::detail::sides_facing<typename Survey::Cells>(
              body, survey.body(block * block_size + lane));
          counts[lane] &= static_cast<std::uint8_t>(shelter.on(sides) == board::Cover::none);
        }
        return counts;
      });
}

} // namespace wits::tactician::detail
