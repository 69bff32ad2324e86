// Whether other weights would change a decision.
import { analyse } from "./analysis.js";
import { bestStanding, isClearlyAbove, isUnscored, standing } from "./rows.js";
import { cached } from "./trace.js";

/** The rows from which the pick comes. @param {Analysis} analysis */
function contendersOf({ rows, threshold = bestStanding(rows) }) {
  return rows.filter((row) => standing(row) > -Infinity && standing(row) >= threshold);
}

const asRecorded = cached((/** @type {Decision} */ decision) => {
  const contenders = contendersOf(analyse(decision, new Map()));
  return {
    labels: new Set(contenders.map((row) => row.label)),
    takesBest: decision.threshold === undefined && contenders.some((row) => row.picked),
  };
});

/**
 * @param {Decision} decision
 * @param {Analysis} analysis Under the other weights.
 * @returns {Forecast | undefined} Nothing where the same options would contend as before.
 */
export function forecastOf(decision, analysis) {
  const { labels, takesBest } = asRecorded(decision);
  const rows = [...contendersOf(analysis), ...analysis.rows.filter(isUnscored)];
  const pick = analysis.rows.find((row) => row.picked);
  // Otherwise a selector draws by a rule that the trace does not hold.
  const isRuleKnown = takesBest || analysis.threshold !== undefined;
  const needed = analysis.threshold ?? bestStanding(rows);
  const isOut = !!pick && (!!pick.veto || (isRuleKnown && isClearlyAbove(needed, standing(pick))));
  // A look-ahead has the last word, and the page cannot play the game.
  const isCertain =
    isOut &&
    !decision.candidates &&
    !pick.isDoubtful &&
    (!!pick.veto || rows.some((row) => !row.isDoubtful));
  // Once the threshold has moved, even an old rival may win the draw.
  const isRedrawn = analysis.threshold !== undefined && analysis.threshold !== decision.threshold;
  const hasRival = rows.some(
    ({ label }) => label !== pick?.label && (isRedrawn || !labels.has(label)),
  );
  return isOut || hasRival ? { isCertain, rows } : undefined;
}
