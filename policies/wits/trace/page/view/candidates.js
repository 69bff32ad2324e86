// How the candidates of a look-ahead turned out.
import { figure, positionText, signedFigure } from "../model/figures.js";
import { keyOfOption } from "../model/trace.js";
import { html } from "./dom.js";

/** @typedef {Candidate & {text: string, key?: string}} ShownCandidate */

const halvingWords =
  "A rollout plays the game on from a candidate. Its lead is over the first pick on the same dice. " +
  "After each round the worse half is dropped, and only the last rival left can overrule the first pick.";

/** @param {ShownCandidate} own @param {ShownCandidate | undefined} last The rival that lasted longest. */
function verdictOf(own, last) {
  if (!last || own.rollouts === 0)
    return "The AI's first pick was kept, as it had no rival, or the steps were too few to try one.";
  const needed = `${figure(last.lead)}, where ${figure(last.margin)} was needed`;
  if (last.chosen)
    return `The AI's first pick, ${own.text}, was overruled: ${last.text} turned out better by ${needed}.`;
  const worse =
    last.lead < 0 ? `turned out worse by ${figure(-last.lead)}` : "turned out no better";
  return `The AI's first pick was kept: its strongest rival, ${last.text}, ${last.lead > 0 ? `was better by only ${needed}` : worse}.`;
}

/** @param {ShownCandidate} candidate @param {string} fate @param {number} place */
function candidateLine({ text, key, rollouts, lead, chosen }, fate, place) {
  const name = html("button", { "data-key": key, "data-focus": `candidate ${place}` }, text);
  const cells = [String(rollouts), place > 0 ? signedFigure(lead) : "", fate].map((cell) =>
    html("td", {}, cell),
  );
  return html("tr", { class: chosen && "chosen" }, html("th", { scope: "row" }, name), cells);
}

/** @param {Scene} scene */
export function candidatesOf({ decision, analysis }) {
  const [own, ...rivals] = (decision.candidates ?? []).map((candidate) => {
    const key =
      candidate.option === undefined ? undefined : keyOfOption(decision, candidate.option);
    const place = positionText(analysis.rows.find((row) => row.key === key) ?? candidate);
    return {
      ...candidate,
      key,
      text: `${candidate.label} ${place.replaceAll(" ", "\u00a0")}`.trim(),
    };
  });
  if (!own) return [];
  rivals.sort(
    (a, b) => Number(!!b.chosen) - Number(!!a.chosen) || b.rollouts - a.rollouts || b.lead - a.lead,
  );
  const lines = [own, ...rivals].flatMap((candidate, place) => {
    const fate = candidate.chosen ? "chosen" : (["overruled", "fell short"][place] ?? "dropped");
    return candidate.rollouts > 0 ? candidateLine(candidate, fate, place) : [];
  });
  const headings = ["Candidate", "Rollouts", "Lead", "Result"].map((text) =>
    html("th", { scope: "col" }, text),
  );
  const table = html(
    "table",
    { id: "candidates" },
    html("caption", {}, halvingWords),
    html("thead", {}, html("tr", {}, headings)),
    html("tbody", {}, lines),
  );
  return [
    html("h4", {}, "Looking ahead"),
    html("p", { id: "looked-ahead" }, verdictOf(own, rivals[0])),
    lines.length > 0 && table,
  ];
}
