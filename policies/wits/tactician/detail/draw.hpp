// The pick among the eligible bundles.
//
// Each lead and each position has a random key, and the eligible one with the lowest wins. That is
// uniform, depends on the eligible set alone, and needs no list of bundles.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/selector.hpp>
#include <wits/tactician/detail/bound_tiles.hpp>
#include <wits/tactician/detail/score_tile.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wits::detail {

class Draw {
public:
  explicit Draw(std::uint64_t seed) : keys_{seed} {}

  void begin(float lowest_eligible) { threshold_ = lowest_eligible; }
  [[nodiscard]] float threshold() const { return threshold_; }

  /// Looks at the next tile of the drawn lead, or draws another if that had nothing eligible.
  /// It keeps `pick` up to date, and says whether that is final.
  template <class Search>
  bool step(Search& search, Choice<Spot>& pick) {
    const std::size_t tiles = search.board.field.tiles;
    if (tile_ >= tiles) {
      return position_key_ || !draw_lead(search.board);
    }
    tile_ = search.board.row(lead_).next_at_least(threshold_, tile_);
    if (tile_ < tiles) {
      draw_position(search, tile_++, pick);
    }
    return false;
  }

private:
  static constexpr std::uint64_t highest = ~std::uint64_t{0};

  /// Positions take the offsets below 2^32, and moving alone takes the very last.
  [[nodiscard]] std::uint64_t key_of(const Lead& lead) const {
    return keys_.peek(lead.acts() ? (std::uint64_t{lead.skill} + 1) << 32U | lead.target : highest);
  }

  template <class Board>
  bool draw_lead(Board& board) {
    std::optional<std::uint64_t> lowest;
    for (std::size_t first = 0; first < board.bounds.size; first += 32) {
      for_each_bit(board.bounds.at_least(threshold_, first), [&](std::size_t lane) {
        if (const std::uint64_t key = key_of(board.leads[first + lane]);
            key <= lowest.value_or(highest)) {
          lowest = key;
          lead_ = first + lane;
        }
      });
    }
    if (lowest) {
      if (!board.leads[lead_].has_tile_bounds) {
        detail::bound_tiles(board, lead_);
      }
      board.bounds.values[lead_] = -infinity;
      tile_ = 0;
    }
    return lowest.has_value();
  }

  template <class Search>
  void draw_position(Search& search, std::size_t tile, Choice<Spot>& pick) {
    const Lead& lead = search.board.leads[lead_];
    const TileScores found = search.rescore_tile(lead_, tile, threshold_);
    const auto key = [&](std::size_t lane) { return keys_.peek(tile * tile_size + lane); };
    TileMask hopeful = 0;
    for_each_bit(found.contenders, [&](std::size_t lane) {
      hopeful |= TileMask{key(lane) <= position_key_.value_or(highest)} << lane;
    });
    const auto with_lowest_key = [&](TileMask contenders) {
      auto best = static_cast<std::size_t>(std::countr_zero(contenders));
      for_each_bit(contenders,
                   [&](std::size_t lane) { best = key(lane) < key(best) ? lane : best; });
      return best;
    };
    if (const auto lane = search.best_allowed(lead, tile, hopeful, with_lowest_key)) {
      position_key_ = key(*lane);
      pick = {Spot::at(lead_, tile * tile_size + *lane), found.scores[*lane]};
    }
  }

  Generator keys_;
  float threshold_ = infinity;
  std::size_t lead_ = 0;
  std::size_t tile_ = ~std::size_t{0}; ///< Past the last when a lead is to be drawn.
  std::optional<std::uint64_t> position_key_;
};

} // namespace wits::detail
