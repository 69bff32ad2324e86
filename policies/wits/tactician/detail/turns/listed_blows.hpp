// The blows that a member's listed bundles are made of, each rated once for each change to its
// victim.
#pragma once

#include <wits/tactician/detail/scoring/answers.hpp>
#include <wits/tactician/detail/scoring/rated_outcomes.hpp>
#include <wits/tactician/detail/turns/shortlist.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace wits::tactician::detail {

template <class Table, class Evaluator>
class ListedBlows {
  using AnyTurn = typename Table::AnyTurn;
  using Outcomes = OutcomesOf<AnyTurn>;

public:
  /// One skill on one unit, and from one place if that matters.
  struct Entry {
    std::uint32_t skill, unit, position;
    StepWorth now;
    StepWorth then;
    std::uint64_t change; ///< The key of the change that `then` follows.
    Entry* next;          ///< On the same unit.
  };

  template <class Memory>
  constexpr ListedBlows(Memory& memory, const Capacity& sizes)
      : entries_{memory.template take<Entry>(Outcomes::by_place ? most_listed(sizes)
                                                                : sizes.skills * sizes.units)},
        listed_{memory.template take<Entry*>(most_listed(sizes))},
        units_{memory.template take<Victim>(sizes.units)} {}

  void open(const Table& table, const Evaluator& evaluator) {
    table_ = &table;
    evaluator_ = &evaluator;
    std::fill(units_.begin(), units_.end(), Victim{});
  }

  /// Adds the next victim of the bundle that is being listed.
  void add(const SkillTarget& pair, std::size_t position, std::size_t unit) {
    Entry* entry = units_[unit].first;
    while (entry != nullptr &&
           (entry->skill != pair.skill || (Outcomes::by_place && entry->position != position))) {
      entry = entry->next;
    }
    is_whole = is_whole && !Outcomes::has_answers && listed_count_ < listed_.size();
    if (!is_whole) {
      return;
    }
    if (entry == nullptr) {
      entry = &entries_[entry_count_++];
      *entry = {pair.skill,
                static_cast<std::uint32_t>(unit),
                static_cast<std::uint32_t>(position),
                {},
                {},
                0,
                units_[unit].first};
      entry->now = worth_now(*entry);
      units_[unit].first = entry;
    }
    listed_[listed_count_++] = entry;
  }

  /// The blows that were added since the last call.
  std::span<Entry* const> take() {
    const std::size_t first = std::exchange(taken_, listed_count_);
    return listed_.subspan(first, listed_count_ - first);
  }

  /// The most that a change adds to the action value of any blow on its unit. With no branches, the
  /// unit is gone.
  float most_added(const Change::Unit& changed) {
    float most = 0;
    for (Entry* entry = units_[changed.index].first; entry != nullptr; entry = entry->next) {
      most = larger(most, smaller(infinity, after(*entry, changed).action - entry->now.action));
    }
    return most;
  }

  /// Calls `use()`, during which sum() counts a change.
  void with(const Change& change, const auto& use) {
    const auto mark = [&](bool holds) {
      for (const Change::Unit& unit : change.units) {
        if (unit.index < units_.size()) {
          units_[unit.index].changed = holds ? &unit : nullptr;
        }
      }
    };
    mark(true);
    use();
    mark(false);
  }

  /// It gives nothing where the blows are not independent.
  std::optional<StepWorth> sum(std::span<Entry* const> blows) {
    const Change::Unit* const actor = units_[table_->turn.actor_index].changed;
    if (!is_whole || (actor != nullptr && actor->felled > 0)) {
      return std::nullopt;
    }
    StepWorth total;
    for (Entry* entry : blows) {
      const Change::Unit* const changed = units_[entry->unit].changed;
      const StepWorth worth = changed != nullptr ? after(*entry, *changed) : entry->now;
      total = {total.action + worth.action, larger(total.share, worth.share)};
    }
    return total;
  }

  bool is_whole = true; ///< If not, there was no room for them all, or answers tie them together.

private:
  struct Victim {
    Entry* first = nullptr;
    const Change::Unit* changed = nullptr;
  };

  static constexpr std::size_t most_listed(const Capacity& sizes) {
    return shortlist_size *
           (fact::shape.known<typename AnyTurn::Skill> ? (std::min<std::size_t>)(sizes.units, 32)
                                                       : 1);
  }

  WITS_INLINE const StepWorth& after(Entry& entry, const Change::Unit& changed) const {
    if (std::exchange(entry.change, changed.key) != changed.key) {
      entry.then = worth_of(entry, changed.branches);
    }
    return entry.then;
  }

  [[nodiscard]] StepWorth worth_now(const Entry& entry) const {
    const AnyTurn& turn = table_->turn;
    const auto& unit = turn.units[entry.unit];
    if constexpr (Outcomes::kept() > 0) {
      const auto& skill = turn.skills[entry.skill];
      const Blow<AnyTurn, StandpointIn<AnyTurn>> blow{
          turn, skill, entry.skill, unit, entry.unit, table_->positions.standpoint(entry.position)};
      const ExpectedValue<float> found = table_->outcomes_of(entry.skill, entry.unit)
                                             .template expected<float>(Outcomes::chances_of(blow));
      return {found.value, found.changes ? 1.F : 0};
    } else {
      const Change::Branch present{1, detail::condition_of(unit)};
      return worth_of(entry, {&present, 1});
    }
  }

  [[nodiscard]] StepWorth worth_of(const Entry& entry,
                                   std::span<const Change::Branch> branches) const {
    const AnyTurn& turn = table_->turn;
    const auto& skill = turn.skills[entry.skill];
    const auto& unit = turn.units[entry.unit];
    StepWorth total;
    for (const auto& [chance, condition] : branches) {
      if (chance > 0 && !detail::was_felled(turn, entry.unit, condition)) {
        const Blow<AnyTurn, StandpointIn<AnyTurn>, Condition> blow{
            turn,     skill,      entry.skill,
            unit,     entry.unit, table_->positions.standpoint(entry.position),
            condition};
        if (const Worth worth = detail::expected_worth(*evaluator_, blow); worth.changes) {
          total = {total.action + chance * worth.value, total.share + chance};
        }
      }
    }
    return total;
  }

  std::span<Entry> entries_;
  std::span<Entry*> listed_;
  std::span<Victim> units_;
  std::size_t entry_count_ = 0;
  std::size_t listed_count_ = 0;
  std::size_t taken_ = 0;
  const Table* table_ = nullptr;
  const Evaluator* evaluator_ = nullptr;
};

} // namespace wits::tactician::detail
