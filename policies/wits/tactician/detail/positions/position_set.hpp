// The positions of one turn, from either source: which are open, what they see, and their values.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/dispatch.hpp>
#include <wits/core/wide_lanes.hpp>
#include <wits/tactician/detail/positions/occupancy.hpp>
#include <wits/tactician/detail/positions/one_place.hpp>
#include <wits/tactician/detail/positions/own_places.hpp>
#include <wits/tactician/detail/positions/pattern_positions.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::tactician::detail {

/// What is known of a block. Each part is worked out when it is first needed.
struct BlockState {
  BlockMask open;       ///< Not yet found illegal.
  BlockMask confirmed;  ///< The game has been asked, and allows it.
  BlockMask ends_found; ///< It is known where the unit would move on to from there.
  bool collisions_tested;
  bool movement_exact;
  bool ends_bounded;
};

/// The movement category's value at each position, and the best in each block.
/// Until a block's state says that they are exact, they may be upper bounds.
struct MovementValues {
  template <class Memory>
  WITS_INLINE constexpr MovementValues(Memory& memory, std::size_t blocks)
      : of_position{memory.template take<float>(blocks * block_size).data()},
        of_block{memory.template take<float>(whole_lanes(blocks)).data()} {}

  float* of_position;
  float* of_block;
};

template <class Rules>
using PositionSource =
    std::conditional_t<Rules::own_places, OwnPlaces<typename Rules::Place>, PatternPositions>;

/// A budget, raised by more than rounding can add to the costs that are taken from it.
WITS_INLINE float with_rounding(float budget) {
  return budget + (smaller(absolute(budget) * 1e-4F, 0.01F) + 1e-6F);
}

/// With more units than this most positions are blocked, and it pays to find out which at once.
inline constexpr std::size_t crowd_size = 32;

/// The scratch space of a PositionSet.
template <class Width, class Rules>
struct PositionArrays {
  template <class Memory>
  WITS_INLINE constexpr PositionArrays(Memory& memory, const Capacity& sizes)
      : blocks{blocks_for(sizes.positions)}, movement{memory, blocks},
        acting_movement{Rules::Kind::bundles_move_on ? MovementValues{memory, blocks} : movement},
        states{memory.template take<BlockState>(blocks).data()}, occupancy{memory, sizes},
        is_crowded{!Rules::own_places && sizes.units > crowd_size},
        open_discs{memory, is_crowded ? blocks : 0},
        points{Rules::Kind::spends_points ? memory.template take<float>(blocks * block_size).data()
                                          : nullptr} {}

  std::size_t blocks;
  MovementValues movement;
  MovementValues acting_movement; ///< The same, unless the unit can move on after acting.
  BlockState* states;
  std::conditional_t<Rules::has_map, Occupancy<Width, Rules>, Lineup<Rules>> occupancy;
  bool is_crowded;
  Discs<Width> open_discs; ///< In a crowd, one round the open positions of each block.
  float* points; ///< The action points that are left at each position, once it is known to be open.
};

