// The manual's rules as plain loops over every bundle and every turn. It calls no modifier, shape
// or grid of the library's.
#pragma once

#include "battlefield/reference_effects.hpp"

#include <optional>
#include <tuple>

namespace battlefield::reference {

struct Listed {
  ai::Bundle bundle;
  std::size_t position;
  Aim aim;
};

class Turn : public Effects {
public:
  /// With `only_at`, no skill is aimed at any other unit.
  Turn(const Rules& rules, const Field& field, std::size_t actor, std::vector<Tile> tiles,
       std::optional<std::size_t> only_at = {})
      : Effects{rules, field, actor, std::move(tiles)} {
    for (const Tile& tile : tiles_) {
      movement_.push_back(rules["MoveToCover"] * tile.cover + rules["MoveCost"] * tile.cost +
                          rules["MoveExposure"] * tile.exposure +
                          rules["LikesHeight"] * tile.height);
      is_open_.push_back(can_stand(is_open_.size()));
    }
    list_aims();
    std::erase_if(aims_,
                  [&](const Aim& aim) { return aim.target != only_at.value_or(aim.target); });
    for (std::size_t position = 0; position < tiles_.size(); ++position) {
      if (is_open_[position]) {
        list_bundles(position);
      }
    }
  }

  std::vector<Listed> bundles;

  [[nodiscard]] std::optional<ai::Bundle> pick(std::uint64_t seed) const {
    const wits::Generator keys{wits::Generator{seed}.next()};
    float best = -wits::infinity;
    for (const Listed& listed : bundles) {
      best = std::max(best, listed.bundle.score);
    }
    const float threshold =
        best - (1 - static_cast<float>(rules_["Intelligence"])) * std::abs(best);
    std::optional<ai::Bundle> drawn;
    std::array<std::uint64_t, 3> lowest{};
    for (const auto& [bundle, position, aim] : bundles) {
      const std::uint64_t pair = (std::uint64_t{bundle.skill} + 1) << 32U | bundle.target;
      const std::array key{keys.peek(bundle.acts() ? pair : ~std::uint64_t{0}),
                           keys.peek((1U << 31U) + (bundle.aim_point + 1U)), keys.peek(position)};
      if (bundle.score >= threshold && (!drawn || key < lowest)) {
        drawn = bundle;
        lowest = key;
      }
    }
    return drawn;
  }

  [[nodiscard]] double target_value(const Aim& aim) const {
    bool is_lowest = true;
    for (const std::size_t other : candidates_[aim.skill]) {
      is_lowest = is_lowest && field_.units[other].health >= field_.units[aim.target].health;
    }
    return rules_["TargetLowestHealth"] * is_lowest + rules_["SkillPrice"] * skill_of(aim).price;
  }

  [[nodiscard]] float score(bool moves, bool acts, double movement, double target,
                            double action) const {
    const bool all = !rules_.present_categories;
    const double first =
        all || moves || !acts || rules_.move_after ? rules_["MovementCategory"] : 0;
    const double second = all || acts ? rules_["TargetCategory"] : 0;
    const double third = all || acts ? rules_["ActionCategory"] : 0;
    const auto total = static_cast<float>(first + second + third);
    return total == 0
               ? 0
               : static_cast<float>(first * movement + second * target + third * action) / total;
  }

private:
  [[nodiscard]] bool may_target(const Skill& skill, std::size_t index) const {
    const auto [foes, allies, self, fallen] = skill.targets;
    const bool is_burst = std::holds_alternative<ai::CircleAroundCaster>(skill.shape);
    if (is_burst || index == actor_) {
      return index == actor_ && (self || is_burst);
    }
    const bool is_ally = stance(index) == ai::Stance::ally;
    const bool fits = is_ally ? allies : foes && stance(index) == ai::Stance::foe;
    return field_.units[index].health > 0 ? fits : fallen && (fits || (is_ally && !foes));
  }

  void list_aims() {
    for (std::uint32_t number = 0; number < me().skills.size(); ++number) {
      const Skill& skill = me().skills[number];
      auto& candidates = candidates_.emplace_back();
      for (std::uint32_t index = 0; index < field_.units.size(); ++index) {
        if (may_target(skill, index)) {
          aims_.push_back({number, index, none, field_.units[index].position});
          if (could_change(skill, index)) {
            candidates.push_back(index);
          }
        }
      }
      const bool is_thrown = rules_.given_points && skill.aims_at_ground && !candidates.empty() &&
                             skill.shape.index() != 0 && skill.shape.index() != 2;
      for (std::uint32_t mark = 0; is_thrown && mark < field_.marks.size(); ++mark) {
        const auto away = [&](std::uint32_t unit) {
          const Vec2 way = field_.units[unit].position - field_.marks[mark];
          return way.x * way.x + way.y * way.y;
        };
        const auto nearest = std::min_element(candidates.begin(), candidates.end(),
                                              [&](auto a, auto b) { return away(a) < away(b); });
        aims_.push_back({number, *nearest, mark, field_.marks[mark]});
      }
    }
  }

