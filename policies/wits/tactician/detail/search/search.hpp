// A best-first branch and bound over bundles, which can stop after any step.
//
// It refines whichever bound is highest until none beats the incumbent, the best bundle found, and
// then draws among the eligible bundles.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/selector.hpp>
#include <wits/tactician/detail/aims/pair_builder.hpp>
#include <wits/tactician/detail/search/draw.hpp>
#include <wits/tactician/detail/search/game_queries.hpp>
#include <wits/tactician/detail/search/place_bounds.hpp>
#include <wits/tactician/detail/search/tile_scores.hpp>
#include <wits/tactician/detail/turns/lookahead.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

namespace wits::tactician::detail {

/// Stands for a selector where the AI lists none.
struct NoSelector {
  template <class Option>
  static NoSelector selection(Generator& /*generator*/) {
    return {};
  }
};

template <class Selector>
struct SearchSettings {
  CategoryBlends blends;
  float intelligence;
  Selector selector;
  float neutral_weight = 1;
  float acting_place_share = 0;
};

inline constexpr float lowest_score = std::numeric_limits<float>::lowest();
inline constexpr std::size_t all_steps = ~std::size_t{0};

template <class Width, class AnyTurn, class Evaluator, class Selector = NoSelector>
class Search {
public:
  using Table = BoundTable<Width, AnyTurn>;
  using Rules = typename Table::Rules;

