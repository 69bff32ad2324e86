// A soldier's whole job on the maps of tiles/: reach, sight, cover, exposure, the decision and the
// route.
#pragma once

#include "support/harness.hpp"
#include "tiles/baselines.hpp"
#include "tiles/library.hpp"

#include <wits/tactician/board_places.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace bench::board_turn {

namespace ai = wits::tactician;
using tiles::side, tiles::walk;

struct Gun : tiles::Gun {
  static constexpr bool needs_sight = true;
};
inline constexpr std::array<Gun, 3> guns{{{tiles::guns[0]}, {tiles::guns[1]}, {tiles::guns[2]}}};

struct Soldier : tiles::Soldier {
  static std::span<const Gun> skills() { return guns; }
};

/// Places of a board, as the rules of tiles/ read theirs.
template <class Real>
struct AsTile {
  ai::Point<Real> position;
  Real height;
  [[nodiscard]] Real read(float tiles::Tile::* /*height*/) const { return height; }
};
template <class Real>
AsTile(ai::Point<Real>, Real) -> AsTile<Real>;

/// The same map twice. The flat arrays have a border of one cell, which is shut but gives no cover.
struct Scene {
  static constexpr int pitch = side + 2;
  static constexpr int index(int x, int y) { return (y + 1) * pitch + x + 1; }

  std::vector<Soldier> units;
  wits::board::Board<wits::board::Heights> board;
  std::array<std::uint8_t, std::size_t{pitch} * pitch> is_shut{};
  std::array<std::uint8_t, std::size_t{pitch} * pitch>
      covers{}; ///< 1 for low cover, and 2 for a wall.
  std::array<std::uint8_t, std::size_t{pitch} * pitch> heights{};

  static auto simulate(const Soldier& actor, const Gun& gun, const Soldier& foe) {
    return tiles::HintedFight::simulate(actor, gun, foe);
  }
  static auto chances(const Soldier& actor, const auto& from, const Gun& gun, const Soldier& foe) {
    return tiles::HintedFight::chances(
        actor, AsTile{from.position, from.read(&ai::BoardPlace::height)}, gun, foe);
  }
};

/// Soldiers vault low cover and may stand on it, as in tiles/.
inline Scene scene_of(const tiles::Generated& generated) {
  using wits::board::Ground;
  Scene scene{{}, *decltype(Scene::board)::make(side, side)};
  bool is_taken = static_cast<bool>(scene.board.set_mover(0, {.flies = true}));
  scene.is_shut.fill(1);
  for (int number = 0; const auto& cell : generated.cells()) {
    const wits::board::Cell at{number % side, number / side};
    const auto index = static_cast<std::size_t>(Scene::index(at.x, at.y));
    scene.covers[index] =
        static_cast<std::uint8_t>(cell.shelter > 0.3F ? 2 : int{cell.shelter > 0});
    scene.is_shut[index] = scene.covers[index] / 2;
    scene.heights[index] = static_cast<std::uint8_t>(cell.height);
    is_taken = is_taken &&
               scene.board.set(at, std::array{Ground::open, Ground::low_cover,
                                              Ground::wall}[scene.covers[index]]) &&
               scene.board.set_height(at, scene.heights[index]);
    ++number;
  }
  require(is_taken, "the board takes the map");
  for (const tiles::Soldier& unit : generated.fight.units) {
    scene.units.push_back({unit});
  }
  return scene;
}

inline const std::vector<Scene>& scenes() {
  static const std::vector<Scene> all = [] {
    wits::Generator random{2026};
    std::vector<Scene> made;
    while (made.size() < 256) {
      made.push_back(scene_of(tiles::Generated{random}));
    }
    return made;
  }();
  return all;
}

struct Answer {
  float score;
  std::size_t places;
  std::size_t steps; ///< Of the route.
};

class Library {
public:
  Answer operator()(const Scene& scene) {
    const auto places = ai::board_places(mind_, scene, 0, for_places_);
    const ai::Bundle bundle = *mind_.decide(scene, 0, places, for_decision_, generator_);
    return {bundle.score, places.size(), places.route(bundle).size()};
  }

private:
  tiles::Shooter mind_;
  std::vector<std::byte> for_places_ =
      std::vector<std::byte>(ai::board_places_size(mind_, scenes()[0]));
  std::vector<std::byte> for_decision_ = std::vector<std::byte>(std::size_t{1} << 16U);
  wits::Generator generator_{1};
};

/// A breadth-first search on flat arrays, then the loop of tiles/handwritten with one line of sight
/// for each tile and foe, which exposure and the three guns share.
class Handwritten {
public:
  Answer operator()(const Scene& scene) {
    float lowest = wits::infinity;
    std::size_t foe_count = 0;
    state_ = scene.is_shut;
    for (const Soldier& unit : scene.units) {
      lowest = unit.team != 0 ? std::min(lowest, unit.health) : lowest;
    }
    for (const Soldier& unit : std::span{scene.units}.subspan(1)) {
      const int x = static_cast<int>(unit.position.x);
      const int y = static_cast<int>(unit.position.y);
      at(state_, Scene::index(x, y)) = unit.team != 0 ? shut : ally;
      if (unit.team != 0) {
        Foe& foe = foes_[foe_count++];
        foe = {unit, x, y, {}};
        for (std::size_t gun = 0; gun < guns.size(); ++gun) {
          foe.shots[gun] = {
              unit.health <= lowest ? 8 * tiles::weight::lowest_health : 0,
              tiles::Handwritten::value_of(guns[gun].damage, unit.health),
              tiles::Handwritten::value_of(guns[gun].damage + tiles::critical_bonus, unit.health)};
        }
      }
    }
    const std::size_t count = flood(scene);

    tiles::Pick best;
    std::size_t places = 0;
    for (std::size_t tile = 0; tile < count; ++tile) {
      if (queue_[tile].is_free) {
        ++places;
        rate(scene, tile, std::span{foes_}.first(foe_count), best);
      }
    }
    benchmark::DoNotOptimize(best);
    std::size_t steps = 0;
    for (std::size_t tile = best.tile; tile != 0; tile = queue_[tile].before) {
      route_[steps++] = queue_[tile].cell;
    }
    return {best.score / 23, places, steps};
  }

private:
  static constexpr int pitch = Scene::pitch;
  static constexpr std::uint8_t shut = 1;
  static constexpr std::uint8_t ally = 2;