  [[nodiscard]] bool is_legal(const Aim& aim, std::size_t position) const {
    const Skill& skill = skill_of(aim);
    const Tile& from = tiles_[position];
    const double away = apart(rules_.layout, from.position, aim.point);
    const Vec2 way = is_self(aim) ? Vec2{} : aim.point - from.position;
    const bool reaches = rules_.own_reach ? std::abs(way.x) + std::abs(way.y) <
                                                skill.range + static_cast<float>(from.height) + 0.1F
                                          : is_self(aim) || away <= skill.range;
    const bool is_too_near = away < skill.least_range;
    return reaches && skill.uses_left != 0 &&
           (is_self(aim) || (!is_too_near && !is_blocked(aim, from.position))) &&
           !(rules_.shot_filter && aim.target == 2 && from.height == 2) &&
           (rules_.horizon == 0 || skill.cost <= points_at(position)) &&
           use(aim, position, present).share > 0;
  }

  [[nodiscard]] std::size_t end_from(std::size_t position, double budget) const {
    std::size_t end = position;
    for (std::size_t other = 0; rules_.move_after && other < tiles_.size(); ++other) {
      if (is_open_[other] && movement_[other] > movement_[end] &&
          Field::way_cost(me(), tiles_[position], tiles_[other]) <= budget &&
          !wall_stops_walk(tiles_[position].position, tiles_[other].position)) {
        end = other;
      }
    }
    return end;
  }

  /// The best score of a turn that begins with these steps.
  [[nodiscard]] float best_turn(std::vector<Aim> steps, const std::vector<Aim>& legal,
                                std::size_t position) const {
    double points = points_at(position);
    double target = 0;
    double action = 0;
    Forecast forecast = present;
    for (const Aim& aim : steps) {
      Step step = use(aim, position, forecast);
      const auto uses = std::count_if(steps.begin(), steps.end(),
                                      [&](const Aim& other) { return other.skill == aim.skill; });
      points -= rules_.horizon > 0 ? skill_of(aim).cost : 0;
      if (rules_.horizon > 0 &&
          (points < 0 || step.share == 0 || (skill_of(aim).cooldown > 0 && uses > 1) ||
           (skill_of(aim).uses_left > 0 && uses > skill_of(aim).uses_left))) {
        return -wits::infinity;
      }
      target += step.share * target_value(aim);
      action += step.action;
      forecast = std::move(step.after);
    }
    const bool has_ended = skill_of(steps.back()).ends_turn;
    const double share = rules_["ActingPlaceShare"];
    const double ending = movement_[has_ended ? position : end_from(position, points)];
    float best = score(position != start, true, share * movement_[position] + (1 - share) * ending,
                       target, action);
    steps.emplace_back();
    for (const Aim& next : legal) {
      if (!has_ended && steps.size() <= rules_.horizon) {
        steps.back() = next;
        best = std::max(best, best_turn(steps, legal, position));
      }
    }
    return best;
  }

  void list_bundles(std::size_t position) {
    const auto place = [&](std::size_t index) {
      return rules_.own_places ? static_cast<std::uint32_t>(index) : none;
    };
    const ai::Bundle move{tiles_[position].position,
                          position != start,
                          none,
                          none,
                          score(true, false, movement_[position], 0, 0),
                          place(position)};
    bundles.push_back({move, position, {}});
    std::vector<Aim> legal;
    std::copy_if(aims_.begin(), aims_.end(), std::back_inserter(legal),
                 [&](const Aim& aim) { return is_legal(aim, position); });
    for (const Aim& aim : legal) {
      ai::Bundle bundle{move.destination,
                        move.moves,
                        aim.skill,
                        aim.target,
                        best_turn({aim}, legal, position),
                        move.place,
                        aim.number,
                        aim.number != none ? aim.point : Vec2{}};
      if (const std::size_t end = end_from(position, points_at(position));
          rules_.horizon == 0 && end != position && !skill_of(aim).ends_turn) {
        bundle.moves_after = true;
        bundle.end_place = place(end);
        bundle.end = tiles_[end].position;
      }
      bundles.push_back({bundle, position, aim});
    }
  }

  std::vector<double> movement_;
  std::vector<bool> is_open_;
  std::vector<std::vector<std::uint32_t>> candidates_;
  std::vector<Aim> aims_;
};

} // namespace battlefield::reference
