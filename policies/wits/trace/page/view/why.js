// Why the selected option scored what it did, or was refused.
import { exactFigure, figure, placeText, positionText } from "../model/figures.js";
import { partsOf } from "../model/formulas.js";
import { standing } from "../model/rows.js";
import { passes } from "../model/tests.js";
import { glossaryOf } from "../model/trace.js";
import { candidatesOf } from "./candidates.js";
import { html, show } from "./dom.js";
import { badge, listRows } from "./ranking.js";
import { remarksOf } from "./remarks.js";
import { sentenceOf } from "./sentence.js";
import { tableOf } from "./table.js";

/** @type {Record<string, string>} */
const comparisonWords = { "<": "below", "<=": "at most", ">": "above", ">=": "at least" };

/** @param {Test} test */
function testText(test) {
  const [left, right] = [test.left, test.right].map((term) => {
    const parts = partsOf(term);
    return `${term.name} ${figure(term.contribution)}${term.terms?.length ? ` (${parts})` : ""}`;
  });
  return `${left} is ${passes(test) ? "" : "not "}${comparisonWords[test.is]} ${right}`;
}

/** @param {Decision} decision @param {Test} test @param {string} [option] Whose it is. */
function testLine(decision, test, option) {
  return html(
    "li",
    { class: passes(test) ? "passed" : "failed", title: glossaryOf(decision)(test.name)?.text },
    html("b", {}, option ?? test.name),
    `: ${testText(test)}`,
  );
}

/** The other options' tests, each once. @param {Scene} scene @param {Row} row */
function otherTests({ decision, analysis }, row) {
  const seen = new Set(row.tests?.map(testText));
  return analysis.rows.flatMap(({ label, tests = [] }) =>
    tests.flatMap((test) => {
      const isNew = !seen.has(testText(test));
      seen.add(testText(test));
      return isNew ? testLine(decision, test, label) : [];
    }),
  );
}

/** @param {Decision} decision @param {Step[]} steps */
function stepsOf({ budget }, steps) {
  const lines = steps.map(({ label, at, cost, score }, place) => {
    const notes = [
      at && `at ${placeText(at)}`,
      cost !== undefined && `costs ${figure(cost)}`,
      score !== undefined && `gains ${figure(score)}`,
      place > 0 && "only planned",
    ];
    return html(
      "li",
      {},
      label,
      html("span", { class: "faint" }, ` ${notes.filter(Boolean).join(", ")}`),
    );
  });
  return [
    html(
      "h4",
      {},
      budget === undefined ? "Steps" : `Steps, of a turn with ${figure(budget)} points`,
    ),
    html("ol", { class: "steps" }, lines),
  ];
}

/** @param {number} score */
const scoreText = (score) =>
  Math.abs(score) < 1e38 || Number.isNaN(score) ? exactFigure(score) : figure(score);

/** @param {Row} row */
const placesText = ({ aim_at, ends_at, ...row }) =>
  [
    positionText({ ...row, aim_at }),
    aim_at && `aimed at ${placeText(aim_at)}`,
    ends_at && `then to ${placeText(ends_at)}`,
  ]
    .filter(Boolean)
    .join(", ");

/** @param {Scene} scene @param {import("./sentence.js").SetKnob} setKnob */
export function showWhy(scene, setKnob) {
  const { decision, analysis, selected: row, pick } = scene;
  if (!row) return show("why", html("p", { class: "faint" }, "Nothing was on offer."));
  const isPlaced =
    row.at && (row.score !== undefined || row.position !== undefined || !!row.at_name);
  const beside = isPlaced ? analysis.beside(row) : [];
  const isCompared = !row.picked && standing(row) > -Infinity && !!pick?.terms?.length;
  const own = (row.tests ?? []).map((test) => testLine(decision, test));
  const others = otherTests(scene, row);
  show(
    "why",
    html(
      "div",
      { class: "verdict" },
      html("h3", {}, row.label, badge(scene, row), isPlaced && html("small", {}, placesText(row))),
      row.score !== undefined && html("output", { id: "score" }, scoreText(row.score)),
    ),
    html("p", { id: "sentence", class: row.veto && "refusal" }, sentenceOf(scene, row, setKnob)),
    remarksOf(decision, row),
    candidatesOf(scene),
    own.length > 0 && html("ul", { id: "tests", class: "tests" }, own),
    !!row.steps?.length && stepsOf(decision, row.steps),
    !!row.terms?.length && tableOf(decision, row, isCompared ? pick : undefined),
    !row.terms?.length &&
      !row.steps &&
      row.score !== undefined &&
      !row.veto &&
      html("h4", {}, "The trace keeps no terms for this option"),
    others.length > 0 && [
      html("h4", {}, "Tests of other options"),
      html("ul", { class: "tests" }, others),
    ],
    beside.length > 1 && [html("h4", {}, "From this position"), listRows(scene, beside)],
  );
}
