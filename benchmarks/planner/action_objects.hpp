// The baseline's actions. Each runs its own search, and stops it as soon as it has its best plan.
#pragma once

#include "planner/pathfinder.hpp"

#include <wits/planner/grid_paths.hpp>

#include <functional>
#include <optional>
#include <tuple>

namespace bench::planner {

// Geometry is not what is being compared, so both variants use the same.
using Geometry = wits::GridPaths<>;

struct Proposal {
  float weight = 0;
  float cost = 0;
  Cell destination;
  int ability = -1; ///< None means flight.
  int target = -1;
  Cell aim = {};
  std::size_t action = 0;

  [[nodiscard]] auto key() const {
    return std::tuple{cost * (100 - weight), -weight, cost, action};
  }
};

struct Context {
  const Scene& scene;
  Pathfinder& paths;
  float action_points = 0;
  float most_cost = 0; ///< Of the plan being sought.
  std::vector<int> allies = {};
  std::vector<int> foes = {};
  std::function<bool(Cell)> is_threatened = {}; ///< Set for a unit that stays away from threats.

  [[nodiscard]] bool keeps_out_of(Cell cell) const { return is_threatened && is_threatened(cell); }

  [[nodiscard]] const Unit& unit(int index) const {
    return scene.units[static_cast<std::size_t>(index)];
  }
  /// Whether the action points pay for the first step of a plan that ends here.
  [[nodiscard]] bool can_start(Cell end, float cost) const {
    return (end == unit(0).position ? cost : paths.first_step_cost(end)) <= action_points;
  }
  [[nodiscard]] bool can_hit(Cell from, Cell to, float range) const {
    return Geometry::distance(from, to) <= range && Geometry::in_sight(scene, from, to);
  }
  [[nodiscard]] std::pair<int, const GridAbility&> ability(Purpose purpose) const {
    const auto kit = unit(0).abilities;
    const auto found = std::find_if(kit.begin(), kit.end(),
                                    [&](const auto& each) { return each.purpose == purpose; });
    return {static_cast<int>(found - kit.begin()), *found};
  }
};

inline float share(const Unit& unit) {
  return static_cast<float>(unit.health) / static_cast<float>(unit.max_health);
}

inline float with_missing_health(float weight, const Unit& unit) {
  return (weight +
          (100 - 100 * static_cast<float>(unit.health) / static_cast<float>(unit.max_health))) /
         2;
}

struct Action {
  virtual ~Action() = default;
  [[nodiscard]] virtual std::optional<Proposal> propose(const Context& context,
                                                        float weight) const = 0;
};

struct AttackAction : Action {
  [[nodiscard]] std::optional<Proposal> propose(const Context& context,
                                                float weight) const override {
    const auto weapon = context.ability(Purpose::strike);
    std::optional<Proposal> best;
    context.paths.search(context.scene, 0, [&](Cell cell, float cost) {
      if (cost + weapon.second.cost > context.most_cost) {
        return true;
      }
      for (const int foe : context.foes) {
        const Unit& unit = context.unit(foe);
        if (Geometry::adjacent(context.scene, cell, unit.position) && !context.keeps_out_of(cell) &&
            (!best || unit.health < context.unit(best->target).health)) {
          best = {weight, cost + weapon.second.cost, cell, weapon.first, foe, unit.position};
        }
      }
      return best.has_value();
    });
    return best;
  }
};

struct SupportAction : Action {
  explicit SupportAction(Purpose kind) : purpose{kind} {}
  Purpose purpose;

  [[nodiscard]] std::optional<Proposal> propose(const Context& context,
                                                float weight) const override {
    const auto found = context.ability(purpose);
    const GridAbility& spell = found.second;
    std::vector<Proposal> waiting;
    for (const int ally : context.allies) {
      const Unit& unit = context.unit(ally);
      if (purpose == Purpose::heal ? share(unit) < 0.7F : (spell.buffs & ~unit.buffs) != 0) {
        const float own = purpose == Purpose::heal ? with_missing_health(weight, unit) : weight;
        waiting.push_back({own, 0, {}, found.first, ally, unit.position});
      }
    }
    std::optional<Proposal> best;
    if (waiting.empty()) {
      return best;
    }
    context.paths.search(context.scene, 0, [&](Cell cell, float cost) {
      std::erase_if(waiting, [&](Proposal each) {
        each.cost = cost + spell.cost;
        each.destination = cell;
        if (each.cost > context.most_cost ||
            (best && std::tuple{best->key(), best->target} < std::tuple{each.key(), each.target})) {
          return true;
        }
        const bool reached =
            context.can_hit(cell, each.aim, spell.range) && !context.keeps_out_of(cell);
        if (reached && context.can_start(cell, each.cost)) {
          best = each;
        }
        return reached;
      });
      return waiting.empty();
    });
    return best;
  }
};

struct NukeAction : Action {
  [[nodiscard]] std::optional<Proposal> propose(const Context& context,
                                                float weight) const override {
    const auto found = context.ability(Purpose::nuke);
    const GridAbility& spell = found.second;
    const int extent = static_cast<int>(spell.blast_radius);
    std::optional<Proposal> best;
    std::ptrdiff_t most = 0;
    const auto try_aim = [&](Cell cell, float cost, int foe, Cell aim) {
      const auto caught = [&](int unit) {
        return Geometry::distance(aim, unit == 0 ? cell : context.unit(unit).position) <=
               spell.blast_radius;
      };
      if (Geometry::distance(cell, aim) > spell.range || !caught(foe) ||
          !Geometry::contains(context.scene, aim)) {
        return;
      }
      const auto hits = std::count_if(context.foes.begin(), context.foes.end(), caught);
      if (hits > most && std::none_of(context.allies.begin(), context.allies.end(), caught) &&
          Geometry::in_sight(context.scene, cell, aim) && !context.keeps_out_of(cell)) {
        most = hits;
        best = {weight, cost + spell.cost, cell, found.first, foe, aim};
      }
    };
    context.paths.search(context.scene, 0, [&](Cell cell, float cost) {
      if (cost + spell.cost > context.most_cost) {
        return true;
      }
      for (const int foe : context.foes) {
        const Cell centre = context.unit(foe).position;
        if (Geometry::distance(cell, centre) <= spell.range + spell.blast_radius) {
          for (int y = centre.y - extent; y <= centre.y + extent; ++y) {
            for (int x = centre.x - extent; x <= centre.x + extent; ++x) {
              try_aim(cell, cost, foe, {x, y});
            }
          }
        }
      }
      return best.has_value();
    });
    return best;
  }
};

} // namespace bench::planner
