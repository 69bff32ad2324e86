// The field from above, with each candidate position coloured by its score.
import { figure } from "../model/figures.js";
import { standing } from "../model/rows.js";
import { actorOf, decoded, trace } from "../model/trace.js";
import { boundsOf, Camera, cornersRound, isPlace } from "./camera.js";
import { heat, scaleOf } from "./colours.js";
import { areaOf, drawCourse, drawSight, strokesOf } from "./course.js";
import { byId, inputById, show, svg } from "./dom.js";
import { boxRound, drawLabels } from "./labels.js";
import { legendOf } from "./legend.js";
import { drawMarkings, drawTerrain, endOfMap } from "./terrain.js";
import { drawUnit } from "./units.js";

/** @typedef {Row & {at: Point}} Spot */

/** The positions on show. @param {Scene} scene */
export function spotsOf({ decision, analysis, selected }) {
  const only = inputById("only-selected").checked && decision.bundles ? selected : undefined;
  // An option that was refused before any position was tried is refused at them all.
  const spots = analysis
    .spots(only?.lead)
    .map((spot) => (only && only.lead === undefined ? { ...only, at: spot.at } : spot));
  return /** @type {Spot[]} */ (spots.filter((spot) => isPlace(spot.at)));
}

/** The pick, and the selected option if that is another. @param {Scene} scene */
const coursesOf = ({ pick, selected }) =>
  [pick, selected?.picked ? undefined : selected].flatMap((row) => row ?? []);

/** The units that those options concern. @param {Scene} scene */
function keyUnitsOf(scene) {
  const { decision } = scene;
  const concerned = coursesOf(scene).flatMap((row) => [
    actorOf(decision, row),
    ...(row.route ?? []).flatMap(({ reactions = [] }) =>
      reactions.map((unit) => decision.units?.[unit]),
    ),
    ...[row, ...(row.steps ?? [])].flatMap(({ actor, target }) =>
      [actor, target].map((unit) => decision.units?.[unit ?? -1]),
    ),
  ]);
  return new Set([actorOf(decision), ...concerned].flatMap((unit) => unit ?? []));
}

/** @param {Scene} scene @param {Spot[]} spots @param {TileMap | undefined} map */
function cameraFor(scene, spots, map) {
  const { decision } = scene;
  const isWhole = inputById("whole").checked;
  const units = isWhole ? (decision.units ?? []) : [...keyUnitsOf(scene)];
  const drawn = coursesOf(scene).flatMap((row) => [
    ...strokesOf(decision, row).flatMap((stroke) => stroke.points),
    ...areaOf(decision, row).flat(),
  ]);
  const tiles = spots.flatMap(({ at }) => cornersRound(at, decision.bundles?.cell ?? [[0, 0]]));
  const points = [...tiles, ...units.map(({ at }) => at), ...drawn];
  if (isWhole && map) points.push(map.corner, endOfMap(map));
  const places = points.filter(isPlace);
  const { width, height } = boundsOf(places);
  const span = Math.max(width, height);
  const margin = span / 20 + (decision.bundles ? 0.7 : Math.max(1.5, 4 - span / 2));
  return new Camera(places, isWhole && map ? (map.hexes ? 0.6 : 0.25) : margin, byId("field"));
}

/** In pixels. A bundle's dots nearly touch when they fill a disc evenly. @param {Decision} decision @param {Spot[]} spots @param {Camera} camera */
function spotRadius({ bundles }, spots, camera) {
  if (!bundles) return Math.min(Math.max(0.3 * camera.zoom, 4), 9);
  const { width, height } = boundsOf(bundles.cell ?? spots.map(({ at }) => at));
  const spacing = Math.max(width, height) / (bundles.cell ? 1.3 : Math.sqrt(spots.length));
  return Math.max(0.39 * spacing * camera.zoom || 6, 1.5);
}

