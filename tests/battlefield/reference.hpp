// The manual's rules as plain loops over every bundle and every turn. It calls no modifier, shape
// or grid of the library's.
#pragma once

#include "battlefield/reference_geometry.hpp"

#include <map>
#include <optional>
#include <string>
#include <tuple>

namespace battlefield::reference {

/// What an AI lists.
struct Rules {
  ai::Layout layout = ai::Layout::open_ground;
  bool own_places = false, stances = false, walls = false, least_range = false, bodies = false;
  bool place = false, chance = false, chance_by_place = false, retaliation = false;
  bool given_points = false, move_after = false, own_reach = false, shot_filter = false;
  bool present_categories = false;
  std::size_t horizon = 0;
  std::map<std::string, double> numbers{{"MovementCategory", 5}, {"TargetCategory", 8},
                                        {"ActionCategory", 10},  {"Intelligence", 1},
                                        {"NeutralWeight", 1},    {"ActingPlaceShare", 0.125}};

  double operator[](const std::string& name) const {
    return numbers.contains(name) ? numbers.at(name) : 0;
  }
};

struct Aim {
  std::uint32_t skill, target, number;
  Vec2 point;
};

struct Listed {
  ai::Bundle bundle;
  std::size_t position;
  Aim aim;
};

/// For each unit, the chance of each (health, debuffs).
using Forecast = std::vector<std::map<std::pair<double, unsigned>, double>>;

struct Step {
  double action = 0;
  double share = 0;
  Forecast after;
};

class Turn {
public:
  Turn(const Rules& rules, const Field& field, std::size_t actor, std::vector<Tile> tiles)
      : rules_{rules}, field_{field}, actor_{actor}, tiles_{std::move(tiles)} {
    for (const Unit& unit : field.units) {
      present.push_back({{{unit.health, unit.debuffs}, 1}});
    }
    for (std::size_t index = 0; !rules.own_places && index < lattice.size(); ++index) {
      const Vec2 point = me().position + lattice[index] * 4.F;
      tiles_.push_back({point, height_of(point), Field::cost(me(), point),
                        Field::cover(me(), point), exposure_at(point)});
    }
    while (tiles_[start].position != me().position) {
      ++start;
    }
    for (const Tile& tile : tiles_) {
      movement_.push_back(rules["MoveToCover"] * tile.cover + rules["MoveCost"] * tile.cost +
                          rules["MoveExposure"] * tile.exposure +
                          rules["LikesHeight"] * tile.height);
      is_open_.push_back(can_stand(is_open_.size()));
    }
    list_aims();
    for (std::size_t position = 0; position < tiles_.size(); ++position) {
      if (is_open_[position]) {
        list_bundles(position);
      }
    }
  }

  Forecast present;
  std::size_t start = 0;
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
  using State = std::pair<double, unsigned>;
  static constexpr std::uint32_t none = ai::Bundle::none;

  [[nodiscard]] const Unit& me() const { return field_.units[actor_]; }
  [[nodiscard]] const Skill& skill_of(const Aim& aim) const { return me().skills[aim.skill]; }
  [[nodiscard]] bool is_self(const Aim& aim) const {
    return aim.target == actor_ && aim.number == none;
  }

  [[nodiscard]] ai::Stance stance(std::size_t index) const {
    const Unit& unit = field_.units[index];
    return rules_.stances ? Field::stance(me(), unit)
                          : (unit.team == me().team ? ai::Stance::ally : ai::Stance::foe);
  }
  [[nodiscard]] bool is_solid(std::size_t index) const {
    return index != actor_ && field_.units[index].health > 0 && stance(index) != ai::Stance::unseen;
  }

  [[nodiscard]] float exposure_at(Vec2 point) const {
    float total = 0;
    for (std::size_t index = 0; index < field_.units.size(); ++index) {
      const Unit& foe = field_.units[index];
      float most = 0;
      for (const Skill& skill : foe.skills) {
        const auto& [first, second] = skill.outcomes;
        float reach = skill.range;
        if (const auto* blast = std::get_if<ai::CircleAroundTarget>(&skill.shape)) {
          reach += blast->radius;
        } else if (const auto* burst = std::get_if<ai::CircleAroundCaster>(&skill.shape)) {
          reach = burst->radius;
        } else if (const auto* line = std::get_if<ai::Line>(&skill.shape)) {
          reach += line->half_width;
        }
        const float damage = rules_.chance_by_place ? std::max(first.damage, second.damage)
                             : rules_.chance
                                 ? first.chance * first.damage + second.chance * second.damage
                                 : first.damage;
        if (skill.targets.foes &&
            apart(rules_.layout, point, foe.position) <= foe.move_radius + reach) {
          most = std::max(most, damage);
        }
      }
      total += is_solid(index) && stance(index) == ai::Stance::foe ? most : 0;
    }
    return total;
  }

