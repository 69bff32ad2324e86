// The order of options.

/** A NaN or a veto ranks below every number. @param {TracedOption} row */
export function standing(row) {
  return row.veto || row.score === undefined || Number.isNaN(row.score) ? -Infinity : row.score;
}

/** @param {TracedOption[]} rows */
export const bestStanding = (rows) =>
  rows.reduce((best, row) => Math.max(best, standing(row)), -Infinity);

/** Whether one score is above another by more than rounding. @param {number} a @param {number} b */
export const isClearlyAbove = (a, b, rounding = 1e-6) =>
  a > b && !(a - b <= rounding * Math.min(Math.abs(a), Math.abs(b)));

/** Whether the page's rounding could put two unequal numbers in another order than the game's. @param {number} a @param {number} b */
export const isNear = (a, b) =>
  a !== b && Math.abs(a - b) <= 1e-5 * Math.min(Math.abs(a), Math.abs(b)) + 1e-7;

/** The first tie-break on which two options differ. @param {TracedOption} one @param {TracedOption} other */
export function tieBreakOf({ tie_breaks: own = [] }, { tie_breaks: others = [] }) {
  const place = own.findIndex(
    (term, at) => others[at] && term.contribution !== others[at].contribution,
  );
  return place < 0 ? undefined : { own: own[place], other: others[place] };
}

/** Below 0 if `a` wins their tie. @param {TracedOption} a @param {TracedOption} b */
export function byTieBreak(a, b) {
  const found = tieBreakOf(a, b);
  return found ? found.other.contribution - found.own.contribution : 0;
}

/** @param {Row[]} rows */
export function ranked(rows) {
  return [...rows].sort(
    (a, b) =>
      Number(!!a.veto) - Number(!!b.veto) ||
      standing(b) - standing(a) ||
      byTieBreak(a, b) ||
      Number(!!b.picked) - Number(!!a.picked),
  );
}

/** Whether other weights have lifted a veto from an option that was never scored. @param {Row} row */
export const isUnscored = (row) => !row.veto && row.score === undefined && !row.isTried;
