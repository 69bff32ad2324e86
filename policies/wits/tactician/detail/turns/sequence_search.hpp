// A depth-first branch and bound over the sequences of steps that begin with one pair.
// Its stack is explicit, so it can pause when a step's work runs out.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/tactician/detail/turns/ends.hpp>
#include <wits/tactician/detail/turns/forecasts.hpp>
#include <wits/tactician/detail/turns/later_steps.hpp>
#include <wits/tactician/detail/turns/turn_goal.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace wits::tactician::detail {

/// A set of positions, as the same mask in a run of blocks.
struct PositionRun {
  std::size_t first_block = 0;
  std::size_t last_block = 0;
  BlockMask mask = ~BlockMask{0};

  WITS_INLINE static PositionRun only(std::size_t position) {
    return {position / block_size, position / block_size + 1,
            BlockMask{1} << position % block_size};
  }
};

template <class Table, class Evaluator>
class SequenceSearch {
  using Rules = typename Table::Rules;
  using Real = typename Table::Width::Real;
  using Steps = StepList<Table, Evaluator>;
  using Ends = std::conditional_t<Rules::Kind::moves_on, PricedEnds<Table, Evaluator>,
                                  StraightEnds<Table, Evaluator>>;
  static constexpr std::size_t horizon = Rules::Kind::horizon;
  static constexpr std::size_t none = ~std::size_t{0};

public:
  static constexpr bool by_place = Forecasts<Table, Evaluator>::by_place;

  template <class Memory>
  constexpr SequenceSearch(Memory& memory, const Capacity& sizes)
      : steps{memory, sizes}, forecasts{memory, sizes}, ends{memory, blocks_for(sizes.positions)},
        movement{memory.template take<float>(blocks_for(sizes.positions) * block_size).data()},
        best_gains{memory.template take<float>(horizon * sizes.skills).data()},
        best_at{memory.template take<float>(by_place ? sizes.positions : 0).data()},
        wanted_{memory.template take<BlockMask>(blocks_for(sizes.positions))} {}

  void open(Table& table, const Evaluator& evaluator) {
    table_ = &table;
    evaluator_ = &evaluator;
  }

  /// `goal` must be set. With `keys`, each turn that is found rules out every position whose key is
  /// not lower than its own.
  void begin(std::size_t pair, const PositionRun& among, const TakenPlaces& taken = {},
             const Generator* keys = nullptr) {
    keys_ = keys;
    std::fill(wanted_.begin(), wanted_.end(), among.mask);
    pair_ = pair;
    among_ = among;
    taken_ = taken;
    group_ = 0;
    depth_ = none;
    best = {};
  }

  /// Whether it is done.
  bool resume() {
    return kit::dispatch<typename Table::Width>([this](auto /*width*/) WITS_DETAIL_DISPATCHED {
      while (table_->effort.allows(1)) {
        if (depth_ == none && !begin_next_group()) {
          return true;
        }
        if (depth_ == 0) {
          try_first_step();
        } else {
          try_later_steps();
        }
      }
      return false;
    });
  }

  /// What a step adds to a blend's sum, at most, given a bound on its action value.
  WITS_INLINE static float gain_at_most(const CategoryBlend& blend, const Step& step,
                                        float action) {
    const float target = step.pair->target_value;
    return smaller(
        infinity, blend.sum(0.F, Rules::Outcomes::has_chance ? larger(0, target) : target, action));
  }

  /// A bound on the gain of `count` more steps, of which each gains at most `gain_of(skill)`.
  template <class GainOf>
  [[nodiscard]] WITS_INLINE float tail(std::size_t count, float points,
                                       const GainOf& gain_of) const {
    while (count > 0 && least_cost > 0 && static_cast<float>(count) * least_cost > points) {
      --count;
    }
    float most = 0;
    for (std::size_t skill = 0; count > 0 && skill < steps.terms.size(); ++skill) {
      most =
          least_cost < 0 || steps.terms[skill].cost <= points ? larger(most, gain_of(skill)) : most;
    }
    return count > 0 ? static_cast<float>(count) * most : 0;
  }

