// The search's part for a turn of action points: one move, up to `horizon` skills from that place,
// and perhaps a move on. A bundle scores as the best turn that begins with it.
#pragma once

#include <wits/tactician/detail/search/block_bounds.hpp>
#include <wits/tactician/detail/turns/sequence_search.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wits::tactician::detail {

template <class Table, class Evaluator>
class TurnSearch {
  using Rules = typename Table::Rules;
  using Width = typename Table::Width;
  using Sequences = SequenceSearch<Table, Evaluator>;
  static constexpr std::size_t horizon = Rules::Kind::horizon;

public:
  static constexpr bool may_pause = true;
  static constexpr bool finds_best = true;

  static constexpr std::size_t scratch_size(const Capacity& most) {
    ByteCount count;
    static_cast<void>(Sequences{count, most});
    return count.bytes;
  }

  TurnSearch(Table& table, const Evaluator& evaluator, Scratch& scratch)
      : table_{table}, evaluator_{evaluator}, search_{scratch, table.sizes} {}

  void open() {
    search_.open(table_, evaluator_);
    search_.steps.open(table_);
    search_.ends.open(table_);
  }

  /// Lists the steps and bounds each pair, until the step's work runs out. It says if it is done.
  WITS_DETAIL_DISPATCHED bool prepare() {
    const std::size_t blocks = table_.positions.blocks;
    const std::size_t pairs = table_.bounds.size - 1;
    const auto run = [&](Stage stage, std::size_t count, const auto& work) WITS_INLINE_LAMBDA {
      for (; stage_ == stage && cursor_ < count && table_.effort.allows(1); ++cursor_) {
        work(cursor_);
      }
      if (stage_ == stage && cursor_ == count) {
        stage_ = static_cast<Stage>(static_cast<int>(stage) + 1);
        cursor_ = 0;
      }
    };
    run(Stage::blocks, blocks, [&](std::size_t block) { read_block(block); });
    run(Stage::steps, pairs * blocks, [&](std::size_t index) {
      search_.steps.add(table_, evaluator_, 1 + index / blocks, index % blocks);
    });
    run(Stage::graph, 1,
        [&](std::size_t) { search_.forecasts.open(table_, evaluator_, search_.steps); });
    run(Stage::ceilings, search_.steps.all().size(),
        [&](std::size_t index) { bound_step(search_.steps.all()[index]); });
    run(Stage::order, 1, [&](std::size_t) { sort_steps(); });
    run(Stage::rows, pairs, [&](std::size_t index) { fill_row(1 + index); });
    return stage_ == Stage::done;
  }

  /// Every pair but moving alone has its row already.
  void bound(std::size_t pair) { detail::bound_blocks(table_, pair); }

  /// After a pause, each of the next four must be called again with the same arguments.
  WITS_DETAIL_DISPATCHED BlockScores score(std::size_t pair, std::size_t block, float floor) {
    if (pair == 0) {
      return detail::score_fixed(table_, table_.pairs[0], block, floor);
    }
    if (!is_begun_) {
      search_.goal.find_each(floor, positions_of(pair, block),
                             search_.movement + block * block_size);
      search_.begin(pair, {block, block + 1});
    }
    is_begun_ = !search_.resume();
    BlockScores found{search_.goal.scores, 0, -infinity};
    found.contenders =
        BoundList<Width>{found.scores.data(), block_size}.at_least(larger(lowest_score, floor), 0);
    if (found.contenders != positions_of(pair, block) && floor > lowest_score) {
      found.best_below = floor;
    }
    return found;
  }

  /// The best turn that begins with a pair and scores above `floor`, as far as it has got.
  WITS_DETAIL_DISPATCHED const TurnPlan<horizon>&
  best(std::size_t pair, float floor, float lowest_tie, const TakenPlaces& taken = {}) {
    return best_among({0, table_.positions.blocks}, pair, floor, lowest_tie, taken);
  }

  const TurnPlan<horizon>& best_from(std::size_t pair, std::size_t position) {
    return best_among(PositionRun::only(position), pair, -infinity, -infinity, {});
  }

