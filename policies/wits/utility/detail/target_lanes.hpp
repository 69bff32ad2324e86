// One agent's targets, measured one by one and then scored in lanes.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/utility/detail/score_targets.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace wits::utility::detail {

/// From here on, Utility::decide may use lanes.
template <std::size_t Anything>
NativeWidth default_width(WidthQuery<Anything>);

template <class Bucket, class Group, class Target, class Real>
class TargetLanes {
public:
  /// It asks the filters and the inputs exactly what scoring one by one would, in the same order.
  template <class Source, class Range>
  WITS_INLINE static void score(Bucket& bucket, const Group& group, const Source& source,
                                Range& range) {
    TargetLanes lanes;
    std::size_t rows = 0;
    Group::for_each_target(source, range,
                           [&](std::int64_t identity, const auto& /*element*/, const Target& target)
                               WITS_INLINE_LAMBDA {
                                 lanes.measure_row(bucket, group, rows, identity, target);
                                 if (++rows == capacity) {
                                   lanes.score_rows(bucket, group, std::exchange(rows, 0));
                                 }
                               });
    if (rows > 0) {
      lanes.score_rows(bucket, group, rows);
    }
  }

private:
  using Inputs = typename Group::Inputs;
  /// Enough that inputs are long written when lanes read them, which would otherwise stall.
  static constexpr std::size_t capacity = 32;
  static constexpr std::size_t width = lane_count<Real>;
  using Column = std::array<float, capacity>;

  WITS_INLINE void measure_row(const Bucket& bucket, const Group& group, std::size_t row,
                               std::int64_t identity, const Target& target) {
    table_.identities[row] = identity;
    InputCache<Inputs> cache;
    // With every input at 0 the arithmetic folds away, and only the measuring is left.
    const auto only_measure = [&](const auto& input) WITS_INLINE_LAMBDA {
      static_cast<void>(group.measure(input, target, cache));
      return 0.F;
    };
    group.for_each([&]<class Listed>(const Listed& option) WITS_INLINE_LAMBDA {
      constexpr std::size_t place = Group::template place_of<Listed>;
      const bool is_allowed = group.is_open[place] && bucket.allows(option, identity, target);
      if constexpr (Listed::may_be_vetoed) {
        allowed_[place][row] = is_allowed ? 1 : 0;
      }
      if (is_allowed) {
        wits::evaluate<float>(option.scorer(), only_measure, bucket.tracer);
      }
    });
    // Copied as bytes, they go through the integer units, which store twice as fast.
    for_each_column_input([&](std::size_t input) WITS_INLINE_LAMBDA {
      std::memcpy(&inputs_[input][row], &cache.values[input], sizeof(float));
    });
  }

  /// Fills the last lanes with copies of the last target, which can never beat it.
  WITS_INLINE void pad(const Group& group, std::size_t rows) {
    for (std::size_t row = rows; row % width != 0; ++row) {
      for_each_column_input([&](std::size_t input) WITS_INLINE_LAMBDA {
        inputs_[input][row] = inputs_[input][rows - 1];
      });
      group.for_each([&]<class Listed>(const Listed& /*option*/) WITS_INLINE_LAMBDA {
        if constexpr (Listed::may_be_vetoed) {
          Column& allowed = allowed_[Group::template place_of<Listed>];
          allowed[row] = allowed[rows - 1];
        }
      });
    }
  }

  WITS_INLINE void score_rows(Bucket& bucket, const Group& group, std::size_t rows) {
    pad(group, rows);
    Column best_of_row;
    Real best = -infinity;
    for (std::size_t first = 0; first < rows; first += width) {
      const Real best_here = score_lanes(group, first);
      store_lanes(best_here, &best_of_row[first]);
      best = larger(best, best_here);
    }

    std::uint32_t to_offer = ~std::uint32_t{0} >> (capacity - rows); // A bit for each row.
    if constexpr (Bucket::needs_only_best_and_current) {
      const float highest = largest_lane(best);
      std::uint32_t winners = 0;
      for (std::size_t first = 0; first < rows; first += width) {
        winners |= lane_bits(load_lanes<Real>(&best_of_row[first]) == highest) << first;
      }
      to_offer = std::uint32_t{1} << std::countr_zero(winners);
      for (std::size_t row = 0; row < rows; ++row) {
        to_offer |= (bucket.hysteresis.is_current_target(table_.identities[row]) ? 1U : 0U) << row;
      }
    }
    for (; to_offer != 0; to_offer &= to_offer - 1) {
      table_.offer_row(group, static_cast<std::size_t>(std::countr_zero(to_offer)), bucket);
    }
  }

  /// Scores the rows from `first` on, and gives the best score of each.
  WITS_INLINE Real score_lanes(const Group& group, std::size_t first) {
    const auto ask = [&]<class Input>(const Input& /*input*/) WITS_INLINE_LAMBDA {
      if constexpr (Group::template is_of_target<Input, Target>) {
        return load_lanes<Real>(&inputs_[Inputs::template index<Input>][first]);
      } else {
        return Real{group.agent_inputs.template value<Input>()};
      }
    };
    Real best = -infinity;
    group.for_each([&]<class Listed>(const Listed& option) WITS_INLINE_LAMBDA {
      constexpr std::size_t place = Group::template place_of<Listed>;
      Real value = -infinity;
      if (group.is_open[place]) {
        NoTracer silent;
        value = wits::evaluate<Real>(option.scorer(), ask, silent);
        if constexpr (Listed::may_be_vetoed) {
          value = select(load_lanes<Real>(&allowed_[place][first]) > 0.F, value, Real{-infinity});
        }
      }
      store_lanes(value, &table_.scores[place][first]);
      best = larger(best, value);
    });
    return best;
  }

  /// Calls `visit(index)` for each input that differs from target to target.
  template <class Visit>
  WITS_INLINE static void for_each_column_input(const Visit& visit) {
    [&]<class... Input>(Set<Input...> /*inputs*/) WITS_INLINE_LAMBDA {
      ((Group::template is_of_target<Input, Target> ? visit(Inputs::template index<Input>)
                                                    : void()),
       ...);
    }(Inputs{});
  }

  alignas(64) std::array<Column, Inputs::size> inputs_;
  std::array<Column, Group::size> allowed_;
  ScoreTable<Group, capacity> table_;
};

} // namespace wits::utility::detail
