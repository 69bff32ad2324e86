// The reference's rules for whom a skill touches, what it leaves of them, and what that is worth.
#pragma once

#include "battlefield/reference_ground.hpp"

#include <map>
#include <optional>

namespace battlefield::reference {

using State = std::pair<double, unsigned>; ///< A unit's health and debuffs.

/// The chance of each way that all the units could be.
using Forecast = std::map<std::vector<State>, double>;

struct Step {
  double action = 0;
  double share = 0;
  Forecast after;
};

class Effects : public Ground {
public:
  Effects(const Rules& rules, const Field& field, std::size_t actor, std::vector<Tile> tiles)
      : Ground{rules, field, actor, std::move(tiles)} {
    for (const Unit& unit : field.units) {
      now_.emplace_back(unit.health, unit.debuffs);
    }
    present[now_] = 1;
  }

  Forecast present;

  /// One skill from one place, on units as a forecast has them. It lands on the actor last.
  [[nodiscard]] Step use(const Aim& aim, std::size_t position, const Forecast& before,
                         bool is_answered = true) const {
    Step step;
    Forecast standing;
    for (const auto& [units, chance] : before) {
      (units[actor_].first > 0 ? standing : step.after)[units] += chance;
    }
    for (std::size_t turn = 0; turn <= now_.size(); ++turn) {
      const std::size_t index = turn < now_.size() ? turn : actor_;
      if (turn != actor_ && touches(aim, position, index)) {
        standing = land(aim, position, index, standing, is_answered, step);
      }
    }
    for (const auto& [units, chance] : standing) {
      step.after[units] += chance;
    }
    return step;
  }

protected:
  Forecast land(const Aim& aim, std::size_t position, std::size_t index, const Forecast& before,
                bool is_answered, Step& step) const {
    Forecast next;
    double share = 0;
    for (const auto& [units, likelihood] : before) {
      double left = 1;
      bool changes = false;
      for (const Outcome& outcome : outcomes_of(aim, position, units[index])) {
        if (outcome.chance > 0 && (units[index].first > 0 || is_wanted_fallen(aim, index))) {
          std::vector<State> changed = units;
          const auto value = value_of(outcome, index, changed, tiles_[position].height,
                                      is_in_vain(aim, position, units[index]), is_answered);
          step.action += likelihood * outcome.chance * value.value_or(0);
          changes = changes || value;
          next[changed] += likelihood * outcome.chance;
          left -= outcome.chance;
        }
      }
      if (left > 0) {
        next[units] += likelihood * left;
      }
      share += changes ? likelihood : 0;
    }
    step.share = std::max(step.share, share);
    return next;
  }

  [[nodiscard]] std::vector<Outcome> outcomes_of(const Aim& aim, std::size_t position,
                                                 State state) const {
    const Skill& skill = skill_of(aim);
    const auto height = static_cast<float>(tiles_[position].height);
    auto [first, second] = skill.outcomes;
    first.damage += rules_.place ? skill.height_bonus * height : 0;
    const float moved =
        rules_.place || rules_.chance_by_place ? std::min(first.chance, height / 4) : 0;
    first.chance -= moved;
    second.chance += moved;
    return rules_.chance ? std::vector{first, second} : std::vector{sure_of(first, second, state)};
  }

  /// The outcome that an AI which overlooks chance counts on.
  static Outcome sure_of(const Outcome& first, const Outcome& second, State state) {
    const auto hits = [&](const Outcome& one) { return one.chance > 0 && changes(one, state); };
    Outcome sure = !hits(first) && hits(second) ? second : first;
    sure.chance = 1;
    return sure;
  }

  /// Whether it was fallen before the turn, and the skill may be aimed at the fallen.
  [[nodiscard]] bool is_wanted_fallen(const Aim& aim, std::size_t index) const {
    return now_[index].first <= 0 && skill_of(aim).targets.fallen;
  }

  /// Whether only a modifier of the game's own could find a use for the skill on this unit.
  [[nodiscard]] bool is_in_vain(const Aim& aim, std::size_t position, State state) const {
    const std::vector<Outcome> all = outcomes_of(aim, position, state);
    return std::none_of(all.begin(), all.end(),
                        [&](const Outcome& one) { return changes(one, state); });
  }

