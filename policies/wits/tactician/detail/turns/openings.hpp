// The bundles that a comrade's order would make possible: from a place or along a line that a body
// no longer blocks, or at the leader where it then stands.
#pragma once

#include <wits/tactician/detail/search/game_queries.hpp>
#include <wits/tactician/detail/turns/later_steps.hpp>
#include <wits/tactician/detail/turns/shortlist.hpp>
#include <wits/tactician/detail/turns/step_list.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

/// Up to four units that would no longer stand where they do.
struct Gone {
  void add(std::size_t unit) {
    if (count < units.size()) {
      units[count++] = static_cast<std::uint16_t>(unit);
    }
  }
  [[nodiscard]] std::span<const std::uint16_t> list() const { return {units.data(), count}; }
  friend bool operator==(const Gone&, const Gone&) = default;

  std::array<std::uint16_t, 4> units{};
  std::size_t count = 0;
};

/// Such a bundle is scored as a single action, on the units as they are now.
template <class Table, class Evaluator>
class Openings {
  using Rules = typename Table::Rules;

public:
  /// Whether a body can ever be in the way.
  static constexpr bool has_any = !Rules::own_places || Rules::Reach::may_be_blocked;

  template <class Memory>
  constexpr Openings(Memory& memory, const Capacity& sizes)
      : freed_{memory.template take<BlockMask>(has_any ? blocks_for(sizes.positions) : 0).data()},
        lists_{memory.template take<List>(has_any ? 16 + sizes.units : 0)} {}

  /// Gives `use()`, with these units taken off the field.
  static auto without(Table& table, const Gone& gone, const auto& use) {
    const auto set_alive = [&](bool is_alive) {
      for (const std::size_t unit : gone.list()) {
        table.positions.occupancy.body(unit).is_alive = is_alive;
      }
    };
    set_alive(false);
    const auto result = use();
    set_alive(true);
    return result;
  }

  /// The best few, each the best place for its pair, where that beats `score_to_beat(pair)`.
  std::span<const Choice<BundleIndex>> opened_by(Table& table, const Evaluator& evaluator,
                                                 const Gone& gone, const auto& score_to_beat) {
    const auto known = lists_.first(list_count_);
    auto list =
        std::find_if(known.begin(), known.end(), [&](const List& one) { return one.gone == gone; });
    if (list == known.end()) {
      list_count_ = list_count_ % lists_.size() + 1;
      list = lists_.begin() + static_cast<std::ptrdiff_t>(list_count_ - 1);
      *list = {gone};
      find_freed(table, gone);
      for (std::size_t pair = 0; pair < table.bounds.size; ++pair) {
        Choice<BundleIndex>& worst =
            *std::min_element(list->best.begin(), list->best.end(),
                              [](const auto& a, const auto& b) { return a.score < b.score; });
        const Choice<std::size_t> found = best_opened(table, evaluator, table.pairs[pair], gone,
                                                      larger(worst.score, score_to_beat(pair)));
        worst = found.option != none
                    ? Choice<BundleIndex>{BundleIndex::of(pair, found.option), found.score}
                    : worst;
      }
    }
    return list->best;
  }

