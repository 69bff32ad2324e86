// The conditions of all the units along one sequence of steps, and what a next step would be worth.
#pragma once

#include <wits/tactician/detail/turns/condition_graph.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>

namespace wits::tactician::detail {

template <class Table, class Evaluator>
class Forecasts {
  using Graph = ConditionGraph<Table, Evaluator>;
  using Forecast = typename Graph::Forecast;
  using Outcomes = typename Table::Rules::Outcomes;
  static constexpr std::size_t horizon = Table::Rules::Kind::horizon;

public:
  static constexpr bool by_place = Graph::by_place;

  template <class Memory>
  constexpr Forecasts(Memory& memory, const Capacity& sizes)
      : graph_{memory, sizes}, units_{memory.template take<Entry>(sizes.units)},
        undo_{memory.template take<Entry>(horizon * sizes.units).data()},
        room_{memory, Outcomes::has_chance ? 512 * Outcomes::usual_count() * (8 + sizes.units) +
                                                 horizon * sizes.units * sizes.skills * sizeof(Mean)
                                           : 0},
        kept_{memory, Outcomes::has_chance ? kept_bytes(sizes) : 0}, skills_{sizes.skills} {}

  /// Every step must be in the list.
  void open(Table& table, const Evaluator& evaluator, const StepList<Table, Evaluator>& steps) {
    table_ = &table;
    graph_.open(table, evaluator, steps);
    std::fill(units_.begin(), units_.end(), Entry{});
    graph_.may_lose = !Outcomes::has_answers && !by_place && !graph_.may_fell_actor();
  }

  /// Begins a sequence from a position, which matters only `by_place`.
  void begin(std::size_t position) {
    if (by_place || depth_ > 0 || graph_.is_full) {
      ++stamp_;
      kept_.rewind();
    }
    if (graph_.is_full) {
      graph_.clear();
    }
    position_ = position;
    depth_ = undo_count_ = 0;
    room_.rewind();
  }

  /// What a step is worth next, or nothing if only the Exchange or a recursion can tell.
  WITS_INLINE std::optional<StepWorth> worth_of(const Step& step) {
    const float standing = levels_[depth_].standing;
    if ((Outcomes::has_answers && (depth_ > 0 || step.pair->answers_add_up)) || !(standing >= 0)) {
      return std::nullopt;
    }
    StepWorth total;
    for (const std::uint16_t unit : step.victims) {
      const Entry& entry = entry_of(unit);
      if (entry.forecast.empty()) {
        return std::nullopt;
      }
      StepWorth victim = mean_worth(entry, step.pair->skill);
      if (standing < 1 && unit != table_->turn.actor_index) {
        victim = {only_if(standing > 0, standing * victim.action), standing * victim.share};
      }
      total = {total.action + victim.action, larger(total.share, victim.share)};
    }
    table_->effort.note(step.victims.size());
    return total;
  }

  /// A bound on a step's action value after up to `others` more steps.
  WITS_INLINE float ceiling_of(const Step& step, std::size_t others) {
    float total = 0;
    for (const std::uint16_t unit : step.victims) {
      total += mean_ceiling(entry_of(unit), step.pair->skill, others);
    }
    table_->effort.note(step.victims.size());
    return smaller(infinity, total);
  }

  /// Whether a step would change someone as the first of the turn, or nothing if that is not known.
  std::optional<bool> is_of_use(const Step& step) {
    for (const std::uint16_t unit : step.victims) {
      const Forecast present = graph_.present(unit, position_);
      if (present.empty()) {
        return std::nullopt;
      }
      if (graph_.rated(*present[0].node, step.pair->skill).changes) {
        return true;
      }
    }
    return false;
  }

  void apply(const Step& step) {
    Level& level = levels_[depth_ + 1] = {&step, room_.used(), levels_[depth_].standing};
    for (const std::uint16_t unit : step.victims) {
      Entry& entry = entry_of(unit);
      undo_[undo_count_++] = entry;
      entry = after(entry, step.pair->skill);
      if (unit == table_->turn.actor_index) {
        const Forecast next = entry.forecast;
        float fallen = 0;
        for (const auto& [chance, node] : next) {
          fallen += node->condition.health > 0 ? 0 : chance;
        }
        level.standing = next.empty() ? -1 : larger(0, 1 - fallen);
      }
    }
    ++depth_;
  }

  void undo() {
    const Level& level = levels_[depth_--];
    undo_count_ -= level.step->victims.size();
    const Entry* before = undo_ + undo_count_;
    for (const std::uint16_t unit : level.step->victims) {
      units_[unit] = *before++;
    }
    room_.rewind(level.room_used);
  }

private:
  static constexpr std::uint8_t no_ceiling = 255;

