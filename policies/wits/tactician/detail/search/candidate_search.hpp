// The best bundles that differ from one another in skill, in target or in the kind of place.
#pragma once

#include <wits/core/candidates.hpp>
#include <wits/tactician/detail/positions/taken_places.hpp>
#include <wits/tactician/detail/search/search.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

/// Each bundle that it adds is the best that is new in one way. The ways take turns, so a short
/// list is as varied as a long one, and is the start of it.
template <class Search>
class CandidateSearch {
public:
  /// The search is new, and the first of `room` is the AI's own pick.
  CandidateSearch(Search& search, std::span<Bundle> room) : search_{search}, room_{room} {}

  WITS_DETAIL_DISPATCHED Result<std::span<Bundle>> run() {
    NoTracer silent;
    search_.set_up(steps_, silent);
    while (add(Novelty::skill)) {
    }
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (const Novelty novelty : {Novelty::staying, Novelty::target, Novelty::place}) {
        has_grown = add(novelty) || has_grown;
      }
    }
    if (!search_.status()) {
      return search_.status().error();
    }
    return room_.first(count_);
  }

private:
  enum class Novelty : std::uint8_t {
    skill,   ///< Moving alone counts as one.
    target,  ///< Of its skill.
    staying, ///< Its skill has not been used without a move.
    place,   ///< Well away from the others.
  };

  /// How far apart two kinds of place are, as a share of the move radius.
  static constexpr float share_apart = 0.75F;

  /// Says whether there was room, and such a bundle.
  WITS_DETAIL_DISPATCHED bool add(Novelty novelty) {
    if (count_ == room_.size() || search_.is_done()) {
      return false;
    }
    for (std::size_t index = 0; index < count_; ++index) {
      points_[index] = room_[index].destination;
    }
    taken_ = {{points_.data(), novelty == Novelty::place ? count_ : 0},
              share_apart * table_.turn.move_radius};
    stays_ = novelty == Novelty::staying;
    best_.score = -infinity;

    // The most hopeful pair goes first, so that its score prunes the rest.
    const auto bound = [&](std::size_t pair) { return table_.bounds.values[pair]; };
    std::size_t first = table_.bounds.size;
    for (std::size_t pair = 0; pair < table_.bounds.size; ++pair) {
      const bool is_higher = first == table_.bounds.size || bound(pair) > bound(first);
      first = is_higher && is_new(table_.pairs[pair], novelty) ? pair : first;
    }
    for (std::size_t turn = 0; first < table_.bounds.size && turn < table_.bounds.size; ++turn) {
      const std::size_t pair = turn == 0 ? first : turn - (turn <= first ? 1 : 0);
      if (bound(pair) > best_.score && is_new(table_.pairs[pair], novelty)) {
        search_pair(pair);
      }
    }
    if (!(best_.score > -infinity)) {
      return false;
    }
    room_[count_++] = best_;
    return true;
  }

  [[nodiscard]] bool is_new(const SkillTarget& pair, Novelty novelty) const {
    for (const Bundle& listed : room_.first(novelty == Novelty::place ? 0 : count_)) {
      if (listed.skill == pair.skill &&
          (novelty == Novelty::skill ||
           (novelty == Novelty::target ? listed.target == pair.target : !listed.moves))) {
        return false;
      }
    }
    return true;
  }

  WITS_DETAIL_DISPATCHED void search_pair(std::size_t pair) {
    const std::size_t start = table_.positions.start_index;
    if constexpr (Search::Part::finds_best) {
      if (pair > 0) {
        until_unpaused([&] {
          auto& part = search_.part();
          const auto& turn =
              stays_ ? part.best_from(pair, start) : part.best(pair, best_.score, infinity, taken_);
          if (!search_.is_paused() && turn.length > 0) {
            keep(pair, turn.position, turn.score);
          }
        });
        return;
      }
    }
    if (!table_.pairs[pair].has_block_bounds) {
      detail::bound_blocks(table_, pair);
    }
    const std::size_t first = stays_ ? start / block_size : table_.best_block(pair);
    const std::size_t blocks = table_.positions.blocks;
    for (std::size_t turn = 0; turn < (stays_ ? 1 : blocks); ++turn) {
      const std::size_t block = (first + turn) % blocks;
      if (table_.row(pair).values[block] > best_.score) {
        until_unpaused([&] { search_block(pair, block); });
      }
    }
  }

  WITS_DETAIL_DISPATCHED void search_block(std::size_t pair, std::size_t block) {
    const BlockScores found = search_.score_block(pair, block, larger(lowest_score, best_.score));
    if (search_.is_paused()) {
      return;
    }
    float highest = found.best_below;
    BlockMask contenders = 0;
    for_each_bit(found.contenders, [&](std::size_t lane) {
      const std::size_t position = block * block_size + lane;
      const bool is_wanted = stays_ ? position == table_.positions.start_index
                                    : !taken_.hold<typename Search::Rules>(
                                          table_.positions.template position<float>(position));
      contenders |= BlockMask{is_wanted} << lane;
      highest = larger(highest, found.scores[lane]);
    });
    table_.lower_bound(pair, block, highest);
    const auto lane =
        search_.best_allowed(table_.pairs[pair], block, contenders, [&](BlockMask left) {
          BlockValues scores = detail::only_at(left, found.scores.data());
          const BoundList<typename Search::Table::Width> list{scores.data(), block_size};
          return list.index_of(list.highest());
        });
    if (lane) {
      keep(pair, block * block_size + *lane, found.scores[*lane]);
    }
  }

  void keep(std::size_t pair, std::size_t position, float score) {
    if (score > best_.score) {
      best_ = table_.bundle(table_.pairs[pair], position, score);
    }
  }

  WITS_INLINE void until_unpaused(const auto& work) {
    while (search_.begin_step(steps_)) {
      work();
      if (!search_.is_paused()) {
        return;
      }
    }
  }

  Search& search_;
  typename Search::Table& table_ = search_.table;
  std::span<Bundle> room_;
  std::size_t count_ = 1;
  std::size_t steps_ = all_steps;

  // What the next bundle must be, and the best such that has been found.
  std::array<Vec2, most_candidates> points_{};
  TakenPlaces taken_;
  bool stays_ = false;
  Bundle best_;
};

} // namespace wits::tactician::detail
