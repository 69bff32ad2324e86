// Any decision under other weights, and which weights the page can follow to the score.
import { analyseBundles, usesInBundles } from "./bundles.js";
import { analyseOptions, listedRow, usesInOptions } from "./listed.js";
import { Scores } from "./scores.js";
import { aiAt, cached, decisionAt, decisionsOf } from "./trace.js";

/** @param {Decision} decision @param {Changes} changes */
export const analyse = (decision, changes) =>
  decision.bundles
    ? analyseBundles(decision, decision.bundles, changes)
    : analyseOptions(decision, changes);

/** Some rows under other weights, without ranking the rest. @param {Decision} decision @param {Row[]} rows @param {Changes} changes */
export function rescored(decision, rows, changes) {
  const scores = decision.bundles && new Scores(decision, decision.bundles, changes);
  const made = rows.map(({ key, lead, position }) =>
    scores && lead !== undefined && position !== undefined
      ? scores.row(lead, position)
      : listedRow(decision, Number(key), changes),
  );
  return { rows: made, scores };
}

export const usesOf = cached((/** @type {Decision} */ decision) =>
  decision.bundles ? usesInBundles(decision, decision.bundles) : usesInOptions(decision),
);

/**
 * Whether the page can follow a knob to the score in any decision of an AI.
 * @param {number} index A decision's.
 * @param {number} knob
 */
export const isFollowed = (index, knob) =>
  decisionAt(index).knobs?.[knob].effect === "traced" ||
  [index, ...decisionsOf(aiAt(index))].some((other) => usesOf(decisionAt(other)).exact.has(knob));

/** Whether a knob may do more in a decision than the page can work out. @param {number} index @param {number} knob */
export function isUntraced(index, knob) {
  const decision = decisionAt(index);
  const effect = decision.knobs?.[knob].effect;
  // An older trace of a whole turn does not say which weights choose its ends and later steps.
  const isOlderTurn =
    !decision.rule && (decision.bundles?.acting_share ?? decision.budget) !== undefined;
  const isHeld = isOlderTurn || usesOf(decision).held.has(knob) || !isFollowed(index, knob);
  return effect === "untraced" || (effect !== "none" && isHeld);
}