  /// The request must have passed check_request(). `source` is a Pattern's tiling or the game's own
  /// places, and `aim_points` is what count_aim_points() gave.
  template <class Ai, class Source>
  Search(const Ai& ai, const SearchSettings<Selector>& settings,
         const typename AnyTurn::Scene& scene, std::size_t actor, const Source& source,
         std::size_t aim_points, Scratch& scratch, std::uint64_t seed)
      : table{scene, actor, source, aim_points, settings.blends, scratch}, status_{check_table()},
        intelligence_{settings.intelligence}, draw_{seed}, selector_{settings.selector},
        selector_draws_{~seed},
        selection_{selector_.template selection<BundleIndex>(selector_draws_)} {
    table.acting_place_share = settings.acting_place_share;
    if constexpr (Rules::has.stances) {
      table.turn.neutral_weight = settings.neutral_weight;
    }
    if (status_) {
      evaluator_.emplace(ai, table.turn, scratch);
      status_ = scratch.status();
    }
    if (status_) {
      const std::size_t start = table.positions.start_index;
      best_ = incumbent_ = {BundleIndex::of(0, start), larger(-infinity, waiting_score())};
      phase_ = Phase::positions;
    }
  }

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] float threshold() const { return draw_.threshold(); }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): both are there unless status() has failed
  [[nodiscard]] const Evaluator& evaluator() const { return *evaluator_; }
  [[nodiscard]] auto& lookahead() { return *lookahead_; }
  // NOLINTEND(bugprone-unchecked-optional-access)

  [[nodiscard]] WITS_INLINE float waiting_score() const {
    NoTracer silent;
    const auto& positions = table.positions;
    return table.blends.move.score(evaluator().movement(positions, positions.start_index, silent),
                                   0, 0.F);
  }

  /// The pick once it is done, and until then the best so far.
  [[nodiscard]] Result<Bundle> result() const {
    if (!status_) {
      return status_.error();
    }
    if (best_.score == -infinity) {
      return nothing_to_choose;
    }
    const auto [pair, position] = best_.option;
    return pair == 0 ? table.bundle(SkillTarget{}, position, best_.score)
                     : table.bundle(table.pairs[pair], position, best_.score);
  }

  /// Rates the positions and builds the pairs, as far as `steps` allows.
  template <class Tracer>
  void set_up(std::size_t& steps, Tracer& tracer) {
    if (phase_ == Phase::positions) {
      rate_positions(steps);
    }
    for (; phase_ == Phase::pairs && steps > 0; --steps) {
      if (cursor_ == table.turn.skills.size()) {
        enter(Rules::action_points ? Phase::turns : Phase::refine);
      } else if (const Status built = detail::build_pairs(table, evaluator(), cursor_++, tracer);
                 !built) {
        status_ = built;
        enter(Phase::done);
      }
    }
    if constexpr (Rules::action_points) {
      for (; phase_ == Phase::turns && steps > 0; --steps) {
        if (cursor_ == 0) {
          lookahead_.emplace(table, evaluator());
        }
        WITS_DETAIL_FOR_WIDTH(Width, lookahead().bound_tile(cursor_));
        if (++cursor_ == table.positions.tiles) {
          enter(Phase::refine);
        }
      }
    }
  }

  /// Whether it is done.
  bool advance(std::size_t steps) {
    NoTracer silent;
    set_up(steps, silent);
    WITS_DETAIL_FOR_WIDTH(Width, refine_and_draw(steps));
    return phase_ == Phase::done;
  }

  TileScores score_tile(std::size_t index, std::size_t tile, float floor) {
    detail::make_movement_exact(table, evaluator(), tile);
    if constexpr (Rules::action_points) {
      return index > 0 ? WITS_DETAIL_FOR_WIDTH(Width, lookahead().score_tile(index, tile, floor))
                       : WITS_DETAIL_FOR_WIDTH(
                             Width, detail::score_fixed(table, table.pairs[0], tile, floor));
    } else {
      if constexpr (Rules::bundles_move_on) {
        if (index > 0) {
          WITS_DETAIL_FOR_WIDTH(Width, detail::find_ends(table, evaluator(), tile));
        }
      }
      return detail::score_tile(table, evaluator(), table.pairs[index], tile, floor);
    }
  }

  /// The same for the draw, which at intelligence 1 comes back to the incumbent's tile.
  TileScores rescore_tile(std::size_t pair, std::size_t tile, float floor) {
    if (floor != incumbent_.score || pair != incumbent_.option.pair ||
        tile != incumbent_.option.position / tile_size || incumbent_ties_ == 0) {
      return score_tile(pair, tile, floor);
    }
    TileScores ties{{}, incumbent_ties_ & table.positions.open_positions(tile), -infinity};
    for_each_bit(ties.contenders, [&](std::size_t lane) { ties.scores[lane] = floor; });
    return ties;
  }

  /// The lane of the best contender that the game allows. `best_of(contenders)` gives a lane.
  template <class BestOf>
  std::optional<std::size_t> best_allowed(const SkillTarget& pair, std::size_t tile,
                                          TileMask contenders, const BestOf& best_of) {
    while (contenders != 0) {
      const std::size_t best = best_of(contenders);
      if (detail::game_allows(table, evaluator(), pair, tile * tile_size + best)) {
        return best;
      }
      contenders &= ~(TileMask{1} << best);
    }
    return std::nullopt;
  }

  Table table;

