// How far each weight moves one decision's options apart. Raw values differ in scale, so a weight's
// own size says little.
import { analyse, usesOf } from "./analysis.js";
import { columnsOf } from "./bundles.js";
import { standing } from "./rows.js";
import { categories, knobNamed } from "./scores.js";
import { cached } from "./trace.js";

/** @param {number[]} values */
function spreadOf(values) {
  const finite = values.filter(Number.isFinite).sort((a, b) => a - b);
  return (finite.at(-1) ?? 0) - (finite[0] ?? 0);
}

/** For each category, the rows of its columns that some legal bundle has. @param {Bundles} bundles */
function legalRows({ movement, leads }) {
  const legal = leads.flatMap(({ aim = -1, outcomes }) =>
    outcomes.flatMap(({ veto, hits = [] }) => (veto ? [] : { aim, hits })),
  );
  const positions = [...(movement[0]?.raw.keys() ?? [])];
  return [positions, legal.map(({ aim }) => aim), legal.flatMap(({ hits }) => hits)].map((rows) => [
    ...new Set(rows),
  ]);
}

/** By knob, the spread that a weight of 1 gives the scores. */
const spreadsOf = cached((/** @type {Decision} */ decision) => {
  if (decision.bundles) {
    const rows = legalRows(decision.bundles);
    // Moving alone has no target and no action, and so gives those a 0.
    const entries = columnsOf(decision.bundles).flatMap((columns, category) =>
      columns.map(({ knob = -1, raw }) => [
        knob,
        spreadOf([
          ...rows[category].flatMap((row) => raw[row] ?? []),
          ...(category > 0 ? [0] : []),
        ]),
      ]),
    );
    return new Map(/** @type {[number, number][]} */ (entries));
  }
  return new Map(
    [...usesOf(decision).exact].map((knob) => {
      const value = decision.knobs?.[knob].value ?? 0;
      const step = value / 2 || 1;
      const { rows } = analyse(decision, new Map([[knob, value + step]]));
      const moves = rows.map((row) => standing(row) - standing(decision.options[Number(row.key)]));
      return [knob, spreadOf(moves) / Math.abs(step)];
    }),
  );
});

/**
 * The spread that a weight of 1 gives. A category's is the sum of its modifiers'.
 * @param {Decision} decision
 * @param {number} knob
 * @param {(knob: number) => number} valueOf
 */
export function spreadBy(decision, knob, valueOf) {
  const spreads = spreadsOf(decision);
  const category = categories.findIndex((name) => knobNamed(decision, name) === knob);
  const columns = decision.bundles && columnsOf(decision.bundles)[category];
  if (!columns) return spreads.get(knob) ?? 0;
  const parts = columns.map(({ knob: own }) =>
    own === undefined ? 0 : Math.abs(valueOf(own)) * (spreads.get(own) ?? 0),
  );
  return parts.reduce((a, b) => a + b, 0);
}
