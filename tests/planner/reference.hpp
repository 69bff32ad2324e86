// The plan that the manual's rules give unit 0, found by trying every cell, target and aim.
#pragma once

#include "planner/reference_field.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace reference {

inline constexpr std::array<std::string_view, 6> action_names{"Attack", "RangedAttack", "Heal",
                                                              "Buff",   "Nuke",         "Flee"};

struct Option {
  std::size_t action = 0;
  int ability = -1;
  double weight = 0;
  double use_cost = 0;
  int target = -1;    ///< Not for Nuke.
  Cell aim = {};      ///< Only for Nuke.
  int preference = 0; ///< Among the options from one cell: a nuke's hits, or minus a foe's health.
  Cell destination = {};
  double cost = 0; ///< Danger included.
  double danger = 0;
  std::vector<Cell> steps = {};
};

/// What an AI lists. Heal and Flee are averaged with missing health, as in the presets.
struct Habits {
  std::array<double, 6> weights;
  double panic = 15;
  int neighbours = 8;
  int danger_weight = 1;
  std::function<bool(const Option&)> allows = [](const Option&) { return true; };
  std::function<double(const Option&)> rank = [](const Option& it) {
    return it.cost * (100 - it.weight);
  };
  bool sees_every_cell = false;
};

class Rules : Field {
public:
  Rules(const GridScene& scene, const Habits& habits)
      : Field{scene, habits.neighbours, habits.danger_weight}, habits_{habits} {}

  [[nodiscard]] std::optional<Option> choice() const {
    std::optional<Option> best;
    for (std::size_t action = 0; action < 5; ++action) {
      const double weight = habits_.weights[action];
      for (int index = 0; index < std::ssize(actor().abilities) && weight > 0; ++index) {
        const GridAbility& ability = actor().abilities[static_cast<std::size_t>(index)];
        if (static_cast<std::size_t>(ability.purpose) == action && ability.uses_left != 0) {
          use(best, {action, index, weight, ability.cost}, ability);
        }
      }
    }
    if (habits_.weights[5] > 0 && actor().health < 25) {
      flee(best);
    }
    if (best && best->cost - best->danger > actor().action_points && !best->steps.empty()) {
      while (!best->steps.empty() && keeps_out_of(best->steps.back())) {
        best->steps.pop_back();
      }
      return best->steps.empty() ? std::nullopt : best;
    }
    return best;
  }

  /// How many foes a blast hits, or 0 if it hits an ally or cannot be cast.
  [[nodiscard]] int hits(Cell from, Cell aim, const GridAbility& spell) const {
    const auto caught = [&](int index) {
      return apart(index == 0 ? from : unit(index).position, aim) <= spell.blast_radius;
    };
    const auto count = static_cast<int>(std::count_if(foes().begin(), foes().end(), caught));
    return count > 0 && may_use(spell, from, aim) &&
                   std::none_of(allies().begin(), allies().end(), caught)
               ? count
               : 0;
  }

private:
  using Options = std::vector<Option>;

  /// A unit that is safe, and low enough to flee, goes to no cell that is threatened.
  [[nodiscard]] bool keeps_out_of(Cell cell) const {
    return habits_.weights[5] > 0 && actor().health < 25 && threats_to(actor().position).empty() &&
           !threats_to(cell).empty();
  }

  [[nodiscard]] auto key(const Option& it) const {
    return std::tuple{habits_.rank(it), -it.weight, it.cost};
  }

  void keep_better(std::optional<Option>& best, const std::optional<Option>& other) const {
    if (other && (!best || key(*other) < key(*best))) {
      best = other;
    }
  }

  [[nodiscard]] Option after(const Walk& walk, Option option) const {
    option.destination = walk.end;
    option.danger = walk.route.empty() ? danger(walk.end) : 0;
    option.cost = option.danger + 1. * walk.ticks / ticks_a_point + option.use_cost;
    for (const Cell cell : walk.route) {
      option.danger += danger(cell);
    }
    option.steps = steps_of(walk.route);
    return option;
  }

  [[nodiscard]] bool can_start(const Option& it) const {
    return it.destination == actor().position
               ? it.action != 5 && it.use_cost <= actor().action_points
               : !it.steps.empty();
  }

