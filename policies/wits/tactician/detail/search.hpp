// The best-first search for a bundle, which can stop after any step.
//
// It climbs by refining whichever bound is highest, until none beats the best bundle found, and
// then draws among the eligible.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/selector.hpp>
#include <wits/tactician/detail/bound_tiles.hpp>
#include <wits/tactician/detail/draw.hpp>
#include <wits/tactician/detail/referee.hpp>
#include <wits/tactician/detail/score_tile.hpp>
#include <wits/tactician/detail/survey.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

namespace wits::detail {

/// Stands for a selector where the AI lists none.
struct NoSelector {
  template <class Option>
  static NoSelector selection(Generator& /*generator*/) {
    return {};
  }
};

template <class Selector>
struct SearchSettings {
  Mixes mixes;
  float intelligence;
  Selector selector;
};

inline constexpr float lowest_score = std::numeric_limits<float>::lowest();

template <class Width, class Game, class Judge, class Selector = NoSelector>
class Search {
  static constexpr bool has_selector = !std::is_same_v<Selector, NoSelector>;

public:
  /// The actor must be alive and the pattern be good.
  template <class Ai>
  Search(const Ai& ai, const SearchSettings<Selector>& settings, const Game& scene,
         std::size_t actor, const Pattern& pattern, Scratch& scratch, std::uint64_t seed)
      : board{scene, actor, pattern, settings.mixes, scratch}, status_{check_board()},
        intelligence_{settings.intelligence}, draw_{seed}, selector_draws_{~seed},
        selection_{settings.selector.template selection<Spot>(selector_draws_)} {
    if (status_) {
      judge_.emplace(ai, board.turn, scratch);
      status_ = scratch.status();
    }
    if (status_) {
      NoTracer silent;
      const std::size_t start = board.field.start_index;
      const float movement = judge().movement(board.field.template position<float>(start), silent);
      best_ = {{0, static_cast<std::uint32_t>(start)},
               larger(-infinity, board.mixes.move.score(movement, 0, 0.F))};
      summit_ = best_;
      phase_ = Phase::positions;
    }
  }

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] float threshold() const { return draw_.threshold(); }
  Judge& judge() { return *judge_; } // NOLINT(bugprone-unchecked-optional-access): see status()

  /// The pick once it is done, and until then the best so far.
  [[nodiscard]] Result<Bundle> result() const {
    if (!status_) {
      return status_.error();
    }
    if (best_.score == -infinity) {
      return nothing_to_choose;
    }
    return best_.option.lead == 0
               ? board.bundle(Lead{}, best_.option.position, best_.score)
               : board.bundle(board.leads[best_.option.lead], best_.option.position, best_.score);
  }

  /// Rates the positions and surveys the skills, as far as `steps` allows.
  template <class Tracer>
  void set_up(std::size_t& steps, Tracer& tracer) {
    if (phase_ == Phase::positions) {
      const std::size_t count = (std::min<std::size_t>)(steps, board.field.tiles - cursor_);
      judge().template rate_tiles<false>(board.field, cursor_, cursor_ + count);
      steps -= count;
      cursor_ += count;
      if (cursor_ == board.field.tiles) {
        board.open();
        enter(Phase::skills);
      }
    }
    for (; phase_ == Phase::skills && steps > 0; --steps) {
      if (cursor_ == board.turn.skills.size()) {
        enter(Phase::climb);
      } else {
        detail::survey(board, judge(), cursor_++, tracer);
      }
    }
  }

  /// Whether it is done.
  bool advance(std::size_t steps) {
    NoTracer silent;
    set_up(steps, silent);
    for (; phase_ == Phase::climb && steps > 0; --steps) {
      climb();
    }
    for (; phase_ == Phase::draw && steps > 0; --steps) {
      if (draw_.step(*this, best_)) {
        enter(Phase::done);
      }
    }
    return phase_ == Phase::done;
  }

  TileScores score_tile(const Lead& lead, std::size_t tile, float floor) {
    if constexpr (Judge::defers) {
      if (!std::exchange(board.field.states[tile].movement_exact, true)) {
        judge().template rate_tiles<true>(board.field, tile, tile + 1);
      }
    }
    return detail::score_tile(board, lead, tile, floor);
  }

