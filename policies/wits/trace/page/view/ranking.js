// The options, best first, and what other weights would pick.
import { figure, placeText, positionText } from "../model/figures.js";
import { ranked, standing } from "../model/rows.js";
import { keyOfOption } from "../model/trace.js";
import { heat, scaleOf } from "./colours.js";
import { bar, byId, html, reveal, show, wrappable } from "./dom.js";

/** @param {Scene} scene @param {Row} row */
export function badge({ decision, forecast }, row) {
  const [foretold, another] = forecast?.verdict === "changes" ? forecast.rows : [];
  const [own] = decision.candidates ?? [];
  const kinds = {
    picked: row.picked,
    "would pick": !another && foretold?.key === row.key,
    overruled: own?.option !== undefined && keyOfOption(decision, own.option) === row.key,
    eligible: row.eligible,
  };
  const [words] = Object.entries(kinds).find(([, holds]) => holds) ?? [];
  return words && html("span", { class: `badge ${words.replace(" ", "-")}` }, words);
}

/** One stop for the Tab key: the arrow keys move within it. @param {Scene} scene @param {Row[]} rows @param {number} [threshold] */
export function listRows(scene, rows, threshold) {
  const { selected } = scene;
  const { place } = scaleOf(rows);
  const stop = rows.find((row) => row.key === selected?.key) ?? rows[0];
  const placeOf = new Map(rows.map(({ label, at }) => [label, String(at)]));
  const atSeveral = new Set(
    rows.flatMap(({ label, at }) => (placeOf.get(label) === String(at) ? [] : label)),
  );
  /** @type {HTMLElement[]} */
  const lines = rows.map((row, index) => {
    const share = place(standing(row));
    const unscored = row.isTried ? "tried, but not scored" : "would be offered";
    const note = row.veto ?? (row.score === undefined ? unscored : undefined);
    const where = atSeveral.has(row.label) && row.at && html("small", {}, ` ${placeText(row.at)}`);
    return html(
      "button",
      {
        class: `row ${note ? "vetoed" : ""}`,
        "data-key": row.key,
        "data-focus": row === stop && "row",
        "aria-pressed": String(row.key === selected?.key),
        tabindex: row === stop ? 0 : -1,
      },
      html("span", { class: "rank" }, row.veto ? "×" : note ? "?" : String(index + 1)),
      html("span", {}, html("span", { class: "label" }, row.label), where, badge(scene, row)),
      note
        ? html("span", { class: "veto" }, wrappable(note))
        : [
            bar(0, 0.04 + 0.96 * share, heat(share)),
            html("data", { value: row.score }, figure(row.score)),
          ],
    );
  });
  if (threshold !== undefined) {
    const above = rows.filter((row) => standing(row) >= threshold).length;
    lines.splice(above, 0, html("div", { class: "threshold" }, `threshold ${figure(threshold)}`));
  }
  return html("div", { class: "rows" }, lines);
}

/** @param {Forecast} forecast @param {Decision} decision */
function forecastText({ verdict, rows }, decision) {
  if (verdict === "same") return "With your weights it picks the same";
  const [first, ...more] = rows.filter((row) => !row.picked);
  if (!first && verdict !== "changes") return "With your weights it may change";
  return [
    `With your weights it ${verdict === "changes" ? "would" : "may"} pick `,
    html("b", { "data-key": first?.key }, first?.label ?? "nothing"),
    decision.bundles && first?.at && ` ${positionText(first)}`,
    more.length > 0 && ` or ${more.length} more`,
  ];
}

/** @param {Scene} scene */
export function showRanking(scene) {
  const { decision, analysis, forecast } = scene;
  const foretold = forecast?.verdict === "changes" ? forecast.rows.slice(0, 1) : [];
  const added = foretold.filter(({ key }) => !analysis.rows.some((row) => row.key === key));
  show("forecast", forecast && forecastText(forecast, decision));
  show(
    "options",
    forecast?.reason &&
      html("p", { id: "doubt" }, `The page cannot be sure, as ${forecast.reason}. Play to see.`),
    listRows(scene, ranked([...analysis.rows, ...added]), analysis.threshold),
  );
}

export const revealSelectedRow = () =>
  reveal(byId("options"), byId("options").querySelector("[aria-pressed=true]"));