  Steps steps;
  Forecasts<Table, Evaluator> forecasts;
  Ends ends;
  float* movement; ///< A bound on each position's movement value, with any move after acting.
  float*
      best_gains; ///< For each length of sequence, the most that a later step of each skill gains.
  float* best_at; ///< The same for any skill from each position, or below 0 if not yet known.
  float least_cost = infinity;
  TurnGoal goal;
  TurnPlan<horizon> best;

private:
  /// A sequence of steps, and which step to try after it next.
  struct Frame {
    float target = 0;
    float action = 0;
    float cost = 0;
    float peak_cost = 0;       ///< It differs only if a skill gives points back.
    float points = infinity;   ///< The most that is left at any of its positions, before its cost.
    float movement = infinity; ///< A bound on the movement value at any of them.
    std::size_t skill = 0;
    std::size_t cursor = none; ///< None until the skill is begun.
    float tail = 0;
    float tail_points = -infinity; ///< `tail` holds for any reusable skill that leaves so many.
    std::uint64_t struck = 0;      ///< The units that it has touched, as Step::struck has them.
  };

  /// A group is the positions that are searched together: all of them, or one whose blows or blend
  /// are its own.
  bool begin_next_group() {
    const auto& positions = table_->positions;
    position_ = none;
    if constexpr (by_place) {
      position_ = next_position();
      if (position_ == none) {
        return false;
      }
    } else if (group_++ > 0) {
      position_ = positions.start_index;
      if (group_ > 2 || !table_->blends.start_differs || !is_among(position_)) {
        return false;
      }
    }
    group_positions_ = position_ == none ? among_ : PositionRun::only(position_);
    const CategoryBlend* const blend = &table_->blends.of(position_ != positions.start_index, true);
    if (std::exchange(blend_, blend) != blend || !by_place || is_new_) {
      goal.use(*blend);
    }
    is_sorted_ = blend->weights == table_->blends.move_and_act.weights;
    forecasts.begin(position_);
    frames_[depth_ = 0] = {.cursor = 0};
    if (position_ != none) {
      frames_[0].points = positions.points[position_];
      frames_[0].movement = movement[position_];
    }
    return true;
  }

  [[nodiscard]] bool is_among(std::size_t position) const {
    return among_.first_block <= position / block_size &&
           position / block_size < among_.last_block && has_position(among_.mask, position);
  }

  std::size_t next_position() {
    is_new_ = group_ == 0;
    group_ = (std::max)(group_, among_.first_block * block_size);
    for (; group_ < among_.last_block * block_size; group_ += block_size - group_ % block_size) {
      BlockMask left = 0;
      for (const Step& step : steps.of(pair_)) {
        left |= step.legal[group_ / block_size];
      }
      left = (left & wanted_[group_ / block_size]) >> group_ % block_size;
      if (left != 0) {
        group_ += static_cast<std::size_t>(std::countr_zero(left));
        return group_++;
      }
    }
    return none;
  }

  WITS_INLINE void try_first_step() {
    Frame& frame = frames_[0];
    const std::span<const Step> firsts = steps.of(pair_);
    if (frame.cursor == firsts.size()) {
      depth_ = none;
      return;
    }
    const Step& step = firsts[frame.cursor];
    const SkillTerms& terms = steps.terms[step.pair->skill];
    const std::size_t count = terms.ends_turn ? 0 : horizon - 1;
    const float points = smaller(frame.points, step.points) - terms.cost;
    const auto is_hopeful = [&](float rest) {
      return goal.is_hopeful(blend_->sum(0.F, step.pair->target_value, step.opening) + rest,
                             smaller(frame.movement, step.movement));
    };
    float rest = tail(count, points,
                      [&](std::size_t skill) { return is_sorted_ ? best_gains[skill] : infinity; });
    if (!is_in_group(step) || !is_hopeful(rest)) {
      ++frame.cursor;
      return;
    }
    if (by_place && rest > 0) {
      rest = smaller(rest, tail(count, points, [most = best_here()](std::size_t) { return most; }));
    }
    try_step(step, rest);
  }

