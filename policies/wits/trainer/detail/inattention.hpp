// The selection of a Trainer that lists Attention.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/action.hpp>

#include <array>
#include <cstddef>

namespace wits::trainer::detail {

/// It holds the moves back until it knows the best. A move that is worth little beside that is
/// never settled for, and to overlook a good move is no reason to switch or to use an item.
template <class Selection>
class WITS_PER_TARGET InattentiveTrainer {
public:
  InattentiveTrainer(const Selection& selection, const kit::Lapses& lapses)
      : noticed_{selection, lapses}, may_lapse_{lapses.are_possible()} {}

  WITS_INLINE void offer(const BattleAction& action, float score) {
    may_lapse_ ? hold(action, score) : noticed_.offer(action, score);
  }

  [[nodiscard]] Result<Choice<BattleAction>> result() {
    const float least = best_move_ > 0 ? best_move_ / 3 : best_move_;
    for (std::size_t index = 0; index < count_; ++index) {
      if (const auto& [action, score] = held_[index];
          score >= (is_move(action) ? least : best_move_)) {
        noticed_.offer(action, score);
      }
    }
    count_ = 0;
    return noticed_.result();
  }

  [[nodiscard]] float threshold()
    requires requires(Selection selection) { selection.threshold(); }
  {
    return noticed_.threshold();
  }

private:
  static bool is_move(const BattleAction& action) {
    return action.kind == BattleAction::Kind::move || action.kind == BattleAction::Kind::struggle;
  }

  /// When it is full, the worst gives way.
  WITS_NOINLINE void hold(const BattleAction& action, float score) {
    best_move_ = is_move(action) ? larger(best_move_, score) : best_move_;
    if (count_ < held_.size()) {
      held_[count_++] = {action, score};
      return;
    }
    Choice<BattleAction>* worst = held_.data();
    for (Choice<BattleAction>& other : held_) {
      worst = other.score < worst->score ? &other : worst;
    }
    *worst = score > worst->score ? Choice<BattleAction>{action, score} : *worst;
  }

  kit::Inattentive<BattleAction, Selection> noticed_;
  bool may_lapse_;
  float best_move_ = -infinity;
  std::array<Choice<BattleAction>, 16> held_;
  std::size_t count_ = 0;
};

} // namespace wits::trainer::detail
