// Units that have no positions, as the cards of two parties.
import { actorOf } from "../model/trace.js";
import { colourOf } from "./colours.js";
import { bar, html, show } from "./dom.js";
import { hasFallen, healthShare, healthText } from "./units.js";

/** @param {Unit} unit @param {Unit[]} party @param {{actor: boolean, target: boolean}} roles */
function cardOf(unit, party, roles) {
  const rows = party.flatMap(({ row, benched }) => (benched ? [] : (row ?? [])));
  const isFront = rows.every((row) => row >= (unit.row ?? 0));
  const place = unit.benched ? "" : new Set(rows).size > 1 && (isFront ? "front row" : "back row");
  const tags = hasFallen(unit) ? [] : [place || [], unit.statuses ?? []].flat();
  const kinds = Object.entries({ ...roles, benched: unit.benched, fallen: hasFallen(unit) });
  return html(
    "div",
    {
      class: ["card", ...kinds.flatMap(([kind, holds]) => (holds ? kind : []))].join(" "),
      style: `--team:${colourOf(unit)}`,
    },
    html("b", {}, unit.name),
    html("span", {}, healthText(unit)),
    tags.length > 0 &&
      html(
        "div",
        {},
        tags.map((tag) => html("small", { class: "status" }, tag)),
      ),
    unit.health !== undefined && bar(0, healthShare(unit), colourOf(unit)),
  );
}

/** The actor's party comes first. @param {Scene} scene */
export function showParties({ decision, selected }) {
  const units = decision.units ?? [];
  const actor = actorOf(decision, selected);
  const targets = (selected?.touched ?? [selected?.target ?? -1]).map((unit) => units[unit]);
  const teams = new Set([...(actor ? [actor] : []), ...units].map((unit) => unit.team));
  const parties = [...teams].map((team) => {
    const party = units.filter((unit) => unit.team === team);
    const cards = party.map((unit) =>
      cardOf(unit, party, { actor: unit === actor, target: targets.includes(unit) }),
    );
    const title =
      team === actor?.team ? "Its party" : teams.size === 2 && actor ? "Its foes" : `Team ${team}`;
    return html("div", {}, html("h4", {}, title), cards);
  });
  show("field", html("div", { class: "teams" }, parties));
  show("legend");
}