  /// Of the positions from which a pair's best turn reaches `floor`, that turn from the one with
  /// the lowest key. No turn scores above `most`.
  WITS_DETAIL_DISPATCHED const TurnPlan<horizon>& drawn(std::size_t pair, float floor, float most,
                                                        const Generator& keys) {
    if (!is_begun_) {
      drawn_ = {};
      search_.goal.find_any(floor);
      search_.begin(pair, {0, table_.positions.blocks}, {}, &keys);
    }
    is_begun_ = !search_.resume();
    if (!is_begun_ && search_.best.length > 0) {
      const bool is_first = drawn_.length == 0;
      drawn_ = search_.best;
      if (is_first && drawn_.score < most) {
        best_among(PositionRun::only(drawn_.position), pair, drawn_.score, infinity, {});
        drawn_ = !is_begun_ && search_.best.length > 0 ? search_.best : drawn_;
      }
    }
    return drawn_;
  }

  /// Whether best() may have passed over a turn that scores as much as its `lowest_tie`.
  [[nodiscard]] bool may_tie() const { return search_.goal.may_tie; }

  /// Drops a search that has paused.
  void abandon() { is_begun_ = false; }

  [[nodiscard]] bool can_afford(const SkillTarget& pair, std::size_t position) const {
    return search_.steps.terms[pair.skill].cost <= table_.positions.points[position];
  }

  /// Whether the points that a pair leaves at a position could pay for another skill.
  [[nodiscard]] bool may_go_on(const SkillTarget& pair, std::size_t position) const {
    const SkillTerms& first = search_.steps.terms[pair.skill];
    bool is_affordable = false;
    for (std::size_t skill = 0; skill < table_.turn.skills.size(); ++skill) {
      const float cost = first.cost + search_.steps.terms[skill].cost;
      is_affordable = is_affordable || 0.999F * cost <= table_.positions.points[position];
    }
    return horizon > 1 && !first.ends_turn && is_affordable;
  }

private:
  enum class Stage : std::uint8_t { blocks, steps, graph, ceilings, order, rows, done };

  WITS_INLINE const TurnPlan<horizon>& best_among(const PositionRun& among, std::size_t pair,
                                                  float floor, float lowest_tie,
                                                  const TakenPlaces& taken) {
    if (!is_begun_) {
      search_.goal.find_best(floor, lowest_tie);
      search_.begin(pair, among, taken);
    }
    is_begun_ = !search_.resume();
    return search_.best;
  }

  [[nodiscard]] BlockMask positions_of(std::size_t pair, std::size_t block) const {
    BlockMask mask = 0;
    for (const Step& step : search_.steps.of(pair)) {
      mask |= step.legal[block];
    }
    return mask;
  }

  WITS_DETAIL_DISPATCHED void read_block(std::size_t block) {
    detail::make_movement_exact(table_, evaluator_, block);
    table_.positions.open_positions(block);
    for (std::size_t index = block * block_size; index < (block + 1) * block_size; ++index) {
      const float value = table_.positions.movement.of_position[index];
      search_.movement[index] =
          smaller(infinity, Rules::Kind::moves_on ? moved_on_value(value, table_.best_movement,
                                                                   table_.acting_place_share)
                                                  : value);
      if (Sequences::by_place && index < table_.positions.size) {
        search_.best_at[index] = -1;
      }
    }
    table_.effort.note(2 * block_size);
  }

  /// The highest of a block's values at some of its positions.
  WITS_INLINE static float highest_in(const float* values, BlockMask mask) {
    BlockValues kept = detail::only_at(mask, values);
    return BoundList<Width>{kept.data(), block_size}.highest();
  }

