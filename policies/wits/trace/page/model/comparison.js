// Two options' terms side by side, and the term that decided between them.
import { isJoined, joined, makes, takenBy } from "./terms.js";

/** @typedef {{name: string, own?: Term, other?: Term}} Pair */

/** Matches terms by name, and keeps those that only one list has. @param {Term[]} own @param {Term[]} other */
function paired(own = [], other = []) {
  /** @type {Map<string, Pair>} */
  const pairs = new Map();
  for (const side of /** @type {const} */ (["own", "other"])) {
    const counts = new Map();
    for (const term of side === "own" ? own : other) {
      counts.set(term.name, (counts.get(term.name) ?? 0) + 1);
      const key = `${counts.get(term.name)} ${term.name}`;
      pairs.set(key, { ...pairs.get(key), name: term.name, [side]: term });
    }
  }
  return [...pairs.values()];
}

/** Leaves out what is inside the terms that a maximum or a minimum passes over. @param {Term} [term] */
function innerOf(term) {
  const taken = term && takenBy(term);
  return term?.terms?.map((inner) => (!taken || inner === taken ? inner : { ...inner, terms: [] }));
}

/** @param {Term} term */
const isOff = (term) => term.weight === 0 && term.knob !== undefined;

/** A 0 that comes of other numbers is worth showing. @param {Term} term @returns {boolean} */
const isNothing = (term) => isOff(term) || (term.raw === 0 && (term.terms ?? []).every(isNothing));

/**
 * Every term that is switched on in either option, outermost first. A line `adds` if only sums lie
 * between it and the score, and it `isIdle` if it then adds 0 in both.
 * @param {Term[] | undefined} own
 * @param {Term[] | undefined} other
 * @returns {(Pair & {depth: number, adds: boolean, isIdle: boolean})[]}
 */
export function linesOf(own, other, above = { depth: -1, adds: true, isIdle: false }) {
  return paired(own, other).flatMap((pair) => {
    const both = [pair.own, pair.other].flatMap((term) => term ?? []);
    if (both.every(isOff)) return [];
    const isIdle = above.isIdle || (above.adds && both.every(isNothing));
    const line = { ...pair, depth: above.depth + 1, adds: above.adds, isIdle };
    const adds = line.adds && both.every((term) => term.join === "sum");
    return [line, ...linesOf(innerOf(pair.own), innerOf(pair.other), { ...line, adds })];
  });
}

/** @typedef {{term: Term, points: number, part?: string}} Addend */

/** A term as a multiple of the sum of some inner terms, if it is one. @param {Term} term */
function asSum(term) {
  const { name, join, weight, terms = [] } = term;
  if (!isJoined(term)) return undefined;
  if (join === "sum") return { terms, factor: weight };
  if (join === "last") return { terms: terms.slice(-1), factor: weight };
  const sums = terms.filter((inner) => inner.join === "sum");
  if (join === "product" && sums.length === 1 && sums[0].contribution !== 0) {
    return { terms: sums, factor: term.contribution / sums[0].contribution };
  }
  // Any other join is opened only where it is a bare combinator, whose name would explain nothing.
  if (name.toLowerCase() !== join) return undefined;
  if (join === "mean") return { terms, factor: weight / terms.length };
  const factors = terms.filter(({ contribution }) => contribution !== 1);
  return join === "product" && factors.length === 1
    ? { terms: factors, factor: weight }
    : undefined;
}

/** Opens sums within sums, so that the points add up to the score. @param {Term[]} terms @param {string} [part] @returns {Addend[]} */
function addendsOf(terms, scale = 1, part = undefined) {
  return terms.flatMap((term) => {
    const opened = asSum(term);
    if (opened)
      return addendsOf(opened.terms, scale * opened.factor, term.isPart ? term.name : part);
    const points = scale * term.contribution;
    return points === 0 ? [] : [{ term, points, part }];
  });
}

