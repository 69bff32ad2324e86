// Playing out one turn of a whole field, in order of priority and speed.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/shortlist.hpp>
#include <wits/trainer/detail/team_move.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

namespace wits::trainer::detail {

/// Values the user's move by the field after this turn: the mean over what the foes are likely to
/// do, with the best that the partners who have no order yet could do beside it.
class WITS_PER_TARGET TeamTurn {
public:
  void note(const Teams& teams, const FieldState& start, std::size_t user,
            const KnownAttack& attack) {
    lists_[user].add(teams, start, teams.against(user), attack);
  }

  /// A partner has its order, which need not be a move.
  void exclude(std::size_t partner) { has_order_[partner] = true; }
  void order(const TeamMove& move) { ordered_.push_back(move); }
  /// A partner could protect itself with this chance and priority.
  void note_guard(std::size_t partner, float chance, int priority) {
    guards_[partner] = {.chance = chance, .priority = priority};
  }

  /// Draws the foes' attacks, on a lattice, so that a few cases cover the likely ones.
  void foresee(const Teams& teams) {
    const std::size_t samples = teams.theirs.size() > 2 ? samples_in_crowd : most_samples;
    const auto whole = static_cast<float>(samples);
    constexpr std::array<std::size_t, most_in_field> strides{1, 18, 2,
                                                             4, 1,  3}; // Prime to 5 and 13.
    for (std::size_t sample = 0; sample < samples; ++sample) {
      Case drawn{{}, 1 / whole};
      for (std::size_t place = 0; place < teams.theirs.size(); ++place) {
        const float draw =
            (static_cast<float>((sample * strides[place] + 4 * place) % samples) + 0.5F) / whole;
        drawn.picks[place] =
            static_cast<std::uint8_t>(lists_[teams.theirs.first + place].drawn(draw));
      }
      std::size_t same = 0;
      while (same < case_count_ && cases_[same].picks != drawn.picks) {
        ++same;
      }
      drawn.chance += same < case_count_ ? cases_[same].chance : 0;
      cases_[same] = drawn;
      case_count_ += same == case_count_ ? 1 : 0;
    }
  }

  /// With a null move the user does nothing.
  [[nodiscard]] float value_of(const Teams& teams, const FieldState& start,
                               const TeamMove* move) const {
    Acts acts{};
    acts[0].move = move;
    for (const TeamMove& given : ordered_) {
      acts[given.user].move = &given;
    }
    std::size_t next = 1;
    while (next < teams.ours.end && has_order_[next]) {
      ++next;
    }
    if (next == teams.ours.end) {
      return mean_value(teams, start, acts);
    }
    const std::size_t plans = teams.ours.size() > 2 ? plans_in_crowd : most_plans;
    float best = -infinity;
    for (std::size_t plan = 0; plan == 0 || (plan < lists_[next].size() && plan < plans); ++plan) {
      for (std::size_t partner = next; partner < teams.ours.end; ++partner) {
        acts[partner].attack = has_order_[partner] ? nullptr : beside(partner, next, plan);
      }
      best = larger(best, mean_value(teams, start, acts));
    }
    if (guards_[next].chance > 0 && move != nullptr && !move->more.protects) {
      const TeamMove guard{next, guards_[next].priority, guards_[next].chance, {.protects = true}};
      acts[next] = {.move = &guard};
      best = larger(best, mean_value(teams, start, acts) - guard_cost);
    }
    return best;
  }

  /// Whether some partner could get anything done while the user protects itself.
  [[nodiscard]] bool has_busy_partner(const Teams& teams, const FieldState& start) const {
    bool found = false;
    for (std::size_t partner = 1; partner < teams.ours.end; ++partner) {
      found = found || (!has_order_[partner] && lists_[partner].size() > 0 &&
                        start.fighters[partner].readiness() > 0);
    }
    for (const TeamMove& given : ordered_) {
      found = found || (!given.more.protects && start.fighters[given.user].readiness() > 0);
    }
    return found;
  }

private:
  // A turn of more than two a side is dearer to play, so fewer are played.
  static constexpr std::size_t most_samples = 13;
  static constexpr std::size_t samples_in_crowd = 5;
  static constexpr std::size_t most_plans = 4;
  static constexpr std::size_t plans_in_crowd = 2;

