// Every lead against every tile: upper bounds, and exact scores on demand.
// It knows no policy, so AIs that share a scene type share this code.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/field.hpp>
#include <wits/tactician/detail/lead.hpp>
#include <wits/tactician/detail/mix.hpp>
#include <wits/tactician/touch.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits::detail {

/// An action value being summed, and whether the skill changes anyone.
template <class Real>
struct Action {
  using Mask = decltype(Real{} < Real{});
  Real value;
  Mask changes;

  WITS_INLINE void add(Mask touched, float victim_value) {
    value += select(touched, Real{victim_value}, Real{0.F});
    changes = changes || touched;
  }
};

/// One lead's scores on one tile.
struct TileScores { // NOLINT(*-member-init): filled by Board::score_tile
  alignas(64) std::array<float, tile_size> scores;
  TileMask contenders; ///< At or above the floor, and legal as far as geometry can tell.
  float best_below;    ///< No position that is below the floor scores more.
};

template <class Width, class Game>
class Board {
  using Real = typename Width::Real;

public:
  Board(const Game& scene, std::size_t actor, const Pattern& pattern, const Mixes& given,
        Scratch& scratch)
      : turn{scene, actor}, mixes{given}, row_size{whole_lanes(tiling_of(pattern).tiles)},
        leads{scratch.take<Lead>(most_leads()).data()},
        bounds{scratch.take<float>(whole_lanes(most_leads())).data()},
        rows{scratch.take<float>(most_leads() * row_size).data()},
        victims{scratch.take<Victim>(most_leads()).data()},
        unit_list{scratch.take<std::uint32_t>(turn.units.size()).data()},
        field{turn, pattern, scratch} {}

  /// Starts the list of leads with moving alone, once every tile has its movement values.
  void open() {
    best_movement_ = -infinity;
    for (std::size_t tile = 0; tile < field.tiles; ++tile) {
      best_movement_ = larger(best_movement_, field.best_movement[tile]);
    }
    for (std::size_t lead = 0; lead < whole_lanes(most_leads()); lead += Width::count) {
      store_lanes(Real{-infinity}, bounds + lead);
    }
    add(leads[0] = Lead{}, 0);
  }

  /// Counts the next lead, which is already in its place, with a bound on its action value.
  WITS_INLINE void add(const Lead& lead, float action_at_most) {
    bounds[lead_count++] =
        larger(mixes.of(true, lead.acts()).bound(best_movement_, lead.target_value, action_at_most),
               bound_at_start(lead, action_at_most));
  }

  /// For each tile, a score that none of the lead's legal bundles there exceeds.
  [[nodiscard]] float* row(std::size_t lead) const { return rows + lead * row_size; }

  /// Fills a lead's row, and lowers its bound to match.
  WITS_FLATTEN void bound_tiles(std::size_t index) {
    Lead& lead = leads[index];
    lead.has_tile_bounds = true;
    if (lead.unsettled.empty()) {
      bound_tiles(lead, SingleTarget{}, row(index));
    } else {
      visit_shape_of(turn.skills[lead.skill],
                     [&](const auto& shape) { bound_tiles(lead, shape, row(index)); });
    }
    bounds[index] = highest(row(index), field.tiles);
  }

  /// The tile that gives a lead its bound.
  [[nodiscard]] WITS_INLINE std::size_t best_tile(std::size_t lead) const {
    return place_of(bounds[lead], row(lead), field.tiles);
  }

  WITS_INLINE void lower_bound(std::size_t lead, std::size_t tile, float bound) {
    row(lead)[tile] = bound;
    bounds[lead] = highest(row(lead), field.tiles);
  }

  /// Scores a tile, testing collisions and sight only if some score reaches `floor`.
  [[nodiscard]] WITS_FLATTEN TileScores score_tile(const Lead& lead, std::size_t tile,
                                                   float floor) {
    TileScores result;
    if (lead.unsettled.empty() && lead.caster == nullptr) {
      score_tile(lead, SingleTarget{}, tile, floor, result);
    } else {
      visit_shape_of(turn.skills[lead.skill],
                     [&](const auto& shape) { score_tile(lead, shape, tile, floor, result); });
    }
    if (result.contenders != 0) {
      result.contenders &= field.open_positions(tile);
    }
    if (result.contenders != 0 && lead.needs_sight) {
      result.contenders &= field.positions_seeing(tile, lead.aim);
    }
    return result;
  }

  /// The action value with the actor at `from`.
  template <class Number, class Shape>
  [[nodiscard]] WITS_INLINE static Action<Number> action_from(const Lead& lead, const Shape& shape,
                                                              const Point<Number>& from) {
    Action<Number> action{lead.settled, lead.always_changes};
    if constexpr (AreaShape<Shape>) {
      const auto touches =
          shape.area(from, lead.at_self ? from : Point<Number>{lead.aim.x, lead.aim.y}, lead.range);
      for (const Victim& victim : lead.unsettled) {
        action.add(touches(Disc<Number>{victim.body.centre, victim.body.radius}), victim.value);
      }
      if (lead.caster != nullptr) {
        action.add(touches(Disc<Number>{from, lead.caster->body.radius}), lead.caster->value);
      }
    }
    return action;
  }

  /// The largest of `count` bounds. Their array is padded with minus infinity.
  [[nodiscard]] WITS_INLINE static float highest(const float* values, std::size_t count) {
    Real best{-infinity};
    for (std::size_t index = 0; index < count; index += Width::count) {
      best = larger(best, load_lanes<Real>(values + index));
    }
    return largest_lane(best);
  }

