// The decisions that deserve a look. These read the trace undecoded, as they run on all of it.
import { bestStanding, standing } from "./rows.js";
import { actorOf, decoded, pickOf } from "./trace.js";

/** Two scores are nearly tied when they differ by at most this share of the larger. */
const nearTie = 0.01;

/**
 * The allies that an option hurts: those that the trace names, or on which an action rates below 0.
 * @param {Decision} decision
 * @param {TracedOption} option
 */
export function harmedBy(decision, option) {
  const { bundles, units = [] } = decision;
  const { lead = -1, position = -1, harmed = [] } = option;
  if (!bundles?.leads[lead]) return harmed;
  const { runs, outcomes } = bundles.leads[lead];
  let end = 0;
  const [, outcome = -1] = runs.find(([length]) => position < (end += length)) ?? [];
  const actor = actorOf(decision);
  const { hits = [], chances } = outcomes[outcome] ?? {};
  const harmful = hits.filter((hit, index) => {
    const unit = units[bundles.hit_units[hit]];
    const isAlly = unit?.stance ? unit.stance === "ally" : unit?.team === actor?.team;
    const isAtRisk = unit !== actor && isAlly && chances?.[index] !== 0;
    return isAtRisk && bundles.action.some((column) => Number(column.raw[hit]) < 0);
  });
  return [...new Set(harmful.map((hit) => bundles.hit_units[hit]))];
}

/** Whether there was no pick, or it neither moves nor acts. @param {Decision} decision */
function isIdle(decision) {
  const pick = pickOf(decision);
  const lead = decision.bundles?.leads[pick?.lead ?? -1];
  return !pick || (!!lead && lead.aim === undefined && pick.position === decision.bundles?.start);
}

/** @param {Decision} decision @returns {string[]} The names of its marks. */
export function odditiesOf(decision) {
  const pick = pickOf(decision);
  const options = decision.options.map(({ label, score, veto }) => decoded({ label, score, veto }));
  const [own, rival] = [true, false].map((isOwn) =>
    bestStanding(options.filter(({ label }) => (label === pick?.label) === isOwn)),
  );
  const picked = pick ? standing(options[decision.pick ?? 0]) : NaN;
  const margin = nearTie * Math.max(Math.abs(own), Math.abs(rival));
  const found = {
    harm: pick && (pick.harms_ally || harmedBy(decision, pick).length > 0),
    tie: Number.isFinite(margin) && Math.abs(own - rival) <= margin,
    below: rival > picked,
    overruled: decision.candidates?.some(({ chosen }, place) => chosen && place > 0),
    idle: isIdle(decision),
  };
  return Object.entries(found).flatMap(([name, holds]) => (holds ? [name] : []));
}