private:
  enum class Phase : std::uint8_t { positions, pairs, turns, refine, draw, done };

  Status check_table() const {
    if (!table.status) {
      return table.status;
    }
    std::int32_t index = 0;
    for (const auto& skill : table.turn.skills) {
      if (kit::is_present(skill) && !(static_cast<float>(fact::range(skill)) >= 0)) {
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

  WITS_INLINE void rate_positions(std::size_t& steps) {
    const std::size_t count = (std::min<std::size_t>)(steps, table.positions.tiles - cursor_);
    WITS_DETAIL_FOR_WIDTH(
        Width, evaluator().template rate_tiles<false>(table.positions, cursor_, cursor_ + count));
    for (std::size_t tile = cursor_; table.positions.is_crowded && tile < cursor_ + count; ++tile) {
      WITS_DETAIL_FOR_WIDTH(Width, table.positions.fit_to_open(tile));
    }
    steps -= count;
    cursor_ += count;
    if (cursor_ == table.positions.tiles) {
      WITS_DETAIL_FOR_WIDTH(Width, table.open());
      if constexpr (Rules::bundles_move_on) {
        detail::bound_moving_on(table);
      }
      enter(Phase::pairs);
    }
  }

  WITS_INLINE void refine_and_draw(std::size_t steps) {
    for (; phase_ == Phase::refine && steps > 0; --steps) {
      if constexpr (std::is_same_v<Selector, NoSelector>) {
        refine_best_bound();
      } else {
        refine_for_selector();
      }
    }
    for (; phase_ == Phase::draw && steps > 0; --steps) {
      if (draw_.step(*this, best_)) {
        enter(Phase::done);
      }
    }
  }

  WITS_INLINE void refine_best_bound() {
    if (const float bound = table.bounds.highest(); bound > incumbent_.score) {
      refine(table.bounds.index_of(bound));
    } else {
      start_drawing();
    }
  }

  /// A selector is offered the best bundle of each skill and target, and the draw is then held
  /// within its choice. The points on the ground near one target count as that target.
  void refine_for_selector() {
    const auto is_same = [&](std::size_t one, std::size_t other) {
      return one < table.bounds.size && table.pairs[one].skill == table.pairs[other].skill &&
             table.pairs[one].target == table.pairs[other].target;
    };
    if (cursor_ == table.bounds.size) {
      const Result<Choice<BundleIndex>> choice = selection_.result();
      status_ = choice;
      for (std::size_t pair = 0; choice && pair < table.bounds.size; ++pair) {
        table.bounds.values[pair] = is_same(pair, choice->option.pair) ? choice->score : -infinity;
      }
      best_ = choice ? *choice : Choice<BundleIndex>{{}, -infinity};
      start_drawing();
    } else if (table.bounds.values[cursor_] > incumbent_.score) {
      refine(cursor_);
    } else if (++cursor_; !is_same(cursor_, cursor_ - 1)) {
      selection_.offer(incumbent_.option, incumbent_.score);
      incumbent_.score = -infinity;
    }
  }

  /// Lowers a pair's bound: first by bounding each tile, then by scoring the most hopeful tile.
  WITS_INLINE void refine(std::size_t index) {
    const SkillTarget& pair = table.pairs[index];
    if (!pair.has_tile_bounds) {
      detail::bound_closely(table, evaluator(), index);
      return;
    }
    const std::size_t tile = table.best_tile(index);
    TileScores found = score_tile(index, tile, larger(lowest_score, incumbent_.score));
    TileMask ties = 0;
    const auto lane = best_allowed(pair, tile, found.contenders, [&](TileMask contenders) {
      float best = -infinity;
      for_each_bit(contenders, [&](std::size_t one) { best = larger(best, found.scores[one]); });
      ties = BoundList<Width>{found.scores.data(), tile_size}.at_least(best, 0) & contenders;
      return static_cast<std::size_t>(std::countr_zero(ties));
    });
    if (lane) {
      incumbent_ = {BundleIndex::of(index, tile * tile_size + *lane), found.scores[*lane]};
      incumbent_ties_ = ties;
      best_ = incumbent_.score > best_.score ? incumbent_ : best_;
    }
    table.lower_bound(index, tile, lane ? incumbent_.score : found.best_below);
  }

  void start_drawing() {
    draw_.begin(wits::lowest_near_best(best_.score, 1 - intelligence_));
    enter(best_.score == -infinity ? Phase::done : Phase::draw);
  }

  struct NoLookahead {};

  Status status_;
  std::optional<Evaluator> evaluator_;
  std::optional<std::conditional_t<Rules::action_points, Lookahead<Table, Evaluator>, NoLookahead>>
      lookahead_;
  Phase phase_ = Phase::done;
  std::size_t cursor_ = 0; ///< The next tile, skill or pair of this phase.

  Choice<BundleIndex> best_{{}, -infinity};
  Choice<BundleIndex> incumbent_{{}, -infinity}; ///< The best of the pairs being refined.
  TileMask incumbent_ties_ = 0;                  ///< The positions in its tile that score as much.

  float intelligence_;
  Draw draw_;

  const Selector selector_; ///< Its selection may refer to it.
  Generator selector_draws_;
  decltype(selector_.template selection<BundleIndex>(selector_draws_)) selection_;
};

} // namespace wits::tactician::detail
