// The options, best first, and what other weights would pick.
import { figure, placeText } from "../model/figures.js";
import { forecastOf } from "../model/forecast.js";
import { isUnscored, standing } from "../model/rows.js";
import { heat, scaleOf } from "./colours.js";
import { bar, byId, html, reveal, show, wrappable } from "./dom.js";

/** @param {Row} row */
export const badge = (row) =>
  row.picked
    ? html("span", { class: "badge picked" }, "picked")
    : row.eligible && html("span", { class: "badge eligible" }, "eligible");

/** One stop for the Tab key: the arrow keys move within it. @param {Row[]} rows @param {Row | undefined} selected @param {number} [threshold] */
export function listRows(rows, selected, threshold) {
  const { place } = scaleOf(rows);
  const stop = rows.find((row) => row.key === selected?.key) ?? rows[0];
  const placeOf = new Map(rows.map(({ label, at }) => [label, String(at)]));
  const atSeveral = new Set(
    rows.flatMap(({ label, at }) => (placeOf.get(label) === String(at) ? [] : label)),
  );
  /** @type {HTMLElement[]} */
  const lines = rows.map((row, index) => {
    const share = place(standing(row));
    const note = isUnscored(row) ? "would be offered" : row.veto;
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
      html("span", {}, html("span", { class: "label" }, row.label), where, badge(row)),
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

/** @param {Scene} scene */
function forecastText({ decision, analysis, pick }) {
  const forecast = forecastOf(decision, analysis);
  const doubt = analysis.rows.some((row) => row.isDoubtful) && " (an estimate)";
  if (!forecast) return ["With your weights it picks the same", doubt];
  const labels = [...new Set(forecast.rows.map((row) => row.label))];
  const verb = forecast.isCertain ? "would pick" : "may pick";
  const named = forecast.isCertain ? labels : labels.filter((label) => label !== pick?.label);
  return [
    `With your weights it ${verb} `,
    html("b", {}, named[0] ?? labels[0] ?? "nothing"),
    named[0] === pick?.label && " from elsewhere",
    named.length > 1 && ` or ${named.length - 1} more`,
    doubt,
  ];
}

/** @param {Scene} scene */
export function showRanking(scene) {
  show("forecast", scene.changes.size > 0 && forecastText(scene));
  show("options", listRows(scene.analysis.rows, scene.selected, scene.analysis.threshold));
}

export const revealSelectedRow = () =>
  reveal(byId("options"), byId("options").querySelector("[aria-pressed=true]"));
