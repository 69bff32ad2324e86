// The positions of one turn: where they are, which are clear, and what they can see.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/detail/discs.hpp>
#include <wits/tactician/detail/twice.hpp>
#include <wits/tactician/pattern.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::detail {

/// One bit for each position of a tile.
using TileMask = std::uint32_t;

/// What is known of a tile. Each part is worked out when first needed.
struct TileState {
  TileMask open;      ///< Not yet found illegal.
  TileMask confirmed; ///< The game has been asked, and allows it.
  bool collisions_tested;
  bool movement_exact;
};

template <class Width>
class Field {
public:
  using Real = typename Width::Real;
  using Positions = Doubled<Doubled<Real, tile_size>, tile_size>; ///< Lanes over positions.

  /// Past this, squares of distances would overflow.
  static constexpr float largest_coordinate = 1e8F;

  template <class Game>
  Field(tactician::Turn<Game>& turn, const Pattern& pattern, Scratch& scratch)
      : Field{turn, tiling_of(pattern), scratch, obstacles_in(turn.scene)} {}

  [[nodiscard]] Status status() const { return status_; }

  template <class Number>
  [[nodiscard]] WITS_INLINE Point<Number> offset(std::size_t index) const {
    return {load_lanes<Number>(offset_x_ + index), load_lanes<Number>(offset_y_ + index)};
  }

  template <class Number>
  [[nodiscard]] WITS_INLINE Point<Number> position(std::size_t index) const {
    return start_ + offset<Number>(index) * move_radius_;
  }

  /// A disc that holds all the positions of a tile, with room for rounding.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> tile_disc(std::size_t tile) const {
    const Point<Number> centre{load_lanes<Number>(tile_x_ + tile),
                               load_lanes<Number>(tile_y_ + tile)};
    return {start_ + centre * move_radius_,
            load_lanes<Number>(tile_radius_ + tile) * move_radius_ + slack};
  }

  /// A disc that holds every position.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> whole_disc() const {
    return {start_, move_radius_ * 1.0001F + slack};
  }

  /// The positions that overlap no obstacle or living unit, and that the game has not refused.
  /// The start is always one: the actor is already there.
  WITS_INLINE TileMask open_positions(std::size_t tile) {
    TileState& state = states[tile];
    if (!state.collisions_tested) {
      state.open = (state.open & ~blocked_positions(tile)) | state.confirmed;
      state.collisions_tested = true;
    }
    return state.open;
  }

  /// The positions with no obstacle between them and `aim`.
  [[nodiscard]] WITS_FLATTEN TileMask positions_seeing(std::size_t tile, Vec2 aim) const {
    const Disc<float> region = tile_disc<float>(tile);
    const Segment<float> middle{aim, region.centre};
    TileMask hidden = 0;
    obstacles_.for_each(
        [&](const Disc<Real>& obstacle, std::size_t /*first*/) WITS_INLINE_LAMBDA {
          const Real reach = obstacle.radius + region.radius;
          return middle.squared_distance_to(obstacle.centre) <= reach * reach;
        },
        [&](std::size_t index) {
          hidden |= where(tile, [aim, obstacle = obstacles_.at(index)](const Point<Real>& point) {
            return Segment<Real>{aim, point}.squared_distance_to(obstacle.centre) <
                   obstacle.radius * obstacle.radius;
          });
        });
    return ~hidden;
  }

  std::size_t size;
  std::size_t tiles;
  std::size_t start_index;
  float slack = 0; ///< More than any rounding error in a distance in this scene.

  float* movement;      ///< Of each position: exact where its tile says so, else an upper bound.
  float* best_movement; ///< Of each tile.
  TileState* states;