  WITS_INLINE void try_later_steps() {
    const std::size_t depth = (std::min)(depth_, horizon - 1); // g++ 16 cannot see this bound.
    Frame& frame = frames_[depth];
    const float gain = blend_->sum(0.F, frame.target, frame.action);
    for (; frame.skill < steps.terms.size(); ++frame.skill, frame.cursor = none) {
      const SkillTerms& terms = steps.terms[frame.skill];
      if (frame.cursor == none) {
        if (!can_use(frame.skill, frame)) {
          continue;
        }
        frame.cursor = terms.first;
        find_tail(frame, terms.ends_turn ? 0 : horizon - depth - 1);
        if (depth > 1 &&
            !goal.is_hopeful(gain + best_gains[(depth - 1) * steps.terms.size() + frame.skill] +
                                 frame.tail,
                             frame.movement)) {
          continue;
        }
      }
      while (frame.cursor < terms.last) {
        const Step& step = *steps.sorted[frame.cursor];
        if (!goal.is_hopeful(gain + (is_sorted_ ? step.most_gain : infinity) + frame.tail,
                             frame.movement)) {
          frame.cursor = terms.last;
        } else if (!is_in_group(step) ||
                   !goal.is_hopeful(gain + gain_after(frame, step) + frame.tail, frame.movement)) {
          ++frame.cursor;
        } else {
          try_step(step, frame.tail);
          if (depth_ != depth || !table_->effort.allows(4)) {
            return;
          }
        }
      }
    }
    forecasts.undo();
    --depth_;
  }

  /// Bounds `count` steps after one of the frame's present skill.
  WITS_INLINE void find_tail(Frame& frame, std::size_t count) const {
    if (count == 0) {
      frame.tail = 0;
      frame.tail_points = -infinity;
      return;
    }
    const SkillTerms& terms = steps.terms[frame.skill];
    const float points = frame.points - frame.cost - terms.cost;
    const bool is_reusable = uses_of(frame.skill) + 1 < terms.uses;
    if (!is_reusable || points != frame.tail_points) {
      frame.tail = tail(count, points, [&](std::size_t skill) {
        return skill == frame.skill && !is_reusable
                   ? 0
                   : best_gains[depth_ * steps.terms.size() + skill];
      });
      frame.tail_points = is_reusable ? points : -infinity;
    }
  }

  /// The closest bound that is known on a step's gain, were it to come next.
  [[nodiscard]] WITS_INLINE float gain_after(const Frame& frame, const Step& step) const {
    if (!Rules::Outcomes::has_answers && is_sorted_ && (step.struck & frame.struck) == 0) {
      return step.opening_gain;
    }
    return step.follows == first_steps_ ? step.later_gain : infinity;
  }

  [[nodiscard]] WITS_INLINE std::uint32_t uses_of(std::size_t skill) const {
    std::uint32_t uses = 0;
    for (std::size_t index = 0; index < depth_; ++index) {
      uses += pairs_[index]->skill == skill ? 1U : 0U;
    }
    return uses;
  }

  [[nodiscard]] WITS_INLINE bool can_use(std::size_t skill, const Frame& frame) const {
    const SkillTerms& terms = steps.terms[skill];
    return terms.first < terms.last && frame.cost + terms.cost <= frame.points &&
           (depth_ < terms.uses || uses_of(skill) < terms.uses) && has_mana_for(skill);
  }

  [[nodiscard]] WITS_INLINE bool has_mana_for([[maybe_unused]] std::size_t skill) const {
    using AnyTurn = typename Table::AnyTurn;
    if constexpr (PaysMana<typename AnyTurn::Unit, typename AnyTurn::Skill>) {
      const AnyTurn& turn = table_->turn;
      float spent = 0;
      for (std::size_t index = 0; index < depth_; ++index) {
        spent += static_cast<float>(fact::price(turn.skills[pairs_[index]->skill]));
      }
      return detail::can_pay(turn.actor, turn.skills[skill], spent);
    } else {
      return true;
    }
  }

  [[nodiscard]] WITS_INLINE bool is_in_group(const Step& step) const {
    return group_positions_.last_block > group_positions_.first_block + 1 ||
           (step.legal[group_positions_.first_block] & group_positions_.mask) != 0;
  }

