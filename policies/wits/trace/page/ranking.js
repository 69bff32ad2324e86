// The options, best first.
import { bar, figure, heat, html, scaleOf, show } from "./dom.js";
import { standing } from "./terms.js";

/** @param {Row} row */
export const badge = (row) =>
  row.picked
    ? html("span", { class: "badge picked" }, "picked")
    : row.eligible && html("span", { class: "badge eligible" }, "eligible");

/** @param {Row[]} rows @param {Row | undefined} selected @param {number} [threshold] */
export function listRows(rows, selected, threshold) {
  const { place } = scaleOf(rows);
  /** @type {HTMLElement[]} */
  const lines = rows.map((row, index) => {
    const share = place(standing(row));
    return html(
      "button",
      {
        class: `row ${row.veto ? "vetoed" : ""}`,
        "data-key": row.key,
        "aria-pressed": String(row.key === selected?.key),
      },
      html("span", { class: "rank" }, row.veto ? "×" : String(index + 1)),
      html("span", { class: "label", title: row.label }, html("span", {}, row.label), badge(row)),
      row.veto
        ? html("span", { class: "veto", title: row.veto }, row.veto)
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
  return lines;
}

/** @param {Analysis} analysis @param {Row | undefined} selected */
export function showRanking(analysis, selected) {
  show("options", listRows(analysis.rows, selected, analysis.threshold));
}
