// A well-optimised run-time design: scalar, with a list of std::function. All that does not depend
// on the position is worked out once, each (skill, target) pair has a bound and the best is tried
// first, sight is tested last, and nothing is sorted.
#pragma once

#include "turn/dispatch.hpp"
#include "turn/exhaustive.hpp"

namespace bench::turn {

template <class Ai>
class Hoisted : Exhaustive<Delegates, Ai> {
  using Base = Exhaustive<Delegates, Ai>;

public:
  Bundle decide(const Fight& fight, Generator& generator) {
    Turn turn{fight, 0};
    read_bodies(turn, this->bodies);
    Scratch scratch{this->memory};
    this->movement.prepare(turn, scratch);
    this->find_places(turn);

    this->options.clear();
    movements_.clear();
    best_ = threshold_ = -infinity;
    for (const auto& place : this->places) {
      movements_.push_back(5 * this->movement(place.position));
      offer({movements_.back() / 23, place.index, Bundle::none, Bundle::none});
    }
    list_pairs(turn, scratch, *std::max_element(movements_.begin(), movements_.end()));
    while (!pairs_.empty()) {
      const auto next =
          std::max_element(pairs_.begin(), pairs_.end(),
                           [](const Pair& a, const Pair& b) { return a.bound < b.bound; });
      if (next->bound < threshold_) {
        break;
      }
      std::visit([&](const auto& shape) { this->try_pair(turn, *next, shape); },
                 turn.skills[next->skill].shape);
      *next = pairs_.back();
      pairs_.pop_back();
    }
    std::erase_if(this->options, [&](const auto& option) { return option.score < threshold_; });
    return this->draw(turn, Generator{generator.next()}, this->options.end());
  }

private:
  struct Victim {
    std::uint32_t unit;
    float value;
  };
  struct Pair {
    std::uint32_t skill, target;
    float target_value;
    float action_at_most;
    float bound;
  };

  void offer(const typename Base::Option& option) {
    if (option.score >= threshold_) {
      this->options.push_back(option);
      best_ = larger(best_, option.score);
      threshold_ = Base::threshold_for(best_);
    }
  }

  void list_pairs(const Turn& turn, Scratch& scratch, float best_movement) {
    pairs_.clear();
    for (std::uint32_t index = 0; index < turn.skills.size(); ++index) {
      const Skill& skill = turn.skills[index];
      const bool is_single = std::holds_alternative<SingleTarget>(skill.shape);
      this->simulate(turn, skill);
      this->target.prepare(Candidates{turn, skill, this->candidates}, scratch);
      std::vector<Victim>& victims = victims_.at(index);
      victims.clear();
      float all_gains = 0;
      for (const auto& [effect, unit] : this->changed) {
        if (!is_single || Base::may_target(turn, skill, unit)) {
          victims.push_back({unit, this->action(Hit{turn, skill, turn.units[unit], effect,
                                                    turn.bodies[unit], unit})});
          all_gains += larger(0, victims.back().value);
        }
      }
      for (std::uint32_t unit = 0; unit < turn.bodies.size(); ++unit) {
        const auto primary =
            std::find_if(victims.begin(), victims.end(),
                         [&](const Victim& victim) { return victim.unit == unit; });
        if (Base::may_target(turn, skill, unit) && (!is_single || primary != victims.end()) &&
            within(turn.start, turn.bodies[unit].position, turn.move_radius + skill.range)) {
          const float value =
              8 * this->target(Aim{turn, skill, turn.units[unit], turn.bodies[unit], unit});
          const float most = is_single ? primary->value : all_gains;
          pairs_.push_back({index, unit, value, most, (best_movement + value + 10 * most) / 23});
        }
      }
    }
  }

  template <class Form>
  void try_pair(const Turn& turn, const Pair& pair, const Form& shape) {
    const Skill& skill = turn.skills[pair.skill];
    const Vec2 aim = turn.bodies[pair.target].position;
    this->find_screens(turn, aim);
    for (std::size_t index = 0; index < this->places.size(); ++index) {
      const Vec2 from = this->places[index].position;
      if (pair.target != 0 && !within(from, aim, skill.range)) {
        continue;
      }
      float total = pair.action_at_most;
      bool changes_anyone = true;
      if constexpr (!std::is_same_v<Form, SingleTarget>) {
        total = 0;
        changes_anyone = false;
        const auto touches = shape.area(from, pair.target == 0 ? from : aim, skill.range);
        for (const auto [unit, value] : victims_[pair.skill]) {
          if (unit != 0
                  ? touches({turn.bodies[unit].position, Fighter::radius})
                  : std::is_same_v<Form, CircleAroundTarget> && touches({from, Fighter::radius})) {
            total += value;
            changes_anyone = true;
          }
        }
      }
      const float score = (movements_[index] + pair.target_value + 10 * total) / 23;
      if (changes_anyone && score >= threshold_ && (pair.target == 0 || this->sees(from, aim))) {
        offer({score, this->places[index].index, pair.skill, pair.target});
      }
    }
  }

  std::vector<float> movements_;
  std::array<std::vector<Victim>, 6> victims_;
  std::vector<Pair> pairs_;
  float best_ = 0;
  float threshold_ = 0;
};

} // namespace bench::turn
