// Holding back a party's strongest creature, as the trainers of stories do.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/field.hpp>
#include <wits/trainer/ladder/facts.hpp>

#include <cstddef>

namespace wits {

/// Sends in an ace only when no other creature can come.
class KeepAceForLast {
public:
  static bool allows(const auto& view, const BattleAction& action) {
    if (action.kind != BattleAction::Kind::switch_in) {
      return true;
    }
    bool sends_ace = false;
    bool has_other = false;
    view.for_each_on_bench([&](const auto& candidate) {
      const bool is_ace = fact::is_ace.value_or(is_last(view, candidate), *candidate);
      sends_ace = sends_ace || (is_ace && candidate.index == action.index);
      has_other = has_other || !is_ace;
    });
    return !sends_ace || (view.is_replacing() && !has_other);
  }

private:
  static bool is_last(const auto& view, const auto& candidate) {
    std::size_t last = 0;
    kit::for_each_present(fact::creatures(view.battle(), int{candidate.bank}),
                          [&](std::size_t index, const auto& other) {
                            last = trainer::party_of(other) == trainer::party_of(*candidate) ? index
                                                                                             : last;
                          });
    return last == candidate.index;
  }
};

} // namespace wits
