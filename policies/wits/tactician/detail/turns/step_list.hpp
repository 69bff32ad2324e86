// The steps that a turn of action points can be made of.
//
// A step is a (skill, target) pair with one set of victims, and a mask of the positions from which
// it is legal and has those victims. The positions for a sequence of steps are the AND of their
// masks.
#pragma once

#include <wits/tactician/detail/search/block_scores.hpp>
#include <wits/tactician/detail/search/game_queries.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

struct Step {
  const SkillTarget* pair;
  std::span<const std::uint16_t> victims; ///< In order, with the caster last.
  BlockMask* legal;                       ///< One for each block.
  float points = -infinity;               ///< The most that is left at any of its positions.
  float movement = -infinity;             ///< A bound on the movement value at any of them.
  float opening = infinity;               ///< A bound on its action value as the first step.
  float most = infinity;                  ///< The same at any point in the turn.
  // What those two add to the sum of the blend for moving and acting.
  float opening_gain = infinity;
  float most_gain = infinity;
  float later_gain = infinity; ///< A bound on its gain after the first step that `follows` numbers.
  std::uint32_t follows = 0;
  /// Steps that share no bit cannot affect each other. A step that touches the actor has them all.
  std::uint64_t struck = 0;
};

/// What a turn needs to know of a skill.
struct SkillTerms {
  float cost = 0;
  std::uint32_t uses = 0; ///< In this turn.
  bool ends_turn = false;
  std::uint32_t first = 0; ///< Its steps in the sorted list.
  std::uint32_t last = 0;
};

template <class Table, class Evaluator>
class StepList {
  using Rules = typename Table::Rules;
  using Width = typename Table::Width;
  using Skill = typename Table::AnyTurn::Skill;

public:
  /// An area has a step for each set of victims. There is room for this many on average.
  static constexpr std::size_t steps_for_a_pair = fact::shape.known<Skill> ? 16 : 1;

  template <class Memory>
  constexpr StepList(Memory& memory, const Capacity& sizes)
      : blocks_{blocks_for(sizes.positions)}, units_{sizes.units}, pairs_{pairs_for<Rules>(sizes)},
        room_{memory.template take<Step>(pairs_ * (std::min)(steps_for_a_pair, sizes.positions))},
        masks_{memory.template take<BlockMask>(capacity(sizes) * blocks_).data()},
        victims_{memory.template take<std::uint16_t>(
            fact::shape.known<Skill> ? (pairs_ + 1) * units_ + 8 * capacity(sizes) : pairs_ + 1)},
        firsts_{memory.template take<std::uint32_t>(pairs_ + 1).data()},
        reached_{memory.template take<BlockMask>(sizes.skills * units_ * blocks_)},
        touched_{memory.template take<Touched>(units_).data()},
        terms{memory.template take<SkillTerms>(sizes.skills)},
        sorted{memory.template take<Step*>(capacity(sizes)).data()} {}

  void open(const Table& table) {
    std::fill(reached_.begin(), reached_.end(), 0);
    firsts_[0] = firsts_[1] = 0;
    std::fill(terms.begin(), terms.end(), SkillTerms{});
    kit::for_each_present(table.turn.skills, [&](std::size_t index, const auto& skill) {
      constexpr auto most = static_cast<float>(Rules::Kind::horizon);
      const float uses =
          fact::cooldown.value_or(0.F, skill) > 0 ? 1 : fact::uses_left.value_or(-1.F, skill);
      terms[index] = {static_cast<float>(fact::cost(skill)),
                      static_cast<std::uint32_t>(uses >= 0 && uses < most ? uses : most),
                      detail::is_last_step(skill) || table.lapses.overlook(later_steps)};
    });
  }

  /// Lists a pair's steps from one block. Pairs come in order from 1, and so do their blocks.
  WITS_DETAIL_DISPATCHED void add(Table& table, const Evaluator& evaluator, std::size_t index,
                                  std::size_t block) {
    const SkillTarget& pair = table.pairs[index];
    is_touched_known_ = is_touched_known_ && block > 0;
    BlockMask legal =
        detail::unblocked(table, pair, block, detail::positions_in_range(table, pair, block));
    if (legal != 0) {
      legal &= affording(table, block, terms[pair.skill].cost);
      legal = detail::allowed_among(table, evaluator, pair, block, legal);
    }
    if (legal != 0) {
      find_touched(table, pair, block, legal);
    }
    table.effort.note(16);
    while (legal != 0) {
      const BlockMask bit = legal & (0 - legal);
      BlockMask alike = legal;
      std::uint16_t* last = victims_.data() + victim_count_;
      for (const Touched& unit : std::span{touched_, touched_count_}) {
        alike &= (unit.from & bit) != 0 ? unit.from : ~unit.from;
        *last = unit.index;
        last += (unit.from & bit) != 0 ? 1 : 0;
      }
      legal &= ~alike;
      add_positions(table, index, {victims_.data() + victim_count_, last}, block, alike);
    }
    firsts_[index + 1] = static_cast<std::uint32_t>(count_);
  }

