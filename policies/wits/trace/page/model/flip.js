// The smallest change of one knob that brings something about.
import { exactKnobs } from "./analysis.js";
import { float } from "./terms.js";

/** The values that a knob may take. @param {Knob} knob */
export const limitsOf = ({ lowest = -1e30, highest = 1e30 }) => ({ lowest, highest });

/** No change of more than this many times a knob's value is worth suggesting. */
const farthestChange = 100;

/**
 * The value nearest to `from` at which `holds`, by bisection.
 * @param {number} from
 * @param {number} to
 * @param {(value: number) => boolean} holds It does at `to`.
 */
function boundary(from, to, holds) {
  for (let step = 0; step < 32; ++step) {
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

/**
 * Knobs have different scales, so a change is measured as a share of the value, or of 1 for a 0.
 * @param {[number, Knob][]} knobs
 * @param {Changes} changes
 * @param {(changes: Changes) => boolean} goal
 */
function smallestAmong(knobs, changes, goal) {
  /** @type {Change | undefined} */
  let best;
  let least = Infinity;
  for (const [index, knob] of knobs) {
    const from = changes.get(index) ?? knob.value;
    const size = Math.abs(from) || 1;
    const { lowest, highest } = limitsOf(knob);
    /** @param {number} value */
    const holds = (value) =>
      value >= lowest && value <= highest && goal(new Map(changes).set(index, float(value)));
    for (const away of [1, -1]) {
      const reach = size * Math.min(0.999 * least, farthestChange);
      const limit = Math.min(highest, Math.max(lowest, from + away * reach));
      if (!holds(limit)) continue;
      const edge = boundary(from, limit, holds);
      least = Math.abs(edge - from) / size;
      best = { knob: index, from, to: roundedPast(from, edge, holds) };
    }
  }
  return best;
}

/**
 * It tries the weights in use, then knobs outside any group, such as thresholds, then the weights
 * at 0, and last what is fixed in the code.
 * @param {Decision} decision
 * @param {Changes} changes Those already made.
 * @param {(changes: Changes) => boolean} goal
 */
export function smallestChange(decision, changes, goal) {
  const knobs = [...(decision.knobs ?? []).entries()].filter(([index]) =>
    exactKnobs(decision).get(index),
  );
  /** @param {[number, Knob]} entry */
  const kindOf = ([index, { tunable, group, value }]) => {
    if (!tunable) return "fixed";
    if ((changes.get(index) ?? value) === 0) return "unused";
    return group ? "weight" : "other";
  };
  for (const kind of ["weight", "other", "unused", "fixed"]) {
    const change = smallestAmong(
      knobs.filter((entry) => kindOf(entry) === kind),
      changes,
      goal,
    );
    if (change) return change;
  }
  return undefined;
}
