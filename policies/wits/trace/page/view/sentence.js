// In words: what decided between the pick and another option, and what would flip it.
import { rescored } from "../model/analysis.js";
import { causeOf } from "../model/comparison.js";
import { exactFigure, figure, signedFigure } from "../model/figures.js";
import { smallestChange } from "../model/flip.js";
import { partsOf } from "../model/formulas.js";
import { isClearlyAbove, isUnscored, standing } from "../model/rows.js";
import { passes } from "../model/tests.js";
import { glossaryOf } from "../model/trace.js";
import { button, html } from "./dom.js";

/** @typedef {import("./dom.js").Child[]} Words */
/** @typedef {(knob: number, value: number) => void} SetKnob */

/** @param {string} text */
const strong = (text) => html("b", {}, text);

/** @param {Term} term @param {Term} [rival] */
function amount(term, rival) {
  const parts = partsOf(term, rival);
  return figure(term.contribution) + (parts ? ` (${parts})` : "");
}

/** @param {Row} winner @param {Row} loser @returns {Words} */
function causeWords(winner, loser) {
  if (!winner.terms?.length || !loser.terms?.length) return [];
  const { terms, helps = [], against = [] } = causeOf(winner.terms, loser.terms);
  if (terms && terms.own.name === terms.other.name) {
    const { own, other } = terms;
    return [" on ", strong(own.name), `: ${amount(own, other)} against ${amount(other, own)}`];
  }
  if (terms) {
    const { own, other } = terms;
    return [": ", strong(own.name), ` gives ${amount(own)}, and ${other.name} ${amount(other)}`];
  }
  /** @param {{name: string, part?: string, points: number}} policy */
  const words = ({ name, part, points }) => [
    strong(name),
    `${part ? ` ${part}` : ""} (${signedFigure(points)})`,
  ];
  return [
    ...helps.flatMap((policy, place) => [place ? " and " : ", mostly through ", ...words(policy)]),
    ...against.flatMap((policy) => [", in spite of ", ...words(policy)]),
  ];
}

/** @param {Scene} scene @param {(changes: Changes) => boolean} goal @param {string} result @param {SetKnob} setKnob @returns {Words} */
function flipWords({ decision, changes }, goal, result, setKnob) {
  const change = smallestChange(decision, changes, goal);
  if (!change) return [` No one weight that the page can follow would ${result}.`];
  const { name, tunable } = decision.knobs?.[change.knob] ?? { name: "" };
  const values = ` at ${exactFigure(change.to)}, not ${exactFigure(change.from)}`.replaceAll(
    " -",
    " −",
  );
  return [
    " ",
    strong(name),
    `${values}${tunable ? "" : " as fixed in the code"}, would ${result}. `,
    button({ id: "try", class: "plain" }, () => setKnob(change.knob, change.to), "Try it"),
  ];
}

/** @param {Scene} scene @param {Row} pick @param {Row} rival @param {SetKnob} setKnob @returns {Words} */
function contestWords(scene, pick, rival, setKnob) {
  const { decision } = scene;
  const [winner, loser] = isClearlyAbove(standing(rival), standing(pick))
    ? [rival, pick]
    : [pick, rival];
  const gap = standing(winner) - standing(loser);
  /** @param {Row} row */
  const called = (row) => {
    if (row.picked) return row === winner ? "The pick" : "the pick";
    return row.label === pick.label
      ? `${row === winner ? "The" : "the"} same from another position`
      : row.label;
  };
  /** @param {Changes} changes */
  const flips = (changes) => {
    const [first, second] = [loser, winner].map((row) => rescored(decision, row, changes));
    return isClearlyAbove(standing(first), standing(second));
  };
  const contest = isClearlyAbove(standing(winner), standing(loser))
    ? [`${called(winner)} beats ${called(loser)} by ${figure(gap)}`, ...causeWords(winner, loser)]
    : [`The pick ties with ${called(rival)}`];
  const wasDrawn = winner === rival && scene.changes.size === 0;
  const draw =
    decision.threshold === undefined
      ? " The AI's selector passed it over."
      : " The pick was drawn from all above the threshold.";
  return [...contest, ".", wasDrawn && draw, ...flipWords(scene, flips, "flip it", setKnob)];
}

/** @param {Scene} scene @param {Row} row @param {SetKnob} setKnob @returns {Words} */
function vetoWords(scene, row, setKnob) {
  const { decision } = scene;
  const meaning = glossaryOf(decision)(row.veto ?? "")?.text;
  const words = ["Vetoed: ", strong(row.veto ?? ""), meaning ? ` (${meaning}).` : "."];
  if (!row.tests?.some((test) => test.veto && !passes(test))) return words;
  /** @param {Changes} changes */
  const isLetIn = (changes) => !rescored(decision, row, changes).veto;
  return [...words, ...flipWords(scene, isLetIn, "pass the test", setKnob)];
}

/** @param {Scene} scene @param {Row} row @param {SetKnob} setKnob @returns {Words} */
export function sentenceOf(scene, row, setKnob) {
  const { analysis, pick } = scene;
  if (row.veto) return [!pick && "Nothing was picked. ", ...vetoWords(scene, row, setKnob)];
  if (isUnscored(row)) return ["It now passes its test. Play the game again to see its score."];
  if (!pick) return ["It was scored, but nothing was picked."];
  if (pick.veto) return ["With your weights the pick is vetoed: ", strong(pick.veto), "."];
  if (!row.picked) return contestWords(scene, pick, row, setKnob);
  const next = analysis.rows.find(
    (other) => other.label !== pick.label && standing(other) > -Infinity,
  );
  const rival = next && analysis.find(next.key);
  return rival ? contestWords(scene, pick, rival, setKnob) : ["Nothing else was on offer."];
}
