// Fills a turn's Outlook, by simulating each unit's skills on the units that they may target.
//
// The fight is taken to be a race: each unit acts once a round, and each side fells the weakest of
// its foes first.
#pragma once

#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/aims/targeting.hpp>
#include <wits/tactician/detail/scoring/expected.hpp>
#include <wits/tactician/detail/scoring/status_worth.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace wits::tactician::detail {

template <class AnyTurn>
class Forecaster {
  using Unit = typename AnyTurn::Unit;
  using Skill = typename AnyTurn::Skill;

public:
  explicit Forecaster(AnyTurn& turn) : turn_{turn} {}

  void run() {
    std::fill(ahead_.begin(), ahead_.end(), Prospect{});
    for_each_fighter([&](std::size_t index) {
      find_power(index);
      find_next_turn(index);
    });
    find_lives();
    find_dangers();
    find_gains();
    if constexpr (RulesOf<AnyTurn>::has_reserves) {
      find_stints();
    }
  }

private:
  /// A skill that costs something counts in full if the unit can use it this often.
  static constexpr float turns_in_view = 3;
  /// The share of a skill's healing that is expected to find a wound.
  static constexpr float healing_in_use = 0.75F;

  [[nodiscard]] const Body& body(std::size_t index) const { return turn_.bodies[index]; }
  [[nodiscard]] float health(std::size_t index) const {
    return static_cast<float>(fact::health(turn_.units[index]));
  }
  [[nodiscard]] bool are_opposed(std::size_t one, std::size_t other) const {
    return body(one).is_ally != body(other).is_ally;
  }

  /// Each ally and foe that has not fallen, in the fight or in reserve.
  void for_each_fighter(const auto& visit) const {
    for (std::size_t index = 0; index < ahead_.size(); ++index) {
      if ((body(index).is_ally || body(index).is_foe) && health(index) > 0) {
        visit(index);
      }
    }
  }

  void for_each_usable(std::size_t user, const auto& visit) const {
    const auto& unit = turn_.units[user];
    std::size_t index = 0;
    for (const auto& skill : Options{fact::skills(unit)}) {
      if (kit::is_present(skill) && detail::can_use(unit, skill) && !detail::is_swap(skill)) {
        visit(index, skill);
      }
      ++index;
    }
  }

  /// Each fighter on a side that a skill is for.
  void for_each_target(std::size_t user, const Skill& skill, const auto& visit) const {
    const Targets targets = fact::targets(skill);
    for_each_fighter([&](std::size_t index) {
      if (index == user ? targets.self : are_opposed(user, index) ? targets.foes : targets.allies) {
        visit(index);
      }
    });
  }

  [[nodiscard]] float expected(std::size_t user, const Skill& skill, std::size_t target,
                               const auto& value_of) const {
    return detail::expected_of(turn_, turn_.units[user], skill, turn_.units[target], value_of);
  }

  static float force_of(const auto& effect) {
    return detail::damage_of(effect) + fact::absorbed.value_or(0.F, effect);
  }

  /// How many a skill lands on, of so many on its target's side.
  static float victims_of(const Skill& skill, float count) {
    float victims = 1;
    detail::visit_shape_of<OpenGround>(skill, [&]<class Shape>(const Shape& /*shape*/) {
      if constexpr (AreaShape<Shape>) {
        victims = std::is_same_v<Shape, WholeSide> ? count : clamped(count / 2, 1, 2);
      }
    });
    return victims;
  }

  /// How often a unit could use a skill; infinity if it costs nothing.
  static float uses_of(const Unit& unit, const Skill& skill) {
    const float left = fact::uses_left.value_or(-1.F, skill);
    float uses = left >= 0 ? left : infinity;
    if constexpr (PaysMana<Unit, Skill>) {
      if (const auto price = static_cast<float>(fact::price(skill)); price > 0) {
        uses = smaller(uses, static_cast<float>(fact::mana(unit)) / price);
      }
    }
    return uses;
  }

  /// The mean of some amount over a unit's next turns, if it uses its best skill while it can.
  struct Pace {
    void offer(float amount, float uses) {
      steady = uses >= turns_in_view ? larger(steady, amount) : steady;
      if (amount > best) {
        best = amount;
        share = smaller(uses / turns_in_view, 1);
      }
    }
    [[nodiscard]] float mean() const { return steady + (best - steady) * share; }

    float steady = 0;
    float best = 0;
    float share = 0;
  };

