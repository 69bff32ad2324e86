#include "games/skirmish/walks.hpp"

#include <algorithm>

namespace skirmish {
namespace {

using wits::board::Cell;

constexpr int longest_side = 128;

int first_tile(float middle, int tiles) {
  return std::clamp(tile_of(middle) - longest_side / 2, 0, std::max(tiles - longest_side, 0));
}

void require(const wits::Status& status) {
  if (!status) {
    throw std::runtime_error{status.error().message};
  }
}

} // namespace

Walks::Walks(const common::TileMap& map, Vec2 middle)
    : corner_{first_tile(middle.x, map.width), first_tile(middle.y, map.height)},
      board_{board_of<Board>(map, corner_, std::min(map.width, longest_side),
                             std::min(map.height, longest_side))} {}

Cell Walks::cell_of(Vec2 point) const {
  return {tile_of(point.x) - corner_.x, tile_of(point.y) - corner_.y};
}
Vec2 Walks::point_of(Cell cell) const { return centre_of(corner_.x + cell.x, corner_.y + cell.y); }

wits::board::Reach<Walks::Board> Walks::reach_from(Vec2 start, float farthest) {
  scratch_.resize(std::max(scratch_.size(), wits::board::reach_size(board_, farthest)));
  wits::Scratch scratch{scratch_};
  const auto reach = wits::board::reach(board_, {cell_of(start)}, farthest, {}, scratch);
  require(reach);
  return *reach;
}

void Walks::update(Vec2 actor, float farthest, std::span<const Vec2> foes) {
  std::vector<Cell> goals(foes.size());
  std::transform(foes.begin(), foes.end(), goals.begin(), [&](Vec2 foe) { return cell_of(foe); });
  require(to_foes_.update(board_, goals));
  from_actor_.assign(board_.cells(), wits::infinity);
  const float to_own_tile = distance(actor, point_of(cell_of(actor)));
  for (const auto& [cell, walk] : reach_from(actor, farthest)) {
    from_actor_[board_.index(cell)] = to_own_tile + walk;
  }
}

float Walks::walk_to(Vec2 point, const auto& walk_of_cell) const {
  float shortest = wits::infinity;
  const auto go_by = [&](Cell cell, float /*step*/) {
    shortest = wits::smaller(shortest, walk_of_cell(cell) + distance(point, point_of(cell)));
  };
  if (const Cell cell = cell_of(point); board_.contains(cell)) {
    go_by(cell, 0);
    board_.for_each_step({cell}, go_by);
  }
  return shortest;
}

float Walks::from_actor(Vec2 point) const {
  return walk_to(point, [&](Cell cell) { return from_actor_[board_.index(cell)]; });
}

float Walks::to_foes(Vec2 point) const {
  return walk_to(point, [&](Cell cell) { return to_foes_.at(cell); });
}

std::vector<Vec2> Walks::around(Vec2 start, float farthest) {
  std::vector<Vec2> centres;
  for (const wits::board::Place& place : reach_from(start, farthest)) {
    centres.push_back(point_of(place.cell));
  }
  return centres;
}

} // namespace skirmish
