// Where to end a turn: the best position that what is left of a budget pays the way to.
#pragma once

#include <wits/tactician/detail/search/block_scores.hpp>
#include <wits/tactician/detail/search/game_queries.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace wits::tactician::detail {

/// The movement value of acting at one position and ending at a better one. It never falls when
/// either value rises, so it turns upper bounds into an upper bound.
WITS_INLINE float moved_on_value(float acting, float ending, float acting_share) {
  const float mixed = CategoryBlend::weighed(acting_share, acting) +
                      CategoryBlend::weighed(1 - acting_share, ending);
  return ending > acting ? smaller(larger(acting, mixed), ending) : acting;
}

/// Of equal positions it is the one acted from, or else the first.
struct End {
  std::size_t position;
  bool is_final; ///< If not, the search stopped early, and no end is better than this position.
};

/// For ways that only the game can price. The positions are sorted by value as far as is needed,
/// and each place to act from goes down that list once, whatever budgets it is asked about.
template <class Table, class Evaluator>
class PricedEnds {
  using Width = typename Table::Width;

public:
  template <class Memory>
  constexpr PricedEnds(Memory& memory, std::size_t blocks)
      : unsorted_{memory, blocks},
        order_{memory.template take<std::uint32_t>(blocks * block_size).data()},
        walks_{memory.template take<Walk>(blocks * block_size).data()} {}

  /// Every block must have its movement values, or bounds on them.
  void open(const Table& table) {
    const auto& positions = table.positions;
    std::copy_n(positions.movement.of_block, whole_lanes(positions.blocks), unsorted_.of_block);
    for (std::size_t block = 0; block < positions.blocks; ++block) {
      unsorted_.of_position[block * block_size] = not_copied;
    }
    for (std::size_t position = 0; position < positions.size; ++position) {
      walks_[position].restart();
    }
  }

  /// What the way from the start costs. On a Pattern it is a way like any other, and is kept.
  float from_start(const Table& table, std::size_t position) {
    float& cost = walks_[position].from_start;
    if (!std::exchange(walks_[position].knows_start, true)) {
      if constexpr (Table::Rules::own_places) {
        cost = table.positions.cost_of(position);
      } else {
        const std::size_t start = table.positions.start_index;
        cost = position == start ? 0 : ask(table, start, position);
      }
    }
    return cost;
  }

  /// No budget at this position is over `most`. It stops early at a value that `is_hopeless`, or
  /// when the step's work runs out.
  template <class IsHopeless>
  End find(Table& table, const Evaluator& evaluator, std::size_t from, float budget, float most,
           const IsHopeless& is_hopeless) {
    Walk& walk = walks_[from];
    if (walk.forgotten <= budget) {
      walk.next = walk.count = 0;
      walk.forgotten = infinity;
    }
    for (std::size_t index = 0; index < walk.count; ++index) {
      if (walk.cheaper[index].cost <= budget) {
        return {walk.cheaper[index].end, true};
      }
    }
    const float* const values = table.positions.movement.of_position;
    while ((walk.next < sorted_ || sort_next(table, evaluator)) &&
           values[order_[walk.next]] > values[from]) {
      const std::uint32_t end = order_[walk.next];
      if (is_hopeless(values[end]) || !table.effort.allows_way(1)) {
        return {end, false};
      }
      ++walk.next;
      const bool is_first_move = !Table::Rules::own_places && !Table::Rules::Kind::spends_points &&
                                 from == table.positions.start_index;
      const float cost = is_first_move ? from_start(table, end) : ask(table, from, end);
      if (cost <= most && (walk.count == 0 || cost < walk.cheaper[walk.count - 1U].cost) &&
          is_open_from(table, evaluator, from, end)) {
        walk.add({cost, end});
        if (cost <= budget) {
          return {end, true};
        }
      }
    }
    return {from, true};
  }

private:
  static constexpr float not_copied = infinity;

  struct Way {
    float cost;
    std::uint32_t end;
  };

  /// How far one position has gone down the list.
  struct Walk {
    void restart() {
      next = count = 0;
      knows_start = false;
      forgotten = infinity;
    }

    void add(Way way) {
      if (count == cheaper.size()) {
        forgotten = cheaper[0].cost;
        std::copy(cheaper.begin() + 1, cheaper.end(), cheaper.begin());
        --count;
      }
      cheaper[count++] = way;
    }

    std::uint32_t next;
    std::uint16_t count;
    bool knows_start;
    float from_start;
    float forgotten; ///< The least cost of the ways that there was no room for.
    /// Each way that was cheaper than all before it.
    std::array<Way, Table::Rules::Kind::spends_points ? 8 : 1> cheaper;
  };

  static float ask(const Table& table, std::size_t from, std::size_t to) {
    const auto first = table.positions.standpoint(from);
    const auto last = table.positions.standpoint(to);
    if constexpr (SurveyedPlace<typename Table::Rules::Place>) {
      return first.place.survey->way_cost(first.place, last.place);
    } else {
      return static_cast<float>(
          fact::way_cost(table.turn.scene, table.turn.actor, first.place, last.place));
    }
  }

