// A breadth-first search on flat arrays, and libtcod.
#pragma once

#include "board/workload.hpp"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <array>
#include <cstdint>
#include <memory>
#include <span>

namespace bench::board {

/// The map has a border of walls, so no step tests its bounds.
class QueueMap {
public:
  static constexpr int stride = side + 2;
  static constexpr std::size_t cells = std::size_t{stride} * stride;

  explicit QueueMap(const Scene& scene) : scene_{&scene} {
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        is_open_[index({x, y})] = !scene.is_wall(x, y);
      }
    }
  }

  static std::size_t index(Cell cell) {
    const int number = (cell.y + 1) * stride + cell.x + 1;
    return static_cast<std::size_t>(number);
  }
  [[nodiscard]] const Scene& scene() const { return *scene_; }
  [[nodiscard]] bool is_open(std::size_t at) const { return is_open_[at]; }

private:
  const Scene* scene_;
  std::array<bool, cells> is_open_{};
};

class Queue {
public:
  static constexpr std::int16_t unreached = -1;

  /// The places within a walk. Foes block it, and allies are passed but not stood on.
  std::span<const wits::board::Place> reach(const QueueMap& map) {
    steps_.fill(unreached);
    for (const Body& foe : map.scene().foes) {
      steps_[QueueMap::index(foe.cell)] = 0;
    }
    const std::size_t reached = spread(map, walk);
    for (const Body& ally : map.scene().allies) {
      steps_[QueueMap::index(ally.cell)] = unreached;
    }
    std::size_t count = 0;
    for (const unsigned at : std::span{queue_}.first(reached)) {
      places_[count] = {{static_cast<int>(at % QueueMap::stride) - 1,
                         static_cast<int>(at / QueueMap::stride) - 1},
                        static_cast<float>(steps_[at])};
      count += steps_[at] != unreached ? 1U : 0U;
    }
    return std::span{places_}.first(count);
  }

  const std::int16_t* field(const QueueMap& map) {
    steps_.fill(unreached);
    spread(map, side * side);
    return steps_.data();
  }

private:
  std::size_t spread(const QueueMap& map, int most) {
    std::size_t count = 0;
    queue_[count++] = static_cast<std::uint16_t>(QueueMap::index(map.scene().actor));
    steps_[queue_[0]] = 0;
    for (std::size_t next = 0; next < count && steps_[queue_[next]] < most; ++next) {
      const std::size_t from = queue_[next];
      const auto walked = static_cast<std::int16_t>(steps_[from] + 1);
      const auto enter = [&](std::size_t to) {
        if (map.is_open(to) && steps_[to] == unreached) {
          steps_[to] = walked;
          queue_[count++] = static_cast<std::uint16_t>(to);
        }
        return map.is_open(to);
      };
      const bool west = enter(from - 1);
      const bool east = enter(from + 1);
      for (const std::size_t ahead : {from - QueueMap::stride, from + QueueMap::stride}) {
        if (enter(ahead)) {
          static_cast<void>(west && enter(ahead - 1));
          static_cast<void>(east && enter(ahead + 1));
        }
      }
    }
    return count;
  }

  std::array<std::int16_t, QueueMap::cells> steps_{};
  std::array<std::uint16_t, QueueMap::cells> queue_{};
  std::array<wits::board::Place, QueueMap::cells> places_{};
};

class TcodMap {
public:
  explicit TcodMap(const Scene& scene) : eye_{scene.actor}, walls_{scene} {
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        TCOD_map_set_properties(map_.get(), x, y, !scene.is_wall(x, y), !scene.is_wall(x, y));
      }
    }
  }

  void look() const {
    TCOD_map_compute_fov(map_.get(), eye_.x, eye_.y, 0, false, FOV_SYMMETRIC_SHADOWCAST);
  }
  [[nodiscard]] bool sees(Cell cell) const {
    return TCOD_map_is_in_fov(map_.get(), cell.x, cell.y);
  }
  [[nodiscard]] const QueueMap& walls() const { return walls_; }

private:
  Cell eye_;
  QueueMap walls_;
  std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> map_{TCOD_map_new(side, side), TCOD_map_delete};
};

/// libtcod's own maps let a step cut corners, so the rule is given as a function.
class TcodField {
public:
  TcodField() = default;
  TcodField(const TcodField&) = delete;
  TcodField& operator=(const TcodField&) = delete;
  ~TcodField() { TCOD_dijkstra_delete(field_); }

  void spread(const QueueMap& map) {
    map_ = &map;
    TCOD_dijkstra_compute(field_, map.scene().actor.x, map.scene().actor.y);
  }

  /// Negative where there is no walk.
  [[nodiscard]] float at(Cell cell) const {
    return TCOD_dijkstra_get_distance(field_, cell.x, cell.y);
  }

private:
  static float step_cost(int from_x, int from_y, int x, int y, void* self) {
    const QueueMap& map = *static_cast<TcodField*>(self)->map_;
    const auto is_open = [&](Cell cell) { return map.is_open(QueueMap::index(cell)); };
    return is_open({x, y}) && is_open({from_x, y}) && is_open({x, from_y}) ? 1 : 0;
  }

  const QueueMap* map_ = nullptr;
  TCOD_Dijkstra* field_ = TCOD_dijkstra_new_using_function(side, side, step_cost, this, 1);
};

} // namespace bench::board
