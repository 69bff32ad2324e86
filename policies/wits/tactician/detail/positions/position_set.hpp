// The positions of one turn, from either source: which are open, what they see, and their values.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/dispatch.hpp>
#include <wits/core/wide_lanes.hpp>
#include <wits/tactician/detail/positions/occupancy.hpp>
#include <wits/tactician/detail/positions/own_places.hpp>
#include <wits/tactician/detail/positions/pattern_positions.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::tactician::detail {

/// What is known of a tile. Each part is worked out when it is first needed.
struct TileState {
  TileMask open;      ///< Not yet found illegal.
  TileMask confirmed; ///< The game has been asked, and allows it.
  bool collisions_tested;
  bool movement_exact;
  bool ends_found;
};

/// The movement category's value at each position, and the best in each tile.
/// Until a tile's state says that they are exact, they may be upper bounds.
struct MovementValues {
  template <class Memory>
  WITS_INLINE constexpr MovementValues(Memory& memory, std::size_t tiles)
      : of_position{memory.template take<float>(tiles * tile_size).data()},
        of_tile{memory.template take<float>(whole_lanes(tiles)).data()} {}

  float* of_position;
  float* of_tile;
};

template <class Rules>
using PositionSource =
    std::conditional_t<Rules::has.own_places, OwnPlaces<typename Rules::Place>, PatternPositions>;

/// With more units than this most positions are blocked, and it pays to find out which at once.
inline constexpr std::size_t crowd_size = 32;

/// The scratch space of a PositionSet.
template <class Width, class Rules>
struct PositionArrays {
  template <class Memory>
  WITS_INLINE constexpr PositionArrays(Memory& memory, const Capacity& sizes)
      : tiles{tiles_for(sizes.positions)}, movement{memory, tiles},
        acting_movement{Rules::bundles_move_on ? MovementValues{memory, tiles} : movement},
        states{memory.template take<TileState>(tiles).data()}, occupancy{memory, sizes},
        is_crowded{!Rules::has.own_places && sizes.units > crowd_size},
        open_discs{memory, is_crowded ? tiles : 0} {}

  std::size_t tiles;
  MovementValues movement;
  MovementValues acting_movement; ///< The same, unless the unit can move on after acting.
  TileState* states;
  Occupancy<Width, Rules> occupancy;
  bool is_crowded;
  Discs<Width> open_discs; ///< In a crowd, one round the open positions of each tile.
};