private:
  template <class Game>
  static auto obstacles_in(const Game& scene) {
    if constexpr (fact::obstacles.known<Game>) {
      return Options{fact::obstacles(scene)};
    } else {
      struct None {
        Vec2 position;
      };
      return std::span<const None>{};
    }
  }

  template <class Game, class Obstacles>
  Field(tactician::Turn<Game>& turn, const Tiling& tiling, Scratch& scratch,
        const Obstacles& obstacles)
      : size{tiling.size}, tiles{tiling.tiles}, start_index{tiling.start},
        movement{scratch.take<float>(tiles * tile_size).data()},
        best_movement{scratch.take<float>(whole_lanes(tiles)).data()},
        states{scratch.take<TileState>(tiles).data()}, start_{turn.start},
        move_radius_{turn.move_radius}, offset_x_{tiling.x.data()}, offset_y_{tiling.y.data()},
        tile_x_{tiling.tile_x.data()}, tile_y_{tiling.tile_y.data()},
        tile_radius_{tiling.tile_radius.data()}, obstacles_{take_discs(scratch, obstacles.size())},
        blockers_{take_discs(scratch, obstacles.size() + turn.units.size())} {
    const std::span<tactician::Body> bodies = scratch.take<tactician::Body>(turn.units.size());
    turn.bodies = bodies;
    status_ = scratch.status();
    if (status_) {
      status_ = read(turn, bodies, obstacles);
      open_tiles();
    }
  }

  template <class Game, class Obstacles>
  Status read(const tactician::Turn<Game>& turn, std::span<tactician::Body> bodies,
              const Obstacles& obstacles) {
    const float own_radius = detail::disc_of(turn.actor).radius;
    obstacles_.clear();
    blockers_.clear();
    float extent = 0;
    const auto admit = [&](const Disc<float>& disc, bool blocks) {
      // A NaN fails the comparison below.
      const float reach = absolute(disc.centre.x) + absolute(disc.centre.y) + disc.radius;
      extent = larger(extent, reach);
      if (blocks) {
        blockers_.add({disc.centre, disc.radius + own_radius});
      }
      return reach <= largest_coordinate && disc.radius >= 0;
    };

    std::size_t index = 0;
    for (const auto& unit : turn.units) {
      const Disc<float> disc = detail::disc_of(unit);
      const bool is_alive = fact::health(unit) > 0;
      bodies[index] = {disc.centre, disc.radius, fact::team(unit) == fact::team(turn.actor),
                       is_alive};
      if (!admit(disc, is_alive && index != turn.actor_index)) {
        return Error{Problem::bad_input,
                     "a unit's position or radius is NaN or past 1e8, or its radius is negative",
                     static_cast<std::int32_t>(index)};
      }
      ++index;
    }
    index = 0;
    for (const auto& obstacle : obstacles) {
      obstacles_.add(detail::disc_of(obstacle));
      if (!admit(detail::disc_of(obstacle), true)) {
        return Error{
            Problem::bad_input,
            "an obstacle's position or radius is NaN or past 1e8, or its radius is negative",
            static_cast<std::int32_t>(index)};
      }
      ++index;
    }
    if (!(move_radius_ >= 0 && move_radius_ <= largest_coordinate)) {
      return Error{Problem::bad_input, "the actor's movement radius is negative, NaN or past 1e8"};
    }
    slack = 1e-5F * (extent + move_radius_) + 1e-8F;
    return {};
  }

  void open_tiles() {
    const TileMask all = move_radius_ > 0 ? ~TileMask{0} : 0;
    for (std::size_t tile = 0; tile < tiles; ++tile) {
      states[tile] = {all, 0, false, false};
    }
    states[tiles - 1].open >>= tiles * tile_size - size;
    states[start_index / tile_size].confirmed = TileMask{1} << start_index % tile_size;
    for (std::size_t tile = tiles; tile < whole_lanes(tiles); ++tile) {
      best_movement[tile] = -infinity;
    }
  }

  static Discs<Width> take_discs(Scratch& scratch, std::size_t count) {
    return {scratch.take<float>(Discs<Width>::floats_for(count)).data(), count};
  }

  [[nodiscard]] WITS_FLATTEN TileMask blocked_positions(std::size_t tile) const {
    const Disc<float> region = tile_disc<float>(tile);
    TileMask blocked = 0;
    blockers_.for_each(
        [&](const Disc<Real>& blocker, std::size_t /*first*/) {
          return within(blocker.centre, region.centre, blocker.radius + region.radius);
        },
        [&](std::size_t index) {
          blocked |= where(tile, [blocker = blockers_.at(index)](const Point<Real>& point) {
            return squared_distance(point, blocker.centre) < blocker.radius * blocker.radius;
          });
        });
    return blocked;
  }

  template <class Test>
  [[nodiscard]] WITS_INLINE TileMask where(std::size_t tile, const Test& test) const {
    TileMask mask = 0;
    for (std::size_t lane = 0; lane < tile_size; lane += Width::count) {
      mask |= lane_bits(test(position<Real>(tile * tile_size + lane))) << lane;
    }
    return mask;
  }

  Vec2 start_;
  float move_radius_;
  const float *offset_x_, *offset_y_, *tile_x_, *tile_y_, *tile_radius_;
  Discs<Width> obstacles_;
  Discs<Width> blockers_; ///< Obstacles and living units, grown by the actor's radius.
  Status status_;
};

} // namespace wits::detail
