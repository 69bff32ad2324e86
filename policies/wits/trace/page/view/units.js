// Units: on the field, or as cards where they have no positions.
import { figure } from "../model/figures.js";
import { actorOf } from "../model/trace.js";
import { colourOf } from "./colours.js";
import { bar, html, show, svg } from "./dom.js";
import { boxRound } from "./labels.js";

/** @param {Unit} unit */
const healthShare = (unit) =>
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
  const at = camera.pixel(unit.at);
  const r = discRadius(unit, camera);
  const health = hasFallen(unit) ? "" : healthFigure(unit.health);
  const size = Math.min(12, (2 * r - 3) / (0.68 * Math.max(2, health.length)));
  const isInside = size >= 7.5 && camera.holds(boxRound(at, r));
  const kinds = [isActor && "actor", hasFallen(unit) && "fallen", unit.stance].filter(Boolean);
  const disc = svg(
    "g",
    {
      class: `unit ${kinds.join(" ")}`,
      transform: `translate(${at})`,
      style: `color:${colourOf(unit)}`,
    },
    svg("title", {}, [unit.name, healthText(unit), unit.stance].filter(Boolean).join(", ")),
    svg("circle", { class: "body", r }),
    unit.health !== undefined &&
      svg("circle", {
        class: "health",
        r,
        pathLength: 1,
        "stroke-dasharray": `${healthShare(unit)} 1`,
      }),
    isInside && svg("text", { "font-size": size, y: 0.36 * size }, health),
  );
  const beside = isKey ? healthText(unit) : !isInside && health;
  const name = beside ? `${unit.name} · ${beside}` : unit.name;
  return { disc, named: isKey || !hasFallen(unit) ? [{ name, at, radius: r + 2, isKey }] : [] };
}

/** @param {Scene} scene */
export function showTeams({ decision, selected }) {
  const units = decision.units ?? [];
  /** @param {Unit} unit */
  const card = (unit) => {
    const role =
      unit === actorOf(decision) ? "actor" : unit === units[selected?.target ?? -1] ? "target" : "";
    const place = hasFallen(unit) ? "fallen" : unit.benched ? "benched" : "";
    return html(
      "div",
      { class: `card ${role} ${place}`, style: `--team:${colourOf(unit)}` },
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