  static bool is_open_from(Table& table, const Evaluator& evaluator, std::size_t from,
                           std::size_t end) {
    const Vec2 origin = table.positions.template position<float>(from);
    NoTracer silent;
    return !has_position(table.positions.walled_off(end / block_size, origin), end) &&
           detail::game_allows_standing(table, evaluator, end, silent);
  }

  /// A selection sort by blocks. It gives false when no open position is left.
  WITS_DETAIL_DISPATCHED bool sort_next(Table& table, const Evaluator& evaluator) {
    const BoundList<Width> blocks{unsorted_.of_block, table.positions.blocks};
    for (float best = blocks.highest(); best > -infinity; best = blocks.highest()) {
      const std::size_t block = blocks.index_of(best);
      const BoundList<Width> values{unsorted_.of_position + block * block_size, block_size};
      const bool is_copied = values.values[0] != not_copied;
      if (is_copied) {
        const std::size_t lane = values.index_of(best);
        order_[sorted_++] = static_cast<std::uint32_t>(block * block_size + lane);
        values.set(lane, -infinity);
      } else {
        detail::make_movement_exact(table, evaluator, block);
        detail::fill_block<Width>(values.values, -infinity);
        for_each_bit(table.positions.open_positions(block), [&](std::size_t lane) {
          const float value = table.positions.movement.of_position[block * block_size + lane];
          values.values[lane] = larger(-infinity, smaller(value, -lowest_score));
        });
      }
      blocks.set(block, values.highest());
      table.effort.note(8);
      if (is_copied) {
        return true;
      }
    }
    return false;
  }

  MovementValues unsorted_;
  std::uint32_t* order_;
  Walk* walks_;
  std::size_t sorted_ = 0;
};

/// For open ground, where a way costs its length, and so only the blocks nearby matter.
template <class Table, class Evaluator>
class StraightEnds {
  using Real = typename Table::Width::Real;

public:
  constexpr StraightEnds(const auto& /*memory*/, std::size_t /*blocks*/) {}
  static void open(const Table& /*table*/) {}

  static float from_start(const Table& table, std::size_t position) {
    return distance(table.turn.start, table.positions.template position<float>(position));
  }

  /// The best movement value in the blocks that come within a disc.
  WITS_DETAIL_DISPATCHED static float best_within(const Table& table, const Disc<float>& reach) {
    Real best{-infinity};
    for (std::size_t block = 0; block < table.positions.blocks; block += lane_count<Real>) {
      best = larger(best, values_within(table, reach, block));
    }
    return largest_lane(best);
  }

  WITS_DETAIL_DISPATCHED static End find(Table& table, const Evaluator& evaluator, std::size_t from,
                                         float budget, float /*most*/,
                                         const auto& /*is_hopeless*/) {
    auto& positions = table.positions;
    const float* const values = positions.movement.of_position;
    const Vec2 origin = positions.template position<float>(from);
    if (!table.effort.allows_way(positions.blocks + block_size)) {
      return {from, false};
    }
    std::size_t best = from;
    for (std::size_t first = 0; first < positions.blocks; first += lane_count<Real>) {
      const Real near_by = values_within(table, {origin, budget}, first);
      for_each_bit(lane_bits(near_by > values[best]), [&](std::size_t offset) {
        const std::size_t block = first + offset;
        BlockMask hopeful =
            positions.open_positions(block) & positions.where(block, [&](const Point<Real>& end) {
              return distance(origin, end) <= budget;
            });
        if (hopeful != 0) {
          detail::make_movement_exact(table, evaluator, block);
          hopeful &=
              BoundList<typename Table::Width>{positions.movement.of_position + block * block_size,
                                               block_size}
                  .at_least(values[best], 0);
        }
        hopeful &= hopeful != 0 ? ~positions.walled_off(block, origin) : 0;
        for_each_bit(hopeful, [&](std::size_t lane) {
          const std::size_t end = block * block_size + lane;
          NoTracer silent;
          if (values[end] > values[best] &&
              detail::game_allows_standing(table, evaluator, end, silent)) {
            best = end;
          }
        });
      });
    }
    return {best, true};
  }

private:
  WITS_INLINE static Real values_within(const Table& table, const Disc<float>& reach,
                                        std::size_t first) {
    const Disc<Real> region = table.positions.template region<Real>(first);
    return select(within(region.centre, reach.centre, region.radius + larger(0, reach.radius)),
                  load_lanes<Real>(table.positions.movement.of_block + first), Real{-infinity});
  }
};

template <class Table>
concept GamePricesWays =
    Table::Rules::own_places || Table::Rules::Kind::spends_points ||
    fact::way_cost.known<typename Table::Game, typename Table::AnyTurn::Unit, Vec2, Vec2>;

} // namespace wits::tactician::detail