  /// Each target counts alike, be it in reserve or not, so that no swap changes a unit's power.
  void find_power(std::size_t user) {
    Pace attack;
    Pace healing;
    for_each_usable(user, [&](std::size_t /*index*/, const Skill& skill) {
      for (const bool is_attack : {true, false}) {
        float total = 0;
        float count = 0;
        float in_fight = 0;
        for_each_target(user, skill, [&](std::size_t target) {
          if (are_opposed(user, target) == is_attack) {
            total += expected(user, skill, target, [&](const auto& effect) {
              const StatusTurn tick = detail::statuses_in(0, NoEffect{}, effect);
              return is_attack ? force_of(effect) + tick.damage + tick.late_damage
                               : fact::healing.value_or(0.F, effect) + tick.healing;
            });
            ++count;
            in_fight += only_if(body(target).is_alive, 1);
          }
        });
        (is_attack ? attack : healing)
            .offer(ratio(total, count) * victims_of(skill, in_fight),
                   uses_of(turn_.units[user], skill));
      }
    });
    ahead_[user].attack = attack.mean();
    ahead_[user].power = larger(attack.mean(), healing.mean() * healing_in_use);
    ahead_[user].heals = healing.mean() > 0;
  }

  /// With no `time_to_act`, the foes act in the middle of the round and the allies at its end.
  void find_next_turn(std::size_t unit) {
    float time = body(unit).is_foe ? 0.5F : 1;
    if constexpr (fact::time_to_act.known<Unit>) {
      const auto wait = [&](std::size_t index) {
        return index == turn_.actor_index
                   ? infinity
                   : static_cast<float>(fact::time_to_act(turn_.units[index]));
      };
      float count = 0;
      float place = 0;
      for_each_fighter([&](std::size_t other) {
        count += only_if(body(other).is_alive, 1);
        place += only_if(body(other).is_alive && wait(other) <= wait(unit), 1);
      });
      time = ratio(place, count);
    }
    ahead_[unit].next_turn = time;
  }

  void find_lives() {
    struct Side {
      float health = 0;
      float attack = 0;
      float count = 0;
    };
    std::array<Side, 2> sides{};
    const auto side_of = [&](std::size_t index) -> Side& { return sides[body(index).is_foe]; };
    for_each_fighter([&](std::size_t index) {
      side_of(index).health += health(index);
      side_of(index).attack += only_if(body(index).is_alive, ahead_[index].attack);
      side_of(index).count += only_if(body(index).is_alive, 1);
    });
    const auto rounds_for = [](float damage, float fire) {
      return damage < most_rounds * fire ? damage / fire : only_if(damage > 0, most_rounds);
    };
    const float rounds = turn_.outlook.rounds = smaller(
        rounds_for(sides[0].health, sides[1].attack), rounds_for(sides[1].health, sides[0].attack));
    for_each_fighter([&](std::size_t index) {
      float weaker = 0;
      for_each_fighter([&](std::size_t other) {
        const bool is_before =
            body(other).is_alive && !are_opposed(index, other) && health(other) < health(index);
        weaker += only_if(is_before, health(other));
      });
      Prospect& own = ahead_[index];
      own.fire = sides[!body(index).is_foe].attack;
      own.share = ratio(1, side_of(index).count);
      own.focused = rounds_for(weaker, own.fire);
      own.life = smaller(rounds, rounds_for(weaker + health(index), own.fire));
    });
  }

  [[nodiscard]] bool will_act(std::size_t index) const {
    const auto& unit = turn_.units[index];
    return body(index).is_alive && !(detail::statuses_in(0, unit).skips > 0) &&
           health(index) > detail::damage_due(unit);
  }

  /// On a map, whether a unit could move and then reach another with a skill.
  [[nodiscard]] bool could_reach([[maybe_unused]] std::size_t user,
                                 [[maybe_unused]] const Skill& skill,
                                 [[maybe_unused]] std::size_t target) const {
    if constexpr (RulesOf<AnyTurn>::has_map) {
      using Metric = typename RulesOf<AnyTurn>::Metric;
      return Metric::at_most(body(user).position, body(target).position,
                             fact::move_radius.value_or(infinity, turn_.units[user]) +
                                 detail::farthest_harm_of(skill),
                             Metric::Bodies::extra_cells(body(user).radius) +
                                 Metric::Bodies::extra_cells(body(target).radius));
    } else {
      return true;
    }
  }

