// The key to the field, which lists only what is drawn there.
import { figure } from "../model/figures.js";
import { heat } from "./colours.js";
import { html, svg } from "./dom.js";

const sampleLine = () => ({ points: "3,7 18,7" });
const sampleDisc = (r = 5) => ({ cx: 11, cy: 7, r });
const sampleTile = () => ({ x: 5, y: 1, width: 12, height: 12 });

/** @type {[words: string, group: string, tag: string, kind: string, shape: {}][]} Drawn by the field's own styles. */
const legendKeys = [
  ["picked", "course picked", "circle", "ring", sampleDisc()],
  ["selected", "course selected", "circle", "ring", sampleDisc()],
  ["eligible", "", "circle", "spot eligible", { ...sampleDisc(4.5), fill: heat(1) }],
  ["vetoed", "", "circle", "spot vetoed", sampleDisc(2)],
  ["walk", "course", "polyline", "walk", sampleLine()],
  ["goes on later", "course", "polyline", "later", sampleLine()],
  ["walk after acting", "course", "polyline", "after", sampleLine()],
  ["aim", "course", "polyline", "aim", sampleLine()],
  ["aim point", "course", "path", "cross", { d: "M5 7h12m-6 -6v12" }],
  ["area", "course", "rect", "area", sampleTile()],
  ["wall", "", "polyline", "wall", sampleLine()],
  ["door", "", "polyline", "door", sampleLine()],
  ["low wall", "", "polyline", "fence", sampleLine()],
  ["reaction", "course", "polyline", "reaction", sampleLine()],
  ["seen, no cover", "", "polyline", "sight exposed", sampleLine()],
  ["seen, in cover", "", "polyline", "sight covered", sampleLine()],
  ["goal", "", "path", "goal", { d: "M11 2l5 5l-5 5l-5 -5z" }],
  ["low cover", "", "rect", "low-cover", sampleTile()],
  ["smoke", "", "rect", "smoke", sampleTile()],
  ["high ground", "", "rect", "high", sampleTile()],
  ["blocks sight", "", "rect", "solid", sampleTile()],
  ["blocks walking", "", "rect", "water", sampleTile()],
  ["health", "unit", "circle", "health", { ...sampleDisc(), "stroke-dasharray": "22 40" }],
  ["neutral", "unit neutral", "circle", "body", sampleDisc()],
  ["unseen", "unit unseen", "circle", "body", sampleDisc()],
];

/** @param {Element} picture @param {{lowest: number, highest: number}} scores */
export function legendOf(picture, { lowest, highest }) {
  /** @param {string} classes */
  const selector = (classes) => classes.replace(/(^| )(?=\w)/g, ".");
  const keys = legendKeys
    .filter(([, group, , kind]) => picture.querySelector(`${selector(group)} ${selector(kind)}`))
    .map(([words, group, tag, kind, shape]) => {
      const sample = svg("g", { class: group }, svg(tag, { class: kind, ...shape }));
      return html("span", { class: "key" }, svg("svg", { width: 22, height: 14 }, sample), words);
    });
  const ramp = html("i", {
    style: `background:linear-gradient(90deg,${[0, 0.25, 0.5, 0.75, 1].map(heat)})`,
  });
  const scale = html("span", { class: "key" }, `score ${figure(lowest)}`, ramp, figure(highest));
  return [lowest < highest && scale, ...keys];
}
