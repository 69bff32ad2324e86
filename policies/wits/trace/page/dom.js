// Making elements. Text only ever enters the page as text nodes and attribute values.

/** @typedef {Node | string | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id @param {(Child | Child[])[]} children */
export function show(id, ...children) {
  byId(id).replaceChildren();
  fill(byId(id), {}, children);
}

/** @param {number | undefined} value */
export function figure(value, digits = 4) {
  if (value === undefined) return "";
  return String(Number(value.toPrecision(digits)))
    .replace("-", "−")
    .replace("Infinity", "∞");
}

/** The fewest digits that give the same 32-bit float, as the trace has it. @param {number} value */
export function exactFigure(value) {
  for (let digits = 1; digits < 9; ++digits) {
    const shown = Number(value.toPrecision(digits));
    if (Math.fround(shown) === value) return String(shown);
  }
  return String(Number(value.toPrecision(9)));
}

/** A function that places a score from 0 to 1 among the rows' finite scores. @param {Row[]} rows */
export function scaleOf(rows) {
  const scores = rows.map((row) => row.score ?? NaN).filter(Number.isFinite);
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

/** @param {number | undefined} team */
export function teamColour(team) {
  const colours = ["#ff6b6b", "#5aa9ff", "#e59cff", "#ffb454", "#63e6be", "#c9d1e0"];
  return team === undefined ? "#8b95ab" : colours[team % colours.length];
}

/** A bar filled from `from` to `to`, of 1. @param {number} from @param {number} to @param {string} colour */
export function bar(from, to, colour) {
  const style = `left:${100 * from}%;width:${100 * (to - from)}%;background:${colour}`;
  return html("span", { class: "bar" }, html("i", { style }));
}
