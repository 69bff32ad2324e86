// How a term is made from those inside it, as text.
import { figure } from "./figures.js";
import { isJoined, takenBy } from "./terms.js";

/** @typedef {(parts: string[], terms: Term[]) => string} Formula */

/** @type {Formula} */
const blendFormula = ([base, ...blends], [, ...terms]) =>
  blends.reduce(
    (text, part, index) =>
      terms[index].name === "Averaged" ? `(${text} + ${part}) / 2` : `max(${text}, ${part})`,
    base,
  );

/** @type {Map<string | undefined, Formula>} */
const formulas = new Map([
  ["sum", (parts) => parts.join(" + ")],
  ["product", (parts) => parts.join(" × ")],
  ["mean", (parts) => `(${parts.join(" + ")}) / ${parts.length}`],
  ["first", (parts) => parts[0]],
  ["last", (parts) => parts[parts.length - 1]],
  ["decay", ([start, age, span]) => `${start} × exp(−${age} / ${span})`],
  ["clamped", (parts) => parts[0]],
  ["step", ([value, limit]) => `100 if ${value} < ${limit}`],
  ["shortfall", ([, weight]) => `100 − ${weight}`],
  ["cost_and_shortfall", ([cost, weight]) => `${cost} × (100 − ${weight})`],
  ["blended", blendFormula],
]);

/** @param {Term} term @param {(inner: Term) => string} spell */
function spelt(term, spell) {
  const inner = term.terms ?? [];
  return isJoined(term) ? formulas.get(term.join)?.(inner.map(spell), inner) : undefined;
}

/** The formula of a term's raw value, unless that is a plain sum. @param {Term} term @param {string} [given] By the glossary. */
export function formulaOf(term, given) {
  const taken = takenBy(term);
  if (taken) return `the ${term.join === "maximum" ? "highest" : "lowest"} is ${taken.name}`;
  if (term.join === "so_far") return "the sum of the lines above";
  const stated = given?.replaceAll(" * ", " × ").replace(/(?<=^|[ (])-/g, "−");
  if (term.join === "sum" || term.join === "last" || (term.terms?.length ?? 0) < 2) return stated;
  const names = spelt(term, ({ name }) => name);
  const numbers = spelt(term, ({ contribution }) => figure(contribution));
  return numbers?.includes(" ") ? `${names} = ${numbers}` : (stated ?? names);
}

/** What went into a term, in a few words. @param {Term} term @param {Term} [rival] What it shares with this is left out. */
export function partsOf(term, rival) {
  const taken = takenBy(term);
  if (taken) return taken.name;
  /** @param {Term} inner */
  const isShared = ({ name, contribution }) =>
    rival?.terms?.some((other) => other.name === name && other.contribution === contribution);
  const parts = (term.terms ?? [])
    .filter((inner) => !isShared(inner))
    .map(({ name, knob, raw, weight, contribution }) =>
      knob === undefined || raw === 1
        ? `${name} ${figure(contribution)}`
        : `${name} ${figure(weight)} × ${figure(raw)}`,
    );
  const isWeighted = term.knob !== undefined && term.raw !== 1 && term.weight !== rival?.weight;
  return [...(isWeighted ? [`weight ${figure(term.weight)}`] : []), ...parts]
    .slice(0, 4)
    .join(", ");
}