  [[nodiscard]] std::span<Step> all() const { return room_.first(count_); }
  [[nodiscard]] std::span<Step> of(std::size_t pair) const {
    return room_.subspan(firsts_[pair], firsts_[pair + 1] - firsts_[pair]);
  }

  /// The positions from which some step of a skill touches a unit.
  [[nodiscard]] std::span<const BlockMask> reaching(std::size_t skill, std::size_t unit) const {
    return reached_.subspan((skill * units_ + unit) * blocks_, blocks_);
  }

  /// The open positions of a block at which this many points are left.
  WITS_INLINE static BlockMask affording(const Table& table, std::size_t block, float points) {
    return BoundList<Width>{table.positions.points + block * block_size, block_size}.at_least(
        points, 0);
  }

private:
  struct Touched {
    BlockMask from;
    std::uint16_t index;
  };

  static constexpr std::size_t capacity(const Capacity& sizes) {
    return pairs_for<Rules>(sizes) * (std::min)(steps_for_a_pair, sizes.positions);
  }

  /// Lists the units that a pair touches from some of these positions.
  WITS_DETAIL_DISPATCHED void find_touched(Table& table, const SkillTarget& pair, std::size_t block,
                                           BlockMask legal) {
    const auto& turn = table.turn;
    const auto note = [&](std::size_t unit, BlockMask from) {
      touched_[touched_count_] = {from, static_cast<std::uint16_t>(unit)};
      touched_count_ += from != 0 ? 1 : 0;
    };
    const auto& skill = turn.skills[pair.skill];
    detail::visit_shape_of<typename Rules::Metric>(skill, [&]<class Shape>(const Shape& shape) {
      if constexpr (!AreaShape<Shape>) {
        touched_count_ = 0;
        note(pair.target, ~BlockMask{0});
      } else {
        const bool stays = LaneShape<Shape> && anchor_of<Shape> == Anchor::target && !pair.at_self;
        const auto for_others = [&](const auto& from_where) {
          touched_count_ = 0;
          for (std::size_t unit = 0; unit < units_; ++unit) {
            note(unit,
                 unit != turn.actor_index && turn.bodies[unit].is_seen ? from_where(unit) : 0);
          }
          others_count_ = touched_count_;
          table.effort.note(units_);
        };
        if (!stays) {
          for_others([&](std::size_t unit) {
            return detail::touching(table, pair, shape, unit, block, legal);
          });
        } else if (!std::exchange(is_touched_known_, true)) {
          detail::with_touch_test(turn, pair, table.positions.standpoint(0), [&](const auto& test) {
            for_others([&](std::size_t unit) { return test(unit) ? ~BlockMask{0} : 0; });
          });
        }
        touched_count_ = others_count_;
        if (can_touch_caster<Shape>(fact::targets(skill))) {
          note(turn.actor_index,
               detail::touching(table, pair, shape, turn.actor_index, block, legal));
        }
      }
    });
  }

  /// Each later pair is left room for one step. Positions past that are lost, and the table says
  /// so.
  void add_positions(Table& table, std::size_t pair, std::span<const std::uint16_t> victims,
                     std::size_t block, BlockMask positions) {
    Step* const end = room_.data() + count_;
    Step* const step = std::find_if(room_.data() + firsts_[pair], end, [&](const Step& known) {
      return std::equal(victims.begin(), victims.end(), known.victims.begin(), known.victims.end());
    });
    table.effort.note(count_ - firsts_[pair] + touched_count_);
    if (victims.empty()) {
      return;
    }
    if (step == end) {
      const std::size_t later = table.bounds.size - pair - 1;
      const std::size_t most_victims = fact::shape.known<Skill> ? units_ : 1;
      if (count_ + later >= room_.size() ||
          victim_count_ + victims.size() + (later + 1) * most_victims > victims_.size()) {
        table.is_cut_short = true;
        return;
      }
      *step = {table.pairs + pair, victims, masks_ + count_++ * blocks_};
      std::fill_n(step->legal, blocks_, 0);
      victim_count_ += victims.size();
      for (const std::uint16_t unit : victims) {
        step->struck |=
            unit == table.turn.actor_index ? ~std::uint64_t{0} : std::uint64_t{1} << unit % 64U;
      }
    }
    step->legal[block] |= positions;
    for (const std::uint16_t unit : victims) {
      reached_[(table.pairs[pair].skill * units_ + unit) * blocks_ + block] |= positions;
    }
  }

  std::size_t blocks_, units_, pairs_;
  std::span<Step> room_;
  BlockMask* masks_;
  std::span<std::uint16_t> victims_;
  std::uint32_t* firsts_; ///< Where each pair's steps begin.
  std::span<BlockMask> reached_;
  Touched* touched_; ///< Temporary storage, for one pair and block.
  std::size_t count_ = 0;
  std::size_t victim_count_ = 0;
  std::size_t touched_count_ = 0;
  std::size_t others_count_ = 0;
  bool is_touched_known_ = false;

public:
  std::span<SkillTerms> terms;
  Step** sorted; ///< By skill, and within it from the highest `most` down.
};

} // namespace wits::tactician::detail
