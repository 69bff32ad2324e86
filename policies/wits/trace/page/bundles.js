// A Tactician's decision: the score of every bundle, rebuilt from the parts that bundles share.
import { contributions, float, noteExact, ranked, reweigh } from "./terms.js";
import { standing, sum, weighed } from "./terms.js";

const categories = ["MovementCategory", "TargetCategory", "ActionCategory"];

/** @param {Column[]} columns @param {number} row @returns {Term[]} */
function termsAt(columns, row) {
  return columns.flatMap((column) => {
    const raw = column.raw[row] ?? null;
    if (raw === null) return [];
    const terms = termsAt(column.terms ?? [], row);
    return [{ ...column, raw, contribution: weighed(column.weight, raw), terms }];
  });
}

/** @param {Decision} decision @param {string} name */
const knobNamed = (decision, name) =>
  (decision.knobs ?? []).findIndex((knob) => knob.name === name);

/** @param {Decision} decision @param {Bundles} bundles */
export function exactInBundles(decision, bundles) {
  /** @type {Map<number, boolean>} */
  const exact = new Map();
  for (const columns of [bundles.movement, bundles.target, bundles.action]) {
    const rows = columns.reduce((most, column) => Math.max(most, column.raw.length), 0);
    for (let row = 0; row < rows; ++row) noteExact(termsAt(columns, row), true, exact);
  }
  const isStock = ["AllCategories", "PresentCategories"].includes(bundles.blend);
  for (const name of categories) exact.set(knobNamed(decision, name), isStock);
  exact.set(knobNamed(decision, "Intelligence"), !bundles.has_selector);
  return exact;
}

class Scores {
  /** @param {Decision} decision @param {Bundles} bundles @param {Point[]} pattern @param {Map<number, number>} changes */
  constructor(decision, bundles, pattern, changes) {
    this.decision = decision;
    this.bundles = bundles;
    this.pattern = pattern;
    this.changes = changes;
    this.closed = new Map(bundles.closed.flatMap((c) => c.positions.map((at) => [at, c.veto])));
    this.movement = pattern.map((_, position) => this.valueOf(bundles.movement, position));
    const hits = bundles.hit_units.map((_, hit) => this.valueOf(bundles.action, hit));
    this.leads = bundles.leads.map((lead) => {
      const outcomeAt = new Int32Array(pattern.length).fill(-1);
      let start = 0;
      for (const [length, outcome] of lead.runs) outcomeAt.fill(outcome, start, (start += length));
      return {
        outcomeAt,
        target: this.valueOf(bundles.target, lead.aim ?? -1),
        actions: lead.outcomes.map((outcome) => sum((outcome.hits ?? []).map((hit) => hits[hit]))),
      };
    });
    this.move = this.blended(bundles.move, [true, false, false]);
    this.act = this.blended(bundles.act, [false, true, true]);
    this.moveAndAct = this.blended(bundles.move_and_act, [true, true, true]);
  }

  /** @param {Column[]} columns @param {number} row */
  termsOf(columns, row) {
    return reweigh(termsAt(columns, row), this.changes);
  }

  /** @param {Column[]} columns @param {number} row */
  valueOf(columns, row) {
    return sum(contributions(this.termsOf(columns, row)));
  }

  /** @param {number[]} recorded @param {boolean[]} present */
  blended(recorded, present) {
    const weights = categories.map((name, index) => {
      const counts = present[index] || this.bundles.blend === "AllCategories";
      const changed = counts ? this.changes.get(knobNamed(this.decision, name)) : undefined;
      return changed ?? recorded[index];
    });
    return { weights, total: sum(weights) || 1 };
  }

  /** @param {number} lead @param {number} position */
  mixOf(lead, position) {
    if (this.bundles.leads[lead].aim === undefined) return this.move;
    return position === this.bundles.start ? this.act : this.moveAndAct;
  }

  /** @param {number} lead @param {number} position @returns {Row} */
  row(lead, position) {
    const { label, target, outcomes } = this.bundles.leads[lead];
    const { origin, scale } = this.bundles;
    const [x, y] = this.pattern[position];
    const shared = this.leads[lead];
    const outcome = shared.outcomeAt[position];
    const veto = this.closed.get(position) ?? (outcomes[outcome] ?? { veto: "Not offered" }).veto;
    const { weights, total } = this.mixOf(lead, position);
    const values = [this.movement[position], shared.target, shared.actions[outcome]];
    const score = float(sum(values.map((value, index) => weighed(weights[index], value))) / total);
    /** @type {Point} */
    const at = [origin[0] + scale * x, origin[1] + scale * y];
    const key = `bundle ${lead} ${position}`;
    return { key, label, target, lead, position, at, veto, score: veto ? undefined : score };
  }

