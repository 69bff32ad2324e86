// Every plan that the rules allow unit 0, found by trying every cell, target and aim.
#pragma once

#include "planner/reference_grid.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace reference {

inline constexpr std::array<std::string_view, 6> action_names{"Attack", "RangedAttack", "Heal",
                                                              "Buff",   "Nuke",         "Flee"};

struct Option {
  std::size_t action = 0;
  int ability = -1;
  int target = -1; ///< Not for Nuke.
  int hits = 0;    ///< Only for Nuke.
  Cell destination;
  double weight = 0;
  double cost = 0;
};

class Rules {
public:
  Rules(const GridScene& scene, int neighbour_count)
      : scene_{scene}, neighbour_count_{neighbour_count},
        walks_{all_walks(scene, neighbour_count)} {}

  /// In the order of declaration. Heal and Flee are averaged with missing health, as in the
  /// presets.
  [[nodiscard]] std::vector<Option> options(std::array<double, 6> weights, double panic) const {
    std::vector<Option> found;
    for (std::size_t action = 0; action < 5; ++action) {
      for (int index = 0; index < std::ssize(actor().abilities) && weights[action] > 0; ++index) {
        const GridAbility& ability = actor().abilities[static_cast<std::size_t>(index)];
        if (static_cast<std::size_t>(ability.purpose) == action && ability.uses_left > 0) {
          add(found, {action, index, -1, 0, {}, weights[action], ability.cost}, ability);
        }
      }
    }
    if (weights[5] > 0 && actor().health < 25 && threatened(actor().position)) {
      const Walk refuge = find_refuge();
      const double weight = actor().health < panic ? 100 : (weights[5] + 100 - actor().health) / 2;
      if (refuge.end != actor().position) {
        found.push_back({5, -1, -1, 0, refuge.end, weight, refuge.cost()});
      }
    }
    return found;
  }

  /// How many foes a blast hits, or 0 if it hits an ally or cannot be cast.
  [[nodiscard]] int hits(Cell from, Cell aim, const GridAbility& spell) const {
    if (!can_hit(from, aim, spell.range)) {
      return 0;
    }
    const auto caught = [&](int index) {
      return apart(index == 0 ? from : unit(index).position, aim) <= spell.blast_radius;
    };
    const bool spares_allies = std::none_of(allies_.begin(), allies_.end(), caught);
    return spares_allies ? static_cast<int>(std::count_if(foes_.begin(), foes_.end(), caught)) : 0;
  }

private:
  [[nodiscard]] const Character& unit(int index) const {
    return scene_.units[static_cast<std::size_t>(index)];
  }
  [[nodiscard]] const Character& actor() const { return unit(0); }

  [[nodiscard]] std::vector<int> living(bool allied) const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(scene_.units); ++index) {
      if (unit(index).health > 0 && (unit(index).team == actor().team) == allied) {
        indices.push_back(index);
      }
    }
    return indices;
  }

  [[nodiscard]] bool can_hit(Cell from, Cell to, double range) const {
    return apart(from, to) <= range && sees(scene_.grid, from, to);
  }

  void add_nearest(std::vector<Option>& found, Option option,
                   const std::function<bool(Cell, Option&)>& serves) const {
    for (const Walk& walk : walks_) {
      if (serves(walk.end, option)) {
        option.destination = walk.end;
        option.cost += walk.cost();
        found.push_back(option);
        return;
      }
    }
  }

  void add(std::vector<Option>& found, const Option& base, const GridAbility& ability) const {
    if (ability.purpose == Purpose::nuke) {
      add_nearest(found, base, [&](Cell cell, Option& option) {
        for (const Cell aim : all_cells(scene_.grid)) {
          option.hits = std::max(option.hits, hits(cell, aim, ability));
        }
        return option.hits > 0;
      });
    } else if (ability.purpose == Purpose::strike || ability.purpose == Purpose::shoot) {
      add_nearest(found, base, [&](Cell cell, Option& option) {
        for (const int foe : foes_) {
          const bool reached =
              ability.purpose == Purpose::shoot
                  ? can_hit(cell, unit(foe).position, ability.range)
                  : neighbours(scene_.grid, cell, unit(foe).position, neighbour_count_);
          if (reached && (option.target < 0 || unit(foe).health < unit(option.target).health)) {
            option.target = foe;
          }
        }
        return option.target >= 0;
      });
    } else {
      const bool heals = ability.purpose == Purpose::heal;
      for (const int ally : allies_) {
        if (heals ? unit(ally).health < 70 : (ability.buffs & ~unit(ally).buffs) != 0) {
          add_nearest(found, base, [&](Cell cell, Option& option) {
            option.target = ally;
            option.weight = heals ? (base.weight + 100 - unit(ally).health) / 2 : base.weight;
            return ally == 0 || can_hit(cell, unit(ally).position, ability.range);
          });
        }
      }
    }
  }

  [[nodiscard]] bool threatened(Cell cell) const {
    for (const int foe : foes_) {
      for (const GridAbility& ability : unit(foe).abilities) {
        const double walk = unit(foe).action_points - ability.cost;
        const bool harms = ability.purpose != Purpose::heal && ability.purpose != Purpose::buff;
        const double range =
            ability.purpose == Purpose::strike ? 1.5 : ability.range + ability.blast_radius;
        if (harms && ability.uses_left > 0 && walk >= 0 &&
            can_hit(unit(foe).position, cell, walk + range)) {
          return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] Walk find_refuge() const {
    Walk farthest;
    double widest_gap = -1;
    for (const Walk& walk : walks_) {
      if (!threatened(walk.end)) {
        return walk;
      }
      double gap = 1e9;
      for (const int foe : foes_) {
        gap = std::min(gap, apart(walk.end, unit(foe).position));
      }
      if (gap > widest_gap) {
        widest_gap = gap;
        farthest = walk;
      }
    }
    return farthest;
  }

  const GridScene& scene_;
  int neighbour_count_;
  std::vector<Walk> walks_;
  std::vector<int> allies_ = living(true);
  std::vector<int> foes_ = living(false);
};

} // namespace reference
