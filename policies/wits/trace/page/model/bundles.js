// A decision among bundles: each lead at its best position, and each position with its best lead.
import { listedRow } from "./listed.js";
import { foreseeDraw } from "./picks.js";
import { bestStanding, ranked, standing } from "./rows.js";
import { categories, knobNamed, Scores, termsAt, thresholdKnob } from "./scores.js";
import { noteUses } from "./terms.js";
import { cached, keyOfOption, pickOf } from "./trace.js";
import { unpacked } from "./unpack.js";

/** @param {Bundles} bundles */
export const columnsOf = ({ movement, target, action }) => [movement, target, action];

/** @param {Decision} decision @param {Bundles} bundles */
export function usesInBundles(decision, bundles) {
  /** @type {KnobUses} */
  const uses = { exact: new Set(), held: new Set() };
  for (const column of columnsOf(bundles).flat()) {
    // A column with nothing inside it is the same in every row.
    const first = column.raw.findIndex((raw) => raw !== null);
    const rows = column.terms?.length ? column.raw.keys() : [first];
    for (const row of rows) noteUses(termsAt([column], row), true, uses);
  }
  const isStock = ["AllCategories", "PresentCategories"].includes(bundles.blend);
  for (const name of categories) uses[isStock ? "exact" : "held"].add(knobNamed(decision, name));
  uses[bundles.has_selector ? "held" : "exact"].add(knobNamed(decision, thresholdKnob));
  return uses;
}

/** Whether a change reaches any score, or the threshold. @param {Bundles} bundles @param {Changes} changes */
function isTouched(bundles, changes) {
  return [...changes.keys()].some((knob) => {
    const own = columnsOf(bundles)
      .flat()
      .filter((column) => column.knob === knob);
    return own.length === 0 || own.some(({ raw, terms }) => terms?.length || raw.some(Boolean));
  });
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

/** @param {Scores} scores @param {number} best @param {Row} [pick] */
function thresholdOf(scores, best, pick) {
  const { threshold, candidates } = scores.decision;
  // With chances, the page's sums may round a little below the game's.
  const drawn = candidates ? undefined : pick?.score;
  if (scores.changes.size === 0) return threshold && Math.min(threshold, drawn ?? Infinity);
  return scores.bundles.has_selector ? undefined : scores.thresholdUnder(best);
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
  /** @param {number} [option] */
  const rowOf = (option = -1) => {
    const bundle = scores.parse(keyOfOption(decision, option));
    return bundle && scores.row(bundle.lead, bundle.position);
  };
  const pick = rowOf(decision.pick);

  const leaders = (open.length > 0 ? leads : []).map((lead) => {
    const rows = open.map((position) => scores.row(lead, position));
    const best = bestOf(rows, bundles);
    return pick?.lead === lead && pick.score === best.score ? pick : best;
  });
  const listed = decision.options.flatMap((option, index) =>
    option.lead === undefined ? [listedRow(decision, index, changes)] : [],
  );
  const threshold = thresholdOf(scores, bestStanding(leaders), pick);

  /** @param {Row} row @returns {Row} */
  const marked = (row) => ({
    ...row,
    picked: row.key === pick?.key,
    remarks: row.key === pick?.key ? pickOf(decision)?.remarks : undefined,
    eligible:
      standing(row) >= (threshold ?? NaN) && (!bundles.has_selector || row.lead === pick?.lead),
  });
  /** @param {number} position */
  const rowsAt = (position) => leads.map((lead) => scores.row(lead, position));
  const tried = (decision.candidates ?? []).flatMap(({ option }) => rowOf(option) ?? []);
  const shown = new Map(
    [...leaders, ...tried, ...(pick ? [pick] : [])].map((row) => [row.key, row]),
  );
  const rows = ranked([...[...shown.values()].map(marked), ...listed]);

  return {
    rows,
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
    foresee() {
      if (!isTouched(bundles, changes)) return { rows: rows.filter((row) => row.picked) };
      if (threshold === undefined)
        return { rows: rows.filter((row) => !row.veto), doubt: "selector" };
      const drawn = foreseeDraw(scores, leaders, open, threshold);
      return { ...drawn, rows: drawn.rows.map(marked) };
    },
  };
}
