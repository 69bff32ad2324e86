// The slider and the box that set one number.
import { exactFigure, figure, typedNumber } from "../model/figures.js";
import { limitsOf } from "../model/flip.js";
import { float } from "../model/terms.js";
import { html } from "./dom.js";

/** The part of what a knob allows that its slider covers. @param {Knob} knob @param {number} value */
function sliderRange(knob, value) {
  const { lowest, highest } = limitsOf(knob);
  const size = Math.abs(knob.value);
  const reach = Math.max(Math.min(2, 10 * size) || 2, 3 * size, Math.abs(value));
  const isWhole = highest - lowest <= Math.min(100, 10 * reach);
  return isWhole ? [lowest, highest] : [Math.max(lowest, -reach), Math.min(highest, reach)];
}

/** What is wrong with a typed value, if anything. @param {Knob} knob @param {number} value */
function faultOf(knob, value) {
  const { lowest, highest } = limitsOf(knob);
  if (Number.isNaN(value)) return "Type a number";
  if (float(value) < lowest) return `At least ${figure(lowest)}`;
  return float(value) > highest ? `At most ${figure(highest)}` : "";
}

/**
 * @param {Knob} knob
 * @param {() => number} valueNow
 * @param {(value: number, gesture: unknown) => void} set
 */
export function knobControls(knob, valueNow, set) {
  /** @param {string} kind */
  const common = (kind) => ({ "aria-label": knob.name, "data-focus": `${kind} ${knob.name}` });
  const slider = html("input", { ...common("slider"), type: "range", step: "any" });
  const box = html("input", { ...common("box"), type: "text", inputmode: "decimal" });
  const fault = html("span", { class: "fault", role: "alert" });
  let gesture = { start: valueNow(), isTyping: false };

  const update = () => {
    [slider.min, slider.max] = sliderRange(knob, gesture.start).map(String);
    slider.value = exactFigure(valueNow());
    if (!gesture.isTyping) box.value = exactFigure(valueNow());
    box.style.minWidth = `${Math.min(box.value.length, 16)}ch`;
  };
  const endGesture = () => {
    gesture = { start: valueNow(), isTyping: false };
    fault.textContent = "";
    update();
  };

  slider.oninput = () => set(float(Number(slider.valueAsNumber.toPrecision(3))), gesture);
  // Each letter takes effect at once. So leaving the box changes nothing, and the click that
  // leaves it still finds what it was aimed at.
  box.oninput = () => {
    if (!gesture.isTyping) gesture = { start: valueNow(), isTyping: true };
    const value = typedNumber(box.value);
    fault.textContent = faultOf(knob, value);
    set(fault.textContent ? gesture.start : float(value), gesture);
  };
  box.onkeydown = ({ key }) => {
    if (key === "Escape" && gesture.isTyping) set(gesture.start, gesture);
    if (key === "Escape" || key === "Enter") endGesture();
  };
  slider.onchange = box.onblur = endGesture;
  return { slider, box, fault, update, endGesture };
}