  /// The same for the draw, which at intelligence 1 comes back to the tile where the climb ended.
  TileScores rescore_tile(std::size_t lead, std::size_t tile, float floor) {
    if (floor != summit_.score || lead != summit_.option.lead ||
        tile != summit_.option.position / tile_size || summit_ties_ == 0) {
      return score_tile(board.leads[lead], tile, floor);
    }
    TileScores ties{{}, summit_ties_ & board.field.open_positions(tile), -infinity};
    for_each_bit(ties.contenders, [&](std::size_t lane) { ties.scores[lane] = floor; });
    return ties;
  }

  /// The lane of the best contender that the game allows. `best_of(contenders)` gives a lane.
  template <class BestOf>
  std::optional<std::size_t> best_allowed(const Lead& lead, std::size_t tile, TileMask contenders,
                                          const BestOf& best_of) {
    while (contenders != 0) {
      const std::size_t best = best_of(contenders);
      if (detail::game_allows(board, judge(), lead, tile * tile_size + best)) {
        return best;
      }
      contenders &= ~(TileMask{1} << best);
    }
    return std::nullopt;
  }

  Board<Width, Game> board;

private:
  enum class Phase : std::uint8_t { positions, skills, climb, draw, done };

  Status check_board() const {
    if (!board.field.status()) {
      return board.field.status();
    }
    std::int32_t index = 0;
    for (const auto& skill : board.turn.skills) {
      if (!(static_cast<float>(fact::range(skill)) >= 0)) {
        return Error{Problem::bad_input, "a skill's range is negative or NaN", index};
      }
      ++index;
    }
    return {};
  }

  void enter(Phase phase) {
    phase_ = phase;
    cursor_ = 0;
  }

  WITS_INLINE void climb() {
    if constexpr (has_selector) {
      climb_each_lead();
    } else if (const float bound = board.bounds.highest(); bound > summit_.score) {
      refine(board.bounds.place_of(bound));
    } else {
      start_drawing();
    }
  }

  /// A selector is offered the best bundle of every lead, and the draw is held within its choice.
  void climb_each_lead() {
    if (cursor_ == board.bounds.size) {
      const Result<Choice<Spot>> choice = selection_.result();
      status_ = choice;
      for (std::size_t lead = 0; choice && lead < board.bounds.size; ++lead) {
        board.bounds.values[lead] = lead == choice->option.lead ? choice->score : -infinity;
      }
      best_ = choice ? *choice : Choice<Spot>{{}, -infinity};
      start_drawing();
    } else if (board.bounds.values[cursor_] > summit_.score) {
      refine(cursor_);
    } else {
      selection_.offer(summit_.option, summit_.score);
      summit_.score = -infinity;
      ++cursor_;
    }
  }

  /// Lowers a lead's bound: first by bounding each tile, then by scoring the most hopeful tile.
  WITS_INLINE void refine(std::size_t index) {
    const Lead& lead = board.leads[index];
    if (!lead.has_tile_bounds) {
      detail::bound_tiles(board, index);
      return;
    }
    const std::size_t tile = board.best_tile(index);
    TileScores found = score_tile(lead, tile, larger(lowest_score, summit_.score));
    TileMask ties = 0;
    const auto lane = best_allowed(lead, tile, found.contenders, [&](TileMask contenders) {
      float best = -infinity;
      for_each_bit(contenders, [&](std::size_t one) { best = larger(best, found.scores[one]); });
      ties = BoundList<Width>{found.scores.data(), tile_size}.at_least(best, 0) & contenders;
      return static_cast<std::size_t>(std::countr_zero(ties));
    });
    if (lane) {
      summit_ = {Spot::at(index, tile * tile_size + *lane), found.scores[*lane]};
      summit_ties_ = ties;
      best_ = summit_.score > best_.score ? summit_ : best_;
    }
    board.lower_bound(index, tile, lane ? summit_.score : found.best_below);
  }

  void start_drawing() {
    draw_.begin(wits::lowest_near_best(best_.score, 1 - intelligence_));
    enter(best_.score == -infinity ? Phase::done : Phase::draw);
  }

  Status status_;
  std::optional<Judge> judge_;
  Phase phase_ = Phase::done;
  std::size_t cursor_ = 0; ///< The next tile, skill or lead of this phase.

  Choice<Spot> best_{{}, -infinity};
  Choice<Spot> summit_{{}, -infinity}; ///< The best of the leads being climbed.
  TileMask summit_ties_ = 0;           ///< The positions in its tile that score as much.

  float intelligence_;
  Draw draw_;

  Generator selector_draws_;
  decltype(std::declval<const Selector&>().template selection<Spot>(selector_draws_)) selection_;
};

} // namespace wits::detail
