// Numbers as text, and text as numbers.

/** To four decimals at most, unless that would show 0. @param {number | undefined} value */
export function figure(value, digits = 4) {
  if (value === undefined) return "";
  // A score near the largest float stands for "above everything".
  if (Math.abs(value) >= 1e38) return value > 0 ? "∞" : "−∞";
  const isSmall = Math.abs(value) < 0.1;
  const rounded = Number(value.toPrecision(digits));
  return String(
    isSmall ? Number(rounded.toFixed(4)) || Number(value.toPrecision(1)) : rounded,
  ).replace("-", "−");
}

/** @param {number} value */
export const signedFigure = (value) => (value > 0 ? "+" : "") + figure(value);

/** @param {Point} point */
export const placeText = (point) => `(${point.map((along) => figure(along)).join(", ")})`;

/** Where an option acts from, or where one with no aim goes to. @param {TracedOption} option */
export function positionText({ at, at_name, target, aim_at }) {
  const word = at_name ? "at" : (target ?? aim_at) === undefined ? "to" : "from";
  return at ? `${word} ${placeText(at)}` : "";
}

/** "a", "a and b", or "a, b and c". @param {string[]} names */
export const listText = (names) => new Intl.ListFormat("en-GB").format(names);

/** The fewest digits that give the same 32-bit float, as the trace has it. @param {number} value */
export function exactFigure(value) {
  for (let digits = 1; digits < 9; ++digits) {
    const shown = Number(value.toPrecision(digits));
    if (Math.fround(shown) === value) return String(shown);
  }
  return String(Number(value.toPrecision(9)));
}

/** A typed number, with a decimal point or comma. Anything else gives NaN. @param {string} text */
export function typedNumber(text) {
  const plain = text.trim().replace(",", ".").replace("−", "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}
