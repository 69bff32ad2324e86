// The values that a knob may take.
import { figure } from "./figures.js";
import { float } from "./terms.js";

/** @param {Knob} knob */
export const limitsOf = ({ lowest = -1e30, highest = 1e30 }) => ({ lowest, highest });

/** What is wrong with a value for a knob, if anything. @param {Knob} knob @param {number} value */
export function faultOf(knob, value) {
  const { lowest, highest } = limitsOf(knob);
  if (Number.isNaN(value)) return "Type a number";
  if (float(value) < lowest) return `At least ${figure(lowest)}`;
  if (float(value) > highest) return `At most ${figure(highest)}`;
  return knob.whole && !Number.isInteger(value) ? "A whole number" : "";
}
