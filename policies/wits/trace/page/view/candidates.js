// How the candidates of a look-ahead turned out.
import { figure, placeText, signedFigure } from "../model/figures.js";
import { html } from "./dom.js";

/** @param {Candidate} candidate */
const candidateText = ({ label, at }) => label + (at ? ` from ${placeText(at)}` : "");

/** @param {Candidate[]} candidates */
function verdictOf(candidates) {
  const [own, ...rivals] = candidates;
  const chosen = rivals.find((rival) => rival.chosen);
  if (chosen) {
    const lead = `It led by ${figure(chosen.lead)}, and needed ${figure(chosen.margin)}.`;
    return `The pick was overruled, and the game did ${candidateText(chosen)}. ${lead}`;
  }
  return own.rollouts > 0
    ? "The pick was kept, as no rival that was still in the running led it by the margin."
    : "The pick was kept, as it had no rival, or the steps were too few to try one.";
}

/** @param {Decision} decision */
export function candidatesOf({ candidates = [] }) {
  if (candidates.length === 0) return [];
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const line = (tag, cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html(tag, {}, cell)),
    );
  const tried = candidates.filter((candidate) => candidate.rollouts > 0);
  const lines = tried.map((candidate, place) =>
    line("td", [
      candidateText(candidate),
      String(candidate.rollouts),
      figure(candidate.value),
      place ? signedFigure(candidate.lead) : "the pick",
      place ? figure(candidate.margin) : "",
    ]),
  );
  const heads = line("th", ["Candidate", "Rollouts", "Mean value", "Lead", "Margin"]);
  return [
    html("h4", {}, "Looking ahead"),
    html("p", { id: "looked-ahead" }, verdictOf(candidates)),
    lines.length > 0 && html("table", { id: "candidates" }, heads, lines),
  ];
}
