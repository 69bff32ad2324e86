// The changed numbers as profiles, one for each side. docs/profiles.md defines the format.
import { exactFigure } from "./figures.js";
import { actorOf, aiAt, decisionAt, decisionsOf, sideOf, trace } from "./trace.js";

/** A control character would end a comment or a name. @param {string} text */
const oneLine = (text) => text.replace(/\p{Cc}/gu, " ");

/** @param {string} name */
const tomlKey = (name) =>
  name
    .split(".")
    .map((part) => (/^[\w-]+$/.test(part) ? part : JSON.stringify(oneLine(part))))
    .join(".");

/**
 * One AI's lines.
 * @param {Decision} decision
 * @param {Changes} values
 * @param {boolean} isWhole Whether to write the tunable numbers that are unchanged too.
 */
function sectionOf({ ai, knobs = [] }, values, isWhole) {
  const listed = [...knobs.entries()].filter(
    ([index, knob]) => values.has(index) || (isWhole && knob.tunable),
  );
  const lines = listed.map(([index, { name, value, tunable }]) => {
    const hasInner = listed.some(([, other]) => other.name.startsWith(`${name}.`));
    const key = tomlKey(name) + (hasInner ? ".weight" : "");
    const line = `${key} = ${tomlNumber(values.get(index) ?? value)}`;
    if (!tunable) return `# ${line} must be changed in the code, where it is fixed`;
    return values.has(index) ? `${line}  # was ${exactFigure(value)}` : line;
  });
  return lines.length > 0 ? ["", ...(ai ? [`[${tomlKey(ai)}]`] : []), ...lines] : [];
}

/** TOML's whole numbers end at 2⁶³. @param {number} value */
const tomlNumber = (value) =>
  Math.abs(value) < 1e15 ? exactFigure(value) : Number(exactFigure(value)).toExponential();

/** The first decision of each AI that shares a file with this decision's. @param {number} index */
function sharersOf(index) {
  const { side, ai } = trace.decisions[index];
  if (side === undefined || !ai) return [index];
  const ais = trace.decisions.flatMap((d, other) => (d.side === side && d.ai ? aiAt(other) : []));
  return [...new Set(ais)].map((key) => decisionsOf(key)[0]);
}

/** @param {number[]} sharers @param {import("./edits.js").Edits} edits @returns {Profile} */
function profileOf(sharers, edits) {
  const decision = decisionAt(sharers[0]);
  const side = sideOf(decision);
  const owner = side?.name ?? decision.ai ?? actorOf(decision)?.name ?? decision.title ?? "this AI";
  // A side that already played a profile would fall back to its defaults for a number left out.
  const isWhole = !!side && !side.plays_defaults;
  const sections = sharers.flatMap((index) =>
    sectionOf(decisionAt(index), edits.valuesAt(index), isWhole),
  );
  const heading = [`# For ${owner}.`, ...(side?.command ? [`# ${side.command}`] : [])];
  const text = [...heading.map(oneLine), "version = 1", ...sections, ""].join("\n");
  const file = side?.file ?? "profile.toml";
  const section = decision.ai ? "" : ", under its section if that holds several AIs";
  const advice = side?.command
    ? `Save it as ${file}, and play it for ${owner}:`
    : `Put its lines in the profile of ${owner}${section}.`;
  return { owner, file, text, advice, command: side?.command };
}

/** @param {import("./edits.js").Edits} edits */
export function profilesOf(edits) {
  const groups = edits.all.map(({ ai }) => sharersOf(decisionsOf(ai)[0]));
  const distinct = new Map(groups.map((sharers) => [sharers[0], sharers]));
  return [...distinct.values()].map((sharers) => profileOf(sharers, edits));
}
