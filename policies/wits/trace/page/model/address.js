// The address, as in #38/3.120?unit=red+mage&set=5:ActionKill:2. It holds the decision, the selected
// option, the filters and the changed numbers, each of those with a decision of its AI.
import { exactFigure, typedNumber } from "./figures.js";
import { faultOf } from "./limits.js";
import { float } from "./terms.js";
import { aiAt, decisionAt, decisionsOf, rosterAt, sharersOf, trace } from "./trace.js";

/** @typedef {import("./edits.js").Edit} AddressedEdit */

/** @param {number} index @param {string | undefined} key @param {URLSearchParams} filters @param {AddressedEdit[]} edits */
export function addressOf(index, key, filters, edits) {
  const query = new URLSearchParams(filters);
  for (const { owner, name, value } of edits) {
    const [first] = decisionsOf(owner);
    query.append(
      owner === aiAt(first) ? "set" : "all",
      `${first + 1}:${name}:${exactFigure(value)}`,
    );
  }
  const rest = String(query).replaceAll("%3A", ":");
  return `#${index + 1}${key === undefined ? "" : `/${key}`}${rest && `?${rest}`}`;
}

/** @param {string} kind @param {string} text @returns {AddressedEdit | undefined} */
function editIn(kind, text) {
  const [, number, name, figures = ""] = /^(\d+):(.*):([^:]*)$/s.exec(text) ?? [];
  const [index, value] = [Number(number) - 1, typedNumber(figures)];
  if (!trace.decisions[index]) return undefined;
  const owner = kind === "set" ? aiAt(index) : rosterAt(index);
  const knobs = (kind === "set" ? [index] : sharersOf(index)).flatMap(
    (ai) => decisionAt(ai).knobs ?? [],
  );
  const knob = knobs.find((one) => one.name === name);
  return owner && knob && !faultOf(knob, value) ? { owner, name, value: float(value) } : undefined;
}

/** `refused` lists the changes that this trace has no such number for, or that are out of range. @param {string} address */
export function readAddress(address) {
  const [, number, key, rest] = /^#?([^/?]*)(?:\/([^?]*))?\??(.*)$/s.exec(address) ?? [];
  const filters = new URLSearchParams(rest);
  const given = [...filters].filter(([kind]) => kind === "set" || kind === "all");
  const edits = given.map(([kind, text]) => editIn(kind, text));
  const refused = given.flatMap(([, text], place) => (edits[place] ? [] : text));
  return { number, key, filters, edits: edits.flatMap((edit) => edit ?? []), refused };
}
