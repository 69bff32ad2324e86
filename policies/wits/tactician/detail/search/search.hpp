// A best-first branch and bound over bundles, which can stop after any step.
//
// It refines whichever bound is highest until none beats the incumbent, the best bundle found, and
// then draws among the eligible bundles.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/selector.hpp>
#include <wits/tactician/detail/scoring/forecaster.hpp>
#include <wits/tactician/detail/search/block_scores.hpp>
#include <wits/tactician/detail/search/draw.hpp>
#include <wits/tactician/detail/search/game_queries.hpp>
#include <wits/tactician/detail/search/memo_sizes.hpp>
#include <wits/tactician/detail/search/one_action.hpp>
#include <wits/tactician/detail/search/pair_builder.hpp>

#include <cstddef>
#include <cstdint>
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
  float step_limit = StepLimit::by_default;
  bool is_in_squad = false;
  float patience = Patience::by_default;
  kit::Lapses lapses{};
};

inline constexpr std::size_t all_steps = ~std::size_t{0};

/// `TurnPart` knows what follows a bundle's skill, and so gives its bounds and scores.
template <class Width, class AnyTurn, class Evaluator, class Selector = NoSelector,
          template <class, class> class TurnPart = OneAction>
class Search {
public:
  using Table = BoundTable<Width, AnyTurn>;
  using Rules = typename Table::Rules;
  using Part = TurnPart<Table, Evaluator>;
  static constexpr bool has_selector = !std::is_same_v<Selector, NoSelector>;

  /// The request must have passed check_request(). `source` is a Pattern's blocks or the game's own
  /// places, and `aim_points` is what count_aim_points() gave.
  template <class Ai, class Source>
  WITS_DETAIL_DISPATCHED Search(const Ai& ai, const SearchSettings<Selector>& settings,
                                const typename AnyTurn::Scene& scene, std::size_t actor,
                                const Source& source, std::size_t aim_points, Scratch& scratch,
                                std::uint64_t seed)
      : table{scene, actor, source, aim_points, settings.blends, scratch}, status_{check_table()},
        intelligence_{settings.intelligence}, draw_{seed}, selector_{settings.selector},
        selector_draws_{~seed},
        selection_{selector_.template selection<BundleIndex>(selector_draws_)} {
    table.acting_place_share = settings.acting_place_share;
    table.turn.neutral_weight = settings.neutral_weight;
    if constexpr (fact::quiet_rounds.known<typename AnyTurn::Scene>) {
      table.turn.has_stalled = static_cast<float>(fact::quiet_rounds(scene)) >= settings.patience;
    }
    table.effort.limit = static_cast<std::size_t>(settings.step_limit);
    table.is_in_squad = settings.is_in_squad;
    if constexpr (Evaluator::may_lapse) {
      table.lapses = settings.lapses;
    }
    if (status_) {
      if constexpr (Evaluator::asks_threats) {
        table.turn.memos.threats = detail::threat_memo(scratch, table.sizes.units);
      }
      if constexpr (Evaluator::reads_outlook) {
        table.turn.outlook = {scratch, table.sizes};
        if (scratch.status()) {
          detail::Forecaster{table.turn}.run();
        }
      }
      evaluator_.emplace(ai, table.turn, scratch);
      part_.emplace(table, evaluator(), scratch);
      status_ = scratch.status();
    }
    if (status_) {
      SpareScratch spare{scratch};
      detail::take_memos<AnyTurn, Evaluator>(table.turn.memos, spare, table.sizes,
                                             table.is_in_squad);
      const std::size_t start = table.positions.start_index;
      NoTracer silent;
      waiting =
          table.blends.move.score(evaluator().movement(table.positions, start, silent), 0, 0.F);
      best_ = incumbent_ = {BundleIndex::of(0, start), larger(-infinity, waiting)};
      phase_ = Phase::positions;
    }
  }

  [[nodiscard]] Status status() const { return status_ ? table.turn.status : status_; }
  [[nodiscard]] const Draw& draw() const { return draw_; }
  [[nodiscard]] float intelligence() const { return intelligence_; }
  [[nodiscard]] const Selector& selector() const { return selector_; }
  [[nodiscard]] BundleIndex pick() const { return best_.option; }

  [[nodiscard]] WITS_INLINE bool is_set_up() const { return phase_ >= Phase::refine; }
  [[nodiscard]] WITS_INLINE bool is_done() const {
    return phase_ == Phase::done || !table.turn.status;
  }
  /// Whether the last call on the part ran out of work, and must be made again in a new step.
  [[nodiscard]] WITS_INLINE bool is_paused() const {
    return Part::may_pause && table.effort.is_paused;
  }

