// The order of options.

/** A NaN or a veto ranks below every number. @param {TracedOption} row */
export function standing(row) {
  return row.veto || row.score === undefined || Number.isNaN(row.score) ? -Infinity : row.score;
}

/** @param {TracedOption[]} rows */
export const bestStanding = (rows) =>
  rows.reduce((best, row) => Math.max(best, standing(row)), -Infinity);

/** Whether one score is above another by more than rounding. @param {number} a @param {number} b */
export const isClearlyAbove = (a, b) =>
  a > b && !(a - b <= 1e-6 * Math.min(Math.abs(a), Math.abs(b)));

/** @param {Row[]} rows */
export function ranked(rows) {
  return [...rows].sort(
    (a, b) =>
      Number(!!a.veto) - Number(!!b.veto) ||
      standing(b) - standing(a) ||
      Number(!!b.picked) - Number(!!a.picked),
  );
}

/** Whether other weights have lifted a veto from an option that was never scored. @param {Row} row */
export const isUnscored = (row) => !row.veto && row.score === undefined;
