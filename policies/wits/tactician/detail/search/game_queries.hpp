// The costly questions, which only the game can answer. They are asked last, and each only once.
#pragma once

#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/search/bound_table.hpp>

#include <cstddef>

namespace wits::tactician::detail {

/// Whether the filters and the game let the actor stand at a position.
template <class Table, class Evaluator, class Tracer>
bool ask_about_standing(const Table& table, const Evaluator& evaluator, std::size_t index,
                        Tracer& tracer) {
  const auto at = table.positions.standpoint(index);
  if (!evaluator.allows_position(at, tracer)) {
    return false;
  }
  if constexpr (!Table::Rules::own_places) {
    if (!fact::walkable.value_or(true, table.turn.scene, table.turn.actor, at.position)) {
      if constexpr (Tracing<Tracer>) {
        tracer.vetoed("NotWalkable");
      }
      return false;
    }
  }
  return true;
}

/// The same for a position that is open, whose block keeps the answer.
template <class Table, class Evaluator, class Tracer>
bool game_allows_standing(Table& table, const Evaluator& evaluator, std::size_t index,
                          Tracer& tracer) {
  BlockState& state = table.positions.states[index / block_size];
  const BlockMask bit = bit_in_block(index);
  if ((state.confirmed & bit) != 0) {
    return true;
  }
  const bool is_allowed =
      (state.open & bit) != 0 && detail::ask_about_standing(table, evaluator, index, tracer);
  state.open &= is_allowed ? state.open : ~bit;
  state.confirmed |= is_allowed ? bit : 0;
  return is_allowed;
}

/// Of some positions in a block, those from which the game's own `reaches_from` lets a pair reach.
template <class Table, class Evaluator>
WITS_INLINE BlockMask reached_among([[maybe_unused]] const Table& table,
                                    [[maybe_unused]] const Evaluator& evaluator,
                                    [[maybe_unused]] const SkillTarget& pair,
                                    [[maybe_unused]] std::size_t block, BlockMask mask) {
  if constexpr (Table::Rules::Reach::is_own) {
    if (pair.acts()) {
      const Question question = Question::about(pair, Question::reach, block);
      return table.turn.memos.masks.among(question, mask, [&](std::size_t lane) {
        NoTracer silent;
        return evaluator.reaches(pair, table.positions.standpoint(block * block_size + lane),
                                 silent);
      });
    }
  }
  return mask;
}

/// Those from which the game's board and its `in_sight` show a pair's aim.
template <class Table>
WITS_INLINE BlockMask sighted_among([[maybe_unused]] const Table& table,
                                    [[maybe_unused]] const SkillTarget& pair,
                                    [[maybe_unused]] std::size_t block, BlockMask mask) {
  if constexpr (Table::Rules::has_map && HasBoard<typename Table::Game>) {
    if (pair.needs_sight && !table.positions.knows_board_sight(pair)) {
      const float radius = table.turn.bodies[table.turn.actor_index].radius;
      for_each_bit(mask, [&](std::size_t lane) {
        const Vec2 from = table.positions.template position<float>(block * block_size + lane);
        const bool is_seen = detail::board_sees(table.turn.scene, {from, radius},
                                                detail::aimed_body(table.turn, pair));
        mask &= ~(BlockMask{!is_seen} << lane);
      });
    }
  }
  if constexpr (Table::Rules::has_map && fact::in_sight.known<typename Table::Game, Vec2, Vec2>) {
    if (pair.needs_sight) {
      const Question question{Question::sight, block, pair.aim, pair.extra_cells};
      return table.turn.memos.masks.among(question, mask, [&](std::size_t lane) {
        const Vec2 from = table.positions.template position<float>(block * block_size + lane);
        bool is_seen = false;
        detail::for_each_line(table.turn, pair, [&](Vec2 offset, Vec2 aim) {
          is_seen = is_seen || fact::in_sight(table.turn.scene, from + offset, aim);
        });
        return is_seen;
      });
    }
  }
  return mask;
}

/// Those from which both the filters and `in_sight` let a pair be used.
template <class Table, class Evaluator>
WITS_INLINE BlockMask shots_among(const Table& table, [[maybe_unused]] const Evaluator& evaluator,
                                  const SkillTarget& pair, std::size_t block, BlockMask mask) {
  if constexpr (Evaluator::has_shot_filters) {
    if (pair.acts()) {
      const Question question = Question::about(pair, Question::shot, block);
      mask = table.turn.memos.masks.among(question, mask, [&](std::size_t lane) {
        NoTracer silent;
        return evaluator.allows_shot(pair, table.positions.standpoint(block * block_size + lane),
                                     silent);
      });
    }
  }
  return detail::sighted_among(table, pair, block, mask);
}

/// Of some open positions, those from which the game allows a pair in every way.
template <class Table, class Evaluator>
BlockMask allowed_among(Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                        std::size_t block, BlockMask mask) {
  mask = detail::reached_among(table, evaluator, pair, block, mask);
  const BlockState& state = table.positions.states[block];
  for_each_bit(mask & ~state.confirmed, [&](std::size_t lane) {
    NoTracer silent;
    detail::game_allows_standing(table, evaluator, block * block_size + lane, silent);
  });
  return detail::shots_among(table, evaluator, pair, block, mask & state.confirmed);
}

/// Whether the game allows a contender.
template <class Table, class Evaluator>
WITS_INLINE bool game_allows(Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                             std::size_t index) {
  return detail::allowed_among(table, evaluator, pair, index / block_size, bit_in_block(index)) !=
         0;
}

} // namespace wits::tactician::detail
