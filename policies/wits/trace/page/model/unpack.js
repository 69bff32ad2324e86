// One bundle in full: its terms, the steps of its turn, and where it ends.
import { categories } from "./scores.js";
import { contributions, float, sum, weighed } from "./terms.js";
import { unitName } from "./trace.js";

/** @typedef {import("./scores.js").Scores} BundleScores */

/** @param {string} name @param {number} weight @param {Term[]} terms @returns {Term} */
function summed(name, weight, terms) {
  const raw = sum(contributions(terms));
  return { name, raw, weight, contribution: weighed(weight, raw), join: "sum", terms };
}

/** @param {BundleScores} scores @param {number} position @param {Outcome} outcome */
function movementTerms(scores, position, outcome) {
  const end = scores.endOf(position, outcome);
  const here = scores.termsOf(scores.bundles.movement, position);
  if (end === undefined) return here;
  return [
    summed("where it acts", scores.shares[0], here),
    summed("where it ends", scores.shares[1], scores.termsOf(scores.bundles.movement, end)),
  ].map((term) => ({ ...term, isPart: true }));
}

/** @param {BundleScores} scores @param {number} lead @param {Outcome} outcome */
function targetTerms(scores, lead, { later = [] }) {
  const { leads, target } = scores.bundles;
  /** @param {number} step */
  const termsOf = (step) => scores.termsOf(target, leads[step].aim ?? -1);
  const others = later.map(({ lead: step, share }) => ({
    ...summed(`then ${leads[step].label}`, share, termsOf(step)),
    isChance: true,
  }));
  return [...termsOf(lead), ...others];
}

/** @param {BundleScores} scores @param {Outcome} outcome */
function actionTerms(scores, { hits = [], chances }) {
  const { bundles, decision } = scores;
  return hits.map((row, index) => {
    const unit = bundles.hit_units[row];
    const victim = `on ${unitName(decision, unit)}`;
    const name = bundles.hit_names?.[row] ? `${victim}: ${bundles.hit_names[row]}` : victim;
    const term = summed(name, chances?.[index] ?? 1, scores.termsOf(bundles.action, row));
    return { ...term, isPart: true, isChance: !!chances };
  });
}

/** The costs are those of the listed options' steps. @param {BundleScores} scores @param {number} lead @param {Outcome} outcome */
function turnSteps({ bundles, decision }, lead, { later = [] }) {
  if (decision.budget === undefined || bundles.leads[lead].aim === undefined) return undefined;
  const listed = decision.options.flatMap((option) => option.steps ?? []);
  return [lead, ...later.map((step) => step.lead)].map((step) => {
    const { label, target, aim_at } = bundles.leads[step];
    return { label, target, aim_at, cost: listed.find((other) => other.label === label)?.cost };
  });
}

/** @param {Bundles} bundles @param {Place} place */
function routeTo({ waypoints = [] }, { route }) {
  const steps = [];
  for (let step = waypoints[route ?? -1]; step; step = waypoints[step.before ?? -1])
    steps.push(step);
  return steps.reverse();
}

/** @param {BundleScores} scores @param {number} lead @param {number} position @returns {Row} */
export function unpacked(scores, lead, position) {
  const place = scores.bundles.places?.[position];
  const route = place && routeTo(scores.bundles, place);
  const row = { ...scores.row(lead, position), place, route, path: route?.map(({ at }) => at) };
  const outcome = scores.outcomeOf(lead, position);
  if (row.veto) return row;
  const { weights, total } = scores.blendOf(lead, position);
  const terms = [
    movementTerms(scores, position, outcome),
    targetTerms(scores, lead, outcome),
    actionTerms(scores, outcome),
  ].map((inner, index) => ({
    ...summed(categories[index], float(weights[index] / total), inner),
    divisor: total,
  }));
  const end = scores.endOf(position, outcome);
  const ends_at = end === undefined ? undefined : scores.pointOf(end);
  const touched = outcome.hits?.map((hit) => scores.bundles.hit_units[hit]);
  return { ...row, terms, ends_at, touched, steps: turnSteps(scores, lead, outcome) };
}
