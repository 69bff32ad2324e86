// A decision among bundles: each lead at its best position, and each position with its best lead.
import { listedRow } from "./listed.js";
import { bestStanding, ranked, standing } from "./rows.js";
import { categories, knobNamed, Scores, termsAt, thresholdKnob } from "./scores.js";
import { float, noteExact } from "./terms.js";
import { cached, pickOf } from "./trace.js";
import { unpacked } from "./unpack.js";

/** @param {Decision} decision @param {Bundles} bundles */
export function exactInBundles(decision, bundles) {
  /** @type {Map<number, boolean>} */
  const exact = new Map();
  for (const columns of [bundles.movement, bundles.target, bundles.action]) {
    for (const column of columns) {
      // A column with nothing inside it is the same in every row.
      const first = column.raw.findIndex((raw) => raw !== null);
      const rows = column.terms?.length ? column.raw.keys() : [first];
      for (const row of rows) noteExact(termsAt([column], row), true, exact);
    }
  }
  const isStock = ["AllCategories", "PresentCategories"].includes(bundles.blend);
  for (const name of categories) exact.set(knobNamed(decision, name), isStock);
  exact.set(knobNamed(decision, thresholdKnob), !bundles.has_selector);
  return exact;
}

/** How many bundles each veto refuses. */
const vetoCounts = cached((/** @type {Bundles} */ { leads }) => {
  /** @type {Map<string | undefined, number>} */
  const counts = new Map();
  for (const { runs, outcomes } of leads) {
    for (const [length, outcome] of runs) {
      const { veto } = outcomes[outcome];
      counts.set(veto, (counts.get(veto) ?? 0) + length);
    }
  }
  return counts;
});

/** The first of the best. Among vetoes the rarest says most. @param {Row[]} rows @param {Bundles} bundles */
function bestOf(rows, bundles) {
  /** @param {Row} row */
  const commonness = (row) => (row.veto ? (vetoCounts(bundles).get(row.veto) ?? 0) : -1);
  return rows.reduce((best, row) =>
    (standing(row) - standing(best) || commonness(best) - commonness(row)) > 0 ? row : best,
  );
}

/** @param {Decision} decision @param {Changes} changes @param {number} best @param {Row} [pick] */
function thresholdUnder(decision, changes, best, pick) {
  const { threshold } = decision;
  // With chances, the page's sums may round a little below the game's.
  if (changes.size === 0) return threshold && Math.min(threshold, pick?.score ?? Infinity);
  if (decision.bundles?.has_selector) return undefined;
  const knob = knobNamed(decision, thresholdKnob);
  const share = changes.get(knob) ?? decision.knobs?.[knob]?.value ?? 1;
  return float(best - float(float(1 - share) * Math.abs(best)));
}

/** @param {Decision} decision @param {Bundles} bundles @param {Changes} changes @returns {Analysis} */
export function analyseBundles(decision, bundles, changes) {
  const scores = new Scores(decision, bundles, changes);
  const leads = [...bundles.leads.keys()];
  const positions = [...scores.layout.pattern.keys()];
  // The start comes first, so that a lead which is refused everywhere is shown from there.
  const open = positions
    .filter((position) => !scores.layout.closed.has(position))
    .sort((a, b) => Number(b === bundles.start) - Number(a === bundles.start));
  const picked = scores.parse(`${pickOf(decision)?.lead}.${pickOf(decision)?.position}`);
  const pick = picked && scores.row(picked.lead, picked.position);

  const leaders = (open.length > 0 ? leads : []).map((lead) => {
    const rows = open.map((position) => scores.row(lead, position));
    const best = bestOf(rows, bundles);
    return pick?.lead === lead && pick.score === best.score ? pick : best;
  });
  const listed = decision.options.flatMap((option, index) =>
    option.lead === undefined ? [listedRow(decision, index, changes)] : [],
  );
  const threshold = thresholdUnder(decision, changes, bestStanding(leaders), pick);

  // Under other weights the game would choose other ends and other later steps.
  const isEstimate = changes.size > 0 && (bundles.acting_share ?? decision.budget) !== undefined;

  /** @param {Row} row @returns {Row} */
  const marked = (row) => ({
    ...row,
    isDoubtful: isEstimate,
    picked: row.key === pick?.key,
    eligible:
      standing(row) >= (threshold ?? NaN) && (!bundles.has_selector || row.lead === pick?.lead),
  });
  /** @param {number} position */
  const rowsAt = (position) => leads.map((lead) => scores.row(lead, position));
  const shown = pick && !leaders.includes(pick) ? [...leaders, pick] : leaders;

  return {
    rows: ranked([...shown.map(marked), ...listed]),
    threshold,
    spots: (lead) =>
      (leads.length > 0 ? positions : []).map((position) =>
        marked(lead === undefined ? bestOf(rowsAt(position), bundles) : scores.row(lead, position)),
      ),
    beside: (row) => (row.position === undefined ? [] : ranked(rowsAt(row.position).map(marked))),
    find(key) {
      const bundle = scores.parse(key);
      return bundle
        ? marked(unpacked(scores, bundle.lead, bundle.position))
        : listed.find((row) => row.key === key);
    },
  };
}
