// A turn of action points: the best way to go on after each first step.
//
// A turn is one move, then up to `horizon` skills from that place, then perhaps a move on. Every
// affordable sequence is tried, depth first. A step is rated again only if an earlier one may have
// changed its victims.
#pragma once

#include <wits/tactician/detail/turns/later_steps.hpp>
#include <wits/tactician/detail/turns/move_on.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits::tactician::detail {

template <std::size_t Horizon>
struct TurnPlan {
  std::array<const SkillTarget*, Horizon> steps{};
  std::array<float, Horizon> shares{};
  std::size_t length = 0;
  std::size_t end = 0; ///< The position at which it ends.
  float movement = 0;
  float target = 0;
  float action = 0;
  float score = -infinity;
};

template <class Table, class Evaluator>
class Lookahead {
  using Rules = typename Table::Rules;
  static constexpr std::size_t horizon = Rules::has.horizon;
  static constexpr std::size_t nowhere = ~std::size_t{0};

public:
  using Plan = TurnPlan<horizon>;

  /// Every pair must be in the table.
  Lookahead(Table& table, const Evaluator& evaluator) : table_{table}, evaluator_{evaluator} {
    for (std::size_t index = 1; index < table.bounds.size; ++index) {
      const SkillTarget& pair = table.pairs[index];
      const auto& skill = table.turn.skills[pair.skill];
      const float uses = fact::uses_left.value_or(-1.F, skill);
      table.skill_terms[pair.skill] = {
          static_cast<float>(fact::cost(skill)),
          uses >= 0 && uses < horizon ? static_cast<std::size_t>(uses) : horizon,
          fact::ends_turn.value_or(false, skill), detail::is_area(table.turn, pair)};
    }
  }

  [[nodiscard]] bool can_afford(const SkillTarget& pair, std::size_t position) const {
    const SkillTerms& terms = table_.skill_terms[pair.skill];
    return terms.uses > 0 && terms.cost <= table_.positions.points_left_at(position);
  }

  /// Writes each pair's best score in a tile as its bound there. The first tile must come first.
  void bound_tile(std::size_t tile) {
    load(tile);
    TileMask legal = 0;
    for (std::size_t pair = 1; pair < table_.bounds.size; ++pair) {
      const auto row = table_.row(pair);
      for (std::size_t index = 0; tile == 0 && index < whole_lanes(row.size); ++index) {
        row.values[index] = -infinity;
      }
      table_.pairs[pair].has_tile_bounds = true;
      legal |= table_.step_masks[pair];
    }
    for_each_bit(legal, [&](std::size_t lane) {
      for (std::size_t pair = 1; pair < table_.bounds.size; ++pair) {
        if ((table_.step_masks[pair] >> lane & 1U) != 0) {
          float& bound = table_.row(pair).values[tile];
          bound = larger(bound, best_plan(pair, tile * tile_size + lane).score);
        }
      }
    });
    for (std::size_t pair = 1; pair < table_.bounds.size; ++pair) {
      table_.bounds.values[pair] = table_.row(pair).highest();
    }
  }

  TileScores score_tile(std::size_t pair, std::size_t tile, float floor) {
    load(tile);
    TileScores result{{}, 0, -infinity};
    for_each_bit(table_.step_masks[pair], [&](std::size_t lane) {
      const float score = result.scores[lane] = best_plan(pair, tile * tile_size + lane).score;
      result.contenders |= TileMask{score >= floor} << lane;
      result.best_below = score < floor ? larger(result.best_below, score) : result.best_below;
    });
    return result;
  }

  /// The best turn that begins with a legal pair from a position. Of equals, the shortest.
  Plan best_plan(std::size_t pair, std::size_t position) {
    load(position / tile_size);
    stand_at(position);
    Plan first{{table_.pairs + pair}, {1}, 1};
    first.target = table_.pairs[pair].target_value;
    first.action = value_of(pair);
    Plan best;
    extend(first, table_.positions.points_left_at(position) - terms_of(first.steps[0]).cost, best);
    return best;
  }

private:
  /// Works out, for every pair, where in a tile it is legal and its action value there.
  void load(std::size_t tile) {
    if (std::exchange(tile_, tile) == tile) {
      return;
    }
    position_ = nowhere;
    detail::make_movement_exact(table_, evaluator_, tile);
    for (std::size_t index = 1; index < table_.bounds.size; ++index) {
      const SkillTarget& pair = table_.pairs[index];
      TileMask legal =
          detail::unblocked(table_, pair, tile, detail::positions_in_range(table_, pair, tile));
      for_each_bit(legal, [&](std::size_t lane) {
        const std::size_t position = tile * tile_size + lane;
        if (!can_afford(pair, position) ||
            !detail::game_allows(table_, evaluator_, pair, position)) {
          legal &= ~(TileMask{1} << lane);
        }
      });
      table_.step_masks[index] =
          legal == 0 ? 0 : actions(pair, tile, legal, table_.step_values + index * tile_size);
    }
  }

