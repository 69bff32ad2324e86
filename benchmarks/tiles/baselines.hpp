// The cover shooter's decision without the library.
#pragma once

#include "tiles/workload.hpp"

#include <benchmark/benchmark.h>

#include <functional>
#include <limits>

namespace bench::tiles {

struct Pick {
  float score = -std::numeric_limits<float>::infinity();
  std::size_t tile = 0;
  std::size_t gun = guns.size();
  std::size_t foe = 0;
};

inline float lowest_foe_health(const Firefight& fight) {
  float lowest = std::numeric_limits<float>::infinity();
  for (const Soldier& unit : fight.units) {
    lowest = unit.team != fight.units[0].team ? std::min(lowest, unit.health) : lowest;
  }
  return lowest;
}

/// A plain loop for this one game. All that does not depend on the tile is hoisted, the three guns
/// share each tile's geometry, the category weights are folded in, and nothing is sorted.
struct Handwritten {
  using Scene = Firefight;

  struct Shot {
    float target, hit, critical;
  };
  struct Foe {
    Soldier unit;
    std::size_t index;
    std::array<Shot, guns.size()> shots;
  };

  static float value_of(float damage, float health) {
    return 10 * (weight::health_taken * std::min(damage, health) +
                 (damage >= health ? weight::kill : 0));
  }

  static float best_score(const Firefight& fight) {
    const float lowest = lowest_foe_health(fight);
    std::array<Foe, 16> room; // NOLINT(*-member-init): filled below
    std::size_t count = 0;
    for (std::size_t index = 0; index < fight.units.size(); ++index) {
      if (const Soldier& unit = fight.units[index]; unit.team != fight.units[0].team) {
        Foe& foe = room[count++];
        foe.unit = unit;
        foe.index = index;
        for (std::size_t gun = 0; gun < guns.size(); ++gun) {
          foe.shots[gun] = {unit.health <= lowest ? 8 * weight::lowest_health : 0,
                            value_of(guns[gun].damage, unit.health),
                            value_of(guns[gun].damage + critical_bonus, unit.health)};
        }
      }
    }

    Pick best;
    for (std::size_t index = 0; index < fight.tiles.size(); ++index) {
      const Tile& tile = fight.tiles[index];
      const float movement = 5 * (weight::exposure * tile.exposure + weight::cover * tile.cover +
                                  weight::cost * tile.cost);
      if (movement > best.score) {
        best = {movement, index};
      }
      for (const Foe& foe : std::span{room}.first(count)) {
        const Vec2 toward = tile.position - foe.unit.position;
        const float steps = steps_between(tile.position, foe.unit.position);
        const float shelter = foe.unit.shelter.facing(toward.x, toward.y);
        const bool is_higher = tile.height > foe.unit.height;
        for (std::size_t gun = 0; gun < guns.size(); ++gun) {
          if (steps < guns[gun].least_range || steps > guns[gun].range) {
            continue;
          }
          const Shot& shot = foe.shots[gun];
          const float value = shelter == 0 ? (shot.hit + shot.critical) / 2 : shot.hit;
          const float score =
              movement + shot.target + chance_to_hit(guns[gun], steps, shelter, is_higher) * value;
          if (score > best.score) {
            best = {score, index, gun, foe.index};
          }
        }
      }
    }
    benchmark::DoNotOptimize(best);
    return best.score / 23;
  }
};

/// A list of weighted std::function, called for every tile, gun and foe.
class Delegates {
public:
  using Scene = Firefight;

  Delegates()
      : modifiers_{
            {5 * weight::exposure, [](const Option& option) { return option.tile.exposure; }},
            {5 * weight::cover, [](const Option& option) { return option.tile.cover; }},
            {5 * weight::cost, [](const Option& option) { return option.tile.cost; }},
            {8 * weight::lowest_health,
             [](const Option& option) { return option.health <= option.lowest ? 1.F : 0; }},
            {10 * weight::health_taken,
             [](const Option& option) {
               return option.hit * std::min(option.damage, option.health) +
                      option.critical * std::min(option.damage + critical_bonus, option.health);
             }},
            {10 * weight::kill, [](const Option& option) {
               return (option.damage >= option.health ? option.hit : 0) +
                      (option.damage + critical_bonus >= option.health ? option.critical : 0);
             }}} {}

  [[nodiscard]] float best_score(const Firefight& fight) const {
    const float lowest = lowest_foe_health(fight);
    Pick best;
    const auto offer = [&](const Option& option, Pick pick) {
      pick.score = 0;
      for (const auto& [factor, modifier] : modifiers_) {
        pick.score += factor * modifier(option);
      }
      best = pick.score > best.score ? pick : best;
    };
    for (std::size_t index = 0; index < fight.tiles.size(); ++index) {
      const Tile& tile = fight.tiles[index];
      offer({tile, lowest}, {0, index});
      for (std::size_t gun = 0; gun < guns.size(); ++gun) {
        for (std::size_t target = 0; target < fight.units.size(); ++target) {
          const Soldier& foe = fight.units[target];
          const float steps = steps_between(tile.position, foe.position);
          if (foe.team == fight.units[0].team || steps < guns[gun].least_range ||
              steps > guns[gun].range) {
            continue;
          }
          const Vec2 toward = tile.position - foe.position;
          const float shelter = foe.shelter.facing(toward.x, toward.y);
          const float chance = chance_to_hit(guns[gun], steps, shelter, tile.height > foe.height);
          const float critical = shelter == 0 ? chance / 2 : 0;
          offer({tile, lowest, foe.health, guns[gun].damage, chance - critical, critical},
                {0, index, gun, target});
        }
      }
    }
    benchmark::DoNotOptimize(best);
    return best.score / 23;
  }

private:
  /// By default, a move with no shot.
  struct Option {
    const Tile& tile;
    float lowest;
    float health = std::numeric_limits<float>::infinity();
    float damage = 0;
    float hit = 0;
    float critical = 0;
  };

  std::vector<std::pair<float, std::function<float(const Option&)>>> modifiers_;
};

} // namespace bench::tiles
