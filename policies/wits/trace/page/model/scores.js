// The score of any bundle, rebuilt from the parts that bundles share.
import { contributions, float, reweigh, sum, weighed } from "./terms.js";
import { cached, patternAt } from "./trace.js";

/** The knobs that the format gives a meaning in `bundles`. */
export const categories = ["MovementCategory", "TargetCategory", "ActionCategory"];
export const thresholdKnob = "Intelligence";

/** @param {Decision} decision @param {string} name */
export const knobNamed = (decision, name) =>
  (decision.knobs ?? []).findIndex((knob) => knob.name === name);

/** @param {Column[]} columns @param {number} row @returns {Term[]} */
export function termsAt(columns, row) {
  return columns.flatMap((column) => {
    const raw = column.raw[row] ?? null;
    if (raw === null) return [];
    const terms = termsAt(column.terms ?? [], row);
    return [{ ...column, raw, contribution: weighed(column.weight, raw), terms }];
  });
}

/** Which outcome each lead has at each position. No weight changes that. */
export const layoutOf = cached((/** @type {Bundles} */ bundles) => {
  const pattern = patternAt(bundles.pattern);
  const closed = new Map(bundles.closed.flatMap((c) => c.positions.map((at) => [at, c.veto])));
  const outcomes = bundles.leads.map((lead) => {
    const outcomeAt = new Int32Array(pattern.length).fill(-1);
    let start = 0;
    for (const [length, outcome] of lead.runs) outcomeAt.fill(outcome, start, (start += length));
    return outcomeAt;
  });
  const isRounded = bundles.leads.some((lead) =>
    lead.outcomes.some(({ chances, end, later }) => (chances ?? end ?? later) !== undefined),
  );
  return { pattern, closed, outcomes, isRounded };
});

/** Each shared part is worked out when a bundle first needs it. */
export class Scores {
  /** @param {Decision} decision @param {Bundles} bundles @param {Changes} changes */
  constructor(decision, bundles, changes) {
    this.decision = decision;
    this.bundles = bundles;
    this.changes = changes;
    this.layout = layoutOf(bundles);
    /** Whether its sums may round otherwise than the game's. */
    this.isRounded = this.layout.isRounded;
    const { units = [] } = decision;
    this.hasMap = units.length === 0 || units.some((unit) => unit.at);
    /** @param {Column[]} columns @returns {(row: number) => number} */
    const valuesOf = (columns) => cached((row) => sum(contributions(this.termsOf(columns, row))));
    this.movement = valuesOf(bundles.movement);
    const aim = valuesOf(bundles.target);
    this.target = (/** @type {number} */ lead) => aim(bundles.leads[lead].aim ?? -1);
    const hit = valuesOf(bundles.action);
    this.action = cached((/** @type {Outcome} */ { hits = [], chances }) =>
      sum(hits.map((row, index) => weighed(chances?.[index] ?? 1, hit(row)))),
    );
    this.move = this.blend(bundles.move, [true, false, false]);
    this.act = this.blend(bundles.act, [false, true, true]);
    this.moveAndAct = this.blend(bundles.move_and_act, [true, true, true]);
  }

  /** @param {Column[]} columns @param {number} row */
  termsOf(columns, row) {
    return reweigh(termsAt(columns, row), this.changes);
  }

  /** @param {number[]} recorded @param {boolean[]} present */
  blend(recorded, present) {
    const weights = categories.map((name, index) => {
      const counts = present[index] || this.bundles.blend === "AllCategories";
      const changed = counts ? this.changes.get(knobNamed(this.decision, name)) : undefined;
      return changed ?? recorded[index];
    });
    return { weights, total: sum(weights) || 1 };
  }

  /** @param {number} lead @param {number} position */
  blendOf(lead, position) {
    if (this.bundles.leads[lead].aim === undefined) return this.move;
    return position === this.bundles.start ? this.act : this.moveAndAct;
  }

  /** @param {number} lead @param {number} position @returns {Outcome} */
  outcomeOf(lead, position) {
    const veto = this.layout.closed.get(position);
    const outcome = this.bundles.leads[lead].outcomes[this.layout.outcomes[lead][position]];
    return veto ? { veto } : (outcome ?? { veto: "Not offered" });
  }

  /** Where the actor ends, if it moves on to a better position. @param {number} position @param {Outcome} outcome */
  endOf(position, { end }) {
    return end !== undefined && this.movement(end) > this.movement(position) ? end : undefined;
  }

  /** The weights of the position where it acts, and of that where it ends. */
  get shares() {
    const share = this.bundles.acting_share ?? 0;
    return [share, float(1 - share)];
  }

  /** @param {number} lead @param {number} position @param {Outcome} outcome */
  score(lead, position, outcome) {
    const end = this.endOf(position, outcome);
    const movement =
      end === undefined
        ? this.movement(position)
        : sum([position, end].map((at, index) => weighed(this.shares[index], this.movement(at))));
    const later = (outcome.later ?? []).map((step) => weighed(step.share, this.target(step.lead)));
    const values = [movement, sum([this.target(lead), ...later]), this.action(outcome)];
    const { weights, total } = this.blendOf(lead, position);
    return float(sum(values.map((value, index) => weighed(weights[index], value))) / total);
  }

  /** @param {number} position @returns {Point} */
  pointOf(position) {
    const { origin, scale, places, waypoints } = this.bundles;
    const [x, y] = this.layout.pattern[position];
    const exact = waypoints?.[places?.[position]?.route ?? -1]?.at;
    return exact ?? [origin[0] + scale * x, origin[1] + scale * y];
  }

  /** The least score that is eligible. @param {number} best */
  thresholdUnder(best) {
    const knob = knobNamed(this.decision, thresholdKnob);
    const share = this.changes.get(knob) ?? this.decision.knobs?.[knob]?.value ?? 1;
    return Number.isFinite(best) ? float(best - float(float(1 - share) * Math.abs(best))) : best;
  }

  /** @param {number} lead @param {number} position @returns {Row} */
  row(lead, position) {
    const { label, target, aim_at, area } = this.bundles.leads[lead];
    const outcome = this.outcomeOf(lead, position);
    const score = outcome.veto ? undefined : this.score(lead, position, outcome);
    const key = `${lead}.${position}`;
    const at = this.hasMap ? this.pointOf(position) : undefined;
    return { key, label, target, aim_at, area, lead, position, at, veto: outcome.veto, score };
  }

  /** The lead and position in a key, if it is a bundle's. @param {string} key */
  parse(key) {
    const [lead, position] = /^\d+\.\d+$/.test(key) ? key.split(".").map(Number) : [];
    const exists = lead < this.bundles.leads.length && position < this.layout.pattern.length;
    return exists ? { lead, position } : undefined;
  }
}
