// Each number of the AI on show, with its meaning and its share of its group's influence.
import { isFollowed, usesOf } from "../model/analysis.js";
import { exactFigure } from "../model/figures.js";
import { spreadBy } from "../model/influence.js";
import { allTerms } from "../model/terms.js";
import { decisionAt, glossaryOf } from "../model/trace.js";
import { html, show, wrappable } from "./dom.js";
import { knobControls } from "./knob.js";

const otherNumbers = "Other numbers";
const shareMeaning = "Its part in what sets this decision's options apart, within its group";

/** The knobs under each heading. Weights that compete in one sum or product share one. @param {Decision} decision */
function groupsOf(decision) {
  const knobs = decision.knobs ?? [];
  const hasGroups = knobs.some((knob) => knob.group);
  const terms = decision.options.flatMap((option) => option.terms ?? []);
  const isBonus = new Set(allTerms(terms).flatMap((t) => (t.join === "so_far" ? [t.knob] : [])));
  const outermost = new Set(terms.map((term) => term.knob));
  const titles = knobs.map(({ name, group }, index) => {
    if (group) return group;
    if (hasGroups || !usesOf(decision).exact.has(index) || isBonus.has(index)) return otherNumbers;
    const owner = name.split(".").slice(0, -1).join(".");
    return owner || (outermost.has(index) ? "Weights" : otherNumbers);
  });
  return [...new Set([...titles.filter((title) => title !== otherNumbers), otherNumbers])]
    .map((title) => ({ title, members: [...knobs.keys()].filter((k) => titles[k] === title) }))
    .filter(({ members }) => members.length > 0);
}

/**
 * @param {number} index The decision's.
 * @param {() => Changes} valuesNow
 * @param {(knob: number, value: number, gesture: unknown) => void} set
 * @returns {(isOwnChange: boolean) => void} Brings the panel up to date, without making it anew.
 */
export function showWeights(index, valuesNow, set) {
  const decision = decisionAt(index);
  const knobs = decision.knobs ?? [];
  let values = valuesNow();
  /** @param {number} knob */
  const valueOf = (knob) => values.get(knob) ?? knobs[knob].value;
  /** @type {((isOwnChange: boolean) => void)[]} */
  const updates = [];

  /** @param {number[]} some */
  const influenceOf = (some) =>
    some.reduce(
      (sum, knob) => sum + Math.abs(valueOf(knob)) * spreadBy(decision, knob, valueOf),
      0,
    );

  /** @param {number} knob @param {number[]} sharers */
  const lineOf = (knob, sharers) => {
    const { name, tunable, value } = knobs[knob];
    const spread = spreadBy(decision, knob, valueOf);
    const controls = knobControls(
      knobs[knob],
      spread > 0 ? (2 * influenceOf(sharers)) / spread : 0,
      () => valueOf(knob),
      (wanted, gesture) => set(knob, wanted, gesture),
    );
    const share = html("span", { class: "share", title: shareMeaning });
    const replay =
      knobs[knob].effect === "none"
        ? html("small", {}, "not used")
        : html(
            "small",
            { title: "The page cannot foretell this. Export it, and play again." },
            "play to see",
          );
    const line = html(
      "div",
      { class: "knob", "data-knob": knob, title: `The game played ${exactFigure(value)}` },
      html("span", {}, wrappable(name), !tunable && html("small", {}, " fixed")),
      [isFollowed(index, knob) ? controls.slider : replay, controls.box, share, controls.fault],
      html("p", {}, glossaryOf(decision)(name)?.text),
    );
    updates.push((isOwnChange) => {
      if (isOwnChange) controls.update();
      else controls.endGesture();
      line.classList.toggle("changed", values.has(knob));
      if (values.has(knob)) line.closest("details")?.setAttribute("open", "");
      const total = influenceOf(sharers);
      share.textContent = total > 0 ? `${Math.round((100 * influenceOf([knob])) / total)}%` : "";
      share.style.setProperty("--share", share.textContent);
    });
    return line;
  };

  const groups = groupsOf(decision);
  const sections = groups.flatMap(({ title, members }) => {
    const sharers = title === otherNumbers ? [] : members;
    /** @param {number} knob */
    const isIdle = (knob) =>
      !values.has(knob) &&
      (knobs[knob].effect === "none" || (sharers.length > 0 && valueOf(knob) === 0));
    const [used, idle] = [false, true].map((wanted) =>
      members.filter((knob) => isIdle(knob) === wanted).map((knob) => lineOf(knob, sharers)),
    );
    const summary = `${idle.length} ${sharers.length > 0 ? "at 0" : "that this AI does not use"}`;
    const folded = html("details", {}, html("summary", {}, summary), idle);
    return [
      (groups.length > 1 || title !== otherNumbers) && html("h4", {}, title),
      ...used,
      idle.length > 0 && folded,
    ];
  });
  show(
    "weights",
    sections.length ? sections : html("p", { class: "faint" }, "This AI lists no numbers."),
  );

  /** @param {boolean} isOwnChange Whether one of this panel's controls made the change. */
  const update = (isOwnChange) => {
    values = valuesNow();
    for (const step of updates) step(isOwnChange);
  };
  update(false);
  return update;
}
