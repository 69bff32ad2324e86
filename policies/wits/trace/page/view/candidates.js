// How the candidates of a look-ahead turned out.
import { figure, placeText, signedFigure } from "../model/figures.js";
import { keyOfOption } from "../model/trace.js";
import { html } from "./dom.js";

/** @param {Candidate} candidate */
const candidateText = ({ label, at }) => label + (at ? ` from ${placeText(at)}` : "");

/** @param {Candidate[]} candidates */
function verdictOf([own, ...rivals]) {
  const chosen = rivals.find((rival) => rival.chosen);
  if (chosen) {
    const lead = `turned out better by ${figure(chosen.lead)}, where ${figure(chosen.margin)} was needed`;
    return `The AI's first pick, ${candidateText(own)}, was overruled: ${candidateText(chosen)} ${lead}.`;
  }
  if (own.rollouts === 0)
    return "The AI's first pick was kept, as it had no rival, or the steps were too few to try one.";
  const [last] = rivals.sort((a, b) => b.rollouts - a.rollouts || b.lead - a.lead);
  if (!last) return "The AI's first pick was kept.";
  const short = `was better by only ${figure(last.lead)}, where ${figure(last.margin)} was needed`;
  const outcome =
    last.lead > 0
      ? short
      : last.lead < 0
        ? `turned out worse by ${figure(-last.lead)}`
        : "turned out no better";
  return `The AI's first pick was kept: its strongest rival, ${candidateText(last)}, ${outcome}.`;
}

/** @param {Decision} decision */
export function candidatesOf(decision) {
  const { candidates = [] } = decision;
  if (candidates.length === 0) return [];
  const lines = candidates.flatMap((candidate, place) => {
    const { option, rollouts, value, lead, margin, chosen } = candidate;
    const key = option === undefined ? undefined : keyOfOption(decision, option);
    const name = html(
      "button",
      { "data-key": key, "data-focus": `candidate ${place}` },
      candidateText(candidate),
    );
    const figures = [
      String(rollouts),
      figure(value),
      place ? signedFigure(lead) || "0" : "",
      place ? figure(margin) : "",
    ];
    const cells = figures.map((text) => html("td", {}, text));
    return rollouts > 0
      ? html("tr", { class: chosen && "chosen" }, html("th", { scope: "row" }, name), cells)
      : [];
  });
  const headings = ["Candidate", "Rollouts", "Mean value", "Lead", "Needed"].map((text) =>
    html("th", { scope: "col" }, text),
  );
  return [
    html("h4", {}, "Looking ahead"),
    html("p", { id: "looked-ahead" }, verdictOf(candidates)),
    lines.length > 0 &&
      html(
        "table",
        { id: "candidates" },
        html("thead", {}, html("tr", {}, headings)),
        html("tbody", {}, lines),
      ),
  ];
}
