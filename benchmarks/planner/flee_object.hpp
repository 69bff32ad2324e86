// The baseline's Flee. It finds where each foe can walk when it first needs to know.
#pragma once

#include "planner/action_objects.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace bench::planner {

class FleeAction : public Action {
public:
  /// Call it first in each decision.
  void prepare(Context& context) const {
    if (share(context.unit(0)) >= 0.25F) {
      return;
    }
    for (auto& stops : reaches_) {
      stops.clear();
    }
    if (count_threats(context, context.unit(0).position, 1) == 0) {
      context.is_threatened = [&](Cell cell) { return count_threats(context, cell, 1) > 0; };
    }
  }

  [[nodiscard]] std::optional<Proposal> propose(const Context& context,
                                                float weight) const override {
    const Unit& actor = context.unit(0);
    std::optional<Proposal> best;
    if (share(actor) >= 0.25F) {
      return best;
    }
    const int pursuers = count_threats(context, actor.position, 8);
    if (pursuers == 0) {
      return best;
    }
    weight = share(actor) < 0.15F ? 100 : with_missing_health(weight, actor);
    // No foe here can keep up and attack too, so the flight may take a second turn.
    const float longest_walk = context.action_points + actor.action_points;
    float widest_gap = -1;
    context.paths.search(context.scene, 0, [&](Cell cell, float cost) {
      if (cost > longest_walk) {
        return true;
      }
      const int threats = count_threats(context, cell, pursuers);
      float gap = wits::infinity;
      for (const int foe : context.foes) {
        gap = std::min(gap, Geometry::distance(context.unit(foe).position, cell));
      }
      if (threats == 0 || (threats < pursuers && gap > widest_gap)) {
        widest_gap = gap;
        best = {weight, cost, cell};
      }
      return threats == 0;
    });
    return best;
  }

private:
  int count_threats(const Context& context, Cell cell, int enough) const {
    int count = 0;
    for (auto foe = context.foes.begin(); foe != context.foes.end() && count < enough; ++foe) {
      count += threatens(context, *foe, cell) ? 1 : 0;
    }
    return count;
  }

  bool threatens(const Context& context, int foe, Cell cell) const {
    const Unit& unit = context.unit(foe);
    const float distance = Geometry::distance(unit.position, cell);
    return std::any_of(unit.abilities.begin(), unit.abilities.end(), [&](const GridAbility& it) {
      const bool strikes = it.purpose == Purpose::strike;
      const float range = strikes ? 1.5F : it.range + it.blast_radius;
      const float walk = unit.action_points - it.cost;
      if (it.purpose == Purpose::heal || it.purpose == Purpose::buff ||
          distance > walk + range + 0.01F ||
          !Geometry::in_sight(context.scene, unit.position, cell)) {
        return false;
      }
      const auto& stops = reach_of(context, foe);
      return std::any_of(stops.begin(), stops.end(), [&](const Pathfinder::Stop& stop) {
        return stop.cost <= walk && stop.cost >= distance - range - 0.01F &&
               (strikes ? Geometry::adjacent(context.scene, stop.cell, cell)
                        : context.can_hit(stop.cell, cell, range));
      });
    });
  }

  const std::vector<Pathfinder::Stop>& reach_of(const Context& context, int foe) const {
    auto& stops = reaches_[static_cast<std::size_t>(foe)];
    if (stops.empty()) {
      const Unit& unit = context.unit(foe);
      const float longest_walk = unit.action_points - unit.abilities[0].cost; // its cheapest attack
      paths_.search(context.scene, foe, [&](Cell cell, float cost) {
        stops.push_back({cell, cost});
        return cost > longest_walk;
      });
    }
    return stops;
  }

  mutable Pathfinder paths_;
  mutable std::array<std::vector<Pathfinder::Stop>, 16> reaches_;
};

} // namespace bench::planner
