// A decision whose options are all listed.
import { foreseeListed } from "./picks.js";
import { ranked } from "./rows.js";
import { allTerms, contributions, differ, makes, noteUses, reweigh, sum } from "./terms.js";
import { retest } from "./tests.js";

/** @param {Decision} decision */
export function usesInOptions(decision) {
  /** @type {KnobUses} */
  const uses = { exact: new Set(), held: new Set() };
  for (const { terms = [], tests = [], score } of decision.options) {
    if (score !== undefined) noteUses(terms, makes(sum(contributions(terms)), score), uses);
    for (const { left, right, veto } of tests) noteUses([left, right], !!veto, uses);
  }
  return uses;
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
  const { tests, veto, isBorderline } = retest(option, changes);
  return {
    ...option,
    key: String(index),
    picked: index === decision.pick,
    // With no threshold every scored option is eligible, and a badge would say nothing.
    eligible: changes.size === 0 && decision.threshold !== undefined && option.eligible,
    isChanged,
    isBorderline,
    isTried: decision.candidates?.some((candidate) => candidate.option === index),
    tie_breaks: reweigh(option.tie_breaks ?? [], changes),
    score: isChanged && isSum ? sum(contributions(terms)) : option.score,
    veto: veto ?? (changes.size > 0 && isSwitchedOff(terms) ? "its weight is 0" : undefined),
    terms,
    tests,
  };
}

/** @param {Decision} decision @param {Changes} changes @returns {Analysis} */
export function analyseOptions(decision, changes) {
  const offered = decision.options.map((_, index) => listedRow(decision, index, changes));
  const rows = ranked(offered);
  const placed = rows.filter((row) => row.at && (row.score !== undefined || row.at_name));
  return {
    rows,
    // A selector's rule is not in the trace, so its threshold holds for the recorded weights only.
    threshold: changes.size === 0 ? decision.threshold : undefined,
    spots: () => [...new Map([...placed].reverse().map((row) => [String(row.at), row])).values()],
    beside: (row) => placed.filter((other) => String(other.at) === String(row.at)),
    find: (key) => rows.find((row) => row.key === key),
    foresee: () => foreseeListed(decision, offered),
  };
}