  /// The first place of a value that is there.
  [[nodiscard]] WITS_INLINE static std::size_t place_of(float value, const float* values,
                                                        std::size_t count) {
    for (std::size_t first = 0;; first += 64) {
      std::uint64_t bits = 0;
      for (std::size_t lane = 0; lane < 64 && first + lane < count; lane += Width::count) {
        bits |= std::uint64_t{lane_bits(load_lanes<Real>(values + first + lane) >= value)} << lane;
      }
      if (bits != 0) {
        return first + static_cast<std::size_t>(std::countr_zero(bits));
      }
    }
  }

  [[nodiscard]] Bundle bundle(const Lead& lead, std::size_t position, float score) const {
    return {field.template position<float>(position), position != field.start_index, lead.skill,
            lead.target, score};
  }

  tactician::Turn<Game> turn;
  Mixes mixes;
  std::size_t row_size;
  Lead* leads;
  float* bounds; ///< For each lead, a score that none of its legal bundles exceeds.
  float* rows;
  Victim* victims;          ///< Room for every unit, for each skill.
  std::uint32_t* unit_list; ///< Room for every unit.
  Field<Width> field;
  std::size_t lead_count = 0;

private:
  [[nodiscard]] std::size_t most_leads() const {
    return 1 + turn.skills.size() * turn.units.size();
  }

  [[nodiscard]] WITS_INLINE float bound_at_start(const Lead& lead, float action_at_most) const {
    return mixes.of(false, lead.acts())
        .bound(field.movement[field.start_index], lead.target_value, action_at_most);
  }

  template <class Shape>
  WITS_INLINE Real action_at_most(const Lead& lead, const Shape& shape,
                                  const Disc<Real>& region) const {
    Action<Real> action{lead.settled, false};
    const Point<Real> aim = lead.at_self ? region.centre : Point<Real>{lead.aim.x, lead.aim.y};
    const auto add_each = [&](const auto& may_touch) {
      for (const Victim& victim : lead.unsettled) {
        if (victim.value > 0) {
          action.add(may_touch(Disc<Real>{victim.body.centre, victim.body.radius + field.slack}),
                     victim.value);
        }
      }
    };
    const auto always = [](const Disc<Real>& /*unit*/) { return true; };
    if constexpr (requires { shape.spread(region, aim, lead.range); }) {
      if (anchor_of<Shape> == Anchor::both && lead.at_self) {
        add_each(always);
      } else {
        add_each(shape.spread(region, aim, lead.range));
      }
    } else {
      add_each(always);
    }
    return action.value + (lead.caster != nullptr ? larger(0, lead.caster->value) : 0);
  }

  template <class Shape>
  WITS_INLINE void bound_tiles(const Lead& lead, const Shape& shape, float* row) const {
    const Mix mix = mixes.of(true, lead.acts());
    const float reach = lead.at_self ? infinity : lead.range;
    const std::size_t start_tile = field.start_index / tile_size;
    std::array<float, Width::count> action_near_start{};
    for (std::size_t tile = 0; tile < field.tiles; tile += Width::count) {
      const Disc<Real> region = field.template tile_disc<Real>(tile);
      const auto in_range = within(region.centre, lead.aim, reach + region.radius);
      Real bound{-infinity};
      if (any(in_range)) {
        const Real action = action_at_most(lead, shape, region);
        bound = select(
            in_range,
            mix.bound(load_lanes<Real>(field.best_movement + tile), lead.target_value, action),
            bound);
        if (start_tile - tile < Width::count) {
          store_lanes(action, action_near_start.data());
        }
      }
      store_lanes(bound, row + tile);
    }
    if (mixes.start_differs && within(turn.start, lead.aim, reach)) {
      row[start_tile] = larger(row[start_tile],
                               bound_at_start(lead, action_near_start[start_tile % Width::count]));
    }
    for (std::size_t tile = field.tiles; tile % Width::count != 0; ++tile) {
      row[tile] = -infinity;
    }
  }

  template <class Shape>
  WITS_INLINE void score_tile(const Lead& lead, const Shape& shape, std::size_t tile, float floor,
                              TileScores& result) const {
    const Mix mix = mixes.of(true, lead.acts());
    const float reach = lead.at_self ? infinity : lead.range;
    TileMask contenders = 0;
    Real best_below{-infinity};
    for (std::size_t lane = 0; lane < tile_size; lane += Width::count) {
      const std::size_t index = tile * tile_size + lane;
      const Point<Real> from = field.template position<Real>(index);
      const Action<Real> action = action_from(lead, shape, from);
      const Real movement = load_lanes<Real>(field.movement + index);
      Real score = mix.score(movement, lead.target_value, action.value);
      if (mixes.start_differs && field.start_index - index < Width::count) {
        const Point<Real> offset = field.template offset<Real>(index);
        score = select(
            offset.x == 0.F && offset.y == 0.F,
            mixes.of(false, lead.acts()).score(movement, lead.target_value, action.value), score);
      }
      score = select(action.changes && within(from, lead.aim, reach), score, Real{-infinity});
      store_lanes(score, result.scores.data() + lane);
      contenders |= lane_bits(score >= floor) << lane;
      best_below = larger(best_below, select(score < floor, score, Real{-infinity}));
    }
    result.contenders = contenders;
    result.best_below = largest_lane(best_below);
  }

  float best_movement_ = 0;
};

} // namespace wits::detail