  /// Adds a step to the sequence, and unless it pauses moves the cursor past it. `rest` bounds the
  /// gain of the steps after it.
  WITS_DETAIL_DISPATCHED void try_step(const Step& step, float rest) {
    Frame& frame = frames_[depth_];
    const SkillTerms& terms = steps.terms[step.pair->skill];
    Frame next{.cost = frame.cost + terms.cost,
               .peak_cost = larger(frame.peak_cost, frame.cost + terms.cost),
               .points = smaller(frame.points, step.points),
               .movement = smaller(frame.movement, step.movement),
               .struck = frame.struck | step.struck};
    ++frame.cursor;
    if (!(next.peak_cost <= next.points)) {
      return;
    }
    path_[depth_] = &step;
    pairs_[depth_] = step.pair;
    const auto gain_with = [&](const StepWorth& worth) {
      next.target = frame.target + (depth_ == 0 ? 1 : worth.share) * step.pair->target_value;
      next.action = frame.action + worth.action;
      return blend_->sum(0.F, next.target, next.action);
    };
    std::optional<StepWorth> worth = forecasts.worth_of(step);
    float gain = worth ? gain_with(*worth)
                       : blend_->sum(0.F, frame.target, frame.action) +
                             gain_at_most(*blend_, step, forecasts.ceiling_of(step, 0));
    if ((worth && !(worth->share > 0)) || !goal.is_hopeful(gain + rest, next.movement)) {
      return;
    }
    const std::size_t position = first_hopeful(gain + rest, next);
    if (position == none) {
      return;
    }
    if (!worth) {
      worth = worth_from(position, {pairs_.data(), depth_ + 1});
      gain = gain_with(*worth);
    }
    if (!(worth->share > 0) || (by_place && depth_ > 0 && !is_of_use(step, position))) {
      return;
    }
    shares_[depth_] = depth_ == 0 ? 1 : worth->share;
    if (goal.is_hopeful(gain, next.movement) && !end_turn(gain, next, terms.ends_turn)) {
      --frame.cursor;
    } else if (depth_ + 1 < horizon && !terms.ends_turn && (!(rest <= 0) || least_cost < 0) &&
               goal.is_hopeful(gain + rest, next.movement)) {
      forecasts.apply(step);
      frames_[++depth_] = next;
      first_steps_ += depth_ == 1 ? 1U : 0U;
      if (depth_ + 1 < horizon) {
        find_best_gains();
      }
    }
  }

  WITS_NOINLINE StepWorth worth_from(std::size_t position,
                                     std::span<const SkillTarget* const> pairs) {
    NoTracer silent;
    table_->effort.note(64 * pairs.size() * Rules::Outcomes::usual_count());
    return detail::worth_of_last(table_->turn, *evaluator_, pairs,
                                 table_->positions.standpoint(position), silent);
  }

  /// A later step must be one that would already change someone as the first.
  bool is_of_use(const Step& step, std::size_t position) {
    const std::optional<bool> known = forecasts.is_of_use(step);
    return known ? *known : worth_from(position, {&step.pair, 1}).share > 0;
  }

  /// The most that a step could gain from among those of a skill, after up to `others` more.
  float best_gain(const SkillTerms& terms, std::size_t others, float points_needed) {
    float most = 0;
    for (Step* step : std::span{steps.sorted + terms.first, steps.sorted + terms.last}) {
      if (is_sorted_ && step->most_gain <= most) {
        break;
      }
      if (is_in_group(*step) && (least_cost < 0 || points_needed <= step->points)) {
        const float gain = gain_at_most(*blend_, *step, forecasts.ceiling_of(*step, others));
        most = larger(most, gain);
        if (depth_ == 1) {
          step->later_gain = gain;
          step->follows = first_steps_;
        }
      }
    }
    return most;
  }

  void find_best_gains() {
    const Frame& frame = frames_[depth_];
    for (std::size_t skill = 0; skill < steps.terms.size(); ++skill) {
      const SkillTerms& terms = steps.terms[skill];
      const float needed = frame.cost + least_cost + terms.cost;
      best_gains[depth_ * steps.terms.size() + skill] =
          uses_of(skill) < terms.uses && (least_cost < 0 || needed <= frame.points)
              ? best_gain(terms, horizon - depth_ - 1, needed)
              : 0;
    }
  }

  float best_here() {
    float& most = best_at[position_];
    if (most < 0) {
      most = 0;
      for (const SkillTerms& terms : steps.terms) {
        if (least_cost < 0 || least_cost + terms.cost <= frames_[0].points) {
          most = larger(most, best_gain(terms, horizon - 1, 0));
        }
      }
    }
    return most;
  }