template <class Width, class AnyTurn>
class PositionSet : public PositionSource<RulesOf<AnyTurn>>,
                    public PositionArrays<Width, RulesOf<AnyTurn>> {
  using Rules = RulesOf<AnyTurn>;
  using Source = PositionSource<Rules>;

public:
  using Real = typename Width::Real;
  using WideReal = kit::Doubled<kit::Doubled<Real, block_size>, block_size>;

  WITS_INLINE PositionSet(const AnyTurn& turn, const Source& source, const Capacity& sizes,
                          Scratch& scratch)
      : Source{source}, PositionArrays<Width, Rules>{scratch, sizes}, turn_{&turn} {}

  /// Reads the scene, once the scratch space is known to be large enough.
  Status read(AnyTurn& turn, const auto& obstacles) {
    const Status status = this->occupancy.read(turn, obstacles);
    if (!status) {
      return status;
    }
    if (!Rules::own_places && !(turn.move_radius >= 0 && turn.move_radius <= largest_coordinate)) {
      return Error{Problem::bad_input, "the actor's movement radius is negative, NaN or past 1e8"};
    }
    slack = 1e-5F * (this->occupancy.extent + turn.move_radius) + 1e-8F;
    open_blocks();
    this->open_discs.clear();
    return {};
  }

  /// A disc that holds all the positions of a block, with room for rounding.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> region(std::size_t block) const {
    const Disc<Number> disc = this->template block_disc<Number>(block);
    return {disc.centre, disc.radius + slack};
  }

  /// The same for its open positions alone.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> open_region(std::size_t block) const {
    return this->is_crowded ? this->open_discs.template at<Number>(block) : region<Number>(block);
  }

  /// In a crowd, fits the next block's disc and its best movement value to its open positions.
  void fit_to_open(std::size_t block) {
    const BlockMask open = open_positions(block);
    const auto for_each_open = [&](const auto& visit) {
      for_each_bit(open, [&](std::size_t lane) {
        visit(block * block_size + lane, this->template position<float>(block * block_size + lane));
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
    this->movement.of_block[block] = best;
  }

  /// A disc that holds every position.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> whole_region() const {
    return {turn_->start, turn_->move_radius * 1.0001F + slack};
  }

  [[nodiscard]] WITS_INLINE const MovementValues& movement_of(const auto& pair) const {
    return Rules::Kind::bundles_move_on && pair.may_move_on ? this->acting_movement
                                                            : this->movement;
  }

  /// The positions that the actor can stand on, as far as is known without asking the game.
  /// The start is always one: the actor is already there.
  WITS_INLINE BlockMask open_positions(std::size_t block) {
    BlockState& state = this->states[block];
    if (!state.collisions_tested) {
      if constexpr (Rules::Kind::spends_points) {
        detail::fill_block<Width>(this->points + block * block_size, -infinity);
      }
      state.open =
          affordable(block, (state.open & ~closed(block)) | state.confirmed) | state.confirmed;
      state.collisions_tested = true;
    }
    return state.open;
  }

  /// The positions of a Pattern that would be open with the bodies as they now are.
  BlockMask open_anew(std::size_t block) {
    const BlockMask all = turn_->move_radius > 0 ? ~BlockMask{0} : 0;
    const std::size_t past = block + 1 == this->blocks ? this->blocks * block_size - this->size : 0;
    return affordable(block, all >> past & ~closed(block));
  }

  [[nodiscard]] WITS_DETAIL_KERNEL BlockMask occupied(std::size_t block) const {
    if constexpr (Rules::own_places) {
      return 0;
    } else {
      return this->occupancy.overlapping(region<float>(block), tester(block));
    }
  }

  [[nodiscard]] WITS_DETAIL_KERNEL BlockMask walled_off(std::size_t block, Vec2 from) const {
    if constexpr (!Rules::own_places) {
      return this->occupancy.walled_off(region<float>(block), tester(block), from);
    } else {
      return 0;
    }
  }

  /// What the way to a position costs, as the game says. Staying put is free.
  [[nodiscard]] WITS_INLINE float cost_of([[maybe_unused]] std::size_t index) const {
    if constexpr (Rules::has_map) {
      return index == this->start_index
                 ? 0
                 : detail::fact_of_place(fact::cost, *turn_, this->standpoint(index).place);
    } else {
      return 0;
    }
  }

  /// The positions from which an obstacle or a wall hides a pair's aim.
  [[nodiscard]] WITS_DETAIL_KERNEL BlockMask hidden_from(std::size_t block, const auto& pair) const
    requires Rules::has_map
  {
    BlockMask hidden = on_every_line(block, pair, [&](const auto&... line) WITS_INLINE_LAMBDA {
      return this->occupancy.hidden(line...);
    });
    if constexpr (SurveyedPlace<typename Rules::Place>) {
      if (knows_board_sight(pair)) {
        hidden |= ~this->standpoint(0).place.survey->places_that_see(pair.target, block);
      }
    }
    return hidden;
  }

  static BlockMask hidden_from(std::size_t /*block*/, const auto& /*pair*/)
    requires(!Rules::has_map)
  {
    return 0;
  }

  /// Whether hidden_from() covers the board's sight too.
  [[nodiscard]] WITS_INLINE bool knows_board_sight([[maybe_unused]] const auto& pair) const {
    if constexpr (SurveyedPlace<typename Rules::Place>) {
      const Body& target = turn_->bodies[pair.target];
      return this->is_whole_survey && pair.aim_point == Bundle::none && target.is_foe &&
             target.is_alive;
    } else {
      return false;
    }
  }

  /// The positions from which no line to a pair's aim is free of other bodies and, if it needs
  /// sight, in sight.
  [[nodiscard]] WITS_DETAIL_KERNEL BlockMask screened_from(std::size_t block,
                                                           const auto& pair) const {
    if constexpr (Rules::Reach::may_be_blocked) {
      const bool has_many_lines = Rules::Metric::has_big_bodies && pair.extra_cells > 0;
      return on_every_line(block, pair, [&](const auto&... line) WITS_INLINE_LAMBDA {
        return this->occupancy.screened(line..., turn_->actor_index) |
               (has_many_lines && pair.needs_sight ? this->occupancy.hidden(line...) : 0);
      });
    } else {
      return 0;
    }
  }

  /// The positions of a block for which `test(point)` is true.
  template <class Test>
  [[nodiscard]] WITS_INLINE BlockMask where(std::size_t block, const Test& test) const {
    BlockMask mask = 0;
    for (std::size_t lane = 0; lane < block_size; lane += Width::count) {
      mask |= lane_bits(test(this->template position<Real>(block * block_size + lane))) << lane;
    }
    return mask;
  }

  float slack = 0; ///< More than any rounding error in a distance in this scene.

private:
  /// The positions that are occupied, walled off, or past the movement radius by rounding.
  [[nodiscard]] WITS_INLINE BlockMask closed(std::size_t block) const {
    BlockMask mask = occupied(block) | walled_off(block, turn_->start);
    if constexpr (!Rules::own_places) {
      if (this->rounds_coarsely()) {
        mask |= where(block, [&](const Point<Real>& point) {
          return !within(turn_->start, point, turn_->move_radius);
        });
      }
    }
    return mask;
  }

  /// Of some positions, those that the actor's action points pay the way to.
  WITS_INLINE BlockMask affordable([[maybe_unused]] std::size_t block, BlockMask mask) {
    if constexpr (Rules::Kind::spends_points) {
      const float all =
          detail::with_rounding(static_cast<float>(fact::action_points(turn_->actor)));
      for_each_bit(mask, [&](std::size_t lane) {
        float& left = this->points[block * block_size + lane];
        left = left == -infinity ? all - cost_of(block * block_size + lane) : left;
        mask &= ~(BlockMask{!(left >= 0)} << lane);
      });
    }
    return mask;
  }

  [[nodiscard]] WITS_INLINE auto tester(std::size_t block) const {
    return [this, block](const auto& test) WITS_INLINE_LAMBDA { return this->where(block, test); };
  }

  /// The positions that are in `blocked(region, where, aim)` for the line from each of the actor's
  /// cells to each of the aim's.
  [[nodiscard]] WITS_INLINE BlockMask on_every_line(std::size_t block, const auto& pair,
                                                    const auto& blocked) const {
    const Disc<float> whole = region<float>(block);
    if constexpr (Rules::Metric::has_big_bodies) {
      BlockMask mask = ~BlockMask{0};
      detail::for_each_line(*turn_, pair, [&](Vec2 offset, Vec2 aim) WITS_INLINE_LAMBDA {
        const auto from_cell = [&](const auto& test) WITS_INLINE_LAMBDA {
          return this->where(block, [&](const Point<Real>& point)
                                        WITS_INLINE_LAMBDA { return test(point + offset); });
        };
        mask &= mask == 0
                    ? 0
                    : blocked(Disc<float>{whole.centre + offset, whole.radius}, from_cell, aim);
      });
      return mask;
    } else {
      return blocked(whole, tester(block), pair.aim);
    }
  }

  void open_blocks() {
    const std::size_t count = this->blocks;
    BlockState* const block_states = this->states;
    const BlockMask all = Rules::own_places || turn_->move_radius > 0 ? ~BlockMask{0} : 0;
    for (std::size_t block = 0; block < count; ++block) {
      block_states[block] = {all, 0, 0, false, false, false};
    }
    block_states[count - 1].open >>= count * block_size - this->size;
    block_states[this->start_index / block_size].confirmed = BlockMask{1}
                                                             << this->start_index % block_size;
    for (std::size_t block = count; block < whole_lanes(count); ++block) {
      this->movement.of_block[block] = this->acting_movement.of_block[block] = -infinity;
    }
  }

  const AnyTurn* turn_;
};

} // namespace wits::tactician::detail