  TileMask actions(const SkillTarget& pair, std::size_t tile, TileMask legal, float* values) {
    if constexpr (may_vary_by_place<Table>) {
      if (detail::varies_by_place<Table>(pair)) {
        return detail::actions_by_place(table_, evaluator_, pair, tile, legal, values);
      }
    }
    return legal & detail::fixed_actions(table_, pair, tile, values);
  }

  /// Lists the possible later steps. They are aimed only at units.
  void stand_at(std::size_t position) {
    if (std::exchange(position_, position) == position) {
      return;
    }
    step_count_ = known_end_count_ = 0;
    for (std::uint32_t pair = 1; pair < table_.bounds.size; ++pair) {
      if ((table_.step_masks[pair] >> position % tile_size & 1U) != 0 &&
          table_.pairs[pair].aim_point == Bundle::none) {
        table_.step_list[step_count_++] = pair;
      }
    }
  }

  void extend(Plan& plan, float points_left, Plan& best) {
    const bool has_ended = terms_of(plan.steps[plan.length - 1]).ends_turn;
    finish(plan, has_ended ? position_ : end_for(points_left), best);
    if (has_ended || plan.length == horizon) {
      return;
    }
    const float target = plan.target;
    const float action = plan.action;
    const std::size_t length = plan.length;
    for (const std::uint32_t index : std::span{table_.step_list, step_count_}) {
      const SkillTarget& next = table_.pairs[index];
      const float cost = terms_of(&next).cost;
      const LaterWorth worth =
          cost <= points_left ? worth_after({plan.steps.data(), length}, index) : LaterWorth{};
      if (worth.share > 0) {
        plan.steps[length] = &next;
        plan.shares[length] = worth.share;
        plan.length = length + 1;
        plan.target = target + worth.share * next.target_value;
        plan.action = action + worth.action;
        extend(plan, points_left - cost, best);
      }
    }
  }

  /// Its share is 0 if the skill has been used up.
  LaterWorth worth_after(Steps earlier, std::size_t index) const {
    const SkillTarget& next = table_.pairs[index];
    std::size_t uses = 0;
    bool is_disturbed = terms_of(&next).is_area;
    for (const SkillTarget* step : earlier) {
      uses += step->skill == next.skill ? 1 : 0;
      is_disturbed = is_disturbed || step->target == next.target || terms_of(step).is_area;
    }
    if (uses >= terms_of(&next).uses) {
      return {};
    }
    if (!is_disturbed) {
      return {value_of(index), 1};
    }
    NoTracer silent;
    const auto from = table_.positions.standpoint(position_);
    return detail::later_worth(table_.turn, evaluator_, next, from,
                               AfterSteps<typename Table::AnyTurn>{table_.turn, earlier, from},
                               OutcomeTracer<NoTracer>{silent});
  }

  WITS_INLINE void finish(Plan& plan, std::size_t end, Plan& best) const {
    const float* const values = table_.positions.movement.of_position;
    plan.end = end;
    plan.movement = moved_on_value(values[position_], values[end], table_.acting_place_share);
    plan.score = table_.blends.of(position_ != table_.positions.start_index, true)
                     .score(plan.movement, plan.target, plan.action);
    if (best.length == 0 || plan.score > larger(-infinity, best.score) ||
        (plan.score == best.score && plan.length < best.length)) {
      best = plan;
    }
  }

  std::size_t end_for([[maybe_unused]] float points_left) {
    if constexpr (Rules::has.move_after_acting) {
      for (std::size_t index = 0; index < known_end_count_; ++index) {
        if (known_ends_[index].points_left == points_left) {
          return known_ends_[index].end;
        }
      }
      known_end_count_ += known_end_count_ < known_ends_.size() ? 1U : 0U;
      const std::size_t end = detail::best_end(table_, evaluator_, position_, points_left);
      known_ends_[known_end_count_ - 1] = {points_left, end};
      return end;
    } else {
      return position_;
    }
  }

  [[nodiscard]] WITS_INLINE const SkillTerms& terms_of(const SkillTarget* pair) const {
    return table_.skill_terms[pair->skill];
  }
  [[nodiscard]] WITS_INLINE float value_of(std::size_t pair) const {
    return table_.step_values[pair * tile_size + position_ % tile_size];
  }

  struct KnownEnd {
    float points_left;
    std::size_t end;
  };

  Table& table_;
  const Evaluator& evaluator_;
  std::size_t tile_ = nowhere;
  std::size_t position_ = nowhere;
  std::size_t step_count_ = 0;
  std::array<KnownEnd, 8> known_ends_{}; ///< From this position.
  std::size_t known_end_count_ = 0;
};

} // namespace wits::tactician::detail
