// The pick among the eligible bundles.
//
// Each (skill, target) pair and each position has a random key, and the eligible one with the
// lowest wins. That is uniform, depends on the eligible set alone, and needs no list of bundles.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/selector.hpp>
#include <wits/tactician/detail/search/block_bounds.hpp>
#include <wits/tactician/detail/search/block_scores.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace wits::tactician::detail {

class Draw {
public:
  WITS_INLINE explicit Draw(std::uint64_t seed) : keys_{seed} {}

  WITS_INLINE void begin(float lowest_eligible) { threshold_ = lowest_eligible; }
  [[nodiscard]] WITS_INLINE float threshold() const { return threshold_; }

  /// Looks at the next block of the drawn pair, or draws another if that had nothing eligible.
  /// It keeps `pick` up to date, and says whether that is final.
  template <class Search>
  WITS_DETAIL_DISPATCHED bool step(Search& search, Choice<BundleIndex>& pick) {
    const std::size_t blocks = search.table.positions.blocks;
    if (block_ >= blocks) {
      return position_key_ || !draw_pair(search.table);
    }
    if constexpr (Search::Part::finds_best) {
      if (pair_ > 0) {
        draw_turn(search, pick);
        return false;
      }
    }
    block_ = search.table.row(pair_).next_at_least(threshold_, block_);
    if (block_ < blocks) {
      draw_position(search, block_, pick);
      block_ += search.is_paused() ? 0U : 1U;
    }
    return false;
  }

  /// The keys, for a tracer.
  [[nodiscard]] std::uint64_t ticket_of(std::size_t position) const { return keys_.peek(position); }
  template <class Rules>
  [[nodiscard]] std::array<std::uint64_t, 2> ticket_of(const SkillTarget& pair) const {
    if constexpr (Rules::AimPoints::has_points) {
      return {key_of<Rules>(pair).first, key_of<Rules>(pair).second};
    } else {
      return {key_of<Rules>(pair), 0};
    }
  }

private:
  static constexpr std::uint64_t highest = ~std::uint64_t{0};

  /// Positions take the first offsets, aim points those from 2^31 on, pairs those from 2^32 on, and
  /// moving alone the very last. The points near one target share its key, and then have their own.
  template <class Rules>
  [[nodiscard]] WITS_INLINE auto key_of(const SkillTarget& pair) const {
    const std::uint64_t key =
        keys_.peek(pair.acts() ? (std::uint64_t{pair.skill} + 1) << 32U | pair.target : highest);
    if constexpr (Rules::AimPoints::has_points) {
      return std::pair{key, keys_.peek((1U << 31U) + (pair.aim_point + 1U))};
    } else {
      return key;
    }
  }

  template <class Table>
  WITS_DETAIL_DISPATCHED bool draw_pair(Table& table) {
    using Rules = typename Table::Rules;
    std::optional<decltype(key_of<Rules>({}))> lowest;
    for (std::size_t first = 0; first < table.bounds.size; first += 32) {
      for_each_bit(table.bounds.at_least(threshold_, first), [&](std::size_t lane) {
        if (const auto key = key_of<Rules>(table.pairs[first + lane]);
            key <= lowest.value_or(key)) {
          lowest = key;
          pair_ = first + lane;
        }
      });
    }
    if (lowest) {
      if (!table.pairs[pair_].has_block_bounds) {
        detail::bound_blocks(table, pair_);
      }
      table.bounds.values[pair_] = -infinity;
      block_ = 0;
    }
    return lowest.has_value();
  }

  template <class Search>
  WITS_DETAIL_DISPATCHED void draw_position(Search& search, std::size_t block,
                                            Choice<BundleIndex>& pick) {
    const SkillTarget& pair = search.table.pairs[pair_];
    const BlockScores found = search.rescore_block(pair_, block, threshold_);
    if (search.is_paused()) {
      return;
    }
    const auto key = [&](std::size_t lane) { return keys_.peek(block * block_size + lane); };
    BlockMask hopeful = 0;
    for_each_bit(found.contenders, [&](std::size_t lane) {
      hopeful |= BlockMask{key(lane) <= position_key_.value_or(highest)} << lane;
    });
    const auto with_lowest_key = [&](BlockMask contenders) {
      auto best = static_cast<std::size_t>(std::countr_zero(contenders));
      for_each_bit(contenders,
                   [&](std::size_t lane) { best = key(lane) < key(best) ? lane : best; });
      return best;
    };
    if (const auto lane = search.best_allowed(pair, block, hopeful, with_lowest_key)) {
      position_key_ = key(*lane);
      pick = {BundleIndex::of(pair_, block * block_size + *lane), found.scores[*lane]};
    }
  }

  /// Until then the pick is the best bundle.
  template <class Search>
  WITS_DETAIL_DISPATCHED void draw_turn(Search& search, Choice<BundleIndex>& pick) {
    const auto& turn = search.part().drawn(pair_, threshold_, pick.score, keys_);
    if (!search.is_paused()) {
      block_ = search.table.positions.blocks;
      if (turn.length > 0) {
        position_key_ = keys_.peek(turn.position);
        pick = {BundleIndex::of(pair_, turn.position), turn.score};
      }
    }
  }

  Generator keys_;
  float threshold_ = infinity;
  std::size_t pair_ = 0;
  std::size_t block_ = ~std::size_t{0}; ///< Past the last when a pair is to be drawn.
  std::optional<std::uint64_t> position_key_;
};

} // namespace wits::tactician::detail
