// The smallest change of one knob that brings something about.
import { exactKnobs } from "./analysis.js";
import { float } from "./terms.js";

/** The values that a knob may take. @param {Knob} knob */
export const limitsOf = ({ lowest = -1e30, highest = 1e30 }) => ({ lowest, highest });

/** No change of more than this many times a knob's value, or 1, is worth suggesting. */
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
  const coarsest = Math.max(-2, Math.floor(Math.log10(Math.abs(edge - from))) - 2);
  const candidates = [0, 1, 2, 3].flatMap((finer) => {
    const step = 10 ** (coarsest - finer);
    return [0, 1].map((extra) => away * step * (Math.ceil((away * edge) / step) + extra));
  });
  return float(candidates.find(holds) ?? edge) + 0;
}

/** @typedef {{knob: number, from: number, to: number}} Change */

/**
 * Of changes that are about as small, the first.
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
    const { lowest, highest } = limitsOf(knob);
    /** @param {number} value */
    const holds = (value) =>
      value >= lowest && value <= highest && goal(new Map(changes).set(index, float(value)));
    for (const away of [1, -1]) {
      const reach = Math.min(0.999 * least, farthestChange * Math.max(1, Math.abs(from)));
      const limit = Math.min(highest, Math.max(lowest, from + away * reach));
      if (!holds(limit)) continue;
      const edge = boundary(from, limit, holds);
      least = Math.abs(edge - from);
      best = { knob: index, from, to: roundedPast(from, edge, holds) };
    }
  }
  return best;
}

/**
 * Weights that share a group come first, then thresholds and the like, which have other scales, and
 * last what is fixed in the code. On a tie, a weight in use comes before one at 0.
 * @param {Decision} decision
 * @param {Changes} changes Those already made.
 * @param {(changes: Changes) => boolean} goal
 */
export function smallestChange(decision, changes, goal) {
  const knobs = [...(decision.knobs ?? []).entries()]
    .filter(([index]) => exactKnobs(decision).get(index))
    .sort(([, a], [, b]) => Number(a.value === 0) - Number(b.value === 0));
  /** @param {(knob: Knob) => unknown} isOfKind */
  const among = (isOfKind) =>
    smallestAmong(
      knobs.filter(([, knob]) => isOfKind(knob)),
      changes,
      goal,
    );
  return (
    among(({ tunable, group }) => tunable && group) ??
    among(({ tunable, group }) => tunable && !group) ??
    among(({ tunable }) => !tunable)
  );
}
