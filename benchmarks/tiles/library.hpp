// The cover shooter as the library is told of it: with no hints, and with them.
#pragma once

#include "tiles/workload.hpp"

namespace bench::tiles {

using Weights = ai::Set<
    ai::Fixed<ai::ActionHealthTaken, weight::health_taken>, ai::Fixed<ai::ActionKill, weight::kill>,
    ai::Fixed<ai::TargetLowestHealth, weight::lowest_health>,
    ai::Fixed<ai::MoveExposure, weight::exposure>, ai::Fixed<ai::MoveToCover, weight::cover>,
    ai::Fixed<ai::MoveCost, weight::cost>, ai::Squares<>>;

using Shooter = ai::Tactician<Weights>;

struct UnhintedFight : Firefight {
  struct Outcome {
    float chance;
    float damage;
  };

  static std::array<Outcome, 2> simulate_from(const Soldier& /*actor*/, const Tile& tile,
                                              const Gun& gun, const Soldier& foe) {
    const Vec2 toward = tile.position - foe.position;
    const float shelter = foe.shelter.facing(toward.x, toward.y);
    const float chance = chance_to_hit(gun, steps_between(tile.position, foe.position), shelter,
                                       tile.height > foe.height);
    const float critical = shelter == 0 ? chance / 2 : 0;
    return {{{chance - critical, gun.damage}, {critical, gun.damage + critical_bonus}}};
  }
};

// [hinted]
struct HintedFight : Firefight {
  struct Outcome {
    float damage;
    float most_chance; ///< From any tile.
  };

  /// A plain hit and a critical one, which are the same from everywhere.
  static std::array<Outcome, 2> simulate(const Soldier& actor, const Gun& gun, const Soldier& foe) {
    const Vec2 away = actor.position - foe.position;
    const Vec2 nearest =
        away - Vec2{ai::clamped(away.x, -walk, walk), ai::clamped(away.y, -walk, walk)};
    const auto one_if = [](bool holds) { return static_cast<float>(holds); };
    const auto [west, east, north, south] = foe.shelter; // No tile can get round these sides:
    const float shelter = std::max(one_if(nearest.x < 0) * west + one_if(nearest.x > 0) * east,
                                   one_if(nearest.y < 0) * north + one_if(nearest.y > 0) * south);
    const float best =
        0.95F - 0.2F * foe.height - shelter - gun.fall_off * steps_between(nearest, {});
    const float most = ai::clamped(best, 0.05F, 1);
    // From the open, half of the hits are critical. Any shelter takes at least 0.2 off the chance.
    const float open = one_if(shelter == 0);
    const float critical = open * most / 2;
    const float sheltered = one_if(west + east + north + south > 0) * std::max(most - 0.2F, 0.05F);
    return {{{gun.damage, std::max({sheltered, critical, most - open})},
             {gun.damage + critical_bonus, critical}}};
  }

  /// Their chances. `from` is one tile, or one in each lane.
  static auto chances(const Soldier& /*actor*/, const auto& from, const Gun& gun,
                      const Soldier& foe) {
    using ai::absolute, ai::larger, ai::only_if;
    const auto [across, down] = from.position - foe.position;
    const auto [west, east, north, south] = foe.shelter;
    const auto shelter = larger(only_if(across < 0.F, west) + only_if(across > 0.F, east),
                                only_if(down < 0.F, north) + only_if(down > 0.F, south));
    const auto high_ground = only_if(from.read(&Tile::height) > foe.height, 0.2F);
    const auto steps = larger(absolute(across), absolute(down));
    const auto hit = ai::clamped(0.75F - shelter + high_ground - gun.fall_off * steps, 0.05F, 1);
    const auto critical = only_if(shelter == 0.F, hit * 0.5F);
    return std::array{hit - critical, critical};
  }
};

// [/hinted]

template <class Ai, class Fight>
class Library {
public:
  using Scene = Fight;

  float best_score(const Scene& scene) {
    return Ai{}.decide(scene, 0, scene.tiles, memory_, generator_)->score;
  }

private:
  std::array<std::byte, Ai::template scratch_size<Scene, Tile>({.positions = 169})> memory_{};
  wits::Generator generator_{1};
};

} // namespace bench::tiles
