// From a level's geometry to a navigation mesh, with Recast. Nothing here knows wits.
#pragma once

#include <DetourNavMesh.h>

#include <array>
#include <memory>
#include <span>

namespace navmesh {

/// A solid block between two corners, in metres. As in Recast, y is up.
struct Box {
  std::array<float, 3> low;
  std::array<float, 3> high;
};

/// Where a body of this radius can stand. Throws std::runtime_error if that is nowhere.
std::unique_ptr<dtNavMesh> bake(std::span<const Box> level, float body_radius);

} // namespace navmesh
