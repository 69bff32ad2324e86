// The smallest change of one knob that brings something about.
import { analyse, isUntraced, rescored, usesOf } from "./analysis.js";
import { limitsOf } from "./limits.js";
import { byTicket } from "./picks.js";
import { isClearlyAbove, ranked, standing } from "./rows.js";
import { float } from "./terms.js";
import { decisionAt } from "./trace.js";

/** No change of more than this many times a knob's value is worth suggesting. */
const farthestChange = 100;

/**
 * The value nearest to `from` at which `holds`, by bisection.
 * @param {number} from
 * @param {number} to
 * @param {(value: number) => boolean} holds It does at `to`.
 */
function boundary(from, to, holds) {
  for (let step = 0; step < 24; ++step) {
    const middle = (from + to) / 2;
    if (holds(middle)) to = middle;
    else from = middle;
  }
  return to;
}

/**
 * A number just past the edge that is short enough to type.
 * @param {number} from
 * @param {number} edge
 * @param {(value: number) => boolean} holds
 */
function roundedPast(from, edge, holds) {
  const away = Math.sign(edge - from);
  /** @param {number} value */
  const order = (value) => Math.floor(Math.log10(Math.abs(value)));
  const coarsest = Math.max(Math.min(-2, order(from || 1) - 1), order(edge - from) - 2);
  const candidates = [0, 1, 2, 3].flatMap((finer) => {
    const step = 10 ** (coarsest - finer);
    return [0, 1].map((extra) => away * step * (Math.ceil((away * edge) / step) + extra));
  });
  return float(candidates.find(holds) ?? edge) + 0;
}

/** @typedef {{knob: number, from: number, to: number}} Change */
/** @typedef {(changes: Changes) => boolean[]} Goals Each is met on one side of some value of a knob. */

/**
 * Knobs have different scales, so a change is measured as a share of the value, or of 1 for a 0.
 * @param {[number, Knob][]} knobs
 * @param {Changes} changes
 * @param {Goals} goals
 */
function smallestAmong(knobs, changes, goals) {
  /** @type {Change | undefined} */
  let best;
  let least = Infinity;
  const wasMet = goals(changes);
  for (const [index, knob] of knobs) {
    const from = changes.get(index) ?? knob.value;
    const size = Math.abs(from) || 1;
    const { lowest, highest } = limitsOf(knob);
    /** @param {number} value */
    const metAt = (value) => goals(new Map(changes).set(index, float(value)));
    /** @param {number} value */
    const gains = (value) => metAt(value).every((isMet, goal) => isMet || wasMet[goal]);
    /** @param {number} value */
    const holds = (value) => value >= lowest && value <= highest && metAt(value).every(Boolean);
    for (const away of [1, -1]) {
      const reach = size * Math.min(0.999 * least, farthestChange);
      const limit = Math.min(highest, Math.max(lowest, from + away * reach));
      // Too long a step may lose a goal that was met, so those are checked only at the edge.
      const edge = gains(limit) ? boundary(from, limit, gains) : NaN;
      if (!holds(edge)) continue;
      least = Math.abs(edge - from) / size;
      best = { knob: index, from, to: roundedPast(from, edge, holds) };
    }
  }
  return best;
}

/**
 * It tries the weights in use, then knobs outside any group, such as thresholds, then the weights
 * at 0, then those that it can only estimate, and last what is fixed in the code.
 * @param {number} index The decision's.
 * @param {Changes} changes Those already made.
 * @param {Goals} goals
 */
export function smallestChange(index, changes, goals) {
  const decision = decisionAt(index);
  const knobs = [...(decision.knobs ?? []).entries()].filter(([knob]) =>
    usesOf(decision).exact.has(knob),
  );
  /** @param {[number, Knob]} entry */
  const kindOf = ([knob, { tunable, group, value }]) => {
    if (!tunable) return "fixed";
    if (isUntraced(index, knob)) return "estimated";
    if ((changes.get(knob) ?? value) === 0) return "unused";
    return group ? "weight" : "other";
  };
  for (const kind of ["weight", "other", "unused", "estimated", "fixed"]) {
    const change = smallestAmong(
      knobs.filter((entry) => kindOf(entry) === kind),
      changes,
      goals,
    );
    if (change) return change;
  }
  return undefined;
}

/** For each rival, whether a row outscores it and would be drawn before it. @param {Decision} decision @param {Row} row @param {Row[]} rivals @returns {Goals} */
const goalsAgainst = (decision, row, rivals) => (changes) => {
  const {
    rows: [own, ...others],
    scores,
  } = rescored(decision, [row, ...rivals], changes);
  const threshold =
    scores && !scores.bundles.has_selector ? scores.thresholdUnder(standing(own)) : Infinity;
  return others.map((other) => {
    const isDrawnFirst =
      !!scores && other.lead !== undefined && byTicket(scores.bundles, other, own) < 0;
    const bar = isDrawnFirst ? Math.min(threshold, standing(own)) : standing(own);
    return standing(other) === -Infinity
      ? bar > -Infinity
      : isClearlyAbove(bar, standing(other), 1e-4);
  });
};

/** The rows that keep one from being both the best and the pick. @param {Decision} decision @param {Row} row @param {Changes} changes */
export function rivalsOf(decision, row, changes) {
  const analysis = analyse(decision, changes);
  const isBesidePick =
    row.lead !== undefined &&
    analysis.rows.some((other) => other.picked && other.lead === row.lead);
  const others = [
    ...analysis.rows.filter((other) => row.lead === undefined || other.lead !== row.lead),
    ...(isBesidePick ? analysis.spots(row.lead) : []),
  ].filter((other) => other.key !== row.key && standing(other) > -Infinity);
  const isBeaten = goalsAgainst(decision, row, others)(changes);
  return ranked(others.filter((_, place) => !isBeaten[place]));
}

/**
 * A change may lift a third option too. That then joins the rivals, and the search begins again.
 * @param {number} index The decision's.
 * @param {Row} row To be the pick.
 * @param {Changes} changes Those already made.
 */
export function changeToPick(index, row, changes) {
  const decision = decisionAt(index);
  const rivals = rivalsOf(decision, row, changes).slice(0, 3);
  for (let round = 0; round < 8; ++round) {
    const change = smallestChange(index, changes, goalsAgainst(decision, row, rivals));
    const left = change && rivalsOf(decision, row, new Map(changes).set(change.knob, change.to));
    if (!left?.length) return change;
    rivals.push(...left.slice(0, 2));
  }
  return undefined;
}
