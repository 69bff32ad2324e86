// Units: on the field, or as cards where they have no positions.
import { bar, figure, html, show, svg, teamColour } from "./dom.js";

/** @param {Unit} unit */
const healthShare = (unit) =>
  Math.min(1, Math.max(0, (unit.health ?? 1) / (unit.max_health ?? unit.health ?? 1) || 0));

/** @param {Unit} unit */
export const hasFallen = (unit) => (unit.health ?? 1) <= 0;

/** @param {Unit} unit */
const healthText = (unit) =>
  [unit.health, unit.max_health].flatMap((value) => figure(value, 3) || []).join(" / ");

/** In pixels. @param {Unit} unit @param {number} pixel */
const radiusOf = (unit, pixel) => Math.max((unit.radius || 0.34) / pixel, 5);

/** @param {Unit} unit @param {boolean} isActor @param {number} pixel The length of one. */
export function drawUnit(unit, isActor, pixel) {
  if (!unit.at?.every(Number.isFinite)) return undefined;
  const r = radiusOf(unit, pixel);
  const transform = `translate(${unit.at[0]} ${unit.at[1]}) scale(${pixel})`;
  const kind = `unit ${isActor ? "actor" : ""} ${hasFallen(unit) ? "fallen" : ""}`;
  return svg(
    "g",
    { class: kind, transform, color: teamColour(unit.team) },
    svg("title", {}, `${unit.name} ${healthText(unit)}`),
    svg("circle", { class: "body", r }),
    svg("circle", {
      class: "health",
      r,
      pathLength: 1,
      "stroke-dasharray": `${healthShare(unit)} 1`,
    }),
  );
}

/** Names as many units as there is room for, in order. @param {Unit[]} units @param {number} pixel */
export function drawNames(units, pixel) {
  /** @type {{x: number, y: number, half: number}[]} In pixels. */
  const taken = [];
  return units.map((unit) => {
    if (!unit.at?.every(Number.isFinite)) return undefined;
    const [x, middle] = unit.at.map((along) => along / pixel);
    const half = 3.3 * unit.name.length;
    const y = [middle + radiusOf(unit, pixel) + 14, middle - radiusOf(unit, pixel) - 7].find((y) =>
      taken.every((old) => Math.abs(old.x - x) > old.half + half || Math.abs(old.y - y) > 12),
    );
    if (y === undefined) return undefined;
    taken.push({ x, y, half });
    const transform = `translate(${x * pixel} ${y * pixel}) scale(${pixel})`;
    return svg("text", { class: "name", transform }, unit.name);
  });
}

/** @param {Decision} decision */
export function showTeams(decision) {
  const units = decision.units ?? [];
  /** @param {Unit} unit */
  const card = (unit) => {
    const role = unit === units[decision.actor ?? -1] ? "actor" : "";
    const place = hasFallen(unit) ? "fallen" : unit.benched ? "benched" : "";
    return html(
      "div",
      { class: `card ${role} ${place}`, style: `--team:${teamColour(unit.team)}` },
      html("b", {}, unit.name),
      html("span", { class: "faint" }, `${place} ${healthText(unit)}`),
      bar(0, healthShare(unit), "var(--team)"),
    );
  };
  const teams = [...new Set(units.map((unit) => unit.team))].map((team) =>
    html("div", {}, units.filter((unit) => unit.team === team).map(card)),
  );
  show("field", html("div", { class: "teams" }, teams));
  show("legend");
}