  /// The positions of a block from which the sequence, with the step being tried, is of use.
  WITS_INLINE BlockMask hopeful_in(std::size_t block, float gain, const Frame& next) {
    BlockMask mask = group_positions_.mask & wanted_[block];
    const std::size_t start = table_->positions.start_index;
    if (position_ == none && table_->blends.start_differs && block == start / block_size) {
      mask &= ~(BlockMask{1} << start % block_size);
    }
    for (std::size_t index = 0; index <= depth_; ++index) {
      mask &= path_[index]->legal[block];
    }
    table_->effort.note(mask != 0 && position_ == none ? 6 : 1);
    if (mask == 0 || position_ != none) {
      return mask;
    }
    return goal.template hopeful<Real>(mask & Steps::affording(*table_, block, next.peak_cost),
                                       gain, movement + block * block_size);
  }

  WITS_INLINE std::size_t first_hopeful(float gain, const Frame& next) {
    for (std::size_t block = group_positions_.first_block; block < group_positions_.last_block;
         ++block) {
      if (const BlockMask mask = hopeful_in(block, gain, next); mask != 0) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(mask));
        return position_ == none || goal.is_hopeful_at(lane, gain, next.movement)
                   ? block * block_size + lane
                   : none;
      }
    }
    return none;
  }

  /// Scores the sequence as a whole turn from each position. It gives false if it had to pause.
  WITS_DETAIL_DISPATCHED bool end_turn(float gain, const Frame& next, [[maybe_unused]] bool stays) {
    auto& positions = table_->positions;
    const float* const values = positions.movement.of_position;
    for (std::size_t block = group_positions_.first_block; block < group_positions_.last_block;
         ++block) {
      for_each_bit(hopeful_in(block, gain, next), [&](std::size_t lane) {
        const std::size_t from = block * block_size + lane;
        if (!has_position(wanted_[block], from) ||
            !goal.is_hopeful_at(lane, gain, movement[from]) ||
            taken_.hold<Rules>(positions.template position<float>(from))) {
          return;
        }
        const auto moved_on = [&](float ending) {
          return moved_on_value(values[from], ending, table_->acting_place_share);
        };
        End end{from, true};
        if constexpr (Rules::Kind::moves_on) {
          const float points = positions.points[from];
          end = stays
                    ? end
                    : ends.find(*table_, *evaluator_, from, points - next.cost,
                                least_cost < 0 ? infinity : points - least_cost, [&](float ending) {
                                  return !goal.is_hopeful_at(lane, gain, moved_on(ending));
                                });
        }
        const float value = moved_on(values[end.position]);
        const float score = blend_->score(value, next.target, next.action);
        if (end.is_final && goal.record(lane, score)) {
          best = {pairs_, shares_,     depth_ + 1,  from, end.position,
                  value,  next.target, next.action, score};
          keep_lower_keys(from);
        }
      });
    }
    goal.settle();
    return !Rules::Kind::moves_on || !table_->effort.is_paused;
  }

  void keep_lower_keys(std::size_t position) {
    for (std::size_t block = 0; keys_ != nullptr && block < wanted_.size(); ++block) {
      for_each_bit(wanted_[block], [&](std::size_t lane) {
        wanted_[block] &=
            ~(BlockMask{keys_->peek(block * block_size + lane) >= keys_->peek(position)} << lane);
      });
    }
  }

  std::span<BlockMask> wanted_; ///< The positions that are still of interest.
  const Generator* keys_ = nullptr;
  std::uint32_t first_steps_ = 0; ///< How many have been followed.
  Table* table_ = nullptr;
  const Evaluator* evaluator_ = nullptr;

  std::size_t pair_ = 0;
  PositionRun among_;
  TakenPlaces taken_;

  std::size_t group_ = 0; ///< The next group, or the position from which to look for it.
  PositionRun group_positions_;
  std::size_t position_ = none; ///< The group's, if it has only one.
  const CategoryBlend* blend_ = nullptr;
  bool is_new_ = true;
  bool is_sorted_ = true; ///< Whether the steps were sorted by this group's blend.

  std::array<Frame, horizon> frames_{};
  std::array<const Step*, horizon> path_{};
  std::array<const SkillTarget*, horizon> pairs_{};
  std::array<float, horizon> shares_{};
  std::size_t depth_ = none;
};

} // namespace wits::tactician::detail
