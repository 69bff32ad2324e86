// What stands still on the field: the map, obstacles, walls and goals.
import { cornersRound, isPlace } from "./camera.js";
import { svg } from "./dom.js";

const tileKinds = { ground: ".", water: "~", "low-cover": "=", smoke: ":", solid: "#" };

/** @param {Hexes} hexes @returns {Point[]} */
function hexCorners({ shift }) {
  const start = shift[0] === 0 ? 0 : Math.PI / 6;
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = start + (corner * Math.PI) / 3;
    return [Math.cos(angle) / Math.sqrt(3), Math.sin(angle) / Math.sqrt(3)];
  });
}

/** The outline of the tiles that have one of some letters. @param {string[]} rows @param {string} letters @param {Hexes} [hexes] */
function outlineOfTiles(rows, letters, hexes) {
  const corners = hexes && hexCorners(hexes);
  const pattern = new RegExp(`[${letters}]${hexes ? "" : "+"}`, "g");
  const shapes = rows.flatMap((row, y) =>
    [...row.matchAll(pattern)].map(({ index: x, 0: run }) => {
      if (!hexes || !corners) return `M${x} ${y}h${run.length}v1h-${run.length}z`;
      const { pitch, shift } = hexes;
      return `M${cornersRound([x * pitch[0] + (y % 2) * shift[0], y * pitch[1] + (x % 2) * shift[1]], corners).join("L")}z`;
    }),
  );
  return shapes.join("");
}

/** @param {TileMap} map @param {import("./camera.js").Camera} camera @param {boolean} isRuled */
function drawMap({ corner, rows, heights = [], hexes }, camera, isRuled) {
  /** @param {string} name @param {string} d */
  const layer = (name, d) => d && svg("path", { class: name, d });
  const [ground, ...features] = Object.entries(tileKinds).map(([name, letter]) =>
    layer(name, outlineOfTiles(rows, letter, hexes)),
  );
  const columns = rows[0]?.length ?? 0;
  const rules = [
    ...rows.map((_, y) => `M0 ${y}h${columns}`),
    ...Array.from({ length: columns }, (_, x) => `M${x} 0v${rows.length}`),
  ];
  return svg(
    "g",
    { transform: `translate(${camera.pixel(corner)}) scale(${camera.zoom})` },
    ground,
    // Each level is one more coat of the same tint.
    [1, 2, 3, 4].map((level) => layer("high", outlineOfTiles(heights, `${level}-9`, hexes))),
    isRuled && !hexes && layer("grid", rules.join("")),
    features,
  );
}

/** The far corner of a map. @param {TileMap} map @returns {Point} */
export function endOfMap({ corner: [x, y], rows, hexes }) {
  const [across, down] = hexes?.pitch ?? [1, 1];
  return [x + across * (rows[0]?.length ?? 0), y + down * rows.length];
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

/** What must show over the positions. @param {Decision} decision @param {TileMap | undefined} map @param {import("./camera.js").Camera} camera */
export function drawMarkings({ walls = [], goals = [] }, map, camera) {
  const edges = [...walls.map(([from, to]) => ({ kind: "wall", from, to })), ...(map?.edges ?? [])];
  /** @type {Point[]} */
  // prettier-ignore
  const diamond = [[0, -0.3], [0.3, 0], [0, 0.3], [-0.3, 0]];
  return [
    ...goals
      .filter(isPlace)
      .map((at) =>
        svg("polygon", { class: "goal", points: camera.path(cornersRound(at, diamond)) }),
      ),
    ...edges
      .filter(({ from, to }) => isPlace(from) && isPlace(to))
      .map(({ kind, from, to }) => {
        const style = kind === "wall" || kind === "door" ? kind : "fence";
        return svg("polyline", { class: style, points: camera.path([from, to]) });
      }),
  ];
}