/** @param {Decision} decision @param {Spot[]} spots @param {Camera} camera @param {number} radius */
function drawSpots({ bundles }, spots, camera, radius) {
  const { place } = scaleOf(spots);
  return spots.map((spot) => {
    const isScored = standing(spot) > -Infinity;
    const shape = bundles?.cell
      ? { points: camera.path(cornersRound(spot.at, bundles.cell, 0.92)) }
      : camera.circle(spot.at, isScored ? radius : Math.max(0.3 * radius, 1.5));
    return svg(bundles?.cell ? "polygon" : "circle", {
      ...shape,
      class: `spot ${isScored ? "" : "vetoed"} ${spot.eligible && bundles ? "eligible" : ""}`,
      fill: isScored && heat(place(standing(spot))),
      "data-key": spot.key,
      "data-position": spot.position,
      "data-tip": `${spot.label}: ${spot.veto ?? figure(spot.score)}`,
    });
  });
}

/** @param {Scene} scene @param {Spot[]} spots @param {TileMap | undefined} map */
function drawField(scene, spots, map) {
  const { decision } = scene;
  const camera = cameraFor(scene, spots, map);
  const radius = spotRadius(decision, spots, camera);
  const [courses, keyUnits] = [coursesOf(scene), keyUnitsOf(scene)];
  const units = (decision.units ?? []).flatMap((unit) => {
    const role = { isActor: unit === actorOf(decision, scene.selected), isKey: keyUnits.has(unit) };
    return isPlace(unit.at) ? drawUnit({ ...unit, at: unit.at }, role, camera) : [];
  });
  const targets = spots.flatMap(({ at, at_name: name }) => {
    const isKey = courses.some((row) => String(row.at) === String(at));
    return name ? { name, at: camera.pixel(at), radius: radius + 3, isKey } : [];
  });
  const named = [...units.flatMap((unit) => unit.named), ...targets];
  const lines = courses.flatMap((row) =>
    strokesOf(decision, row).map(({ points }) => points.map((point) => camera.pixel(point))),
  );
  // A few positions stay in sight. Bundles cover the ground, so names must lie over them.
  const boxes =
    decision.bundles || spots.length > 50
      ? []
      : spots.map(({ at }) => boxRound(camera.pixel(at), radius));
  return svg(
    "svg",
    { "aria-hidden": true },
    drawTerrain(decision, map, camera),
    drawSpots(decision, spots, camera, radius),
    drawMarkings(decision, map, camera),
    scene.selected && drawSight(decision, scene.selected, camera),
    courses.map((row) => drawCourse(decision, row, camera, Math.min(1.3 * radius, 14))),
    units.map((unit) => unit.disc),
    drawLabels(
      named.sort((a, b) => Number(b.isKey) - Number(a.isKey)),
      { lines, boxes },
      camera,
    ),
  );
}

/** @param {Scene} scene @param {Spot[]} spots */
export function showField(scene, spots) {
  const map = decoded(trace.maps?.[scene.decision.map ?? -1]);
  const height = byId("field").clientHeight;
  const picture = drawField(scene, spots, map);
  show("legend", legendOf(picture, scaleOf(spots)));
  // A legend of more or fewer lines has left the picture another height.
  show("field", height === byId("field").clientHeight ? picture : drawField(scene, spots, map));
}

/** One tooltip serves all positions, as hundreds of `<title>` elements are slow. @param {MouseEvent} event */
export function showTip({ target }) {
  byId("field").title = /** @type {Element} */ (target).getAttribute("data-tip") ?? "";
}

/** The nearest position that lies mostly in a direction. @param {Spot[]} spots @param {Point} from @param {Point} direction */
export function spotToward(spots, from, [dx, dy]) {
  const reached = spots.flatMap((spot) => {
    const [x, y] = [spot.at[0] - from[0], spot.at[1] - from[1]];
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    return along > 0.01 * across ? { spot, cost: along + 2 * across } : [];
  });
  return reached.sort((a, b) => a.cost - b.cost)[0]?.spot;
}
