// The slider and the box that set one number.
import { exactFigure, typedNumber } from "../model/figures.js";
import { faultOf, limitsOf } from "../model/limits.js";
import { float } from "../model/terms.js";
import { html } from "./dom.js";

/**
 * From a knob's values to its slider's, and back. A narrow range is shown whole. Otherwise the
 * slider is fine near the recorded value's size, and logarithmic beyond it.
 * @param {Knob} knob
 * @param {number} needed A size that it must reach.
 */
function scaleFor(knob, needed) {
  const { lowest, highest } = limitsOf(knob);
  const size = Math.abs(knob.value);
  const reach = Math.max(10 * size, needed) || 2;
  const isWhole = highest - lowest <= Math.min(100, Math.max(reach, 1));
  const unit = isWhole ? 1e3 * (highest - lowest) || 1 : size / 2 || reach / 200;
  /** @param {number} value */
  const placeOf = (value) => Math.asinh(value / unit);
  const ends = isWhole ? [lowest, highest] : [Math.max(lowest, -reach), Math.min(highest, reach)];
  const [first, last] = ends.map(placeOf);
  return {
    /** From 0 to 1. @param {number} value */
    shareOf: (value) => (placeOf(value) - first) / (last - first),
    /** @param {number} share */
    valueAt(share) {
      const value = Number((unit * Math.sinh(first + share * (last - first))).toPrecision(3));
      return float(Math.min(highest, Math.max(lowest, knob.whole ? Math.round(value) : value)));
    },
  };
}

/**
 * @param {Knob} knob
 * @param {number} decisive The size at which it would outweigh the rest of its group, or 0.
 * @param {() => number} valueNow
 * @param {(value: number, gesture: unknown) => void} set
 */
export function knobControls(knob, decisive, valueNow, set) {
  /** @param {string} kind */
  const common = (kind) => ({ "aria-label": knob.name, "data-focus": `${kind} ${knob.name}` });
  // It runs from 0 to 100, as in Firefox an arrow key moves it by 1.
  const slider = html("input", { ...common("slider"), type: "range", step: "any" });
  const box = html("input", { ...common("box"), type: "text", inputmode: "decimal" });
  const fault = html("span", { class: "fault", role: "alert" });
  let gesture = { start: valueNow(), isTyping: false };

  const scale = () => scaleFor(knob, Math.max(decisive, Math.abs(gesture.start)));
  const update = () => {
    slider.value = String(100 * scale().shareOf(valueNow()));
    slider.ariaValueText = exactFigure(valueNow());
    if (!gesture.isTyping) box.value = exactFigure(valueNow());
    box.style.minWidth = `${Math.min(box.value.length, 16)}ch`;
  };
  const endGesture = () => {
    gesture = { start: valueNow(), isTyping: false };
    fault.textContent = "";
    update();
  };

  slider.oninput = () => set(scale().valueAt(slider.valueAsNumber / 100), gesture);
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
    if (key === "Escape" || (key === "Enter" && !fault.textContent)) endGesture();
  };
  slider.onchange = box.onblur = endGesture;
  return { slider, box, fault, update, endGesture };
}
