// Stock factors for a move's `own_factor(user, target, ai)` to return. `ai` is a MoveContext.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/trainer/facts.hpp>
#include <wits/trainer/field.hpp>
#include <wits/trainer/vocabulary.hpp>

#include <cstddef>

namespace wits::move_factor {

/// 0.85, and a third of that for each use in a row.
float protection(const auto& user, const auto& /*target*/, const auto& /*ai*/) {
  float factor = 0.85F;
  for (auto uses = fact::protect_streak(user); uses > 0 && factor > 0; --uses) {
    factor /= 3;
  }
  return factor;
}

/// Twice the share of health that the target is missing. Healing a foe is worth nothing.
float healing(const auto& /*user*/, const auto& target, const auto& ai) {
  return ai.target_is_foe ? 0 : 2 * (1 - trainer::health_share(target));
}

/// As healing, and 1 more with a status.
float rest(const auto& user, const auto& target, const auto& ai) {
  const bool cures = !ai.target_is_foe && fact::status(target) != trainer::Ailment::none;
  return move_factor::healing(user, target, ai) + (cures ? 1.F : 0.F);
}

/// 0.9 if a living creature of the user's party has a status, on the bench too.
float party_cure(const auto& user, const auto& /*target*/, const auto& ai) {
  const int bank = ai.view.user().bank;
  bool is_needed = false;
  kit::for_each_present(
      fact::creatures(ai.view.battle(), bank), [&](std::size_t, const auto& other) {
        is_needed = is_needed ||
                    (trainer::party_of(other) == trainer::party_of(user) &&
                     trainer::is_alive(other) && fact::status(other) != trainer::Ailment::none);
      });
  return is_needed ? 0.9F : 0;
}

/// 0.9, or 0 while that screen is up on the user's bank.
float screen(const auto& /*user*/, const auto& /*target*/, const auto& ai) {
  const int bank = ai.view.user().bank;
  return fact::screen_is_up(ai.view.battle(), bank, ai.move) ? 0 : 0.9F;
}

/// As usual on a sleeping target, else 0.
float needs_sleeper(const auto& /*user*/, const auto& target, const auto& ai) {
  return fact::status(target) == trainer::Ailment::sleep ? ai.usual : 0;
}

/// As usual on a target that has no status and can take this one, else 0.
float inflicts_status(const auto& /*user*/, const auto& target, const auto& ai) {
  const bool works = fact::status(target) == trainer::Ailment::none &&
                     fact::can_inflict.value_or(true, ai.view.battle(), ai.move, target);
  return works ? ai.usual : 0;
}

} // namespace wits::move_factor
