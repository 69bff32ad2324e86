// The best few bundles, in order.
#pragma once

#include <wits/tactician/detail/search.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <tuple>

namespace wits::detail {

/// The higher score; then moving alone, the earlier skill, the earlier target, the lower x and y.
inline bool ranks_before(const Bundle& a, const Bundle& b) {
  const auto order = [](const Bundle& bundle) {
    return std::tuple{-bundle.score,        bundle.skill + 1U,    bundle.target,
                      bundle.destination.x, bundle.destination.y, bundle.moves};
  };
  return order(a) < order(b);
}

/// Fills `best` from a search that is set up. Until the end it is a heap with the worst on top.
template <class Search>
std::span<Bundle> rank_bundles(Search& search, std::span<Bundle> best) {
  auto& board = search.board;
  std::span<Bundle> kept = best.first(0);
  const auto floor = [&] { return kept.size() < best.size() ? lowest_score : kept.front().score; };

  while (!best.empty()) {
    const float bound = board.bounds.highest();
    if (bound < floor()) {
      break;
    }
    const std::size_t index = board.bounds.place_of(bound);
    const Lead& lead = board.leads[index];
    if (!lead.has_tile_bounds) {
      detail::bound_tiles(board, index);
      continue;
    }
    const std::size_t tile = board.best_tile(index);
    const TileScores found = search.score_tile(lead, tile, floor());
    for_each_bit(found.contenders, [&](std::size_t lane) {
      const std::size_t position = tile * tile_size + lane;
      const Bundle bundle = board.bundle(lead, position, found.scores[lane]);
      const bool is_full = kept.size() == best.size();
      if ((is_full && !ranks_before(bundle, kept.front())) ||
          !detail::game_allows(board, search.judge(), lead, position)) {
        return;
      }
      if (is_full) {
        std::pop_heap(kept.begin(), kept.end(), ranks_before);
      } else {
        kept = best.first(kept.size() + 1);
      }
      kept.back() = bundle;
      std::push_heap(kept.begin(), kept.end(), ranks_before);
    });
    board.lower_bound(index, tile, -infinity);
  }
  std::sort_heap(kept.begin(), kept.end(), ranks_before);
  return kept;
}

} // namespace wits::detail
