// The best few bundles, in order.
#pragma once

#include <wits/tactician/detail/search/search.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <tuple>

namespace wits::tactician::detail {

/// The higher score; then moving alone, the earlier skill, the earlier target, the lower x and y,
/// the earlier place and the earlier aim point.
WITS_INLINE bool ranks_before(const Bundle& a, const Bundle& b) {
  const auto order = [](const Bundle& bundle) {
    return std::tuple{-bundle.score,        bundle.skill + 1U,    bundle.target,
                      bundle.destination.x, bundle.destination.y, bundle.moves,
                      bundle.place,         bundle.aim_point + 1U};
  };
  return order(a) < order(b);
}

/// Fills `best` from a new search. Until the end it is a heap with the worst on top.
template <class Search>
WITS_DETAIL_DISPATCHED Result<std::span<Bundle>> rank_bundles(Search& search,
                                                              std::span<Bundle> best) {
  std::size_t steps = all_steps;
  NoTracer silent;
  search.set_up(steps, silent);
  const auto is_before = [](const Bundle& a, const Bundle& b) { return ranks_before(a, b); };
  auto& table = search.table;
  std::span<Bundle> kept = best.first(0);
  const auto floor = [&] { return kept.size() < best.size() ? lowest_score : kept.front().score; };

  while (search.status() && !best.empty() && search.begin_step(steps)) {
    const float bound = table.bounds.highest();
    if (bound < floor()) {
      break;
    }
    const std::size_t index = table.bounds.index_of(bound);
    const SkillTarget& pair = table.pairs[index];
    if (!pair.has_block_bounds) {
      detail::bound_blocks(table, index);
      continue;
    }
    const std::size_t block = table.best_block(index);
    const BlockScores found = search.score_block(index, block, floor());
    if (search.is_paused()) {
      continue;
    }
    for_each_bit(found.contenders, [&](std::size_t lane) {
      const std::size_t position = block * block_size + lane;
      const Bundle bundle = table.bundle(pair, position, found.scores[lane]);
      const bool is_full = kept.size() == best.size();
      if ((is_full && !ranks_before(bundle, kept.front())) ||
          !detail::game_allows(table, search.evaluator(), pair, position)) {
        return;
      }
      if (is_full) {
        std::pop_heap(kept.begin(), kept.end(), is_before);
      } else {
        kept = best.first(kept.size() + 1);
      }
      kept.back() = bundle;
      std::push_heap(kept.begin(), kept.end(), is_before);
    });
    table.lower_bound(index, block, -infinity);
  }
  if (!search.status()) {
    return search.status().error();
  }
  std::sort_heap(kept.begin(), kept.end(), is_before);
  for (Bundle& bundle : kept) {
    bundle.is_cut_short = table.is_cut_short;
  }
  return kept;
}

} // namespace wits::tactician::detail
