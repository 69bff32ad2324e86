// Finds a member's best bundles: the best few places for each pair, and of those the best overall.
#pragma once

#include <wits/tactician/detail/search/search.hpp>
#include <wits/tactician/detail/turns/shortlist.hpp>
#include <wits/tactician/detail/turns/turn_goal.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace wits::tactician::detail {

template <class Search>
class BestPlaces {
  using Width = typename Search::Table::Width;

public:
  /// Places for one pair must be `room` apart.
  BestPlaces(Search& search, float room) : search_{search}, room_{room} {
    if (search.waiting > -infinity) {
      keep({BundleIndex::of(0, search.table.positions.start_index), search.waiting});
    }
  }

  /// It works until the step's share is spent, and says whether it is done.
  WITS_DETAIL_DISPATCHED bool advance() {
    auto& table = search_.table;
    while (pair_ < table.bounds.size && table.effort.allows(8)) {
      const float floor = count_ < shortlist_size ? -infinity : kept_[count_ - 1].score;
      const Choice<BundleIndex> best = next_place(floor, {{taken_.data(), taken_count_}, room_});
      if (table.effort.is_paused) {
        break;
      }
      if (best.score > floor) {
        keep(best);
        taken_[taken_count_++] = table.positions.template position<float>(best.option.position);
      }
      if (!(best.score > floor) || taken_count_ == taken_.size()) {
        ++pair_;
        taken_count_ = 0;
        scored_blocks_.fill(none);
      }
    }
    return pair_ == table.bounds.size;
  }

  /// From the highest score down.
  [[nodiscard]] std::span<const Choice<BundleIndex>> found() const {
    return {kept_.data(), count_};
  }

private:
  static constexpr std::size_t none = ~std::size_t{0};

  WITS_INLINE void keep(const Choice<BundleIndex>& found) {
    std::size_t index = count_ < shortlist_size ? count_++ : count_ - 1;
    for (; index > 0 && found.score > kept_[index - 1].score; --index) {
      kept_[index] = kept_[index - 1];
    }
    kept_[index] = found;
  }

  /// Of equals, it gives the first. Waiting is left out, as it is always listed.
  WITS_DETAIL_DISPATCHED Choice<BundleIndex> next_place(float floor, const TakenPlaces& taken) {
    auto& table = search_.table;
    if constexpr (Search::Part::finds_best) {
      if (pair_ > 0) {
        if (!(table.bounds.values[pair_] > floor)) {
          return {{}, -infinity};
        }
        const auto& best = search_.part().best(pair_, floor, infinity, taken);
        return {BundleIndex::of(pair_, best.position), best.score};
      }
    }
    if (!table.pairs[pair_].has_block_bounds && table.bounds.values[pair_] > floor) {
      detail::bound_blocks(table, pair_);
    }
    while (table.bounds.values[pair_] > floor && table.effort.allows(8)) {
      const float bound = table.bounds.values[pair_];
      const std::size_t block = table.best_block(pair_);
      const BoundList<Width> scores{scores_in(block, floor), block_size};
      if (table.effort.is_paused) {
        break;
      }
      const float best = scores.highest();
      if (best < bound) {
        table.lower_bound(pair_, block, best);
        continue;
      }
      const std::size_t lane = scores.index_of(best);
      const std::size_t position = block * block_size + lane;
      scores.set(lane, -infinity);
      if ((pair_ > 0 || position != table.positions.start_index) &&
          !taken.hold<typename Search::Rules>(table.positions.template position<float>(position)) &&
          detail::game_allows(table, search_.evaluator(), table.pairs[pair_], position)) {
        return {BundleIndex::of(pair_, position), best};
      }
    }
    return {{}, -infinity};
  }

  /// The scores of the contenders that have not been looked at. The last few blocks are kept.
  WITS_DETAIL_DISPATCHED float* scores_in(std::size_t block, float floor) {
    const std::size_t slot = block % scored_blocks_.size();
    BlockValues& scores = scores_[slot];
    if (scored_blocks_[slot] != block) {
      const BlockScores found = search_.score_block(pair_, block, larger(lowest_score, floor));
      scores = detail::only_at(found.contenders, found.scores.data());
      scored_blocks_[slot] = search_.table.effort.is_paused ? none : block;
      search_.table.effort.note(64);
    }
    return scores.data();
  }

  Search& search_;
  float room_;
  std::size_t pair_ = 0;
  std::array<Vec2, places_for_a_pair> taken_{};
  std::size_t taken_count_ = 0;
  std::array<std::size_t, 8> scored_blocks_{none, none, none, none, none, none, none, none};
  std::array<BlockValues, 8> scores_;
  std::array<Choice<BundleIndex>, shortlist_size> kept_;
  std::size_t count_ = 0;
};

} // namespace wits::tactician::detail