  struct Foe {
    tiles::Soldier unit;
    int x, y;
    std::array<tiles::Handwritten::Shot, guns.size()> shots;
  };
  struct Reached {
    int cell;
    int cost;
    std::size_t before;
    bool is_free;
  };

  static auto at(auto& cells, int index) -> decltype(cells[0]) {
    return cells[static_cast<std::size_t>(index)];
  }

  std::size_t flood(const Scene& scene) {
    const ai::Vec2 start = scene.units[0].position;
    queue_[0] = {Scene::index(static_cast<int>(start.x), static_cast<int>(start.y)), 0, 0, true};
    at(state_, queue_[0].cell) = shut;
    std::size_t count = 1;
    for (std::size_t next = 0; next < count && queue_[next].cost < walk; ++next) {
      const Reached from = queue_[next];
      const auto step = [&](int across, int down) {
        const int cell = from.cell + across + down;
        if (at(state_, cell) != shut &&
            (at(scene.is_shut, from.cell + across) | at(scene.is_shut, from.cell + down)) == 0) {
          queue_[count++] = {cell, from.cost + 1, next, at(state_, cell) != ally};
          at(state_, cell) = shut;
        }
      };
      step(1, 0), step(-1, 0), step(0, pitch), step(0, -pitch);
      step(1, pitch), step(-1, pitch), step(1, -pitch), step(-1, -pitch);
    }
    return count;
  }

  /// Bresenham's line. One that runs exactly between two cells may keep to either side.
  static bool sees(const Scene& scene, int cell, int across, int down) {
    const bool is_steep = std::abs(across) < std::abs(down);
    const int along_x = across < 0 ? -1 : 1;
    const int along_y = down < 0 ? -pitch : pitch;
    const int ahead = is_steep ? along_y : along_x;
    const int aside = is_steep ? along_x : along_y;
    const int length = std::max(std::abs(across), std::abs(down));
    const int rise = std::min(std::abs(across), std::abs(down));
    bool had_tie = false;
    const auto is_clear = [&](int bias) {
      for (int step = 1, here = cell, error = -length; step < length; ++step) {
        error += 2 * rise;
        had_tie |= error == 0;
        const bool turns = error + bias > 0;
        here += ahead + (turns ? aside : 0);
        error -= turns ? 2 * length : 0;
        if (at(scene.is_shut, here) != 0) {
          return false;
        }
      }
      return true;
    };
    return is_clear(0) || (had_tie && is_clear(1));
  }

  void rate(const Scene& scene, std::size_t tile, std::span<const Foe> foes,
            tiles::Pick& best) const {
    namespace weight = tiles::weight;
    const int cell = queue_[tile].cell;
    const int x = cell % pitch - 1;
    const int y = cell / pitch - 1;
    const int west = at(scene.covers, cell - 1);
    const int east = at(scene.covers, cell + 1);
    const int north = at(scene.covers, cell - pitch);
    const int south = at(scene.covers, cell + pitch);
    int cover = 0;
    int exposure = 0;
    tiles::Pick shot{0, tile};
    for (const Foe& foe : foes) {
      const int across = foe.x - x;
      const int down = foe.y - y;
      const int facing = std::max(across < 0 ? west : (across > 0 ? east : 0),
                                  down < 0 ? north : (down > 0 ? south : 0));
      cover += facing;
      if (!sees(scene, cell, across, down)) {
        continue;
      }
      exposure += facing == 0 ? 1 : 0;
      const auto steps = static_cast<float>(std::max(std::abs(across), std::abs(down)));
      const float shelter =
          foe.unit.shelter.facing(static_cast<float>(-across), static_cast<float>(-down));
      const bool is_higher = static_cast<float>(at(scene.heights, cell)) > foe.unit.height;
      for (std::size_t gun = 0; gun < guns.size(); ++gun) {
        if (guns[gun].least_range <= steps && steps <= guns[gun].range) {
          const auto [target, hit, critical] = foe.shots[gun];
          const float score = target + tiles::chance_to_hit(guns[gun], steps, shelter, is_higher) *
                                           (shelter == 0 ? (hit + critical) / 2 : hit);
          if (score > shot.score) {
            shot = {score, tile, gun, static_cast<std::size_t>(&foe - foes.data())};
          }
        }
      }
    }
    shot.score +=
        5 * (weight::exposure * static_cast<float>(exposure) +
             weight::cover * static_cast<float>(cover) / static_cast<float>(2 * foes.size()) +
             weight::cost * static_cast<float>(queue_[tile].cost));
    best = shot.score > best.score ? shot : best;
  }

  decltype(Scene::is_shut) state_{};
  std::array<Foe, 16> foes_{};
  std::array<Reached, 169> queue_{};
  std::array<int, walk> route_{};
};

} // namespace bench::board_turn
