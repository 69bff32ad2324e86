// Whether other weights would change a decision. Only what is sure is said to stay or to change.
import { analyse, isUntraced } from "./analysis.js";
import { listText } from "./figures.js";
import { isUnscored } from "./rows.js";
import { decisionAt, trace } from "./trace.js";

const doubtWords = {
  selector: "the trace does not hold its selector's rule",
  draw: "the random draws may fall otherwise",
  unscored: "an option that was never scored would be offered",
  rounding: "the scores are too close to call",
};

/**
 * @param {number} index A decision's.
 * @param {import("./edits.js").Edits} edits
 * @param {Analysis} [analysis] Under those edits, if it is at hand.
 * @returns {Forecast | undefined} Nothing where no edit bears on the decision.
 */
export function forecastAt(index, edits, analysis) {
  const knobs = [...edits.valuesAt(index).keys()];
  const { candidates } = trace.decisions[index] ?? {};
  if (candidates && edits.all.length > 0) {
    return {
      verdict: "may-change",
      rows: [],
      reason: "a look-ahead plays the game on, with every AI in it",
    };
  }
  if (knobs.length === 0) return undefined;

  const decision = decisionAt(index);
  const { rows, doubt } = (analysis ?? analyse(decision, edits.changesAt(index))).foresee();
  const untraced = knobs.flatMap((knob) =>
    isUntraced(index, knob) ? (decision.knobs?.[knob].name ?? []) : [],
  );
  if (untraced.length > 0) {
    return {
      verdict: "may-change",
      rows,
      reason: `the trace does not show all that comes of ${listText(untraced)}`,
    };
  }
  const mayStay =
    decision.pick === undefined ? rows.every(isUnscored) : rows.some((row) => row.picked);
  if (!doubt && rows.length <= 1) return { verdict: mayStay ? "same" : "changes", rows };
  const reason = mayStay || rows.length > 1 ? doubtWords[doubt ?? "rounding"] : undefined;
  return { verdict: mayStay ? "may-change" : "changes", rows, reason };
}
