// The baseline: plain nested loops over every tile and every sequence of skills, with each
// simulation hoisted out of them.
#pragma once

#include "whole_turn/workload.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <type_traits>
#include <vector>

namespace bench::whole_turn {

template <class Game, std::size_t Horizon = 3>
class Exhaustive {
  static constexpr bool is_sure = std::is_same_v<Game, Sure>;
  static constexpr bool has_callbacks = std::is_same_v<Game, Callbacks>;

public:
  using Scene = Game;

  float best_score(const Scene& scene) {
    float best = 0;
    if constexpr (!has_callbacks) {
      list_steps(scene, nullptr);
    }
    for (std::size_t unit = 0; unit < scene.units.size(); ++unit) {
      healths_[unit] = {1, {Branch{1, scene.units[unit].health}}};
    }
    for (const Tile& tile : scene.tiles) {
      if constexpr (has_callbacks) {
        list_steps(scene, &tile);
      }
      legal_.clear();
      for (const Step& step : steps_) {
        const float apart = ai::Squares<>::steps(tile.position, step.aim);
        if (has_callbacks || apart <= step.range) {
          const std::size_t spared = step.is_blast && apart > blast_radius ? 1 : 0;
          legal_.emplace_back(blows_.data() + step.first + spared, step.count - spared);
        }
      }
      best = std::max(best, best_after<0>());
    }
    return best * 10 / 23; // The action category's share of a score.
  }

private:
  struct Blow {
    std::size_t unit;
    float sign;
    std::array<Outcome, is_sure ? 1 : 2> outcomes;
  };
  struct Step {
    Vec2 aim;
    float range;
    std::size_t first, count; ///< Of its blows. The first of a blast's is on the actor.
    bool is_blast;
  };
  struct Branch {
    float chance;
    float health;
  };
  /// What a unit could have left.
  struct Health {
    std::size_t count;
    std::array<Branch, is_sure ? 1 : 9> branches;
  };

  void list_steps(const Scene& scene, [[maybe_unused]] const Tile* tile) {
    steps_.clear();
    blows_.clear();
    const ai::Unit& actor = scene.units[0];
    for (const ai::Skill& skill : actor.skills) {
      const bool is_blast = skill.shape.index() != 0;
      for (std::size_t target = 1; target < scene.units.size(); ++target) {
        const Vec2 aim = scene.units[target].position;
        if (scene.units[target].team == actor.team ||
            (has_callbacks && !FartherFromCover::reaches(skill, *tile, aim))) {
          continue;
        }
        const std::size_t first = blows_.size();
        for (std::size_t index = is_blast ? 0 : target;
             index < (is_blast ? scene.units.size() : target + 1); ++index) {
          const ai::Unit& unit = scene.units[index];
          if (index == 0 || ai::Squares<>::steps(unit.position, aim) <= blast_radius) {
            Blow& blow = blows_.emplace_back(Blow{index, unit.team == actor.team ? -1.F : 1.F, {}});
            if constexpr (is_sure) {
              blow.outcomes = {Outcome{1, skill.effect.physical_damage}};
            } else if constexpr (has_callbacks) {
              blow.outcomes = Scene::simulate_from(actor, *tile, skill, unit);
            } else {
              blow.outcomes = Scene::simulate(actor, skill, unit);
            }
          }
        }
        steps_.push_back({aim, skill.range, first, blows_.size() - first, is_blast});
      }
    }
  }

  static float value_of(const Blow& blow, const Health& before) {
    float value = 0;
    for (const auto& [share, health] :
         std::span{before.branches.data(), is_sure ? 1 : before.count}) {
      for (const auto& [chance, damage] : blow.outcomes) {
        const float worth =
            health_taken_weight * std::min(damage, health) + (damage >= health ? kill_weight : 0);
        value += health > 0 ? (is_sure ? worth : share * chance * worth) : 0;
      }
    }
    return blow.sign * value;
  }

  static Health after(const Blow& blow, const Health& before) {
    if constexpr (is_sure) {
      return {1, {Branch{1, before.branches[0].health - blow.outcomes[0].damage}}};
    } else {
      Health next; // NOLINT(*-member-init): filled as far as its count
      next.count = 0;
      for (const auto& [share, health] : std::span{before.branches.data(), before.count}) {
        float missed = health > 0 ? 1 : 0;
        for (const auto& [chance, damage] : blow.outcomes) {
          missed -= chance;
          next.branches[next.count] = {share * chance, health - damage};
          next.count += health > damage ? 1 : 0;
        }
        next.branches[next.count++] = {share * missed, health};
      }
      return next;
    }
  }

  template <std::size_t Depth>
  float best_after() {
    float best = 0;
    for (const std::span<const Blow> blows : legal_) {
      float value = 0;
      for (const Blow& blow : blows) {
        value += value_of(blow, healths_[blow.unit]);
      }
      if constexpr (Depth + 1 < Horizon) {
        for (const Blow& blow : blows) {
          saved_[Depth][blow.unit] = healths_[blow.unit];
          healths_[blow.unit] = after(blow, saved_[Depth][blow.unit]);
        }
        value += best_after<Depth + 1>();
        for (const Blow& blow : blows) {
          healths_[blow.unit] = saved_[Depth][blow.unit];
        }
      }
      best = std::max(best, value);
    }
    return best;
  }

  std::vector<Step> steps_;
  std::vector<Blow> blows_;
  std::vector<std::span<const Blow>> legal_;
  std::array<Health, 16> healths_{};
  std::array<std::array<Health, 16>, Horizon> saved_{};
};

template <class Ai, class Game>
class Library {
public:
  using Scene = Game;

  explicit Library(const Scene& scene) : scratch_(Ai::scratch_size(scene, scene.tiles)) {}

  float best_score(const Scene& scene) {
    const wits::Result<ai::Bundle> pick = Ai{}.decide(scene, 0, scene.tiles, scratch_, generator_);
    return pick && !pick->is_cut_short ? pick->score : -wits::infinity;
  }

private:
  std::vector<std::byte> scratch_;
  wits::Generator generator_{1};
};

} // namespace bench::whole_turn