  [[nodiscard]] bool wall_stops_walk(Vec2 from, Vec2 to) const {
    return rules_.walls && !rules_.own_places &&
           std::any_of(field_.walls.begin(), field_.walls.end(), [&](const ai::Wall& wall) {
             const auto brushes = [&](Vec2 end) {
               return from_segment(spot(end), spot(from), spot(to)) <
                      std::min<double>(me().radius, std::abs(spot(end) - spot(from)) - 1e-9);
             };
             return crosses(wall, spot(from), spot(to)) || brushes(wall.from) || brushes(wall.to) ||
                    from_segment(spot(to), spot(wall.from), spot(wall.to)) <= me().radius;
           });
  }

  [[nodiscard]] bool can_stand(std::size_t position) const {
    const Vec2 point = tiles_[position].position;
    bool is_free = !wall_stops_walk(me().position, point);
    for (std::size_t index = 0; index < field_.units.size(); ++index) {
      is_free = is_free && !(is_solid(index) && field_.units[index].position == point);
    }
    for (const ai::Obstacle& obstacle : field_.obstacles) {
      is_free = is_free && obstacle.position != point;
    }
    return position == start ||
           ((rules_.own_places || is_free) && (rules_.horizon == 0 || points_at(position) >= 0));
  }

  [[nodiscard]] double points_at(std::size_t position) const {
    return (rules_.horizon > 0 ? me().action_points : me().move_radius) -
           (position == start ? 0 : tiles_[position].cost);
  }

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

  void list_aims() {
    for (std::uint32_t number = 0; number < me().skills.size(); ++number) {
      const Skill& skill = me().skills[number];
      auto& candidates = candidates_.emplace_back();
      for (std::uint32_t index = 0; index < field_.units.size(); ++index) {
        if (may_target(skill, index)) {
          aims_.push_back({number, index, none, field_.units[index].position});
          candidates.insert(candidates.end(), could_change(skill, index) ? 1 : 0, index);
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

  [[nodiscard]] bool is_blocked(const Aim& aim, Vec2 from) const {
    const auto is_on_the_line = [&](Vec2 centre, double radius) {
      return from_segment(spot(centre), spot(from), spot(aim.point)) < radius;
    };
    bool is_hidden = from.x > field_.fog_from;
    for (const ai::Obstacle& obstacle : field_.obstacles) {
      is_hidden = is_hidden || is_on_the_line(obstacle.position, obstacle.radius);
    }
    for (const ai::Wall& wall : field_.walls) {
      is_hidden = is_hidden || (rules_.walls && crosses(wall, spot(from), spot(aim.point)));
    }
    bool is_stopped = false;
    for (std::size_t index = 0; rules_.bodies && index < field_.units.size(); ++index) {
      const Unit& unit = field_.units[index];
      const double radius = rules_.layout == ai::Layout::open_ground ? unit.radius : 0.45;
      is_stopped = is_stopped || (is_solid(index) && unit.position != aim.point &&
                                  is_on_the_line(unit.position, radius));
    }
    return (skill_of(aim).needs_sight && is_hidden) || (skill_of(aim).blockable && is_stopped);
  }

  [[nodiscard]] bool is_legal(const Aim& aim, std::size_t position) const {
    const Skill& skill = skill_of(aim);
    const Tile& from = tiles_[position];
    const double away = apart(rules_.layout, from.position, aim.point);
    const Vec2 way = aim.point - from.position;
    const bool reaches = rules_.own_reach ? std::abs(way.x) + std::abs(way.y) <
                                                skill.range + static_cast<float>(from.height) + 0.1F
                                          : away <= skill.range;
    const bool is_too_near = rules_.least_range && away < skill.least_range;
    return (is_self(aim) || (reaches && !is_too_near && !is_blocked(aim, from.position))) &&
           !(rules_.shot_filter && aim.target == 2 && from.height == 2) &&
           (rules_.horizon == 0 || (skill.uses_left != 0 && skill.cost <= points_at(position))) &&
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
      if (rules_.horizon > 0 && (points < 0 || step.share == 0 ||
                                 (skill_of(aim).uses_left > 0 && uses > skill_of(aim).uses_left))) {
        return -wits::infinity;
      }
      target += step.share * target_value(aim);
      action += step.action;
      forecast = std::move(step.after);
    }
    const bool has_ended = rules_.horizon > 0 && skill_of(steps.back()).ends_turn;
    const double share = rules_["ActingPlaceShare"];
    const double ending = movement_[has_ended ? position : end_from(position, points)];
    float best = score(position != start, true, share * movement_[position] + (1 - share) * ending,
                       target, action);
    steps.emplace_back();
    for (const Aim& next : legal) {
      if (!has_ended && steps.size() <= rules_.horizon && next.number == none) {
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
          rules_.horizon == 0 && end != position) {
        bundle.moves_after = true;
        bundle.end_place = place(end);
        bundle.end = tiles_[end].position;
      }
      bundles.push_back({bundle, position, aim});
    }
  }

  const Rules& rules_;
  const Field& field_;
  std::size_t actor_;
  std::vector<Tile> tiles_;
  std::vector<double> movement_;
  std::vector<bool> is_open_;
  std::vector<std::vector<std::uint32_t>> candidates_;
  std::vector<Aim> aims_;
};

} // namespace battlefield::reference
