// Each weight with its share of its group's total, and a slider where a change has an exact answer.
import { byId, exactFigure, html, show } from "./dom.js";
import { float } from "./terms.js";

/** @param {Knob[]} knobs @param {Map<number, boolean>} exact @returns {KnobGroup[]} */
function groupsOf(knobs, exact) {
  const others = "Other numbers";
  const titles = knobs.map(({ name, group }, index) => {
    if (group) return group;
    if (!exact.has(index) || name === "Intelligence" || name.endsWith("Momentum")) return others;
    return name.split(".").slice(0, -1).join(".") || "Weights";
  });
  return [...new Set([...titles.filter((title) => title !== others), others])]
    .map((title) => ({
      title,
      knobs: [...knobs.keys()].filter((index) => titles[index] === title),
      shared: title !== others,
    }))
    .filter((group) => group.knobs.length > 0);
}

/** What may be typed, and the part of that which the slider covers. @param {Knob} knob @param {Decision} decision */
function rangeOf(knob, decision) {
  // At 0 a Planner does not look for the action's plans at all.
  const floor = decision.kit === "planner" ? Math.min(1, knob.value) : -1e30;
  const lowest = Math.max(knob.lowest ?? -1e30, floor);
  const highest = knob.highest ?? 1e30;
  const reach = highest - lowest <= 100 ? Infinity : Math.max(2, 3 * Math.abs(knob.value));
  return { lowest, highest, min: Math.max(lowest, -reach), max: Math.min(highest, reach) };
}

/**
 * @param {Decision} decision
 * @param {Map<number, boolean>} exact
 * @param {Map<number, number>} changes The sliders write to this.
 * @param {() => void} onChange
 */
export function showWeights(decision, exact, changes, onChange) {
  const knobs = decision.knobs ?? [];
  /** @param {number} index */
  const valueOf = (index) => changes.get(index) ?? knobs[index].value;
  /** @type {(() => void)[]} */
  const updates = [];
  const update = () => {
    for (const step of updates) step();
    byId("reset").hidden = changes.size === 0;
  };

  /** @param {number} index @param {KnobGroup} group */
  const lineOf = (index, group) => {
    const knob = knobs[index];
    const { lowest, highest, min, max } = rangeOf(knob, decision);
    const disabled = !exact.get(index);
    const common = { "aria-label": knob.name, disabled, step: "any" };
    const slider = html("input", { ...common, type: "range", min, max });
    const box = html("input", { ...common, type: "number" });
    const share = html("span", { class: "share" });
    const reason = exact.has(index)
      ? "It passes through a curve, a blend or a rule that the trace does not hold"
      : "The trace has no term with this weight";
    const line = html(
      "div",
      { class: "knob", title: disabled && `${reason}, so play the game again to see a change.` },
      html("span", { title: knob.name }, knob.name, !knob.tunable && html("small", {}, "fixed")),
      [slider, box, share],
    );

    /** @param {number} value */
    const set = (value) => {
      if (!Number.isNaN(value))
        changes.set(index, float(Math.min(Math.max(value, lowest), highest)));
      if (changes.get(index) === knob.value) changes.delete(index);
      update();
      onChange();
    };
    slider.oninput = () => set(Number(slider.valueAsNumber.toPrecision(3)));
    box.onchange = () => set(box.valueAsNumber);
    updates.push(() => {
      slider.value = box.value = exactFigure(valueOf(index));
      line.classList.toggle("changed", changes.has(index));
      if (!group.shared) return;
      const total = group.knobs.reduce((sum, other) => sum + Math.abs(valueOf(other)), 0);
      share.textContent = `${Math.round((100 * Math.abs(valueOf(index))) / total || 0)}%`;
      share.style.setProperty("--share", share.textContent);
    });
    return line;
  };

  const sections = groupsOf(knobs, exact).flatMap((group) => {
    const [used, idle] = [false, true].map((isIdle) =>
      group.knobs.filter((k) => (knobs[k].value === 0) === isIdle).map((k) => lineOf(k, group)),
    );
    const folded = html("details", {}, html("summary", {}, `${idle.length} at 0`), idle);
    return [html("h4", {}, group.title), ...used, idle.length > 0 && folded];
  });
  show(
    "weights",
    sections.length ? sections : html("p", { class: "faint" }, "This AI lists no numbers."),
  );
  update();
}
