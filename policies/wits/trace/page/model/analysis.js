// Any decision under other weights, and which weights the page can follow to the score.
import { analyseBundles, exactInBundles } from "./bundles.js";
import { analyseOptions, exactInOptions, listedRow } from "./listed.js";
import { Scores } from "./scores.js";
import { aiAt, cached, decisionAt, decisionsOf } from "./trace.js";

/** @param {Decision} decision @param {Changes} changes */
export const analyse = (decision, changes) =>
  decision.bundles
    ? analyseBundles(decision, decision.bundles, changes)
    : analyseOptions(decision, changes);

/** One row under other weights, without ranking the rest. @param {Decision} decision @param {Row} row @param {Changes} changes */
export function rescored(decision, { key, lead, position }, changes) {
  return decision.bundles && lead !== undefined && position !== undefined
    ? new Scores(decision, decision.bundles, changes).row(lead, position)
    : listedRow(decision, Number(key), changes);
}

/** For each knob that has a term: whether the trace holds all between it and the score. */
export const exactKnobs = cached((/** @type {Decision} */ decision) =>
  decision.bundles ? exactInBundles(decision, decision.bundles) : exactInOptions(decision),
);

/**
 * Whether the page can follow a knob to the score in any decision of an AI. In one where it has no
 * term, it then does nothing.
 * @param {number} index A decision's.
 * @param {number} knob
 */
export const isFollowed = (index, knob) =>
  [index, ...decisionsOf(aiAt(index))].some((other) => exactKnobs(decisionAt(other)).get(knob));
