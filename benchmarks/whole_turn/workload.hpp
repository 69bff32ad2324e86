// A turn of four action points on squares, with skills of one point of which a third are blasts.
#pragma once

#include <wits/tactician.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace bench::whole_turn {

namespace ai = wits::tactician;
using ai::Vec2;

inline constexpr float health_taken_weight = 0.1F;
inline constexpr float kill_weight = 1;
inline constexpr float blast_radius = 2;

using OneAction =
    ai::Tactician<ai::Squares<>, ai::Fixed<ai::ActionHealthTaken, health_taken_weight>,
                  ai::Fixed<ai::ActionKill, kill_weight>>;
using WholeTurn = OneAction::With<ai::SpendActionPoints<>>;

struct Tile {
  Vec2 position;
  float cost;
  float cover;
};

struct Outcome {
  float chance;
  float damage;
};

/// Unit 0 is the actor. Every skill hits.
struct Sure : ai::Scene {
  std::vector<Tile> tiles;

  static float way_cost(const ai::Unit& /*actor*/, const Tile& from, const Tile& to) {
    return ai::Squares<>::steps(from.position, to.position) / 5;
  }
};

/// Three blows in four land, with damage from the skill's own up to half as much again. The first
/// of two outcomes is thus a hit, and the second a critical hit.
template <std::size_t Count>
struct Dice : Sure {
  static std::array<Outcome, Count> simulate(const ai::Unit& /*actor*/, const ai::Skill& skill,
                                             const ai::Unit& /*unit*/) {
    std::array<Outcome, Count> outcomes{};
    for (std::size_t number = 0; number < Count; ++number) {
      const float share = static_cast<float>(number) / (Count - 1);
      outcomes[number] = {(1.2F - 0.9F * share) / Count,
                          skill.effect.physical_damage * (1 + share / 2)};
    }
    return outcomes;
  }
};

/// The chances fall with distance, and only a function of one tile tells how.
struct Callbacks : Dice<2> {
  static std::array<Outcome, 2> simulate_from(const ai::Unit& actor, const Tile& tile,
                                              const ai::Skill& skill, const ai::Unit& unit) {
    std::array<Outcome, 2> outcomes = simulate(actor, skill, unit);
    for (Outcome& outcome : outcomes) {
      outcome.chance *= 1 - 0.04F * ai::Squares<>::steps(tile.position, unit.position);
    }
    return outcomes;
  }
};

/// A skill reaches one square farther from cover.
struct FartherFromCover {
  static bool reaches(const ai::Skill& skill, const Tile& tile, Vec2 aim) {
    return ai::Squares<>::steps(tile.position, aim) <= skill.range + (tile.cover > 0 ? 1.F : 0);
  }
  static bool reaches_from(const auto& aim, const Tile& tile) {
    return reaches(aim.skill, tile, aim.point);
  }
};

struct Size {
  std::size_t units = 16;
  std::size_t skills = 6;
  int walk = 5; ///< In squares, for one action point.
  std::size_t scenes = 256;
};

inline std::vector<Tile> tiles_round(Vec2 start, int walk, wits::Generator& random) {
  std::vector<Tile> tiles;
  for (int x = -walk; x <= walk; ++x) {
    for (int y = -walk; y <= walk; ++y) {
      const Vec2 step{static_cast<float>(x), static_cast<float>(y)};
      tiles.push_back({start + step, ai::Squares<>::steps(step, Vec2{}) / 5,
                       random.chance(0.25F) ? random.fraction() : 0});
    }
  }
  return tiles;
}

/// Each side stands on its own half of a field of 16 by 15 squares, however many it has.
template <class Scene>
std::vector<Scene> make_scenes(const Size& size = {}) {
  wits::Generator random{2026};
  std::vector<ai::Skill> skills;
  for (std::size_t index = 0; index < size.skills; ++index) {
    const bool is_blast = index < size.skills / 3;
    skills.push_back(
        {.shape = is_blast ? ai::Shape{ai::CircleAroundTarget{blast_radius}} : ai::Shape{},
         .range = 8,
         .effect = {.physical_damage =
                        15 + 6 * static_cast<float>(index) / static_cast<float>(size.skills)}});
  }
  std::vector<Scene> scenes(size.scenes);
  for (Scene& scene : scenes) {
    std::array<bool, 240> is_taken{};
    while (scene.units.size() < size.units) {
      const std::uint32_t team = scene.units.size() < size.units / 2 ? 0 : 1;
      const std::uint32_t cell = 120 * team + random.below(120);
      const std::uint32_t column = cell / 15;
      if (!std::exchange(is_taken[cell], true)) {
        scene.units.push_back(
            {.team = static_cast<int>(team),
             .position = {static_cast<float>(column), static_cast<float>(cell % 15)},
             .move_radius = static_cast<float>(size.walk) / 5,
             .health = static_cast<float>(20 + random.below(81)),
             .skills = skills,
             .action_points = 4});
      }
    }
    scene.tiles = tiles_round(scene.units[0].position, size.walk, random);
  }
  return scenes;
}

} // namespace bench::whole_turn
