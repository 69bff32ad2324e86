// What the game's own rule would pick, from the scores under other weights.
import { bestStanding, byTieBreak, isNear, isUnscored, ranked, standing } from "./rows.js";
import { passes } from "./tests.js";

/** Older traces state no rule. One whose pick is its best, with no threshold, takes the best. @param {Decision} decision */
function ruleOf({ rule, options, pick, threshold }) {
  const takesBest = pick === undefined || standing(options[pick]) === bestStanding(options);
  return rule ?? (threshold === undefined && takesBest ? "best" : "unknown");
}

/**
 * All that says how often a selector with random ties draws: the ties, and what was scored at all.
 * @param {TracedOption[]} options In the order of offering.
 */
function drawsOf(options) {
  const scores = options.map(standing);
  const ties = scores.map((own, place) => {
    const isTied =
      own > -Infinity && scores.some((score, other) => other !== place && score === own);
    return isTied && scores.map((score) => Math.sign(score - own));
  });
  return JSON.stringify([ties, options.map(({ veto, tests }) => [veto, tests?.map(passes) ?? []])]);
}

/** @param {Row} a @param {Row} b */
const areClose = (a, b) => (a.isChanged || b.isChanged) && isNear(standing(a), standing(b));

/**
 * @param {Decision} decision
 * @param {Row[]} rows Its options under the other weights, in the order of offering.
 * @returns {Prospect}
 */
export function foreseeListed(decision, rows) {
  const { options, floor = -Infinity } = decision;
  const rule = ruleOf(decision);
  const isDrawnAnew = drawsOf(rows) !== drawsOf(options) || rows.some((row) => row.isBorderline);
  const isTouched = isDrawnAnew || rows.some((row) => row.isChanged);
  if (!isTouched) return { rows: rows.filter((row) => row.picked) };
  if (!["best", "first_best", "random_best"].includes(rule)) {
    return { rows: ranked(rows.filter((row) => !row.veto)), doubt: "selector" };
  }

  const isRedrawn =
    rule === "random_best" && (isDrawnAnew || rows.some((a) => rows.some((b) => areClose(a, b))));
  /** @param {Row} row */
  const isUnsure = (row) =>
    isUnscored(row) || row.isBorderline || (isRedrawn && row.tests?.some((test) => test.drawn));
  const sure = rows.filter((row) => !isUnsure(row) && standing(row) > floor);
  const best = bestStanding(sure);
  const ties = sure.filter((row) => standing(row) === best);
  const close = sure.filter((row) => ties.some((tie) => areClose(row, tie)));
  const unsure = rows.filter((row) => isUnsure(row) && !(Number(row.score) < best));

  const picked = ties.filter((row) => row.picked);
  const isDrawnAsBefore = !(rule === "best" ? isDrawnAnew : isRedrawn) && picked.length > 0;
  const winners =
    rule === "first_best" && close.length === 0
      ? ties.sort(byTieBreak).slice(0, 1)
      : isDrawnAsBefore
        ? picked
        : ties;
  const doubt = unsure.some(isUnscored) ? "unscored" : isRedrawn ? "draw" : undefined;
  return { rows: [...winners, ...close, ...unsure], doubt };
}

/**
 * The draw among a Tactician's eligible bundles. Where the page's sums round otherwise than the
 * game's, it goes on to the first bundle that is eligible beyond doubt.
 * @param {import("./scores.js").Scores} scores
 * @param {Row[]} leaders The best bundle of each lead.
 * @param {number[]} open The positions.
 * @param {number} threshold
 * @returns {Prospect}
 */
export function foreseeDraw(scores, leaders, open, threshold) {
  const { leads, tickets } = scores.bundles;
  const best = bestStanding(leaders);
  const sizes = leaders.map((row) => Math.abs(standing(row))).filter(Number.isFinite);
  const slack = scores.isRounded ? 1e-5 * sizes.reduce((a, b) => Math.max(a, b), 0) : 0;
  /** @param {Row} row */
  const mayReach = (row) => standing(row) > -Infinity && standing(row) >= threshold - slack;
  const eligible = leaders
    .filter(mayReach)
    .flatMap(({ lead = 0 }) => open.map((position) => scores.row(lead, position)).filter(mayReach));
  if (!tickets) return { rows: ranked(eligible), doubt: eligible.length > 1 ? "draw" : undefined };

  eligible.sort((a, b) => byTicket({ leads, tickets }, a, b));
  const isBestSure = eligible.every(
    (row) => standing(row) === best || standing(row) < best - slack,
  );
  const last = eligible.findIndex(
    (row) => standing(row) >= threshold + slack || (isBestSure && standing(row) === best),
  );
  return { rows: last < 0 ? eligible : eligible.slice(0, last + 1) };
}

/** Below 0 if `a` is drawn where both are eligible. @param {Pick<Bundles, "leads" | "tickets">} bundles @param {Row} a @param {Row} b */
export function byTicket({ leads, tickets = [] }, a, b) {
  /** @param {Row} row */
  const ticketsOf = ({ lead = 0, position = 0 }) => [
    leads[lead].ticket ?? 0,
    tickets[position] ?? 0,
  ];
  const [own, other] = [a, b].map(ticketsOf);
  return own[0] - other[0] || own[1] - other[1];
}
