// The reference's rules for where the actor can stand, what a place costs, and what blocks a shot.
#pragma once

#include "battlefield/reference_geometry.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace battlefield::reference {

/// What an AI lists, and what it does not overlook.
struct Rules {
  ai::Layout layout = ai::Layout::open_ground;
  bool own_places = false;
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

class Ground {
public:
  Ground(const Rules& rules, const Field& field, std::size_t actor, std::vector<Tile> tiles)
      : rules_{rules}, field_{field}, actor_{actor}, tiles_{std::move(tiles)} {
    for (std::size_t index = 0; !rules.own_places && index < lattice.size(); ++index) {
      const Vec2 point = me().position + lattice[index] * 4.F;
      tiles_.push_back({point, height_of(point), Field::cost(me(), point),
                        Field::cover(me(), point), exposure_at(point)});
    }
    while (tiles_[start].position != me().position) {
      ++start;
    }
  }

  std::size_t start = 0;

protected:
  static constexpr std::uint32_t none = ai::Bundle::none;

  [[nodiscard]] const Unit& me() const { return field_.units[actor_]; }
  [[nodiscard]] const Skill& skill_of(const Aim& aim) const { return me().skills[aim.skill]; }
  [[nodiscard]] bool is_self(const Aim& aim) const {
    return aim.target == actor_ && aim.number == none;
  }

  [[nodiscard]] ai::Stance stance(std::size_t index) const {
    return Field::stance(me(), field_.units[index]);
  }
  [[nodiscard]] bool is_solid(std::size_t index) const {
    return index != actor_ && field_.units[index].health > 0 && stance(index) != ai::Stance::unseen;
  }

  /// 0 for a skill that cannot be used on foes.
  [[nodiscard]] float damage_of(const Skill& skill) const {
    const auto& [first, second] = skill.outcomes;
    const float damage = rules_.chance && !rules_.chance_by_place
                             ? first.chance * first.damage + second.chance * second.damage
                             : std::max(first.damage, second.damage);
    return skill.targets.foes && skill.uses_left != 0 ? std::max(damage, 0.F) : 0;
  }

  static float reach_of(const Unit& unit, const Skill& skill) {
    float reach = skill.range;
    if (const auto* blast = std::get_if<ai::CircleAroundTarget>(&skill.shape)) {
      reach += blast->radius;
    } else if (const auto* burst = std::get_if<ai::CircleAroundCaster>(&skill.shape)) {
      reach = burst->radius;
    } else if (const auto* line = std::get_if<ai::Line>(&skill.shape)) {
      reach += line->half_width;
    }
    return unit.move_radius + reach;
  }

  [[nodiscard]] std::vector<Unit> standing(ai::Stance side) const {
    std::vector<Unit> units;
    for (std::size_t index = 0; index < field_.units.size(); ++index) {
      if (is_solid(index) && stance(index) == side) {
        units.push_back(field_.units[index]);
      }
    }
    return units;
  }

  [[nodiscard]] float strength_of(const std::vector<Unit>& side) const {
    float health = 0;
    float damage = 0;
    for (const Unit& unit : side) {
      float most = 0;
      for (const Skill& skill : unit.skills) {
        most = std::max(most, damage_of(skill));
      }
      health += unit.health;
      damage += most;
    }
    return health * damage;
  }

  /// The point just too far from the nearest foe to strike it, if the actor means to fight.
  [[nodiscard]] std::optional<Vec2> threshold() const {
    const std::vector<Unit> foes = standing(ai::Stance::foe);
    std::vector<Unit> allies = standing(ai::Stance::ally);
    allies.push_back(me());
    float reach = -1;
    for (const Skill& skill : me().skills) {
      reach = damage_of(skill) > 0 ? std::max(reach, reach_of(me(), skill)) : reach;
    }
    if (foes.empty() || reach < 0 || strength_of(foes) > 2 * strength_of(allies)) {
      return std::nullopt;
    }
    const auto gap = [&](const Unit& foe) { return distance(foe.position, me().position); };
    const Unit& foe = *std::ranges::min_element(foes, {}, gap);
    return foe.position + (me().position - foe.position) * (1.001F * reach / gap(foe));
  }

  [[nodiscard]] float caught_with(Vec2 point, const Skill& skill) const {
    const auto* blast = std::get_if<ai::CircleAroundTarget>(&skill.shape);
    const auto* burst = std::get_if<ai::CircleAroundCaster>(&skill.shape);
    if (blast == nullptr && burst == nullptr) {
      return 0;
    }
    float count = 0;
    for (const Unit& ally : standing(ai::Stance::ally)) {
      const float size = (blast != nullptr ? blast->radius : burst->radius) + ally.radius;
      const float gap = distance(point, ally.position);
      const bool lands_between = burst != nullptr || skill.aims_at_ground;
      count += gap <= size ? 1 : wits::only_if(lands_between && gap <= 2 * size, 0.5F);
    }
    return count;
  }

  /// On open ground.
  [[nodiscard]] float exposure_at(Vec2 point) const {
    const std::optional<Vec2> crossing = threshold();
    float total = 0;
    for (const Unit& foe : standing(ai::Stance::foe)) {
      float most = 0;
      for (const Skill& skill : foe.skills) {
        const auto covers = [&](Vec2 place) {
          return apart(rules_.layout, place, foe.position) <= reach_of(foe, skill);
        };
        if (covers(point) || (crossing && covers(*crossing))) {
          most = std::max(most, damage_of(skill) * (1 + caught_with(point, skill)));
        }
      }
      total += most;
    }
    return total;
  }

  [[nodiscard]] bool wall_stops_walk(Vec2 from, Vec2 to) const {
    return !rules_.own_places &&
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

  [[nodiscard]] bool is_blocked(const Aim& aim, Vec2 from) const {
    const auto is_on_the_line = [&](Vec2 centre, double radius) {
      return from_segment(spot(centre), spot(from), spot(aim.point)) < radius;
    };
    bool is_hidden = from.x > field_.fog_from;
    for (const ai::Obstacle& obstacle : field_.obstacles) {
      is_hidden = is_hidden || is_on_the_line(obstacle.position, obstacle.radius);
    }
    for (const ai::Wall& wall : field_.walls) {
      is_hidden = is_hidden || crosses(wall, spot(from), spot(aim.point));
    }
    bool is_stopped = false;
    for (std::size_t index = 0; index < field_.units.size(); ++index) {
      const Unit& unit = field_.units[index];
      const double radius = rules_.layout == ai::Layout::open_ground ? unit.radius : 0.45;
      is_stopped = is_stopped || (is_solid(index) && unit.position != aim.point &&
                                  is_on_the_line(unit.position, radius));
    }
    return (skill_of(aim).needs_sight && is_hidden) || (skill_of(aim).blockable && is_stopped);
  }

  const Rules& rules_;
  const Field& field_;
  std::size_t actor_;
  std::vector<Tile> tiles_;
};

} // namespace battlefield::reference