  // These are padded to one size on every platform, as those of the ConditionGraph are.
  struct Entry;

  /// What one skill is worth over a forecast of several conditions.
  struct Mean {
    StepWorth worth;
    float ceiling;
    std::uint8_t others; ///< That the ceiling allows for.
    bool is_rated;
    alignas(8) const Entry* next; ///< What it would leave, once that is kept.
  };

  struct Entry {
    Forecast forecast;
    alignas(16) Mean* means = nullptr; ///< For each skill, unless there is no room.
    bool is_kept = false;
    std::uint32_t stamp = 0; ///< It holds only while this is the current one.
  };

  struct Level {
    const Step* step = nullptr;
    std::size_t room_used = 0;
    float standing = 1; ///< The chance that the actor still stands, or -1 if that is not known.
  };

  static constexpr std::size_t kept_bytes(const Capacity& sizes) {
    const std::size_t each = sizes.skills * sizeof(Mean) + 64 * (1 + Outcomes::usual_count());
    return (std::min)(sizes.units * (1 + sizes.skills * (1 + sizes.skills)) * each,
                      Memo::most_bytes);
  }

  Mean* new_means(Arena& arena) const {
    Mean* const means = arena.take<Mean>(skills_);
    for (Mean& mean : std::span{means, means != nullptr ? skills_ : 0}) {
      mean.next = nullptr;
      mean.others = no_ceiling;
      mean.is_rated = false;
    }
    return means;
  }

  WITS_INLINE Entry after(const Entry& before, std::size_t skill) {
    if constexpr (Outcomes::has_chance) {
      const Entry* const kept = before.is_kept ? before.means[skill].next : nullptr;
      return kept != nullptr ? *kept : find_after(before, skill);
    } else {
      return {graph_.after(before.forecast, skill, room_), nullptr, false, stamp_};
    }
  }

  WITS_NOINLINE Entry find_after(const Entry& before, std::size_t skill) {
    if (Entry* const room = before.is_kept ? kept_.take<Entry>(1) : nullptr) {
      const Entry next{graph_.after(before.forecast, skill, kept_), new_means(kept_), true, stamp_};
      if (!next.forecast.empty() && next.means != nullptr) {
        return *(before.means[skill].next = ::new (room) Entry{next});
      }
    }
    return {graph_.after(before.forecast, skill, room_), new_means(room_), false, stamp_};
  }

  WITS_INLINE Entry& entry_of(std::size_t unit) {
    Entry& entry = units_[unit];
    if (entry.stamp != stamp_) {
      Mean* const means = Outcomes::has_chance ? new_means(kept_) : nullptr;
      entry = {graph_.present(unit, position_), means, means != nullptr, stamp_};
    }
    return entry;
  }

  WITS_INLINE StepWorth mean_worth(const Entry& entry, std::size_t skill) {
    Mean* const kept =
        Outcomes::has_chance && entry.means != nullptr ? entry.means + skill : nullptr;
    if (kept != nullptr && kept->is_rated) {
      return kept->worth;
    }
    if constexpr (!Outcomes::has_chance) {
      const auto& edge = graph_.rated(*entry.forecast[0].node, skill);
      return edge.changes ? StepWorth{edge.value, 1} : StepWorth{};
    }
    StepWorth mean;
    for (const auto& [chance, node] : entry.forecast) {
      if (const auto& edge = graph_.rated(*node, skill); edge.changes) {
        mean = {mean.action + chance * edge.value, mean.share + chance};
      }
    }
    if (kept != nullptr) {
      kept->worth = mean;
      kept->is_rated = true;
      table_->effort.note(entry.forecast.size());
    }
    return mean;
  }

  WITS_INLINE float mean_ceiling(const Entry& entry, std::size_t skill, std::size_t others) {
    if (!Outcomes::has_chance || entry.means == nullptr) {
      return graph_.ceiling(entry.forecast, skill, others);
    }
    Mean& kept = entry.means[skill];
    if (std::exchange(kept.others, static_cast<std::uint8_t>(others)) != others) {
      kept.ceiling = graph_.ceiling(entry.forecast, skill, others);
      table_->effort.note(entry.forecast.size());
    }
    return kept.ceiling;
  }

  Graph graph_;
  std::span<Entry> units_;
  Entry* undo_;
  Arena room_; ///< For the forecasts along one sequence that `kept_` has no room for.
  Arena kept_; ///< A tree of forecasts for each unit, by the skills that have landed on it.
  std::size_t skills_;
  Table* table_ = nullptr;
  std::array<Level, horizon + 1> levels_{};
  std::size_t depth_ = 0;
  std::size_t undo_count_ = 0;
  std::size_t position_ = 0;
  std::uint32_t stamp_ = 1;
};

} // namespace wits::tactician::detail
