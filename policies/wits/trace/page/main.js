// What is on show, and the controls that change it.
import { showBreakdown } from "./breakdown.js";
import { analyseBundles, exactInBundles } from "./bundles.js";
import { byId, html, show, teamColour } from "./dom.js";
import { showField } from "./field.js";
import { analyseOptions, exactInOptions } from "./listed.js";
import { showRanking } from "./ranking.js";
import { showTeams } from "./units.js";
import { showWeights } from "./weights.js";

const textMembers = new Set([
  "name",
  "label",
  "veto",
  "title",
  "kit",
  "join",
  "blend",
  "group",
  "rows",
]);

/**
 * A copy with each number as a 32-bit float, and "NaN" and the infinities as numbers too.
 * @template Value
 * @param {Value} value
 * @returns {Value}
 */
function decoded(value) {
  /** @param {unknown} part @returns {unknown} */
  const decode = (part) => {
    if (typeof part === "number" || typeof part === "string") return Math.fround(Number(part));
    if (Array.isArray(part)) return part.map(decode);
    if (typeof part !== "object" || part === null) return part;
    const members = Object.entries(part);
    return Object.fromEntries(members.map(([k, v]) => [k, textMembers.has(k) ? v : decode(v)]));
  };
  return /** @type {Value} */ (decode(value));
}

/** @type {Trace} Only the decision on show is decoded, so that a long trace opens at once. */
const trace = JSON.parse(byId("trace").textContent ?? "");

const state = {
  index: 0,
  decision: /** @type {Decision} */ ({ options: [] }),
  changes: /** @type {Map<number, number>} */ (new Map()),
  selected: /** @type {string | undefined} */ (undefined),
};

/** @param {string} id */
const isOn = (id) => /** @type {HTMLInputElement} */ (byId(id)).checked;

function render() {
  const { decision, changes } = state;
  const { bundles, units = [] } = decision;
  const pattern = decoded(trace.patterns?.[bundles?.pattern ?? -1] ?? []);
  const analysis = bundles
    ? analyseBundles(decision, bundles, pattern, changes)
    : analyseOptions(decision, changes);
  const pick = analysis.find(analysis.rows.find((row) => row.picked)?.key ?? "");
  const selected = analysis.find(state.selected ?? (pick ?? analysis.rows[0])?.key ?? "");
  const spots = analysis.spots(isOn("only-selected") ? selected : undefined);
  const hasField = spots.length > 0 || units.some((unit) => unit.at);

  document.body.dataset.stage = hasField ? "field" : units.length > 0 ? "teams" : "none";
  byId("only-selected-label").hidden = !bundles;
  byId("what-if").hidden = changes.size === 0;
  if (hasField) {
    const map = decoded(trace.maps?.[decision.map ?? -1]);
    showField(decision, map, spots, { pick, selected, isWhole: isOn("whole") });
  } else {
    showTeams(decision);
  }
  showRanking(analysis, selected);
  showBreakdown(analysis, selected, pick);
}

function resetWeights() {
  const { decision, changes } = state;
  const { bundles } = decision;
  changes.clear();
  const exact = bundles ? exactInBundles(decision, bundles) : exactInOptions(decision);
  showWeights(decision, exact, changes, render);
  render();
}

/** @param {Decision} decision */
const teamOf = (decision) => decision.units?.[decision.actor ?? -1]?.team;

/** @param {Decision} decision */
const pickOf = (decision) => decision.options[decision.pick ?? -1]?.label ?? "nothing";

/** @param {number} wanted */
function go(wanted) {
  const count = trace.decisions.length;
  state.index = Math.max(0, Math.min(count - 1, Math.trunc(wanted) || 0));
  state.decision = decoded(trace.decisions[state.index] ?? { options: [] });
  state.selected = undefined;

  const { decision, index } = state;
  const actor = html(
    "b",
    { style: `color:${teamColour(teamOf(decision))}` },
    decision.title || "The AI",
  );
  show(
    "headline",
    count ? [actor, " picks ", html("b", {}, pickOf(decision))] : "This trace has no decisions.",
  );
  show("counter", `${Math.min(index + 1, count)} / ${count}`);
  byId("previous").toggleAttribute("disabled", index === 0);
  byId("next").toggleAttribute("disabled", index >= count - 1);
  byId("timeline").querySelector("[aria-current]")?.removeAttribute("aria-current");
  byId("timeline").children[index]?.setAttribute("aria-current", "step");
  byId("timeline").children[index]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  resetWeights();
}

/** The address names the decision, so a link can point at it. @param {number} index */
function step(index) {
  go(index);
  location.replace(`#${state.index + 1}`);
}

const indexInAddress = () => Number(location.hash.slice(1)) - 1;

document.title = `${trace.title || "Trace"} · wits inspector`;
show("title", trace.title);
show(
  "timeline",
  trace.decisions.map((decision, index) =>
    html("button", {
      title: `${index + 1}. ${decision.title ?? ""}: ${pickOf(decision)}`,
      style: `background:${teamColour(teamOf(decision))}`,
      tabindex: -1,
      "data-step": index,
    }),
  ),
);

document.addEventListener("click", ({ target }) => {
  const control = /** @type {Element} */ (target).closest("[data-key], [data-step]");
  const key = control?.getAttribute("data-key");
  if (key) {
    const panel = control?.closest("[id]");
    state.selected = key;
    render();
    // The button has been made anew, and the keyboard's place would be lost.
    /** @type {HTMLElement | null | undefined} */ (
      panel?.querySelector("[aria-pressed=true]")
    )?.focus();
  } else if (control) {
    step(Number(control.getAttribute("data-step")));
  }
});
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  const isTaken = /** @type {Element} */ (event.target).closest(".knob") || event.altKey;
  if (by && !isTaken) step(state.index + by);
});
byId("previous").onclick = () => step(state.index - 1);
byId("next").onclick = () => step(state.index + 1);
byId("reset").onclick = resetWeights;
byId("whole").onchange = byId("only-selected").onchange = window.onresize = render;
window.onhashchange = () => {
  if (indexInAddress() !== state.index) go(indexInAddress());
};
go(indexInAddress());
