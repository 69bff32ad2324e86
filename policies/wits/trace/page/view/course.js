// What an option does on the field: its walk, its aim and the area that it covers.
import { actorOf } from "../model/trace.js";
import { cornersRound, isPlace } from "./camera.js";
import { svg } from "./dom.js";
import { discRadius } from "./units.js";

/** @typedef {{kind: string, points: Point[]}} Stroke */

/** The point that an option or a step aims at. @param {Decision} decision @param {TracedOption} row */
function aimOf(decision, row) {
  const target = decision.units?.[row.target ?? -1];
  return row.aim_at ?? (target === actorOf(decision, row) ? undefined : target?.at);
}

/** What the steps after the first add: their aims, and a comrade's walk. @param {Decision} decision @param {Row} row */
function strokesOfSteps(decision, row) {
  return (row.steps ?? []).slice(1).flatMap(({ at = row.at, actor = row.actor, ...step }) => [
    { kind: "walk", points: actor === row.actor ? [] : [decision.units?.[actor ?? -1]?.at, at] },
    { kind: "aim", points: [at, aimOf(decision, { ...step, actor })] },
  ]);
}

/** The lines of an option, in the game's coordinates. @param {Decision} decision @param {Row} row @returns {Stroke[]} */
export function strokesOf(decision, row) {
  const start = actorOf(decision, row)?.at;
  // A vetoed option with no position of its own was never taken anywhere.
  if (row.veto && row.position === undefined && !row.at_name) return [];
  const path = row.at_name ? [] : (row.path ?? [row.at]);
  const strokes = [
    { kind: "walk", points: [start, ...path] },
    { kind: "later", points: [path.at(-1), row.at] },
    { kind: "aim", points: row.at_name ? [start, row.at] : [row.at, aimOf(decision, row)] },
    { kind: "after", points: [row.at, row.ends_at] },
    ...strokesOfSteps(decision, row),
    ...(row.route ?? []).flatMap(({ at, reactions = [] }) =>
      reactions.map((unit) => ({ kind: "reaction", points: [decision.units?.[unit]?.at, at] })),
    ),
  ];
  return strokes
    .map(({ kind, points }) => ({ kind, points: points.filter(isPlace) }))
    .filter(({ points }) => points.some((point) => String(point) !== String(points[0])));
}

/** The outline of a blast, a cone or a line. @param {Area} area @param {Point} from @param {Point} to @returns {Point[]} */
function outlineOf({ radius, width = NaN, half_angle: spread, reach }, from, to) {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const length = reach ?? Math.hypot(to[0] - from[0], to[1] - from[1]);
  /** @param {Point} centre @param {number} size @param {number} angle From the heading. @returns {Point} */
  const toward = ([x, y], size, angle) => [
    x + size * Math.cos(heading + angle),
    y + size * Math.sin(heading + angle),
  ];
  /** @param {Point} centre @param {number} size @param {number} half */
  const arc = (centre, size, half) =>
    Array.from({ length: 49 }, (_, step) => toward(centre, size, half * (step / 24 - 1)));
  if (radius !== undefined) return arc(to, radius, Math.PI);
  if (spread !== undefined) return [from, ...arc(from, length, spread)];
  const end = toward(from, length, 0);
  const [left, right] = [-Math.PI / 2, Math.PI / 2];
  return [
    toward(from, width / 2, left),
    toward(end, width / 2, left),
    toward(end, width / 2, right),
    toward(from, width / 2, right),
  ];
}

/** The shapes that an action covers, each as its corners. @param {Decision} decision @param {Row} row @returns {Point[][]} */
export function areaOf(decision, row) {
  const { area, at } = row;
  const [aim, cell] = [aimOf(decision, row) ?? at, decision.bundles?.cell];
  if (!area || !at || !aim) return [];
  // An area round the actor goes where the actor does.
  const actor = actorOf(decision, row);
  const [x, y] = actor === decision.units?.[row.target ?? -1] ? (actor?.at ?? at) : at;
  const centres = area.cells && cornersRound([at[0] - x, at[1] - y], area.cells);
  const shapes = cell && centres?.map((centre) => cornersRound(centre, cell));
  return (shapes ?? [outlineOf(area, at, aim)]).filter((corners) => corners.every(isPlace));
}

/** @param {Decision} decision @param {Row} row @param {import("./camera.js").Camera} camera @param {number} radius Of a position's ring. */
export function drawCourse(decision, row, camera, radius) {
  const strokes = strokesOf(decision, row);
  const isShown = !row.veto || row.position !== undefined || row.at_name;
  const stops = [row.at, ...(row.steps ?? []).slice(1).map((step) => step.at)].filter(isPlace);
  const actor = actorOf(decision, row);
  /** Where the actor stays, the ring goes round it. @param {Point} at */
  const ringRadius = (at) =>
    actor?.at?.every((along, axis) => Math.abs(along - at[axis]) * camera.zoom < 1)
      ? Math.max(radius, discRadius(actor, camera) + 3.5)
      : radius;
  const [x, y] = isPlace(row.aim_at) ? camera.pixel(row.aim_at) : [];
  return svg(
    "g",
    { class: `course ${row.picked ? "picked" : "selected"}` },
    areaOf(decision, row).map((corners) =>
      svg("polygon", { class: "area", points: camera.path(corners) }),
    ),
    ["casing", ""].flatMap((layer) =>
      strokes.map(({ kind, points }) =>
        svg("polyline", {
          class: layer ? `${layer} under-${kind}` : kind,
          points: camera.path(points),
        }),
      ),
    ),
    (isShown ? stops : []).map((at) =>
      svg("circle", { class: "ring", ...camera.circle(at, ringRadius(at)) }),
    ),
    isPlace(row.ends_at) && svg("circle", { class: "end", ...camera.circle(row.ends_at, 4) }),
    x !== undefined && svg("path", { class: "cross", d: `M${x} ${y}m-7 0h14m-7 -7v14` }),
  );
}

/** A line from each foe that sees an option's place, by the cover against it. @param {Decision} decision @param {Row} row @param {import("./camera.js").Camera} camera */
export function drawSight({ units = [] }, { at, place }, camera) {
  const lines = (place?.seen_by ?? []).map((unit, index) => {
    const points = camera.path([units[unit]?.at, at].filter(isPlace));
    return svg("polyline", {
      class: `sight ${place?.cover?.[index] ? "covered" : "exposed"}`,
      points,
    });
  });
  return svg("g", {}, lines);
}
