// Why one option scored what it did, beside the pick.
import { bar, exactFigure, figure, html, show } from "./dom.js";
import { badge, listRows } from "./ranking.js";

/**
 * Each term that is switched on, outermost first. Its path is the same in any option that has it.
 * @param {Term[]} terms
 * @param {string[]} above
 * @returns {{term: Term, path: string, depth: number}[]}
 */
function flatten(terms, above = []) {
  return terms.flatMap((term) => {
    if (term.weight === 0 && term.knob !== undefined) return [];
    const names = [...above, term.name];
    const line = { term, path: JSON.stringify(names), depth: above.length };
    return [line, ...flatten(term.terms ?? [], names)];
  });
}

/** @param {Row} row @param {Row | undefined} pick */
function tableOf(row, pick) {
  const lines = flatten(row.terms ?? []);
  const other = row.picked ? undefined : pick;
  const picked = new Map(flatten(other?.terms ?? []).map(({ path, term }) => [path, term]));
  const sizes = lines.map(({ term }) => Math.abs(term.contribution)).filter(Number.isFinite);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);

  const body = lines.map(({ term, path, depth }) => {
    const end = 0.5 + Math.max(-0.5, Math.min(0.5, term.contribution / largest / 2 || 0));
    const isIdle = term.contribution === 0;
    return html(
      "tr",
      { class: `${depth === 0 ? "top" : ""} ${isIdle ? "idle" : ""}` },
      html(
        "th",
        { scope: "row", title: term.name, style: `padding-left:${depth * 12}px` },
        term.name,
      ),
      [term.raw, term.weight, term.contribution].map((value) => html("td", {}, figure(value))),
      html("td", {}, end < 0.5 ? bar(end, 0.5, "var(--loss)") : bar(0.5, end, "var(--gain)")),
      other && html("td", { class: "faint" }, figure(picked.get(path)?.contribution)),
    );
  });
  const headings = ["Policy", "Raw", "Weight", "Gives", "", ...(other ? ["In the pick"] : [])];
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  return html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body));
}

/** @param {Analysis} analysis @param {Row | undefined} row @param {Row | undefined} pick */
export function showBreakdown(analysis, row, pick) {
  if (!row) return show("breakdown", html("p", { class: "faint" }, "Nothing was on offer."));
  const isPlaced = row.at && (row.score !== undefined || row.position !== undefined);
  const beside = isPlaced ? analysis.beside(row) : [];
  const gap = row.picked ? undefined : (row.score ?? NaN) - (pick?.score ?? NaN);
  const notes = [
    isPlaced && `from (${row.at?.map((along) => figure(along)).join(", ")})`,
    gap && `${figure(Math.abs(gap))} ${gap < 0 ? "behind" : "ahead of"} the pick`,
  ];
  show(
    "breakdown",
    html(
      "div",
      { class: "verdict" },
      html("h3", {}, row.label, badge(row)),
      row.score !== undefined && html("output", { id: "score" }, exactFigure(row.score)),
      html("p", { class: "faint" }, notes.filter(Boolean).join(" · ")),
    ),
    row.veto && html("p", { class: "refusal" }, "Vetoed: ", html("b", {}, row.veto)),
    !!row.terms?.length && tableOf(row, pick),
    !row.terms?.length && !row.veto && html("h4", {}, "The trace keeps no terms for this option"),
    beside.length > 1 && [html("h4", {}, "From this position"), ...listRows(beside, row)],
  );
}
