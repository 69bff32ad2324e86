// An option's terms, line by line, beside the pick's.
import { linesOf } from "../model/comparison.js";
import { figure, signedFigure } from "../model/figures.js";
import { formulaOf } from "../model/formulas.js";
import { glossaryOf } from "../model/trace.js";
import { html, inputById, wrappable } from "./dom.js";

/** A table that is longer than this is of no use, and slow to draw. */
const mostLines = 400;

/** A weight as the Weights panel has it. A 1 that is no knob's is left out. @param {Term} term */
function weightText({ weight, knob, divisor, isChance }) {
  if (divisor !== undefined) return `${figure(weight * divisor)}/${figure(divisor)}`;
  if (isChance) return `${figure(100 * weight, 3)}% chance`;
  return knob === undefined && (weight === 1 || weight === 0) ? "" : figure(weight);
}

/** What a term gives. One of weight 0 that is no knob's only shows a value. @param {Term} [term] */
function givesText(term) {
  if (!term) return "–";
  return term.weight === 0 && !weightText(term) ? "" : figure(term.contribution);
}

/** @param {number} own @param {number} other */
function differenceCell(own, other) {
  const kind = own > other ? "gain" : own < other ? "loss" : "";
  return html("td", { class: `difference ${kind}` }, kind && signedFigure(own - other));
}

/**
 * @param {Decision} decision
 * @param {Row} row
 * @param {Row | undefined} pick To compare with.
 */
export function tableOf(decision, row, pick) {
  const all = linesOf(row.terms, pick?.terms);
  const lines = all.filter((line) => inputById("zeros").checked || !line.isIdle);
  const headings = ["Policy", "Raw", "Weight", "Gives", ...(pick ? ["The pick", "Gap"] : [])];
  const explained = new Set();

  const body = lines.slice(0, mostLines).flatMap(({ name, own, other, depth, adds, isIdle }) => {
    const term = /** @type {Term} */ (own ?? other);
    const entry = glossaryOf(decision)(name);
    const formula = formulaOf(term, entry?.formula);
    const meaning = !explained.has(name) && entry?.text;
    explained.add(name);
    const style = `padding-left:${Math.min(depth, 8) * 10}px`;
    const kinds = [depth === 0 && "top", isIdle && "idle", !own && "absent"].filter(Boolean);
    const line = html(
      "tr",
      { class: kinds.join(" ") },
      html("th", { scope: "row", style }, wrappable(name)),
      [figure(own?.raw), weightText(term), givesText(own)].map((text) => html("td", {}, text)),
      pick && html("td", {}, givesText(other)),
      pick &&
        (adds ? differenceCell(own?.contribution ?? 0, other?.contribution ?? 0) : html("td")),
    );
    const isOtherWeight = own && other && weightText(own) !== weightText(other);
    const notes = [
      meaning && html("span", {}, meaning),
      formula && html("code", {}, formula),
      term.isHeld &&
        html("div", {}, "As recorded: the trace does not say how it follows your change."),
      isOtherWeight && html("div", {}, `The pick's weight is ${weightText(other) || 1}.`),
    ];
    const note = html(
      "tr",
      { class: "note" },
      html("td", { colspan: headings.length, style }, notes),
    );
    return notes.some(Boolean) ? [line, note] : [line];
  });

  const total = html(
    "tr",
    { class: "top" },
    html("th", { scope: "row", colspan: 3 }, "Score"),
    html("td", {}, figure(row.score)),
    pick && html("td", {}, figure(pick.score)),
    pick && differenceCell(row.score ?? NaN, pick.score ?? NaN),
  );
  return html(
    "table",
    {},
    lines.length > mostLines &&
      html("caption", {}, `The first ${mostLines} of ${lines.length} lines`),
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        headings.map((text) => html("th", { scope: "col" }, text)),
      ),
    ),
    html("tbody", {}, body),
    row.score !== undefined && html("tfoot", {}, total),
  );
}
