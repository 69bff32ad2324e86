// A decision whose options are all listed: that of any kit but the Tactician.
import { contributions, differ, makes, noteExact, ranked, reweigh, sum } from "./terms.js";

/** Whether each knob that gives a weight can be changed with an exact answer. @param {Decision} decision */
export function exactInOptions(decision) {
  /** @type {Map<number, boolean>} */
  const exact = new Map();
  for (const { terms = [], score } of decision.options) {
    if (score !== undefined) noteExact(terms, makes(sum(contributions(terms)), score), exact);
  }
  return exact;
}

/** @param {Decision} decision @param {Map<number, number>} changes @returns {Analysis} */
export function analyseOptions(decision, changes) {
  const isAsRecorded = changes.size === 0;
  const rows = ranked(
    decision.options.map((option, index) => {
      const terms = reweigh(option.terms ?? [], changes);
      const isChanged = option.score !== undefined && differ(terms, option.terms ?? []);
      return {
        ...option,
        key: `option ${index}`,
        picked: index === decision.pick,
        // With no threshold every scored option is eligible, and a badge would say nothing.
        eligible: isAsRecorded && decision.threshold !== undefined && option.eligible,
        score: isChanged ? sum(contributions(terms)) : option.score,
        terms,
      };
    }),
  );
  const placed = rows.filter((row) => row.at && row.score !== undefined);
  return {
    rows,
    // A selector's rule is not in the trace, so its threshold holds for the recorded weights only.
    threshold: isAsRecorded ? decision.threshold : undefined,
    spots: () => [...new Map([...placed].reverse().map((row) => [String(row.at), row])).values()],
    beside: (row) => placed.filter((other) => String(other.at) === String(row.at)),
    find: (key) => rows.find((row) => row.key === key),
  };
}