  /** @param {number} lead @param {number} position @returns {Term[]} */
  breakdown(lead, position) {
    /** @param {string} name @param {number} weight @param {Term[]} terms */
    const summed = (name, weight, terms) => {
      const raw = sum(contributions(terms));
      return { name, raw, weight, contribution: weighed(weight, raw), join: "sum", terms };
    };
    const { bundles } = this;
    const { aim, outcomes } = bundles.leads[lead];
    const hits = (outcomes[this.leads[lead].outcomeAt[position]].hits ?? []).map((hit) => {
      const unit = bundles.hit_units[hit];
      const name = this.decision.units?.[unit]?.name ?? `unit ${unit}`;
      return summed(`on ${name}`, 1, this.termsOf(bundles.action, hit));
    });
    const { weights, total } = this.mixOf(lead, position);
    const movement = this.termsOf(bundles.movement, position);
    return [movement, this.termsOf(bundles.target, aim ?? -1), hits].map((terms, index) =>
      summed(categories[index], float(weights[index] / total), terms),
    );
  }
}

/** The first of the best. A veto that says why beats being out of range. @param {Row[]} rows */
function bestOf(rows) {
  /** @param {Row} row */
  const interest = (row) => (row.veto ? Number(row.veto !== "OutOfRange") : 2);
  return rows.reduce((best, row) =>
    (standing(row) - standing(best) || interest(row) - interest(best)) > 0 ? row : best,
  );
}

/**
 * @param {Decision} decision
 * @param {Bundles} bundles
 * @param {Point[]} pattern
 * @param {Map<number, number>} changes
 * @returns {Analysis}
 */
export function analyseBundles(decision, bundles, pattern, changes) {
  const scores = new Scores(decision, bundles, pattern, changes);
  const leads = [...bundles.leads.keys()];
  const open = [...pattern.keys()].filter((position) => !scores.closed.has(position));
  const { lead: pickedLead, position: pickedPosition } =
    decision.options[decision.pick ?? -1] ?? {};
  const pick =
    pickedLead === undefined || pickedPosition === undefined
      ? undefined
      : scores.row(pickedLead, pickedPosition);

  const leaders = (open.length > 0 ? leads : []).map((lead) => {
    const best = bestOf(open.map((position) => scores.row(lead, position)));
    return pick?.lead === lead && pick.score === best.score ? pick : best;
  });
  const refused = decision.options.flatMap((option, index) =>
    option.lead === undefined ? [{ ...option, key: `option ${index}` }] : [],
  );

  let threshold = decision.threshold;
  if (changes.size > 0) {
    const knob = knobNamed(decision, "Intelligence");
    const intelligence = changes.get(knob) ?? decision.knobs?.[knob]?.value ?? 1;
    const best = leaders.reduce((most, row) => Math.max(most, standing(row)), -Infinity);
    const slack = float(float(1 - intelligence) * Math.abs(best));
    threshold = bundles.has_selector ? undefined : float(best - slack);
  }

  /** @param {Row} row @returns {Row} */
  const marked = (row) => ({
    ...row,
    picked: row.key === pick?.key,
    eligible:
      standing(row) >= (threshold ?? NaN) && (!bundles.has_selector || row.lead === pickedLead),
  });
  /** @param {number} position */
  const rowsAt = (position) => leads.map((lead) => marked(scores.row(lead, position)));
  const others = pick && !leaders.includes(pick) ? [pick, ...refused] : refused;

  return {
    rows: ranked([...leaders, ...others].map(marked)),
    threshold,
    spots: (like) =>
      (leads.length > 0 ? [...pattern.keys()] : []).map((position) =>
        like?.lead === undefined
          ? bestOf(rowsAt(position))
          : marked(scores.row(like.lead, position)),
      ),
    beside: (row) => (row.position === undefined ? [] : ranked(rowsAt(row.position))),
    find(key) {
      if (!key.startsWith("bundle")) return refused.find((row) => row.key === key);
      const [, lead, position] = key.split(" ").map(Number);
      const row = marked(scores.row(lead, position));
      return { ...row, terms: row.veto ? [] : scores.breakdown(lead, position) };
    },
  };
}
