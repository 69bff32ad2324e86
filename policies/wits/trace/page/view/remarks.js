// What an option would do, in sentences: the trace's own, harm to allies, and the route.
import { listText, placeText } from "../model/figures.js";
import { harmedBy } from "../model/oddities.js";
import { unitName } from "../model/trace.js";
import { html } from "./dom.js";

const coverWords = ["no cover", "low cover", "full cover"];

/** @param {Decision} decision @param {Row} row */
function boardRemarks(decision, { place, route = [] }) {
  if (!place) return [];
  const reactions = route.flatMap(({ at, reactions: units = [] }) =>
    units.map((unit) => `${unitName(decision, unit)} at ${placeText(at)}`),
  );
  const watchers = (place.seen_by ?? []).map(
    (unit, index) => `${unitName(decision, unit)} (${coverWords[place.cover?.[index] ?? 0]})`,
  );
  const steps = `The route takes ${route.length} ${route.length === 1 ? "step" : "steps"}`;
  const drawn = reactions.length > 0 ? `an attack from ${listText(reactions)}` : "no attack";
  return [
    ...(route.length > 0 ? [`${steps}, and draws ${drawn}.`] : []),
    `There it is in sight of ${listText(watchers) || "no foe that it knows of"}.`,
  ];
}

/** @param {Decision} decision @param {Row} row */
export function remarksOf(decision, row) {
  const harmed = harmedBy(decision, row).map((unit) => unitName(decision, unit));
  const harm = `It would harm its ${harmed.length > 1 ? "allies" : "ally"} ${listText(harmed)}.`;
  const remarks = [
    ...(row.remarks ?? []),
    ...(harmed.length > 0 ? [harm] : []),
    ...boardRemarks(decision, row),
  ];
  const lines = remarks.map((remark) => html("li", {}, remark));
  return lines.length > 0 && html("ul", { id: "remarks" }, lines);
}
