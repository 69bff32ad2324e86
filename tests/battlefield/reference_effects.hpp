// The reference's rules for whom a skill touches, what it leaves of them, and what that is worth.
#pragma once

#include "battlefield/reference_ground.hpp"

#include <map>
#include <optional>

namespace battlefield::reference {

/// For each unit, the chance of each (health, debuffs).
using Forecast = std::vector<std::map<std::pair<double, unsigned>, double>>;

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
      present.push_back({{{unit.health, unit.debuffs}, 1}});
    }
  }

  Forecast present;

  /// One skill from one place, on units as a forecast has them.
  [[nodiscard]] Step use(const Aim& aim, std::size_t position, const Forecast& before) const {
    Step step{0, 0, before};
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (!touches(aim, position, index)) {
        continue;
      }
      double share = 0;
      step.after[index].clear();
      for (const auto& [state, likelihood] : before[index]) {
        double left = 1;
        bool changes = false;
        for (const Outcome& outcome : outcomes_of(aim, position)) {
          if (outcome.chance > 0 && (state.first > 0 || field_.units[index].health <= 0)) {
            const auto value = value_of(outcome, index, state, tiles_[position].height);
            step.action += likelihood * outcome.chance * value.value_or(0);
            changes = changes || value;
            step.after[index][after(state, outcome)] += likelihood * outcome.chance;
            left -= outcome.chance;
          }
        }
        if (left > 0) {
          step.after[index][state] += likelihood * left;
        }
        share += changes ? likelihood : 0;
      }
      step.share = std::max(step.share, share);
    }
    return step;
  }

protected:
  using State = std::pair<double, unsigned>;

  [[nodiscard]] std::vector<Outcome> outcomes_of(const Aim& aim, std::size_t position) const {
    const Skill& skill = skill_of(aim);
    const auto height = static_cast<float>(tiles_[position].height);
    auto [first, second] = skill.outcomes;
    first.damage += rules_.place ? skill.height_bonus * height : 0;
    if (!rules_.chance) {
      first.chance = 1;
      return {first};
    }
    const float shift = rules_.place || rules_.chance_by_place ? height / 4 : 0;
    first.chance = std::clamp(first.chance - shift, 0.F, 1.F);
    second.chance = std::clamp(second.chance + shift, 0.F, 1 - first.chance);
    return {first, second};
  }

  static State after(State state, const Outcome& outcome) {
    if (state.first <= 0) {
      return state;
    }
    const double health = state.first - outcome.damage;
    return {health > 0 ? std::min(8., health + outcome.healing) : health,
            state.second | outcome.adds_debuffs};
  }

  /// Nothing if the effect makes no difference.
  [[nodiscard]] std::optional<double> effect_value(const Outcome& effect, std::size_t index,
                                                   State state, int height) const {
    const auto [health, debuffs] = state;
    const double healed = std::min<double>(effect.healing, 8 - health);
    const bool debuffed = (effect.adds_debuffs & ~debuffs) != 0;
    if (health <= 0 || (effect.damage == 0 && healed <= 0 && !debuffed)) {
      return std::nullopt;
    }
    const double taken = std::min<double>(effect.damage, health);
    const bool kills = effect.damage >= health;
    const double side = stance(index) == ai::Stance::foe    ? 1
                        : stance(index) == ai::Stance::ally ? -1
                                                            : -rules_["NeutralWeight"];
    return side * (rules_["ActionHealthTaken"] * taken + rules_["ActionKill"] * kills +
                   rules_["ActionDebuff"] * debuffed - rules_["ActionHeal"] * healed / 8 +
                   rules_["StrikesDownhill"] * height) +
           (index == actor_ ? rules_["ActionSelfHarm"] * taken + rules_["ActionSelfDeath"] * kills
                            : 0);
  }

  [[nodiscard]] std::optional<double> value_of(const Outcome& outcome, std::size_t index,
                                               State state, int height) const {
    std::optional<double> total = effect_value(outcome, index, state, height);
    const bool survives = state.first > outcome.damage && state.first > 0;
    for (const float back : {outcome.on_actor, survives ? outcome.counter : 0}) {
      const Outcome effect{.damage = std::max(back, 0.F), .healing = std::max(-back, 0.F)};
      const auto part = effect_value(effect, actor_, {me().health, me().debuffs}, height);
      total = rules_.retaliation && part ? total.value_or(0) + *part : total;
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
    const auto changes = [&](const Outcome& outcome) {
      return value_of(outcome, index, present[index].begin()->first, 0).has_value();
    };
    const auto counts = [&](const Outcome& outcome) {
      return (rules_.chance_by_place || outcome.chance > 0) && changes(outcome);
    };
    return rules_.place || (rules_.chance ? counts(skill.outcomes[0]) || counts(skill.outcomes[1])
                                          : changes(skill.outcomes[0]));
  }
};

} // namespace battlefield::reference
