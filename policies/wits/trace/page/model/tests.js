// The comparisons that let an option in, or keep it out.
import { isNear } from "./rows.js";
import { differ, reweigh } from "./terms.js";

/** @type {Map<string, (left: number, right: number) => boolean>} */
const comparisons = new Map([
  ["<", (left, right) => left < right],
  ["<=", (left, right) => left <= right],
  [">", (left, right) => left > right],
  [">=", (left, right) => left >= right],
]);

/** @param {Test} test */
export const passes = ({ left, is, right }) =>
  comparisons.get(is)?.(left.contribution, right.contribution) ?? false;

/** @param {Test[]} tests */
const vetoOf = (tests) => tests.find((test) => test.veto && !passes(test))?.veto;

/**
 * An option's tests and veto under other weights. A veto that no test gave stays.
 * @param {TracedOption} option
 * @param {Changes} changes
 */
export function retest({ tests: recorded = [], veto }, changes) {
  const tests = recorded.map((test) => ({
    ...test,
    left: reweigh([test.left], changes)[0],
    right: reweigh([test.right], changes)[0],
  }));
  const isBorderline = tests.some(({ left, right }, place) => {
    const sides = [recorded[place].left, recorded[place].right];
    return differ([left, right], sides) && isNear(left.contribution, right.contribution);
  });
  return { tests, isBorderline, veto: veto === vetoOf(recorded) ? vetoOf(tests) : veto };
}
