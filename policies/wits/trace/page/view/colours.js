// The colours of scores and of teams.
import { standing } from "../model/rows.js";

/** A function that places a score from 0 to 1 among the rows' finite scores. @param {Row[]} rows */
export function scaleOf(rows) {
  const scores = rows.map(standing).filter(Number.isFinite);
  const lowest = scores.reduce((a, b) => Math.min(a, b), Infinity);
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  /** @param {number} score */
  const place = (score) =>
    score >= highest ? 1 : Math.max(0, (score - lowest) / (highest - lowest) || 0);
  return { lowest, highest, place };
}

/** From dark violet to bright yellow, so that lightness alone gives the order. @param {number} t */
export function heat(t) {
  return `oklch(${0.38 + 0.52 * t} ${0.11 + 0.06 * t * t} ${300 - 200 * t})`;
}

/** @param {Unit | undefined} unit */
export function colourOf(unit) {
  const colours = ["#ff6b6b", "#5aa9ff", "#e59cff", "#ffb454", "#63e6be", "#c9d1e0"];
  return !unit || unit.stance === "neutral" ? "#a9b1c3" : colours[unit.team % colours.length];
}
