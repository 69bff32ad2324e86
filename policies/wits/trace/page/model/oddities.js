// The decisions that deserve a look. These read the trace undecoded, as they run on all of it.
import { bestStanding, standing } from "./rows.js";
import { actorOf, decoded, pickOf } from "./trace.js";

/** Two scores are nearly tied when they differ by at most this share of the larger. */
const nearTie = 0.01;

/** Whether an action rates below 0 on one of the actor's allies. @param {Decision} decision */
function hitsAlly(decision) {
  const { bundles, units = [] } = decision;
  const { lead = -1, position = -1 } = pickOf(decision) ?? {};
  if (!bundles?.leads[lead]) return false;
  const { runs, outcomes } = bundles.leads[lead];
  let end = 0;
  const [, outcome = -1] = runs.find(([length]) => position < (end += length)) ?? [];
  const actor = actorOf(decision);
  const { hits = [], chances } = outcomes[outcome] ?? {};
  return hits.some((hit, index) => {
    const unit = units[bundles.hit_units[hit]];
    const isAlly = unit?.stance ? unit.stance === "ally" : unit?.team === actor?.team;
    const isAtRisk = unit !== actor && isAlly && chances?.[index] !== 0;
    return isAtRisk && bundles.action.some((column) => Number(column.raw[hit]) < 0);
  });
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
    harm: pick?.harms_ally || hitsAlly(decision),
    tie: Number.isFinite(margin) && Math.abs(own - rival) <= margin,
    below: rival > picked,
    idle: isIdle(decision),
  };
  return Object.entries(found).flatMap(([name, holds]) => (holds ? [name] : []));
}