/** A bare combinator's name explains nothing, so it goes by its first term's. @param {Term} term @returns {string} */
const policyName = ({ name, join, terms = [] }) => {
  const main = terms.find((inner) => inner.contribution !== 0);
  return name.toLowerCase() === join && main ? policyName(main) : name;
};

/** Where one score holds all of the other as a single term, only the rest sets them apart. @param {Addend[]} own @param {Addend[]} other */
function beyond(own, other) {
  const total = other.reduce((sum, { points }) => sum + points, 0);
  const whole = own.length > 1 && own.find(({ points }) => makes(points, total));
  return whole && own.filter((addend) => addend !== whole);
}

/**
 * What each policy adds to the winner's lead, most first.
 * @param {Addend[]} winner
 * @param {Addend[]} loser
 */
function leadsByPolicy(winner, loser) {
  /** @type {Map<string, Map<string | undefined, number>>} */
  const policies = new Map();
  for (const [addends, sign] of /** @type {const} */ ([
    [winner, 1],
    [loser, -1],
  ])) {
    for (const { term, points, part } of addends) {
      const byPart = policies.get(policyName(term)) ?? new Map();
      policies.set(policyName(term), byPart.set(part, (byPart.get(part) ?? 0) + sign * points));
    }
  }
  const leads = [...policies].map(([name, byPart]) => {
    const parts = [...byPart].filter(([, points]) => points !== 0);
    const points = parts.reduce((total, [, share]) => total + share, 0);
    const [[part] = []] = parts.sort((a, b) => Math.sign(points) * (b[1] - a[1]));
    return { name, points, part: part && parts.length > 1 ? `chiefly ${part}` : part };
  });
  return leads.sort((a, b) => b.points - a.points);
}

/**
 * Goes down through two terms of one formula, each time into the inner term that helps most.
 * @param {Term} own The winner's.
 * @param {Term} other
 * @param {number} sign Whether a larger contribution is better (1) or worse (−1).
 * @returns {{own: Term, other: Term}}
 */
function narrowed(own, other, sign) {
  const pairs = paired(own.terms, other.terms);
  const isAlike = own.join === other.join && own.weight === other.weight && isJoined(own);
  if (!isAlike || pairs.some((pair) => !pair.own || !pair.other)) return { own, other };
  const [best] = /** @type {Required<Pair>[]} */ (pairs)
    .map((pair) => {
      const swapped = (own.terms ?? []).map((term) => (term === pair.own ? pair.other : term));
      return { ...pair, gain: sign * own.weight * (own.raw - (joined(own, swapped) ?? NaN)) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  if (!best) return { own, other };
  return narrowed(best.own, best.other, Math.sign(best.own.contribution - best.other.contribution));
}

/**
 * Why one option outscores another. Where each score is one formula, this gives the two `terms`
 * that differ. Where the scores are sums, it gives the policies that count most: `helps`, and `against`.
 * @param {Term[]} winner
 * @param {Term[]} loser
 */
export function causeOf(winner, loser) {
  const [own, other] = [addendsOf(winner), addendsOf(loser)];
  const [first, second] = [own, other].map(([only, another]) =>
    !another && only?.points === only?.term.contribution ? only?.term : undefined,
  );
  if (first && second) {
    const isOneFormula = first.name === second.name;
    return { terms: isOneFormula ? narrowed(first, second, 1) : { own: first, other: second } };
  }
  const [more, less] = [beyond(own, other), beyond(other, own)];
  const leads = more
    ? leadsByPolicy(more, [])
    : less
      ? leadsByPolicy([], less)
      : leadsByPolicy(own, other);
  const against = leads.filter(({ points }) => points < 0).slice(-1);
  // A second policy is named where the first alone would not outweigh the one against.
  const isEnough = leads[0]?.points > -(against[0]?.points ?? 0);
  return { helps: leads.filter(({ points }) => points > 0).slice(0, isEnough ? 1 : 2), against };
}