  /// The best option of one intent. `serves` gives those from a cell. The result is false if no
  /// cell has one that is allowed.
  bool search(std::optional<Option>& best, double longest_walk, bool sees_every_cell,
              const std::function<Options(Cell)>& serves) const {
    std::optional<Option> own;
    for (const Walk& walk : walks_) {
      Options options = walk.ticks <= longest_walk * ticks_a_point ? serves(walk.end) : Options{};
      std::optional<Option> here;
      for (Option& option : options) {
        option = after(walk, option);
        if (habits_.allows(option) && !keeps_out_of(walk.end) &&
            (!here || std::pair{key(option), -option.preference} <
                          std::pair{key(*here), -here->preference})) {
          here = option;
        }
      }
      if (here && !can_start(*here) && !own) {
        return true;
      }
      if (here && can_start(*here)) {
        keep_better(own, here);
      }
      if (here && !sees_every_cell && !(walk.route.empty() && here->danger > 0)) {
        break;
      }
    }
    keep_better(best, own);
    return own.has_value();
  }

  void use(std::optional<Option>& best, const Option& base, const GridAbility& ability) const {
    const bool heals = ability.purpose == Purpose::heal;
    if (!heals && ability.purpose != Purpose::buff) {
      search(best, 1e6, habits_.sees_every_cell,
             [&](Cell cell) { return attacks_from(cell, base, ability); });
      return;
    }
    for (const int ally : allies()) {
      if (heals ? unit(ally).health < 70 : (ability.buffs & ~unit(ally).buffs) != 0) {
        Option option = base;
        option.target = ally;
        option.weight = heals ? (base.weight + 100 - unit(ally).health) / 2 : base.weight;
        const Cell at = unit(ally).position;
        search(best, ally == 0 ? actor().action_points : 1e6, habits_.sees_every_cell && ally != 0,
               [&](Cell cell) {
                 const bool serves = ally == 0 || (may_use(ability, cell, at) &&
                                                   (cell != at || cell == actor().position));
                 return Options(serves ? 1 : 0, option);
               });
      }
    }
  }

  [[nodiscard]] Options attacks_from(Cell cell, Option option, const GridAbility& ability) const {
    Options options;
    if (ability.purpose == Purpose::nuke) {
      for (const Cell aim : cells_) {
        option.aim = aim;
        option.preference = apart(cell, aim) <= ability.range ? hits(cell, aim, ability) : 0;
        if (option.preference > 0) {
          options.push_back(option);
        }
      }
      return options;
    }
    for (const int foe : foes()) {
      if (may_use(ability, cell, unit(foe).position)) {
        option.target = foe;
        option.preference = -unit(foe).health;
        options.push_back(option);
      }
    }
    return options;
  }

  void flee(std::optional<Option>& best) const {
    const std::set<int> pursuers = threats_to(actor().position);
    double longest_walk = 2 * actor().action_points;
    for (const int foe : pursuers) {
      for (const GridAbility& attack : attacks_of(foe)) {
        if (unit(foe).action_points - attack.cost >= actor().action_points) {
          longest_walk = actor().action_points;
        }
      }
    }
    const int health = actor().health;
    const Option base{5, -1,
                      health < habits_.panic ? 100 : (habits_.weights[5] + 100 - health) / 2};
    const auto is_safe = [&](Cell cell) { return Options(threats_to(cell).empty() ? 1 : 0, base); };
    if (pursuers.empty() || search(best, longest_walk, habits_.sees_every_cell, is_safe)) {
      return;
    }
    std::optional<Option> farthest;
    double widest_gap = -1;
    for (const Walk& walk : walks_) {
      double gap = 1e9;
      for (const int foe : foes()) {
        gap = std::min(gap, apart(walk.end, unit(foe).position));
      }
      if (walk.ticks <= longest_walk * ticks_a_point && gap > widest_gap &&
          threats_to(walk.end).size() < pursuers.size() && habits_.allows(after(walk, base))) {
        widest_gap = gap;
        farthest = after(walk, base);
      }
    }
    if (farthest && can_start(*farthest)) {
      keep_better(best, farthest);
    }
  }

  const Habits& habits_;
  std::vector<Walk> walks_ = actors_walks();
  std::vector<Cell> cells_ = all_cells(grid());
};

} // namespace reference