  /// What a fighter does: one of these, or nothing.
  struct Act {
    const TeamMove* move = nullptr;
    const AimedAttack* attack = nullptr;

    [[nodiscard]] int priority() const {
      return move != nullptr ? move->priority : attack != nullptr ? attack->attack.priority : 0;
    }
  };
  using Acts = std::array<Act, most_fighters>;

  struct Guard {
    float chance = 0;
    int priority = 0;
  };

  struct Case {
    std::array<std::uint8_t, most_in_field> picks{}; ///< From each foe's shortlist.
    float chance = 0;
  };

  /// A partner's best attack on the target of the leader's, or else its best.
  [[nodiscard]] const AimedAttack* beside(std::size_t partner, std::size_t leader,
                                          std::size_t plan) const {
    const Shortlist& list = lists_[partner];
    if (list.size() == 0) {
      return nullptr;
    }
    for (std::size_t index = 0; index < list.size() && plan < lists_[leader].size(); ++index) {
      const bool joins =
          list[index].attack.is_spread || list[index].place == lists_[leader][plan].place;
      if (partner == leader ? index == plan : joins) {
        return &list[index];
      }
    }
    return &list[0];
  }

  [[nodiscard]] float mean_value(const Teams& teams, const FieldState& start, Acts acts) const {
    float total = 0;
    for (std::size_t index = 0; index < case_count_; ++index) {
      for (std::size_t foe = teams.theirs.first; foe < teams.theirs.end; ++foe) {
        const std::size_t pick = cases_[index].picks[foe - teams.theirs.first];
        acts[foe].attack = pick < lists_[foe].size() ? &lists_[foe][pick] : nullptr;
      }
      FieldState state = start;
      play(teams, state, acts);
      total += cases_[index].chance * teams.value(state);
    }
    return total;
  }

  /// Of fighters that are equally quick, the partners that have a move act first, then the user,
  /// and the other partners last.
  static void play(const Teams& teams, FieldState& state, const Acts& acts) {
    const std::size_t count = teams.theirs.end;
    std::array<bool, most_fighters> has_acted{};
    const auto haste = [&](std::size_t index) {
      const Fighter& one = state.fighters[index];
      return std::tuple{acts[index].priority(), one.speed * one.quickness,
                        index > 0 && acts[index].move != nullptr};
    };
    for (std::size_t turn = 0; turn < count; ++turn) {
      std::size_t next = count;
      for (std::size_t step = 0; step < count; ++step) {
        const std::size_t index = step == 0 ? 0 : count - step;
        next = !has_acted[index] && (next == count || haste(index) > haste(next)) ? index : next;
      }
      has_acted[next] = true;
      Fighter& fighter = state.fighters[next];
      const float chance = fighter.readiness();
      fighter.turns_lost = larger(fighter.turns_lost - 1, 0);
      if (chance > 0 && acts[next].move != nullptr) {
        acts[next].move->perform(state, chance);
      } else if (acts[next].attack != nullptr) {
        perform(teams, state, next, *acts[next].attack, chance);
      }
    }
  }

  /// An attack on one who has fallen goes to the next opponent.
  static void perform(const Teams& teams, FieldState& state, std::size_t user,
                      const AimedAttack& aimed, float chance) {
    const KnownAttack& attack = aimed.attack;
    const Team& targets = teams.against(user);
    const std::size_t count = targets.size();
    for (std::size_t step = 0; step < count && chance > 0; ++step) {
      const std::size_t place = (aimed.place + step) % count;
      Fighter& target = state.fighters[targets.first + place];
      const float lands = chance * attack.chance[place] * (1 - target.guards);
      chance *= attack.is_spread ? 1 : 1 - target.stands;
      target.suffer(
          Teams::scaled(attack.damage[place], state.fighters[user], target, attack.is_physical),
          lands);
      target.turns_lost += lands * attack.turns_lost;
    }
  }

  std::array<Shortlist, most_fighters> lists_;
  std::array<Guard, most_in_field> guards_{};
  std::array<bool, most_in_field> has_order_{};
  PerSlot<TeamMove> ordered_;
  std::array<Case, most_samples> cases_;
  std::size_t case_count_ = 0;
};

} // namespace wits::trainer::detail
