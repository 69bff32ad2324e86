// A decision whose options are all listed.
import { ranked } from "./rows.js";
import { allTerms, contributions, differ, makes, noteExact, reweigh, sum } from "./terms.js";
import { retest } from "./tests.js";

/** Whether each knob that has a term can be changed with an exact answer. @param {Decision} decision */
export function exactInOptions(decision) {
  /** @type {Map<number, boolean>} */
  const exact = new Map();
  for (const { terms = [], tests = [], score } of decision.options) {
    if (score !== undefined) noteExact(terms, makes(sum(contributions(terms)), score), exact);
    for (const { left, right, veto } of tests) noteExact([left, right], !!veto, exact);
  }
  return exact;
}

/** A blended weight that starts from 0 means never. @param {Term[]} terms */
const isSwitchedOff = (terms) =>
  allTerms(terms).some((term) => term.join === "blended" && term.terms?.[0]?.weight === 0);

/** @param {Decision} decision @param {number} index @param {Changes} changes @returns {Row} */
export function listedRow(decision, index, changes) {
  const option = decision.options[index];
  const terms = reweigh(option.terms ?? [], changes);
  const isChanged = option.score !== undefined && differ(terms, option.terms ?? []);
  const isSum = makes(sum(contributions(option.terms ?? [])), option.score ?? NaN);
  const { tests, veto } = retest(option, changes);
  const tested = tests.flatMap(({ left, right }) => [left, right]);
  return {
    ...option,
    key: String(index),
    picked: index === decision.pick,
    // With no threshold every scored option is eligible, and a badge would say nothing.
    eligible: changes.size === 0 && decision.threshold !== undefined && option.eligible,
    isDoubtful:
      (isChanged && !isSum) || allTerms([...terms, ...tested]).some((term) => term.isHeld),
    score: isChanged && isSum ? sum(contributions(terms)) : option.score,
    veto: veto ?? (changes.size > 0 && isSwitchedOff(terms) ? "its weight is 0" : undefined),
    terms,
    tests,
  };
}

/** @param {Decision} decision @param {Changes} changes @returns {Analysis} */
export function analyseOptions(decision, changes) {
  const rows = ranked(decision.options.map((_, index) => listedRow(decision, index, changes)));
  const placed = rows.filter((row) => row.at && (row.score !== undefined || row.at_name));
  return {
    rows,
    // A selector's rule is not in the trace, so its threshold holds for the recorded weights only.
    threshold: changes.size === 0 ? decision.threshold : undefined,
    spots: () => [...new Map([...placed].reverse().map((row) => [String(row.at), row])).values()],
    beside: (row) => placed.filter((other) => String(other.at) === String(row.at)),
    find: (key) => rows.find((row) => row.key === key),
  };
}
