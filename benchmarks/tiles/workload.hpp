// A cover shooter on a grid of squares: its scenes, its rules and its weights.
#pragma once

#include <wits/tactician.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

namespace bench::tiles {

namespace ai = wits::tactician;
using ai::Vec2;

inline constexpr int side = 32;
inline constexpr int walk = 6;

namespace weight {
inline constexpr float health_taken = 0.1F;
inline constexpr float kill = 0.6F;
inline constexpr float lowest_health = 0.1F;
inline constexpr float exposure = -0.1F;
inline constexpr float cover = 0.5F;
inline constexpr float cost = -0.02F;
} // namespace weight

struct Gun {
  static constexpr ai::Targets targets{.foes = true};
  float least_range;
  float range;
  float damage;
  float fall_off; ///< The chance lost for each tile.
  float cost;     ///< In action points, of which a step takes 1.
};

inline constexpr std::array<Gun, 3> guns{
    {{0, 6, 6, 0.08F, 3}, {0, 14, 4, 0.02F, 2}, {4, 24, 5, 0.02F, 4}}};
inline constexpr float critical_bonus = 2;

/// The chance to hit that is lost to what stands on each side of a tile.
struct Shelter {
  float west, east, north, south;

  /// The best that faces a shooter who is this far east and south.
  [[nodiscard]] float facing(float across, float down) const {
    return std::max(across < 0 ? west : (across > 0 ? east : 0),
                    down < 0 ? north : (down > 0 ? south : 0));
  }
};

struct Soldier {
  static constexpr float move_radius = walk;
  static constexpr float action_points = walk;
  static std::span<const Gun> skills() { return guns; }
  int team;
  Vec2 position;
  float height;
  float health;
  Shelter shelter;
};

struct Tile {
  Vec2 position;
  float height;
  float cost;
  float cover;    ///< The most that shelters it on any side.
  float exposure; ///< The foes that flank it.
};

/// Unit 0 is the actor, and `tiles` is its flood fill. `comrades` are those of units 1 to 3.
struct Firefight {
  std::vector<Soldier> units;
  std::vector<Tile> tiles;
  std::array<std::vector<Tile>, 3> comrades;

  static float way_cost(const Soldier& /*actor*/, const Tile& from, const Tile& to) {
    return ai::Squares<>::steps(from.position, to.position);
  }
};

inline float chance_to_hit(const Gun& gun, float steps, float shelter, bool is_higher) {
  return std::clamp(0.75F - shelter + (is_higher ? 0.2F : 0) - gun.fall_off * steps, 0.05F, 1.F);
}

inline float steps_between(Vec2 one, Vec2 other) {
  return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

class Generated {
public:
  explicit Generated(wits::Generator& random) : random_{random} {
    for (Cell& cell : cells_) {
      const float kind = random.fraction();
      cell = {kind < 0.1F ? 0.4F : (kind < 0.1F + 1.F / 6 ? 0.2F : 0),
              random.chance(0.125F) ? 1.F : 0};
    }
    place_unit(0, {side / 2.F, side / 2.F}, 0, 6);
    for (int index = 1; index < 16; ++index) {
      const bool is_foe = index >= 8;
      place_unit(is_foe ? 1 : 0, fight.units[0].position, is_foe ? 6 : 1, is_foe ? 14 : 6);
    }
    for (std::size_t index = 0; index < fight.comrades.size(); ++index) {
      flood(fight.units[index + 1].position);
      fight.comrades[index] = std::exchange(fight.tiles, {});
    }
    flood(fight.units[0].position);
  }

  Firefight fight;

  [[nodiscard]] bool is_wall(int x, int y) const {
    return cells_[static_cast<std::size_t>(y) * side + static_cast<std::size_t>(x)].shelter >= 0.4F;
  }

  struct Cell {
    float shelter = 0; ///< 0.4 for a wall, on which nobody can stand, and 0.2 for half cover.
    float height = 0;
    bool is_taken = false;
    bool is_reached = false;
  };

  /// Row by row.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

private:
  Cell& at(Vec2 point) {
    outside_ = {0, 0, true};
    const bool is_inside = std::min(point.x, point.y) >= 0 && std::max(point.x, point.y) < side;
    return is_inside ? cells_[static_cast<std::size_t>(point.y * side + point.x)] : outside_;
  }
  bool is_free(Vec2 point) { return !at(point).is_taken && at(point).shelter < 0.4F; }

  Shelter shelter_at(Vec2 point) {
    return {at(point + Vec2{-1, 0}).shelter, at(point + Vec2{1, 0}).shelter,
            at(point + Vec2{0, -1}).shelter, at(point + Vec2{0, 1}).shelter};
  }

  void place_unit(int team, Vec2 anchor, float nearest, float farthest) {
    for (;;) {
      const Vec2 point{static_cast<float>(random_.below(side)),
                       static_cast<float>(random_.below(side))};
      const float steps = steps_between(point, anchor);
      if (is_free(point) && nearest <= steps && steps <= farthest) {
        at(point).is_taken = true;
        fight.units.push_back({team, point, at(point).height,
                               static_cast<float>(3 + random_.below(8)), shelter_at(point)});
        return;
      }
    }
  }

  void reach(Vec2 point, float cost) {
    const Shelter shelter = shelter_at(point);
    float flankers = 0;
    for (const Soldier& unit : fight.units) {
      const Vec2 toward = unit.position - point;
      flankers += unit.team == 1 && shelter.facing(toward.x, toward.y) == 0 ? 1.F : 0;
    }
    at(point).is_reached = true;
    fight.tiles.push_back({point, at(point).height, cost,
                           std::max({shelter.west, shelter.east, shelter.north, shelter.south}),
                           flankers});
  }

  /// A diagonal is one step, but it cannot cut a corner.
  void flood(Vec2 start) {
    for (Cell& cell : cells_) {
      cell.is_reached = false;
    }
    reach(start, 0);
    for (std::size_t next = 0; next < fight.tiles.size() && fight.tiles[next].cost < walk; ++next) {
      const Tile from = fight.tiles[next];
      for (const Vec2 step : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{1, 1},
                              Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
        const Vec2 point = from.position + step;
        const bool is_clear = step.x * step.y == 0 || (is_free(from.position + Vec2{step.x, 0}) &&
                                                       is_free(from.position + Vec2{0, step.y}));
        if (is_clear && is_free(point) && !at(point).is_reached) {
          reach(point, from.cost + 1);
        }
      }
    }
  }

  wits::Generator& random_;
  std::array<Cell, std::size_t{side} * side> cells_;
  Cell outside_;
};

template <class Scene>
const std::vector<Scene>& scenes() {
  static const std::vector<Scene> all = [] {
    wits::Generator random{2026};
    std::vector<Scene> made(256);
    std::generate(made.begin(), made.end(), [&] { return Scene{Generated{random}.fight}; });
    return made;
  }();
  return all;
}

} // namespace bench::tiles
