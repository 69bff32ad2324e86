#include "engines/navmesh/bake.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

namespace navmesh {
namespace {

constexpr float voxel = 0.1F;
constexpr int body_height = 18; // In voxels, as is the next.
constexpr int highest_step = 3;
constexpr float steepest_degrees = 45;

void demand(bool succeeded, const std::string& stage) {
  if (!succeeded) {
    throw std::runtime_error{"Recast could not make the " + stage};
  }
}

/// Recast's structures come from functions of its own, and go back to others.
template <class Value>
auto owned(Value* value, void (*release)(Value*)) {
  demand(value != nullptr, "room that it needs");
  return std::unique_ptr<Value, decltype(release)>{value, release};
}

struct Triangles {
  std::vector<float> vertices; ///< Three numbers each.
  std::vector<int> corners;    ///< Three vertices each.

  [[nodiscard]] int vertex_count() const { return static_cast<int>(vertices.size() / 3); }
  [[nodiscard]] int count() const { return static_cast<int>(corners.size() / 3); }

  void add(const Box& box) {
    // The top and the four sides. Bit n of a corner's number says that it is high along axis n.
    for (const auto& [a, b, c, d] :
         {std::array{2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
      for (const int corner : {a, b, c, a, c, d}) {
        corners.push_back(vertex_count() + corner);
      }
    }
    for (unsigned corner = 0; corner < 8; ++corner) {
      for (unsigned axis = 0; axis < 3; ++axis) {
        vertices.push_back((corner >> axis & 1U) != 0 ? box.high[axis] : box.low[axis]);
      }
    }
  }
};

auto open_ground(rcContext& context, const Triangles& level, float body_radius) {
  Box bounds{};
  int width = 0;
  int depth = 0;
  rcCalcBounds(level.vertices.data(), level.vertex_count(), bounds.low.data(), bounds.high.data());
  rcCalcGridSize(bounds.low.data(), bounds.high.data(), voxel, &width, &depth);

  std::vector<unsigned char> areas(level.corners.size() / 3);
  rcMarkWalkableTriangles(&context, steepest_degrees, level.vertices.data(), level.vertex_count(),
                          level.corners.data(), level.count(), areas.data());
  const auto solid = owned(rcAllocHeightfield(), rcFreeHeightField);
  demand(rcCreateHeightfield(&context, *solid, width, depth, bounds.low.data(), bounds.high.data(),
                             voxel, voxel) &&
             rcRasterizeTriangles(&context, level.vertices.data(), level.vertex_count(),
                                  level.corners.data(), areas.data(), level.count(), *solid),
         "voxels");

  auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  demand(rcBuildCompactHeightfield(&context, body_height, highest_step, *solid, *open) &&
             rcErodeWalkableArea(&context, static_cast<int>(std::ceil(body_radius / voxel)), *open),
         "open ground");
  return open;
}

} // namespace

std::unique_ptr<dtNavMesh> bake(std::span<const Box> level, float body_radius) {
  demand(!level.empty(), "mesh of an empty level");
  Triangles triangles;
  for (const Box& box : level) {
    triangles.add(box);
  }
  rcContext context{false};
  const auto open = open_ground(context, triangles, body_radius);

  constexpr float outline_error = 1; // In voxels.
  const auto outlines = owned(rcAllocContourSet(), rcFreeContourSet);
  const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
  demand(rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 64, 400) &&
             rcBuildContours(&context, *open, outline_error, 0, *outlines) &&
             outlines->nconts > 0 &&
             rcBuildPolyMesh(&context, *outlines, DT_VERTS_PER_POLYGON, *polygons),
         "polygons");
  std::fill_n(polygons->flags, polygons->npolys, 1); // Detour walks only where a flag is set.

  dtNavMeshCreateParams tile{};
  tile.verts = polygons->verts;
  tile.vertCount = polygons->nverts;
  tile.polys = polygons->polys;
  tile.polyFlags = polygons->flags;
  tile.polyAreas = polygons->areas;
  tile.polyCount = polygons->npolys;
  tile.nvp = polygons->nvp;
  rcVcopy(tile.bmin, polygons->bmin);
  rcVcopy(tile.bmax, polygons->bmax);
  tile.cs = voxel;
  tile.ch = voxel;
  tile.walkableClimb = highest_step * voxel;
  tile.buildBvTree = true;

  unsigned char* data = nullptr;
  int size = 0;
  auto mesh = std::make_unique<dtNavMesh>();
  demand(dtCreateNavMeshData(&tile, &data, &size) &&
             dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)),
         "mesh");
  return mesh;
}

} // namespace navmesh
