// Working terms out again under other weights, in the library's 32-bit arithmetic.

export const float = Math.fround;

/** @param {number} weight @param {number} raw */
export const weighed = (weight, raw) => (weight === 0 ? 0 : float(weight * raw));

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => float(total + value), 0);

/** @param {Term[]} terms */
export const contributions = (terms) => terms.map((term) => term.contribution);

/** @type {Map<string | undefined, (values: number[]) => number>} */
const joins = new Map([
  ["sum", sum],
  ["product", (values) => values.reduce((total, value) => float(total * value), 1)],
  ["mean", (values) => float(sum(values) / values.length)],
  ["minimum", (values) => values.reduce((a, b) => Math.min(a, b), Infinity)],
  ["maximum", (values) => values.reduce((a, b) => Math.max(a, b), -Infinity)],
  ["first", (values) => values[0]],
  ["last", (values) => values[values.length - 1]],
  ["decay", ([start, age, span]) => float(start * float(Math.exp(float(-age * float(1 / span)))))],
  ["clamped", ([value]) => Math.min(100, Math.max(0, value))],
  ["step", ([value, limit]) => (value < limit ? 100 : 0)],
  ["shortfall", (values) => float(100 - values[1])],
  ["cost_and_shortfall", (values) => float(values[0] * float(100 - values[1]))],
]);

/** A weight, changed by each of its blends in turn. @param {Term[]} terms */
function blended([base, ...blends]) {
  return blends.reduce((weight, { name, contribution }) => {
    if (name === "Averaged") return float(weight + contribution) / 2;
    return name === "AtLeast" ? Math.max(weight, contribution) : NaN;
  }, base?.contribution);
}

/** The raw value that a term's join makes of these. @param {Term} term @param {Term[]} inner */
export const joined = ({ join }, inner) =>
  join === "blended" ? blended(inner) : joins.get(join)?.(contributions(inner));

/** @param {Term[]} a @param {Term[]} b */
export const differ = (a, b) =>
  a.some((term, index) => !Object.is(term.contribution, b[index].contribution));

/**
 * What no changed weight reaches keeps its recorded value. So does a term whose join is unknown,
 * and it is marked `isHeld`.
 * @param {Term[]} terms
 * @param {Changes} changes
 * @returns {Term[]}
 */
export function reweigh(terms, changes) {
  if (changes.size === 0) return terms;
  /** @type {Term[]} */
  const done = [];
  for (const term of terms) {
    const inner = reweigh(term.terms ?? [], changes);
    let raw = term.raw;
    if (term.join === "so_far") raw = sum(contributions(done));
    const isReached = differ(inner, term.terms ?? []);
    const isHeld = isReached && !isJoined(term);
    if (isReached && !isHeld) raw = joined(term, inner) ?? NaN;
    const weight = changes.get(term.knob ?? -1) ?? term.weight;
    const isSame = Object.is(raw, term.raw) && weight === term.weight;
    const contribution = isSame ? term.contribution : weighed(weight, raw);
    done.push({ ...term, raw, weight, contribution, terms: inner, isHeld });
  }
  return done;
}

/** Whether some values make a total, but for rounding. @param {number | undefined} made @param {number} total */
export function makes(made, total) {
  if (made === undefined) return false;
  return Object.is(made, total) || Math.abs(made - total) <= 1e-5 * Math.abs(total);
}

/** Whether a term's join is known, and gives its raw value. @param {Term} term */
export const isJoined = (term) => makes(joined(term, term.terms ?? []), term.raw);

/** The inner term that a maximum or a minimum takes. @param {Term} term */
export function takenBy({ join, raw, terms }) {
  if (join !== "maximum" && join !== "minimum") return undefined;
  return terms?.find((inner) => inner.contribution === raw);
}

/** @param {Term[]} terms @returns {Term[]} */
export const allTerms = (terms) => terms.flatMap((term) => [term, ...allTerms(term.terms ?? [])]);

/**
 * Notes each knob as `exact` where all that lies between it and the score is known, and else as `held`.
 * @param {Term[]} terms
 * @param {boolean} isKnown
 * @param {KnobUses} uses
 */
export function noteUses(terms, isKnown, uses) {
  for (const term of terms) {
    if (term.knob !== undefined) uses[isKnown ? "exact" : "held"].add(term.knob);
    noteUses(term.terms ?? [], isKnown && isJoined(term), uses);
  }
}
