// What stands still on the field: the map, obstacles and walls.
import { isPlace } from "./camera.js";
import { svg } from "./dom.js";

/** @param {TileMap} map @param {import("./camera.js").Camera} camera @param {boolean} isRuled */
function drawMap({ corner, rows }, camera, isRuled) {
  /** @param {string} name @param {RegExp} tiles */
  const layer = (name, tiles) => {
    const boxes = rows.flatMap((row, y) =>
      [...row.matchAll(tiles)].map(
        (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
      ),
    );
    return boxes.length > 0 && svg("path", { class: name, d: boxes.join("") });
  };
  const columns = rows[0]?.length ?? 0;
  const rules = [
    ...rows.map((_, y) => `M0 ${y}h${columns}`),
    ...Array.from({ length: columns }, (_, x) => `M${x} 0v${rows.length}`),
  ];
  return svg(
    "g",
    { transform: `translate(${camera.pixel(corner)}) scale(${camera.zoom})` },
    layer("ground", /\.+/g),
    isRuled && svg("path", { class: "grid", d: rules.join("") }),
    layer("water", /~+/g),
    layer("solid", /#+/g),
  );
}

/** @param {Decision} decision @param {TileMap | undefined} map @param {import("./camera.js").Camera} camera */
export function drawTerrain({ obstacles = [], bundles }, map, camera) {
  const discs = obstacles
    .filter(({ at, radius }) => isPlace(at) && radius >= 0 && radius < Infinity)
    .map(({ at, radius }) =>
      svg("circle", { class: "solid", ...camera.circle(at, radius * camera.zoom) }),
    );
  return [map && isPlace(map.corner) && drawMap(map, camera, !bundles), ...discs];
}

/** @param {Decision} decision @param {import("./camera.js").Camera} camera */
export const drawWalls = ({ walls = [] }, camera) =>
  walls
    .filter((ends) => ends.every(isPlace))
    .map((ends) => svg("polyline", { class: "wall", points: camera.path(ends) }));