  WITS_DETAIL_DISPATCHED void bound_step(Step& step) {
    std::size_t position = 0;
    for (std::size_t block = 0; block < table_.positions.blocks; ++block) {
      if (const BlockMask mask = step.legal[block]; mask != 0) {
        const std::size_t first = block * block_size;
        position = first + static_cast<std::size_t>(std::countr_zero(mask));
        step.points = larger(step.points, highest_in(table_.positions.points + first, mask));
        step.movement = larger(step.movement, highest_in(search_.movement + first, mask));
        table_.effort.note(16);
      }
    }
    if constexpr (Sequences::by_place) {
      step.most = 0;
      for (const std::uint16_t unit : step.victims) {
        step.most += detail::ceiling_anywhere(evaluator_, table_.turn, step.pair->skill, unit,
                                              table_.positions.standpoint(position));
      }
      const bool is_single = !detail::is_area(table_.turn, *step.pair);
      step.opening = is_single ? smaller(step.most, step.pair->others) : step.most;
      table_.effort.note(16 * step.victims.size());
    } else {
      auto& forecasts = search_.forecasts;
      forecasts.begin(position);
      if (!forecasts.is_of_use(step).value_or(true)) {
        std::fill_n(step.legal, table_.positions.blocks, 0);
        step.points = -infinity;
        return;
      }
      const std::optional<StepWorth> first = forecasts.worth_of(step);
      step.most = forecasts.ceiling_of(step, horizon - 1);
      step.opening = first ? smaller(infinity, first->action) : step.most;
    }
  }

  void sort_steps() {
    const CategoryBlend& blend = table_.blends.move_and_act;
    auto& steps = search_.steps;
    std::uint32_t count = 0;
    for (Step& step : steps.all()) {
      if (SkillTerms& terms = steps.terms[step.pair->skill]; step.points > -infinity) {
        terms.first = terms.first < terms.last ? terms.first : count;
        step.opening_gain = Sequences::gain_at_most(blend, step, step.opening);
        step.most_gain = Sequences::gain_at_most(blend, step, step.most);
        steps.sorted[count] = &step;
        terms.last = ++count;
        search_.least_cost = smaller(search_.least_cost, terms.cost);
      }
    }
    for (std::size_t skill = 0; skill < steps.terms.size(); ++skill) {
      const SkillTerms& terms = steps.terms[skill];
      std::sort(steps.sorted + terms.first, steps.sorted + terms.last,
                [](const Step* a, const Step* b) {
                  return a->most_gain > b->most_gain || (a->most_gain == b->most_gain && a < b);
                });
      search_.best_gains[skill] =
          terms.first < terms.last ? steps.sorted[terms.first]->most_gain : 0;
    }
    table_.effort.note(8 * count);
  }

  void fill_row(std::size_t pair) {
    const BoundList<Width> row = table_.row(pair);
    std::fill_n(row.values, whole_lanes(row.size), -infinity);
    const CategoryBlend& blend = table_.blends.move_and_act;
    const std::size_t start = table_.positions.start_index;
    for (const Step& step : search_.steps.of(pair)) {
      const SkillTerms& terms = search_.steps.terms[step.pair->skill];
      const float gain = blend.sum(0.F, step.pair->target_value, step.opening) +
                         search_.tail(terms.ends_turn ? 0 : horizon - 1, step.points - terms.cost,
                                      [&](std::size_t skill) { return search_.best_gains[skill]; });
      for (std::size_t block = 0; block < row.size; ++block) {
        const float movement =
            smaller(step.movement,
                    Rules::Kind::moves_on ? infinity : table_.positions.movement.of_block[block]);
        const float moved = CategoryBlend::weighed(blend.weights.movement, movement);
        const float bound =
            (gain + moved + 1e-5F * (absolute(gain) + absolute(moved))) / blend.total;
        row.values[block] = step.legal[block] != 0
                                ? larger(row.values[block], smaller(infinity, bound))
                                : row.values[block];
      }
      if (table_.blends.start_differs && has_position(step.legal[start / block_size], start)) {
        row.values[start / block_size] = infinity;
      }
      table_.effort.note(row.size + search_.steps.terms.size());
    }
    table_.pairs[pair].has_block_bounds = true;
    table_.bounds.values[pair] = row.highest();
  }

  Table& table_;
  const Evaluator& evaluator_;
  Sequences search_;
  TurnPlan<horizon> drawn_;
  Stage stage_ = Stage::blocks;
  std::size_t cursor_ = 0;
  bool is_begun_ = false;
};

} // namespace wits::tactician::detail
