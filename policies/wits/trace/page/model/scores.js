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
  return { pattern, closed, outcomes };
});

/** @param {string} name @param {number} weight @param {Term[]} terms @returns {Term} */
function summed(name, weight, terms) {
  const raw = sum(contributions(terms));
  return { name, raw, weight, contribution: weighed(weight, raw), join: "sum", terms };
}

/** Each shared part is worked out when a bundle first needs it. */
export class Scores {
  /** @param {Decision} decision @param {Bundles} bundles @param {Changes} changes */
  constructor(decision, bundles, changes) {
    this.decision = decision;
    this.bundles = bundles;
    this.changes = changes;
    this.layout = layoutOf(bundles);
    /** @param {Column[]} columns @returns {(row: number) => number} */
    const valuesOf = (columns) => cached((row) => sum(contributions(this.termsOf(columns, row))));
    this.movement = valuesOf(bundles.movement);
    this.target = valuesOf(bundles.target);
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

  /** @param {number} lead @param {number} position @param {Outcome} outcome */
  score(lead, position, outcome) {
    const { weights, total } = this.blendOf(lead, position);
    const target = this.target(outcome.aim ?? this.bundles.leads[lead].aim ?? -1);
    const values = [this.movement(position), target, this.action(outcome)];
    return float(sum(values.map((value, index) => weighed(weights[index], value))) / total);
  }

  /** @param {number} lead @param {number} position @returns {Row} */
  row(lead, position) {
    const { label, target, aim_at, area } = this.bundles.leads[lead];
    const { origin, scale } = this.bundles;
    const [x, y] = this.layout.pattern[position];
    const outcome = this.outcomeOf(lead, position);
    const score = outcome.veto ? undefined : this.score(lead, position, outcome);
    /** @type {Point} */
    const at = [origin[0] + scale * x, origin[1] + scale * y];
    const key = `${lead}.${position}`;
    return { key, label, target, aim_at, area, lead, position, at, veto: outcome.veto, score };
  }

  /** The lead and position in a key, if it is a bundle's. @param {string} key */
  parse(key) {
    const [lead, position] = /^\d+\.\d+$/.test(key) ? key.split(".").map(Number) : [];
    const exists = lead < this.bundles.leads.length && position < this.layout.pattern.length;
    return exists ? { lead, position } : undefined;
  }

  /** @param {number} lead @param {number} position @returns {Term[]} */
  breakdown(lead, position) {
    const { bundles, decision } = this;
    const {
      hits: rows = [],
      chances,
      aim = bundles.leads[lead].aim,
    } = this.outcomeOf(lead, position);
    const hits = rows.map((row, index) => {
      const unit = bundles.hit_units[row];
      const victim = `on ${decision.units?.[unit]?.name ?? `unit ${unit}`}`;
      const name = bundles.hit_names?.[row] ? `${victim}: ${bundles.hit_names[row]}` : victim;
      const term = summed(name, chances?.[index] ?? 1, this.termsOf(bundles.action, row));
      return { ...term, isHit: true, isChance: !!chances };
    });
    const movement = this.termsOf(bundles.movement, position);
    const target = this.termsOf(bundles.target, aim ?? -1);
    const { weights, total } = this.blendOf(lead, position);
    return [movement, target, hits].map((terms, index) => ({
      ...summed(categories[index], float(weights[index] / total), terms),
      divisor: total,
    }));
  }
}
