// Detour's answers, on level ground. A Vec2's x and y are Detour's x and z.
#pragma once

#include "engines/navmesh/bake.hpp"

#include <wits/tactician/geometry.hpp>

#include <DetourNavMeshQuery.h>

#include <array>
#include <memory>
#include <span>

namespace navmesh {

using wits::tactician::Vec2;

/// A walk from corner to corner.
struct Route {
  static constexpr std::size_t most_corners = 64;

  std::array<Vec2, most_corners> corners{};
  std::size_t count = 0; ///< 0 if there is no way.

  /// Infinite if there is no way.
  [[nodiscard]] float length() const;
  /// Where the walker is after so many metres, or at the end. There must be a way.
  [[nodiscard]] Vec2 after(float metres) const;
};

/// It does not allocate once it is made. Like a dtNavMeshQuery, it serves one thread.
class NavMesh {
public:
  NavMesh(std::span<const Box> level, float body_radius);

  [[nodiscard]] Route route(Vec2 from, Vec2 to);
  /// Whether the straight line stays on the mesh.
  [[nodiscard]] bool is_clear(Vec2 from, Vec2 to);
  /// The nearest point of the mesh, or the point itself if none is within about a metre. The mesh
  /// ends a body's radius short of each wall, so a unit that stands against one is off it.
  [[nodiscard]] Vec2 nearest(Vec2 point) const;

  int routes = 0; ///< How often each of the two has been asked.
  int rays = 0;

private:
  struct Place {
    dtPolyRef polygon = 0; ///< 0 if none is near enough.
    Vec2 point;
  };

  [[nodiscard]] Place search_around(Vec2 point, float extent) const;
  /// 0 for a point that is off the mesh.
  [[nodiscard]] dtPolyRef polygon_under(Vec2 point) const;

  std::unique_ptr<dtNavMesh> mesh_;
  dtNavMeshQuery query_;
  dtQueryFilter filter_;
};

} // namespace navmesh
