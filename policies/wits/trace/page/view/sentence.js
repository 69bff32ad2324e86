// In words: what decided between the pick and another option, and what would flip it.
import { isUntraced, rescored } from "../model/analysis.js";
import { causeOf } from "../model/comparison.js";
import { exactFigure, figure, signedFigure } from "../model/figures.js";
import { changeToPick, rivalsOf, smallestChange } from "../model/flip.js";
import { partsOf } from "../model/formulas.js";
import { isClearlyAbove, isUnscored, standing, tieBreakOf } from "../model/rows.js";
import { passes } from "../model/tests.js";
import { glossaryOf, unitName } from "../model/trace.js";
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

/** @param {Scene} scene @param {import("../model/flip.js").Change | undefined} change @param {string} result @param {SetKnob} setKnob @returns {Words} */
function flipWords({ index, decision }, change, result, setKnob) {
  if (!change) return [` The page finds no one number that would ${result}.`];
  const verb = isUntraced(index, change.knob) ? "may" : "would";
  const { name, tunable } = decision.knobs?.[change.knob] ?? { name: "" };
  const values = ` at ${exactFigure(change.to)}, not ${exactFigure(change.from)}`.replaceAll(
    " -",
    " −",
  );
  return [
    " ",
    strong(name),
    `${values}${tunable ? "" : " as fixed in the code"}, ${verb} ${result}. `,
    button({ id: "try", class: "plain" }, () => setKnob(change.knob, change.to), "Try it"),
  ];
}

/** How the game chose between two equal scores. @param {Decision} decision @param {Row} pick @param {Row} rival @returns {Words} */
function tieWords({ rule, threshold }, pick, rival) {
  const found = tieBreakOf(pick, rival);
  if (standing(pick) !== standing(rival) && threshold === undefined)
    return [" Only rounding parts them."];
  if (rule === "first_best" && found) {
    const { own, other } = found;
    return [
      " ",
      strong(own.name),
      ` broke the tie: ${figure(own.raw)} against ${figure(other.raw)}.`,
    ];
  }
  if (rule === "first_best") return [" The first that was offered won the tie."];
  return [
    rule === "random_best" || rule === "tickets"
      ? " A random draw broke the tie."
      : " The AI's selector broke the tie.",
  ];
}

/** Why one member of a squad acts before another. @param {Decision} decision @param {Row} pick @param {Row} rival @returns {Words} */
function orderWords(decision, pick, rival) {
  if (pick.actor === undefined || rival.actor === undefined || pick.actor === rival.actor)
    return [];
  const [first, other] = [pick.actor, rival.actor].map((unit) => unitName(decision, unit));
  const totals = `${figure(pick.score)}, against ${figure(rival.score)} if ${other} went first. `;
  return [
    strong(first),
    ` goes first: with the best order to follow it, the squad gains ${totals}`,
  ];
}

/** @param {Scene} scene @param {Row} pick @param {Row} rival @param {SetKnob} setKnob @returns {Words} */
function contestWords(scene, pick, rival, setKnob) {
  const { index, decision, changes } = scene;
  const [winner, loser] = isClearlyAbove(standing(rival), standing(pick))
    ? [rival, pick]
    : [pick, rival];
  const gap = standing(winner) - standing(loser);
  /** @param {Row} row */
  const called = (row) => {
    if (row.picked) return row === winner ? "The pick" : "the pick";
    const isStaying = row.position !== undefined && row.position === decision.bundles?.start;
    if (row.label === pick.label && isStaying)
      return `${row === winner ? "The" : "the"} same where it stands`;
    return row.label === pick.label
      ? `${row === winner ? "The" : "the"} same from another position`
      : row.label;
  };
  const isTie = !isClearlyAbove(standing(winner), standing(loser));
  const contest = isTie
    ? [`The pick ties with ${called(rival)}.`]
    : [
        `${called(winner)} beats ${called(loser)} by ${figure(gap)}`,
        ...causeWords(winner, loser),
        ".",
      ];
  const words = [...orderWords(decision, pick, rival), ...contest];
  // After a look-ahead the scores do not settle the pick, and its own words follow.
  if (decision.candidates) return words;

  if (changes.size === 0 && isTie) words.push(...tieWords(decision, pick, rival));
  if (changes.size === 0 && winner === rival) {
    const isDrawn = decision.threshold !== undefined;
    words.push(
      isDrawn
        ? " The pick was drawn from all above the threshold."
        : " The AI's selector passed it over.",
    );
  }
  if (!decision.knobs?.length || rivalsOf(decision, rival, changes).length === 0) return words;
  const result = `make ${rival.label === pick.label ? "that position" : rival.label} the pick`;
  return [...words, ...flipWords(scene, changeToPick(index, rival, changes), result, setKnob)];
}

/** @param {Scene} scene @param {Row} row @param {SetKnob} setKnob @returns {Words} */
function vetoWords(scene, row, setKnob) {
  const { decision } = scene;
  const meaning = glossaryOf(decision)(row.veto ?? "")?.text;
  const words = ["Vetoed: ", strong(row.veto ?? ""), meaning ? ` (${meaning}).` : "."];
  if (!row.tests?.some((test) => test.veto && !passes(test))) return words;
  /** @param {Changes} changes */
  const isLetIn = (changes) => [!rescored(decision, [row], changes).rows[0].veto];
  const change = smallestChange(scene.index, scene.changes, isLetIn);
  return [...words, ...flipWords(scene, change, "pass the test", setKnob)];
}

/** @param {Scene} scene @param {Row} row @param {SetKnob} setKnob @returns {Words} */
export function sentenceOf(scene, row, setKnob) {
  const { analysis, pick } = scene;
  if (row.veto) return [!pick && "Nothing was picked. ", ...vetoWords(scene, row, setKnob)];
  if (isUnscored(row)) return ["It now passes its test. Play the game again to see its score."];
  if (row.score === undefined)
    return ["The AI did not score it, but offered it to the look-ahead."];
  if (!pick) return ["It was scored, but nothing was picked."];
  if (pick.veto) return ["With your weights the pick is vetoed: ", strong(pick.veto), "."];
  if (pick.score === undefined) return ["The look-ahead chose another option."];
  if (!row.picked) return contestWords(scene, pick, row, setKnob);
  const others = analysis.rows.filter((other) => !other.picked);
  const scored = others.filter((other) => standing(other) > -Infinity);
  const next =
    scored.find((other) => other.actor !== pick.actor) ??
    scored.find((other) => other.label !== pick.label) ??
    scored[0];
  // With only the place to choose, the rival is to stay put.
  const rival = analysis.find(next?.key ?? `${pick.lead}.${scene.decision.bundles?.start}`);
  const alone =
    others.length > 0
      ? "Every other option was ruled out, for the reason beside it."
      : "Nothing else was on offer.";
  if (!rival || rival.picked || standing(rival) === -Infinity) return [alone];
  return [!next && `${alone} `, ...contestWords(scene, pick, rival, setKnob)];
}