  void find_dangers() {
    float& next_heal = turn_.outlook.next_heal = 1;
    for_each_fighter([&](std::size_t index) {
      if (body(index).is_ally && ahead_[index].heals && will_act(index)) {
        next_heal = smaller(next_heal, ahead_[index].next_turn);
      }
    });
    for_each_fighter([&](std::size_t foe) {
      if (!body(foe).is_foe || ahead_[foe].next_turn > next_heal || !will_act(foe)) {
        return;
      }
      const Targeting<AnyTurn> targeting{turn_, foe};
      for_each_fighter([&](std::size_t ally) {
        if (!body(ally).is_ally || !body(ally).is_alive) {
          return;
        }
        float most = 0;
        for_each_usable(foe, [&](std::size_t /*index*/, const Skill& skill) {
          if (Targets{fact::targets(skill)}.foes && could_reach(foe, skill, ally) &&
              (targeting.allows(skill, ally) || victims_of(skill, infinity) == infinity)) {
            most = larger(most, expected(foe, skill, ally,
                                         [](const auto& effect) { return force_of(effect); }));
          }
        });
        ahead_[ally].danger += most;
      });
    });
  }

  /// At its best, a skill finds a unit that lacks as much health as it heals, and that has more
  /// than it takes.
  void find_gains() {
    const std::span<float> gains = turn_.outlook.gains;
    const std::size_t actor = turn_.actor_index;
    std::fill(gains.begin(), gains.end(), 0.F);
    float best_free = 0;
    for_each_usable(actor, [&](std::size_t index, const Skill& skill) {
      float most = 0;
      float total = 0;
      float count = 0;
      for_each_target(actor, skill, [&](std::size_t target) {
        const auto& unit = turn_.units[target];
        const float worth = expected(actor, skill, target, [&](const auto& effect) {
          const float gain = fact::healing.value_or(0.F, effect) * healing_in_use -
                             force_of(effect) +
                             detail::gain_from_statuses(turn_.outlook, target, unit,
                                                        detail::condition_of(unit), effect, 0);
          return only_if(body(target).is_alive, body(target).is_ally ? gain : -gain);
        });
        most = larger(most, worth);
        total += larger(0, worth);
        count += only_if(worth > 0, 1);
      });
      gains[index] = larger(most, ratio(total, count) * victims_of(skill, count));
      best_free = larger(best_free, only_if(uses_of(turn_.actor, skill) == infinity, gains[index]));
    });
    for (float& gain : gains) {
      gain = larger(0, gain - best_free);
    }
  }

  /// A stint is a unit's power over the next turns that it would survive. It is the same whichever
  /// ally is in the fight, so swaps never go round in a circle. A foe's swap changes it only for a
  /// unit that is left with nothing to do.
  void find_stints() {
    const auto count_of = [&](bool foes, bool only_in_fight) {
      float count = 0;
      for_each_fighter([&](std::size_t index) {
        count += only_if(body(index).is_foe == foes && (body(index).is_alive || !only_in_fight), 1);
      });
      return count;
    };
    const float attackers =
        ratio(count_of(true, true), count_of(false, true) * count_of(true, false));
    for_each_fighter([&](std::size_t ally) {
      if (!body(ally).is_ally || (body(ally).is_alive && ally != turn_.actor_index)) {
        return;
      }
      float harm = 0;
      bool is_of_use = ahead_[ally].heals;
      for_each_fighter([&](std::size_t foe) {
        if (body(foe).is_foe) {
          harm += attackers * hardest_blow(foe, ally);
          is_of_use = is_of_use || (body(foe).is_alive && hardest_blow(ally, foe) > 0);
        }
      });
      const float turns = health(ally) < turns_in_view * harm ? health(ally) / harm : turns_in_view;
      ahead_[ally].stint = only_if(is_of_use, ahead_[ally].power * turns);
    });
  }

  [[nodiscard]] float hardest_blow(std::size_t user, std::size_t target) const {
    float most = 0;
    for_each_usable(user, [&](std::size_t /*index*/, const Skill& skill) {
      if (Targets{fact::targets(skill)}.foes) {
        most = larger(most, expected(user, skill, target,
                                     [](const auto& effect) { return force_of(effect); }));
      }
    });
    return most;
  }

  AnyTurn& turn_;
  std::span<Prospect> ahead_ = turn_.outlook.units;
};

} // namespace wits::tactician::detail
