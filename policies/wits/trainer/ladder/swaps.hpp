// Answering a player who swaps creatures in every turn, to draw moves onto the immune.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wits {

/// A foe that has swapped in each of the last two turns is expected to swap again, to the creature
/// that left first. The user does not switch in answer, and where the attack that suits the present
/// foe would be wasted on that one, it mostly chooses as if that one had come in.
class ExpectSwaps {
public:
  template <class View>
  WITS_INLINE static auto expected_in_slot(const View& view, const typename View::Member& foe) {
    return has_just_come(view, foe) ? guess(view, foe) : foe.creature;
  }

  template <class View>
  WITS_INLINE static bool allows(const View& view, const BattleAction& action) {
    return action.kind != BattleAction::Kind::switch_in || view.is_replacing() || !has_prey(view);
  }

private:
  static constexpr float guess_chance = 2.F / 3; ///< A sure guess could be baited in its turn.
  static constexpr float wasted_share = 0.5F;

  /// How many turns ago a creature switched in. It is 0 for a lead, or in a game that does not say.
  static std::int64_t age_of([[maybe_unused]] const auto& view,
                             [[maybe_unused]] const auto& creature) {
    if constexpr (fact::turn.known<decltype(view.battle())> &&
                  fact::last_sent_turn.known<decltype(creature)>) {
      const auto sent = static_cast<std::int64_t>(fact::last_sent_turn(creature));
      return sent > 0 ? static_cast<std::int64_t>(fact::turn(view.battle())) - sent : 0;
    } else {
      return 0;
    }
  }

  static bool has_just_come(const auto& view, const auto& foe) { return age_of(view, *foe) == 1; }

  /// The earliest of the bench creatures that came in one after another, right before this foe.
  template <class View>
  static std::optional<typename View::Member> next_in_cycle(const View& view,
                                                            const typename View::Member& foe) {
    std::optional<typename View::Member> earliest;
    for (std::int64_t age = 2, sought = 0; age != sought;) {
      sought = age;
      view.as(foe).for_each_on_bench([&](const typename View::Member& benched) {
        if (age_of(view, *benched) == age) {
          earliest = benched;
          ++age;
        }
      });
    }
    return earliest;
  }

  template <class View>
  WITS_NOINLINE static auto guess(const View& view, const typename View::Member& foe)
      -> decltype(foe.creature) {
    const auto next = next_in_cycle(view, foe);
    if (!next) {
      return foe.creature;
    }
    const float if_baited = damage_on(view, *next, foe);
    const bool is_bait = if_baited < wasted_share * damage_on(view, *next, *next);
    return is_bait && view.generator().chance(guess_chance) ? next->creature : foe.creature;
  }

  /// Whether a swap is about to bring in a creature that the user can hurt.
  template <class View>
  WITS_NOINLINE static bool has_prey(const View& view) {
    bool found = false;
    for (const typename View::Member& foe : view.foes()) {
      if (trainer::slot_of(*foe, foe.index) < 0) {
        found = true; // It is the guess.
      } else if (has_just_come(view, foe)) {
        const auto next = next_in_cycle(view, foe);
        found = found || (next && damage_on(view, *next, *next) > 0);
      }
    }
    return found;
  }

  /// What the attack that is best against `meant` does to `target`.
  static float damage_on(const auto& view, const auto& target, const auto& meant) {
    float best = 0;
    float dealt = 0;
    kit::for_each_present(fact::moves(*view.user()), [&](std::size_t, const auto& move) {
      const auto damage = [&](const auto& one) {
        return fact::negates.value_or(false, view.battle(), *view.user(), move, *one)
                   ? 0.F
                   : static_cast<float>(
                         fact::expected_damage(view.battle(), *view.user(), move, *one));
      };
      if (trainer::detail::can_attack(view, move, meant) && damage(meant) > best) {
        best = damage(meant);
        dealt = damage(target);
      }
    });
    return dealt;
  }
};

} // namespace wits
