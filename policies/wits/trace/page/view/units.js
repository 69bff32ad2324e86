// Units on the field.
import { figure } from "../model/figures.js";
import { colourOf } from "./colours.js";
import { svg } from "./dom.js";
import { boxRound } from "./labels.js";

/** @param {Unit} unit */
export const healthShare = (unit) =>
  Math.min(1, Math.max(0, (unit.health ?? 1) / (unit.max_health ?? unit.health ?? 1) || 0));

/** @param {Unit} unit */
export const hasFallen = (unit) => (unit.health ?? 1) <= 0;

/** Large amounts are rounded up, so that no living unit shows 0. @param {number | undefined} amount */
const healthFigure = (amount) =>
  amount !== undefined && amount >= 10 ? figure(Math.ceil(amount), 7) : figure(amount, 2);

/** @param {Unit} unit */
export const healthText = (unit) =>
  [unit.health, unit.max_health].flatMap((amount) => healthFigure(amount) || []).join("/");

/** In pixels. @param {Unit} unit @param {import("./camera.js").Camera} camera */
export const discRadius = (unit, camera) =>
  Math.min(Math.max((unit.radius || 0.42) * camera.zoom, 5) || 5, camera.width);

/**
 * A unit's disc, which holds its health where there is room, and the name that goes beside it.
 * @param {Unit & {at: Point}} unit
 * @param {{isActor: boolean, isKey: boolean}} role
 * @param {import("./camera.js").Camera} camera
 */
export function drawUnit(unit, { isActor, isKey }, camera) {
  const { size: side } = unit;
  // A body of an even side stands on the cell above and left of its middle, or on that middle.
  const [x, y] = unit.at.map((along) =>
    side ? Math.ceil(along - side / 2 + 0.499) + (side - 1) / 2 : along,
  );
  const at = camera.pixel([x, y]);
  const r = discRadius(unit, camera);
  const health = hasFallen(unit) ? "" : healthFigure(unit.health);
  const size = Math.min(12, (2 * r - 3) / (0.68 * Math.max(2, health.length)));
  const isInside = size >= 7.5 && camera.holds(boxRound(at, r));
  const kinds = [isActor && "actor", hasFallen(unit) && "fallen", unit.stance].filter(Boolean);
  const [tag, shape] = side
    ? ["rect", { x: 2 - r, y: 2 - r, width: 2 * r - 4, height: 2 * r - 4, rx: 4 }]
    : ["circle", { r }];
  const disc = svg(
    "g",
    {
      class: `unit ${kinds.join(" ")}`,
      transform: `translate(${at})`,
      style: `color:${colourOf(unit)}`,
    },
    svg(
      "title",
      {},
      [unit.name, healthText(unit), unit.stance, ...(unit.statuses ?? [])]
        .filter(Boolean)
        .join(", "),
    ),
    svg(tag, { class: "body", ...shape }),
    unit.health !== undefined &&
      svg(tag, {
        class: "health",
        ...shape,
        pathLength: 1,
        "stroke-dasharray": `${healthShare(unit)} 1`,
      }),
    isInside && svg("text", { "font-size": size, y: 0.36 * size }, health),
  );
  const beside = isKey ? healthText(unit) : !isInside && health;
  const name = beside ? `${unit.name} · ${beside}` : unit.name;
  return { disc, named: isKey || !hasFallen(unit) ? [{ name, at, radius: r + 2, isKey }] : [] };
}
