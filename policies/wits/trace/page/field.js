// The field from above, with each candidate position coloured by its score.
import { byId, figure, heat, html, scaleOf, show, svg } from "./dom.js";
import { standing } from "./terms.js";
import { drawNames, drawUnit, hasFallen } from "./units.js";

/** @param {Point[]} points */
function boundsOf(points) {
  const finite = points.filter((point) => point.every(Number.isFinite));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const along = finite.map((point) => point[axis]).sort((a, b) => a - b);
    return [along[0] ?? 0, along.at(-1) ?? 0];
  });
  return { left, top, width: right - left, height: bottom - top };
}

/** @param {{corner: Point, rows: string[]}} map */
function drawMap({ corner, rows }) {
  /** @param {string} name @param {RegExp} tiles */
  const layer = (name, tiles) => {
    const boxes = rows.flatMap((row, y) =>
      [...row.matchAll(tiles)].map(
        (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
      ),
    );
    return svg("path", { class: name, d: boxes.join("") });
  };
  const transform = `translate(${corner[0]} ${corner[1]})`;
  return svg(
    "g",
    { transform },
    layer("ground", /\.+/g),
    layer("water", /~+/g),
    layer("wall", /#+/g),
  );
}

/** @param {Decision} decision @param {Row} row @param {number} radius @param {string} name */
function drawCourse(decision, row, radius, name) {
  const start = decision.units?.[decision.actor ?? -1]?.at;
  const aim = row.target === decision.actor ? undefined : decision.units?.[row.target ?? -1]?.at;
  if (!row.at || (row.veto && row.position === undefined)) return undefined;
  const path = row.path ?? [row.at];
  return svg(
    "g",
    { class: name },
    start && svg("polyline", { points: [start, ...path].join(" ") }),
    svg("polyline", { class: "later", points: [path.at(-1), row.at].join(" ") }),
    aim && svg("polyline", { class: "aim", points: [row.at, aim].join(" ") }),
    svg("circle", { cx: row.at[0], cy: row.at[1], r: radius }),
  );
}

/**
 * @param {Decision} decision
 * @param {{corner: Point, rows: string[]} | undefined} map
 * @param {Row[]} candidates
 * @param {{pick?: Row, selected?: Row, isWhole: boolean}} view
 */
export function showField(decision, map, candidates, { pick, selected, isWhole }) {
  const units = decision.units ?? [];
  const spots = candidates.filter((spot) => spot.at?.every(Number.isFinite));
  const points = spots.map((spot) => /** @type {Point} */ (spot.at));
  const reach = boundsOf(points);
  const near = [decision.actor, pick?.target, selected?.target].flatMap(
    (unit) => units[unit ?? -1] ?? [],
  );
  points.push(...(isWhole ? units : near).flatMap((unit) => (unit.at ? [unit.at] : [])));
  if (isWhole && map) {
    const [x, y] = map.corner;
    points.push([x, y], [x + (map.rows[0]?.length ?? 0), y + map.rows.length]);
  }
  const { left, top, width, height } = boundsOf(points);
  const margin =
    isWhole && map ? 0.25 : Math.max(width, height) / 10 + (decision.bundles ? 0.6 : 3);
  const box = [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
  const pixel = Math.max(box[2] / byId("field").clientWidth, box[3] / byId("field").clientHeight);

  // Dots nearly touch when they fill a disc evenly.
  const spacing = Math.max(reach.width, reach.height) / Math.sqrt(spots.length);
  const radius = Math.max(decision.bundles ? spacing * 0.39 : 0.46, 1.5 * pixel);
  const { lowest, highest, place } = scaleOf(spots);
  const dots = spots.map((spot) => {
    const isScored = standing(spot) > -Infinity;
    return svg(
      "circle",
      {
        class: `spot ${isScored ? "" : "vetoed"} ${spot.eligible && decision.bundles ? "eligible" : ""}`,
        cx: spot.at?.[0],
        cy: spot.at?.[1],
        r: radius,
        fill: isScored && heat(place(standing(spot))),
        "data-key": spot.key,
        "data-position": spot.position,
      },
      svg("title", {}, `${spot.label}: ${spot.veto ?? figure(spot.score)}`),
    );
  });

  const picture = svg(
    "svg",
    { viewBox: box.join(" "), role: "img", "aria-label": "The field", style: `--dot:${radius}px` },
    map && drawMap(map),
    (decision.obstacles ?? []).map(({ at, radius: r }) =>
      svg("circle", { class: "obstacle", cx: at[0], cy: at[1], r }),
    ),
    dots,
    pick && drawCourse(decision, pick, radius * 1.3, "course picked"),
    selected && !selected.picked && drawCourse(decision, selected, radius * 1.3, "course selected"),
    units.map((unit, index) => drawUnit(unit, index === decision.actor, pixel)),
    drawNames([...new Set([...near, ...units.filter((unit) => !hasFallen(unit))])], pixel),
  );
  show("field", picture);

  const ramp = `background:linear-gradient(90deg,${[0, 0.25, 0.5, 0.75, 1].map(heat)})`;
  /** @param {string} name */
  const key = (name) => html("span", { class: `key ${name}` }, name);
  show(
    "legend",
    lowest <= highest && [figure(lowest), html("i", { style: ramp }), figure(highest)],
    decision.bundles && [key("eligible"), key("vetoed")],
    [key("picked"), key("selected")],
  );
}