  /// The best of the positions that `open_in(block)` gives, if it scores above `floor`.
  static Choice<std::size_t> best_among(Table& table, const Evaluator& evaluator,
                                        const SkillTarget& pair, float action_at_most, float floor,
                                        const auto& open_in) {
    Choice<std::size_t> best{none, floor};
    auto& positions = table.positions;
    for (std::size_t block = 0; block < positions.blocks; ++block) {
      BlockMask mask = detail::positions_in_range(table, pair, block);
      mask &= mask != 0 ? open_in(block) : 0;
      mask &= mask != 0 && pair.needs_sight ? ~positions.hidden_from(block, pair) : mask;
      if constexpr (Rules::Kind::spends_points) {
        const float cost =
            pair.acts() ? static_cast<float>(fact::cost(table.turn.skills[pair.skill])) : 0;
        mask &= mask != 0 ? StepList<Table, Evaluator>::affording(table, block, cost) : 0;
      }
      if (mask != 0) {
        detail::make_movement_exact(table, evaluator, block);
      }
      for_each_bit(mask, [&](std::size_t lane) {
        const std::size_t position = block * block_size + lane;
        const CategoryBlend& blend =
            table.blends.of(position != positions.start_index, pair.acts());
        const float movement = positions.movement.of_position[position];
        if (!(blend.bound(movement, pair.target_value, action_at_most) > best.score) ||
            !game_allows_anew(table, evaluator, pair, position)) {
          return;
        }
        NoTracer silent;
        const StepWorth worth =
            pair.acts()
                ? detail::later_worth(table.turn, evaluator, pair, positions.standpoint(position),
                                      Untouched{}, OutcomeTracer<NoTracer>{silent})
                : StepWorth{0, 1};
        const float score = blend.score(movement, pair.target_value, worth.action);
        best = worth.share > 0 && score > best.score ? Choice<std::size_t>{position, score} : best;
      });
    }
    return best;
  }

  static constexpr std::size_t none = ~std::size_t{0};

private:
  struct List {
    Gone gone;
    std::array<Choice<BundleIndex>, 8> best = [] {
      std::array<Choice<BundleIndex>, 8> empty{};
      empty.fill({{}, -infinity});
      return empty;
    }();
  };

  /// A position that a body stood on was never open, so the game has yet to be asked about it.
  static bool game_allows_anew(Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                               std::size_t position) {
    NoTracer silent;
    const BlockMask bit = BlockMask{1} << position % block_size;
    const bool is_open = (table.positions.open_positions(position / block_size) & bit) != 0;
    return (is_open ? detail::game_allows_standing(table, evaluator, position, silent)
                    : table.turn.memos.masks.among({Question::standing, position / block_size}, bit,
                                                   [&](std::size_t /*lane*/) {
                                                     return detail::ask_about_standing(
                                                         table, evaluator, position, silent);
                                                   }) != 0) &&
           detail::reached_among(table, evaluator, pair, position / block_size, bit) != 0 &&
           detail::shots_among(table, evaluator, pair, position / block_size, bit) != 0;
  }

  void find_freed(Table& table, [[maybe_unused]] const Gone& gone) {
    auto& positions = table.positions;
    for (std::size_t block = 0; block < positions.blocks; ++block) {
      positions.open_positions(block);
      freed_[block] = positions.occupied(block);
    }
    if constexpr (!Rules::own_places) {
      without(table, gone, [&] {
        positions.occupancy.find_blockers(table.turn.actor_index);
        return true;
      });
      for (std::size_t block = 0; block < positions.blocks; ++block) {
        freed_[block] &= freed_[block] != 0 ? positions.open_anew(block) : 0;
      }
      positions.occupancy.find_blockers(table.turn.actor_index);
    }
  }

  Choice<std::size_t> best_opened(Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                                  const Gone& gone, float floor) const {
    const bool is_at_gone = pair.acts() && pair.aim_point == Bundle::none &&
                            std::count(gone.list().begin(), gone.list().end(), pair.target) > 0;
    if (is_at_gone || (Rules::own_places && !pair.is_blockable)) {
      return {none, floor};
    }
    auto& positions = table.positions;
    const float caster =
        pair.may_touch_caster ? larger(0, table.victims[pair.skill].caster.value) : 0;
    return best_among(table, evaluator, pair, pair.others + caster, floor, [&](std::size_t block) {
      if (!pair.is_blockable) {
        return freed_[block];
      }
      const BlockMask screened =
          positions.open_positions(block) & positions.screened_from(block, pair);
      const BlockMask closed = freed_[block] | screened;
      return closed == 0 ? 0 : closed & ~without(table, gone, [&] {
                                 return positions.screened_from(block, pair);
                               });
    });
  }

  BlockMask* freed_; ///< Temporary storage: the positions that only the gone units block.
  std::span<List> lists_;
  std::size_t list_count_ = 0;
};

} // namespace wits::tactician::detail