template <class Width, class AnyTurn>
class PositionSet : public PositionSource<RulesOf<AnyTurn>>,
                    public PositionArrays<Width, RulesOf<AnyTurn>> {
  using Rules = RulesOf<AnyTurn>;
  using Source = PositionSource<Rules>;

public:
  using Real = typename Width::Real;
  using WideReal = kit::Doubled<kit::Doubled<Real, tile_size>, tile_size>;

  WITS_INLINE PositionSet(const AnyTurn& turn, const Source& source, const Capacity& sizes,
                          Scratch& scratch)
      : Source{source}, PositionArrays<Width, Rules>{scratch, sizes}, turn_{&turn} {}

  /// Reads the scene, once the scratch space is known to be large enough.
  Status read(AnyTurn& turn, const auto& obstacles, const auto& walls) {
    const Status status = this->occupancy.read(turn, obstacles, walls);
    if (!status) {
      return status;
    }
    if (!Rules::has.own_places &&
        !(turn.move_radius >= 0 && turn.move_radius <= largest_coordinate)) {
      return Error{Problem::bad_input, "the actor's movement radius is negative, NaN or past 1e8"};
    }
    slack = 1e-5F * (this->occupancy.extent + turn.move_radius) + 1e-8F;
    open_tiles();
    this->open_discs.clear();
    return {};
  }

  /// A disc that holds all the positions of a tile, with room for rounding.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> region(std::size_t tile) const {
    const Disc<Number> disc = this->template tile_disc<Number>(tile);
    return {disc.centre, disc.radius + slack};
  }

  /// The same for its open positions alone.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> open_region(std::size_t tile) const {
    return this->is_crowded ? this->open_discs.template at<Number>(tile) : region<Number>(tile);
  }

  /// In a crowd, fits the next tile's disc and its best movement value to its open positions.
  void fit_to_open(std::size_t tile) {
    const TileMask open = open_positions(tile);
    const auto for_each_open = [&](const auto& visit) {
      for_each_bit(open, [&](std::size_t lane) {
        visit(tile * tile_size + lane, this->template position<float>(tile * tile_size + lane));
      });
    };
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};
    float best = -infinity;
    for_each_open([&](std::size_t index, Vec2 point) {
      low = {smaller(low.x, point.x), smaller(low.y, point.y)};
      high = {larger(high.x, point.x), larger(high.y, point.y)};
      best = larger(best, this->movement.of_position[index]);
    });
    const Vec2 centre = open != 0 ? (low + high) * 0.5F : far_away;
    float squared_radius = 0;
    for_each_open([&](std::size_t /*index*/, Vec2 point) {
      squared_radius = larger(squared_radius, squared_distance(point, centre));
    });
    this->open_discs.add({centre, square_root(squared_radius) + slack});
    this->movement.of_tile[tile] = best;
  }

  /// A disc that holds every position.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> whole_region() const {
    return {turn_->start, turn_->move_radius * 1.0001F + slack};
  }

  [[nodiscard]] WITS_INLINE const MovementValues& movement_of(bool acts) const {
    return Rules::bundles_move_on && acts ? this->acting_movement : this->movement;
  }

  /// The positions that the actor can stand on, as far as is known without asking the game.
  /// The start is always one: the actor is already there.
  WITS_INLINE TileMask open_positions(std::size_t tile) {
    TileState& state = this->states[tile];
    if (!state.collisions_tested) {
      const TileMask closed = occupied(tile) | walled_off(tile, turn_->start) | too_far(tile);
      state.open = (state.open & ~closed) | state.confirmed;
      state.collisions_tested = true;
    }
    return state.open;
  }

  [[nodiscard]] WITS_FLATTEN TileMask occupied(std::size_t tile) const {
    if constexpr (Rules::has.own_places) {
      return 0;
    } else {
      return WITS_DETAIL_FOR_WIDTH(Width,
                                   this->occupancy.overlapping(region<float>(tile), tester(tile)));
    }
  }

  [[nodiscard]] WITS_FLATTEN TileMask walled_off(std::size_t tile, Vec2 from) const {
    if constexpr (Rules::has.walls && !Rules::has.own_places) {
      return WITS_DETAIL_FOR_WIDTH(
          Width, this->occupancy.walled_off(region<float>(tile), tester(tile), from));
    } else {
      return 0;
    }
  }

  /// The positions past the movement radius by rounding, or past the actor's action points.
  [[nodiscard]] TileMask too_far(std::size_t tile) const {
    TileMask closed = 0;
    if constexpr (!Rules::has.own_places) {
      if (this->rounds_coarsely()) {
        closed = where(tile, [&](const Point<Real>& point) {
          return !within(turn_->start, point, turn_->move_radius);
        });
      }
    }
    if constexpr (Rules::action_points) {
      for_each_bit(this->states[tile].open, [&](std::size_t lane) {
        closed |= TileMask{!(points_left_at(tile * tile_size + lane) >= 0)} << lane;
      });
    }
    return closed;
  }

  /// What the way to a position costs, as the game says. Staying put is free.
  [[nodiscard]] WITS_INLINE float cost_of(std::size_t index) const {
    return index == this->start_index
               ? 0
               : detail::fact_of_place(fact::cost, *turn_, this->standpoint(index).place);
  }

  [[nodiscard]] WITS_INLINE float points_left_at(std::size_t index) const {
    return static_cast<float>(fact::action_points(turn_->actor)) - cost_of(index);
  }

  [[nodiscard]] WITS_FLATTEN TileMask hidden_from(std::size_t tile, Vec2 aim) const {
    return WITS_DETAIL_FOR_WIDTH(Width,
                                 this->occupancy.hidden(region<float>(tile), tester(tile), aim));
  }

  [[nodiscard]] WITS_FLATTEN TileMask screened_from(std::size_t tile, Vec2 aim) const {
    return WITS_DETAIL_FOR_WIDTH(Width, this->occupancy.screened(region<float>(tile), tester(tile),
                                                                 aim, turn_->actor_index));
  }

  /// The positions of a tile for which `test(point)` is true.
  template <class Test>
  [[nodiscard]] WITS_INLINE TileMask where(std::size_t tile, const Test& test) const {
    TileMask mask = 0;
    for (std::size_t lane = 0; lane < tile_size; lane += Width::count) {
      mask |= lane_bits(test(this->template position<Real>(tile * tile_size + lane))) << lane;
    }
    return mask;
  }

  float slack = 0; ///< More than any rounding error in a distance in this scene.

private:
  [[nodiscard]] WITS_INLINE auto tester(std::size_t tile) const {
    return [this, tile](const auto& test) WITS_INLINE_LAMBDA { return this->where(tile, test); };
  }

  void open_tiles() {
    const std::size_t count = this->tiles;
    TileState* const tile_states = this->states;
    const TileMask all = Rules::has.own_places || turn_->move_radius > 0 ? ~TileMask{0} : 0;
    for (std::size_t tile = 0; tile < count; ++tile) {
      tile_states[tile] = {all, 0, false, false, false};
    }
    tile_states[count - 1].open >>= count * tile_size - this->size;
    tile_states[this->start_index / tile_size].confirmed = TileMask{1}
                                                           << this->start_index % tile_size;
    for (std::size_t tile = count; tile < whole_lanes(count); ++tile) {
      this->movement.of_tile[tile] = this->acting_movement.of_tile[tile] = -infinity;
    }
  }

  const AnyTurn* turn_;
};

} // namespace wits::tactician::detail
