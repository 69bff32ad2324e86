#include "engines/navmesh/nav_mesh.hpp"

#include <stdexcept>

namespace navmesh {
namespace {

constexpr int most_polygons = 256; // In one route.
constexpr float tolerance = 1e-3F; // Metres by which a point on the mesh may miss it.
constexpr float search_extent = 1; // Metres. It must be more than a body's radius.

std::array<float, 3> on_floor(Vec2 point) { return {point.x, 0, point.y}; }

} // namespace

float Route::length() const {
  float metres = count == 0 ? wits::infinity : 0;
  for (std::size_t next = 1; next < count; ++next) {
    metres += wits::distance(corners[next - 1], corners[next]);
  }
  return metres;
}

Vec2 Route::after(float metres) const {
  for (std::size_t next = 1; next < count; ++next) {
    const float leg = wits::distance(corners[next - 1], corners[next]);
    if (metres < leg) {
      return corners[next - 1] + (corners[next] - corners[next - 1]) * (metres / leg);
    }
    metres -= leg;
  }
  return corners[count - 1];
}

NavMesh::NavMesh(std::span<const Box> level, float body_radius) : mesh_{bake(level, body_radius)} {
  if (dtStatusFailed(query_.init(mesh_.get(), 2048))) {
    throw std::runtime_error{"Detour could not make room for its searches"};
  }
}

Route NavMesh::route(Vec2 from, Vec2 to) {
  ++routes;
  const dtPolyRef first = polygon_under(from);
  const dtPolyRef last = polygon_under(to);
  std::array<dtPolyRef, most_polygons> polygons{};
  std::array<float, 3 * Route::most_corners> corners{};
  int polygon_count = 0;
  int corner_count = 0;
  // Any detail beside success means that Detour gave only the start of a route.
  if (first == 0 || last == 0 ||
      query_.findPath(first, last, on_floor(from).data(), on_floor(to).data(), &filter_,
                      polygons.data(), &polygon_count, most_polygons) != DT_SUCCESS ||
      query_.findStraightPath(on_floor(from).data(), on_floor(to).data(), polygons.data(),
                              polygon_count, corners.data(), nullptr, nullptr, &corner_count,
                              Route::most_corners) != DT_SUCCESS) {
    return {};
  }
  Route found{.count = static_cast<std::size_t>(corner_count)};
  for (std::size_t corner = 0; corner < found.count; ++corner) {
    found.corners[corner] = {corners[3 * corner], corners[3 * corner + 2]};
  }
  return found;
}

bool NavMesh::is_clear(Vec2 from, Vec2 to) {
  ++rays;
  dtRaycastHit hit{};
  // A ray may stop at the very edge of the mesh, if that is where it was aimed.
  return dtStatusSucceed(query_.raycast(polygon_under(from), on_floor(from).data(),
                                        on_floor(to).data(), &filter_, 0, &hit)) &&
         (hit.t > 1 || (1 - hit.t) * wits::distance(from, to) <= tolerance);
}

Vec2 NavMesh::nearest(Vec2 point) const { return search_around(point, search_extent).point; }

NavMesh::Place NavMesh::search_around(Vec2 point, float extent) const {
  const std::array extents{extent, 1.F, extent};
  dtPolyRef polygon = 0;
  std::array<float, 3> found{};
  query_.findNearestPoly(on_floor(point).data(), extents.data(), &filter_, &polygon, found.data());
  return {polygon, polygon == 0 ? point : Vec2{found[0], found[2]}};
}

dtPolyRef NavMesh::polygon_under(Vec2 point) const {
  const Place place = search_around(point, tolerance);
  return wits::within(point, place.point, tolerance) ? place.polygon : 0;
}

} // namespace navmesh