  /// Takes one of `steps`, unless there is none or the search is over. The limit ends it here.
  WITS_INLINE bool begin_step(std::size_t& steps) {
    if (steps == 0 || phase_ == Phase::done) {
      return false;
    }
    --steps;
    if (!table.effort.begin_step()) {
      table.is_cut_short = true;
      phase_ = Phase::done;
    }
    return phase_ != Phase::done;
  }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): both are there unless status() has failed
  [[nodiscard]] const Evaluator& evaluator() const { return *evaluator_; }
  [[nodiscard]] Part& part() { return *part_; }
  // NOLINTEND(bugprone-unchecked-optional-access)

  /// The pick once it is done, and until then the best so far.
  [[nodiscard]] Result<Bundle> result() const {
    if (!status()) {
      return status().error();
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
  WITS_INLINE void set_up(std::size_t& steps, Tracer& tracer) {
    if constexpr (Tracing<Tracer>) {
      set_up_here(steps, tracer);
    } else {
      kit::dispatch<Width>([&](auto /*width*/) WITS_INLINE_LAMBDA { set_up_here(steps, tracer); });
    }
  }

  /// Whether it is done.
  WITS_DETAIL_DISPATCHED bool advance(std::size_t steps) {
    NoTracer silent;
    set_up(steps, silent);
    refine_and_draw(steps);
    return is_done();
  }

  /// The same, for a search that an earlier call began.
  bool resume(std::size_t steps) {
    return kit::dispatch<Width>([&](auto /*width*/)
                                    WITS_DETAIL_DISPATCHED { return advance(steps); });
  }

  WITS_DETAIL_DISPATCHED BlockScores score_block(std::size_t index, std::size_t block,
                                                 float floor) {
    detail::make_movement_exact(table, evaluator(), block);
    return part().score(index, block, floor);
  }

  /// The same for the draw, which at intelligence 1 comes back to the incumbent's block.
  WITS_DETAIL_DISPATCHED BlockScores rescore_block(std::size_t pair, std::size_t block,
                                                   float floor) {
    if (floor != incumbent_.score || pair != incumbent_.option.pair ||
        block != incumbent_.option.position / block_size || incumbent_ties_ == 0) {
      return score_block(pair, block, floor);
    }
    BlockScores ties{{}, incumbent_ties_ & table.positions.open_positions(block), -infinity};
    for_each_bit(ties.contenders, [&](std::size_t lane) { ties.scores[lane] = floor; });
    return ties;
  }

  /// The lane of the best contender that the game allows. `best_of(contenders)` gives a lane.
  template <class BestOf>
  std::optional<std::size_t> best_allowed(const SkillTarget& pair, std::size_t block,
                                          BlockMask contenders, const BestOf& best_of) {
    while (contenders != 0) {
      const std::size_t best = best_of(contenders);
      if (detail::game_allows(table, evaluator(), pair, block * block_size + best)) {
        return best;
      }
      contenders &= ~(BlockMask{1} << best);
    }
    return std::nullopt;
  }

  Table table;
  float waiting = -infinity; ///< The score of doing nothing.

private:
  enum class Phase : std::uint8_t { positions, pairs, turns, refine, draw, done };

  Status check_table() const {
    if (!table.status) {
      return table.status;
    }
    std::int32_t index = 0;
    for (const auto& skill : table.turn.skills) {
      if constexpr (Rules::has_map) {
        if (kit::is_present(skill) && !(static_cast<float>(fact::range(skill)) >= 0)) {
          return Error{Problem::bad_input, "a skill's range is negative or NaN", index};
        }
      } else if (kit::is_present(skill) && detail::needs_map(skill)) {
        return Error{Problem::bad_input,
                     "a skill's shape needs a map: give it SingleTarget, WholeSide or WholeRow",
                     index};
      }
      ++index;
    }
    return {};
  }

  void enter(Phase phase) {
    phase_ = phase;
    cursor_ = 0;
  }

  template <class Tracer>
  WITS_DETAIL_DISPATCHED void set_up_here(std::size_t& steps, Tracer& tracer) {
    if (phase_ == Phase::positions) {
      rate_positions(steps);
    }
    for (; phase_ == Phase::pairs && steps > 0; --steps) {
      if (cursor_ == table.turn.skills.size()) {
        enter(Phase::turns);
      } else {
        detail::build_pairs(table, evaluator(), cursor_++, tracer);
        phase_ = table.turn.status ? phase_ : Phase::done;
      }
    }
    while (phase_ == Phase::turns && (!Part::finds_best || begin_step(steps))) {
      if (part().prepare()) {
        enter(Phase::refine);
      }
    }
  }

  WITS_INLINE void rate_positions(std::size_t& steps) {
    const std::size_t count = (std::min<std::size_t>)(steps, table.positions.blocks - cursor_);
    evaluator().template rate_blocks<false>(table.positions, cursor_, cursor_ + count);
    if constexpr (!Rules::own_places) {
      for (std::size_t block = cursor_; table.positions.is_crowded && block < cursor_ + count;
           ++block) {
        table.positions.fit_to_open(block);
      }
    }
    steps -= count;
    cursor_ += count;
    if (cursor_ == table.positions.blocks) {
      table.open();
      part().open();
      enter(Phase::pairs);
    }
  }

  WITS_INLINE void refine_and_draw(std::size_t steps) {
    while (phase_ == Phase::refine && begin_step(steps)) {
      if (Part::finds_best && paused_pair_ > 0) {
        refine(paused_pair_);
      } else if constexpr (!has_selector) {
        refine_best_bound();
      } else {
        refine_for_selector();
      }
    }
    while (phase_ == Phase::draw && begin_step(steps)) {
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
      if (incumbent_.score > -infinity) {
        selection_.offer(incumbent_.option, incumbent_.score);
      }
      incumbent_.score = -infinity;
    }
  }

  /// Lowers a pair's bound: first by bounding each block, then by scoring the most hopeful block.
  WITS_INLINE void refine(std::size_t index) {
    const SkillTarget& pair = table.pairs[index];
    if constexpr (Part::finds_best) {
      if (index > 0) {
        find_best_turn(index);
        return;
      }
    }
    if (!pair.has_block_bounds) {
      part().bound(index);
      return;
    }
    const std::size_t block = table.best_block(index);
    BlockScores found = score_block(index, block, larger(lowest_score, incumbent_.score));
    if (is_paused()) {
      return;
    }
    BlockMask ties = 0;
    const auto lane = best_allowed(pair, block, found.contenders, [&](BlockMask contenders) {
      float best = -infinity;
      for_each_bit(contenders, [&](std::size_t one) { best = larger(best, found.scores[one]); });
      ties = BoundList<Width>{found.scores.data(), block_size}.at_least(best, 0) & contenders;
      return static_cast<std::size_t>(std::countr_zero(ties));
    });
    if (lane) {
      incumbent_ = {BundleIndex::of(index, block * block_size + *lane), found.scores[*lane]};
      incumbent_ties_ = ties;
      best_ = incumbent_.score > best_.score ? incumbent_ : best_;
    }
    table.lower_bound(index, block, lane ? incumbent_.score : found.best_below);
  }

  /// The pair then stays in the draw only if some turn of its own could be eligible.
  void find_best_turn(std::size_t index) {
    const float lowest_tie = wits::lowest_near_best(incumbent_.score, 1 - intelligence_);
    const auto& turn = part().best(index, incumbent_.score, larger(-infinity, lowest_tie));
    if (turn.score > incumbent_.score) {
      incumbent_ = {BundleIndex::of(index, turn.position), turn.score};
      incumbent_ties_ = 0;
      best_ = incumbent_.score > best_.score ? incumbent_ : best_;
    }
    paused_pair_ = is_paused() ? index : 0;
    if (!is_paused()) {
      table.bounds.set(index, part().may_tie() ? incumbent_.score : -infinity);
    }
  }

  void start_drawing() {
    draw_.begin(wits::lowest_near_best(best_.score, 1 - intelligence_));
    enter(best_.score == -infinity ? Phase::done : Phase::draw);
  }

  Status status_;
  std::optional<Evaluator> evaluator_;
  std::optional<Part> part_;
  Phase phase_ = Phase::done;
  std::size_t cursor_ = 0; ///< The next block, skill or pair of this phase.
  std::size_t paused_pair_ = 0;

  Choice<BundleIndex> best_{{}, -infinity};
  Choice<BundleIndex> incumbent_{{}, -infinity}; ///< The best of the pairs being refined.
  BlockMask incumbent_ties_ = 0;                 ///< The positions in its block that score as much.

  float intelligence_;
  Draw draw_;

  const Selector selector_; ///< Its selection may refer to it.
  Generator selector_draws_;
  decltype(selector_.template selection<BundleIndex>(selector_draws_)) selection_;
};

} // namespace wits::tactician::detail
