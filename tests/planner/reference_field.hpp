// Where unit 0 can walk and where its foes can reach, the slow and obvious way.
#pragma once

#include "planner/reference_grid.hpp"

#include <set>

namespace reference {

class Field {
public:
  Field(const GridScene& scene, int neighbour_count, int danger_weight)
      : scene_{scene}, neighbour_count_{neighbour_count}, danger_weight_{danger_weight} {}

  [[nodiscard]] const Grid& grid() const { return scene_.grid; }
  [[nodiscard]] const Character& unit(int index) const {
    return scene_.units[static_cast<std::size_t>(index)];
  }
  [[nodiscard]] const Character& actor() const { return unit(0); }
  [[nodiscard]] const std::vector<int>& allies() const { return allies_; }
  [[nodiscard]] const std::vector<int>& foes() const { return foes_; }

  [[nodiscard]] int danger(Cell cell) const {
    return danger_weight_ * grid().danger(cell.x, cell.y);
  }

  /// A foe's blast counts as reaching as much farther and nearer than its aim.
  [[nodiscard]] bool reaches(const GridAbility& ability, Cell from, Cell to,
                             double blast = 0) const {
    if (ability.purpose == Purpose::strike && ability.least_range <= 1) {
      return neighbours(grid(), from, to, neighbour_count_);
    }
    const double distance = apart(from, to);
    return ability.least_range - blast <= distance && distance <= ability.range + blast &&
           sees(grid(), from, to);
  }

  /// Whether the actor may use the ability. Points along the line find any body that stops it.
  [[nodiscard]] bool may_use(const GridAbility& ability, Cell from, Cell to) const {
    if (!reaches(ability, from, to)) {
      return false;
    }
    constexpr int points = 500;
    for (int point = 0; ability.blockable && point < points; ++point) {
      const double x = from.x + (to.x - from.x) * (point + 0.5) / points;
      const double y = from.y + (to.y - from.y) * (point + 0.5) / points;
      const Cell cell{static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))};
      const bool is_inside = std::max(std::abs(x - cell.x), std::abs(y - cell.y)) < 0.4999;
      if (is_inside && cell != from && cell != to && (has(allies_, cell) || has(foes_, cell))) {
        return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::vector<Walk> actors_walks() const {
    const double turn = actor().action_points * ticks_a_point;
    const auto wait = static_cast<int>(1.5 * std::max(turn, 4. * ticks_a_point));
    return all_walks(grid(), actor().position, neighbour_count_, [&](Cell from, Cell to) {
      const int step = step_ticks(grid(), from, to);
      const int toll = (has(allies_, to) ? wait : 0) + danger(to) * ticks_a_point;
      return has(foes_, to) || step > turn ? std::nullopt : std::optional{step + toll};
    });
  }

  /// The part of a route that the actor walks in this turn.
  [[nodiscard]] std::vector<Cell> steps_of(const std::vector<Cell>& route) const {
    std::vector<Cell> steps;
    std::vector<int> spent{0};
    for (const Cell cell : route) {
      const int total =
          spent.back() + step_ticks(grid(), steps.empty() ? actor().position : steps.back(), cell);
      if (has(allies_, cell) || total > 1. * actor().action_points * ticks_a_point) {
        std::size_t safe = steps.size();
        while (safe > 0 && danger(steps[safe - 1]) > 0) {
          --safe;
        }
        if (safe > 0 && spent.back() - spent[safe] <= danger(steps.back()) * ticks_a_point) {
          steps.resize(safe);
        }
        break;
      }
      steps.push_back(cell);
      spent.push_back(total);
    }
    return steps;
  }

  /// The foes that see the cell, and could walk to where they can attack it.
  [[nodiscard]] std::set<int> threats_to(Cell cell) const {
    std::set<int> found;
    for (const int foe : foes_) {
      if (!sees(grid(), unit(foe).position, cell)) {
        continue;
      }
      for (const GridAbility& ability : attacks_of(foe)) {
        const double spare = (unit(foe).action_points - ability.cost) * ticks_a_point;
        for (const Walk& walk : walks_of(foe)) {
          if (walk.ticks <= spare && reaches(ability, walk.end, cell, ability.blast_radius)) {
            found.insert(foe);
            break;
          }
        }
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<GridAbility> attacks_of(int foe) const {
    std::vector<GridAbility> attacks = unit(foe).abilities;
    std::erase_if(attacks, [](const GridAbility& it) {
      return it.purpose == Purpose::heal || it.purpose == Purpose::buff || it.uses_left == 0;
    });
    return attacks;
  }

private:
  [[nodiscard]] std::vector<int> living(bool allied) const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(scene_.units); ++index) {
      if (unit(index).health > 0 && (unit(index).team == actor().team) == allied) {
        indices.push_back(index);
      }
    }
    return indices;
  }

  /// Whether one of these units, other than the actor, stands on the cell.
  [[nodiscard]] bool has(const std::vector<int>& units, Cell cell) const {
    return std::any_of(units.begin(), units.end(),
                       [&](int index) { return index != 0 && unit(index).position == cell; });
  }

  [[nodiscard]] const std::vector<Walk>& walks_of(int foe) const {
    std::vector<Walk>& walks = foes_walks_[foe];
    if (walks.empty()) {
      walks = all_walks(grid(), unit(foe).position, neighbour_count_, [&](Cell from, Cell to) {
        return has(allies_, to) ? std::nullopt : std::optional{step_ticks(grid(), from, to)};
      });
    }
    return walks;
  }

  const GridScene& scene_;
  int neighbour_count_;
  int danger_weight_;
  std::vector<int> allies_ = living(true);
  std::vector<int> foes_ = living(false);
  mutable std::map<int, std::vector<Walk>> foes_walks_;
};

} // namespace reference