  static bool changes(const Outcome& effect, State state) {
    return state.first > 0 && (effect.damage != 0 || (effect.healing > 0 && state.first < 8) ||
                               (effect.adds_debuffs & ~state.second) != 0);
  }

  static State after(State state, const Outcome& outcome) {
    const double health = state.first - outcome.damage;
    return state.first > 0 && health > 0
               ? State{std::min(8., health + outcome.healing), state.second | outcome.adds_debuffs}
               : State{};
  }

  [[nodiscard]] double side_of(std::size_t index) const {
    return stance(index) == ai::Stance::foe    ? 1
           : stance(index) == ai::Stance::ally ? -1
                                               : -rules_["NeutralWeight"];
  }

  /// Nothing if the effect makes no difference.
  [[nodiscard]] std::optional<double> effect_value(const Outcome& effect, std::size_t index,
                                                   State state, int height, bool is_in_vain) const {
    const auto [health, debuffs] = state;
    if (!changes(effect, state) &&
        !(is_in_vain && rules_["StrikesDownhill"] * height * side_of(index) != 0)) {
      return std::nullopt;
    }
    const double taken = std::min<double>(effect.damage, health);
    const bool kills = effect.damage >= health;
    const double healed = kills ? 0 : std::min<double>(effect.healing, 8 - health);
    const bool debuffed = !kills && (effect.adds_debuffs & ~debuffs) != 0;
    return side_of(index) *
               (rules_["ActionHealthTaken"] * taken + rules_["ActionKill"] * (kills && health > 0) +
                rules_["ActionDebuff"] * debuffed - rules_["ActionHeal"] * healed / 8 +
                rules_["StrikesDownhill"] * height) +
           (index == actor_ ? rules_["ActionSelfHarm"] * taken + rules_["ActionSelfDeath"] * kills
                            : 0);
  }

  /// It leaves `units` as the outcome and its answers do.
  std::optional<double> value_of(const Outcome& outcome, std::size_t index,
                                 std::vector<State>& units, int height, bool is_in_vain,
                                 bool is_answered = true) const {
    std::optional<double> total = effect_value(outcome, index, units[index], height, is_in_vain);
    if (units[index].first <= 0 && !total) {
      return total;
    }
    units[index] = after(units[index], outcome);
    for (const float back : {outcome.on_actor, units[index].first > 0 ? outcome.counter : 0}) {
      const Outcome effect{.damage = std::max(back, 0.F), .healing = std::max(-back, 0.F)};
      const auto part = effect_value(effect, actor_, units[actor_], height, false);
      if (rules_.retaliation && is_answered && part) {
        total = total.value_or(0) + *part;
        units[actor_] = after(units[actor_], effect);
      }
    }
    return total;
  }

  [[nodiscard]] bool touches(const Aim& aim, std::size_t position, std::size_t index) const {
    const Skill& skill = skill_of(aim);
    if (std::holds_alternative<ai::SingleTarget>(skill.shape)) {
      return index == aim.target;
    }
    const Tile& from = tiles_[position];
    const Unit& unit = field_.units[index];
    return stance(index) != ai::Stance::unseen &&
           (index != actor_ || skill.targets.self ||
            std::holds_alternative<ai::CircleAroundTarget>(skill.shape)) &&
           covers(rules_.layout, skill, from.position, from.height,
                  is_self(aim) ? from.position : aim.point,
                  index == actor_ ? from.position : unit.position, unit.radius);
  }

  [[nodiscard]] bool could_change(const Skill& skill, std::size_t index) const {
    const auto counts = [&](const Outcome& outcome) {
      std::vector<State> units = now_;
      return (rules_.chance_by_place || outcome.chance > 0) && now_[index].first > 0 &&
             value_of(outcome, index, units, 0, false).has_value();
    };
    const auto& [first, second] = skill.outcomes;
    return rules_.place || (rules_.chance ? counts(first) || counts(second)
                                          : counts(sure_of(first, second, now_[index])));
  }

  std::vector<State> now_;
};

} // namespace battlefield::reference
