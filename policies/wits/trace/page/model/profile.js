// The changed numbers as profiles, one for each side. docs/profiles.md defines the format.
import { exactFigure } from "./figures.js";
import {
  actorOf,
  aiAt,
  decisionAt,
  decisionsOf,
  rosterAt,
  sharersOf,
  sideOf,
  trace,
} from "./trace.js";

/** A control character would end a comment or a name. @param {string} text */
const oneLine = (text) => text.replace(/\p{Cc}/gu, " ");

/** @param {string} name */
const tomlKey = (name) =>
  name
    .split(".")
    .map((part) => (/^[\w-]+$/.test(part) ? part : JSON.stringify(oneLine(part))))
    .join(".");

/** @typedef {{name: string, value: number, tunable?: boolean, was?: number}} Setting */

/** @param {Setting[]} settings @param {string} [section] */
function sectionOf(settings, section) {
  const lines = settings.map(({ name, value, tunable, was }) => {
    const hasInner = settings.some((other) => other.name.startsWith(`${name}.`));
    const line = `${tomlKey(name)}${hasInner ? ".weight" : ""} = ${tomlNumber(value)}`;
    if (!tunable) return `# ${line} must be changed in the code, where it is fixed`;
    return was === undefined ? line : `${line}  # was ${exactFigure(was)}`;
  });
  return lines.length > 0 ? ["", ...(section ? [`[${tomlKey(section)}]`] : []), ...lines] : [];
}

/**
 * What one AI's section holds.
 * @param {number} index Its first decision.
 * @param {import("./edits.js").Edits} edits
 * @param {boolean} isWhole Whether to write the tunable numbers that it has no edit of too.
 * @returns {Setting[]}
 */
function settingsOf(index, edits, isWhole) {
  const values = edits.valuesAt(index);
  return (decisionAt(index).knobs ?? []).flatMap((knob, place) => {
    const isOwn = edits.all.some(({ owner, name }) => owner === aiAt(index) && name === knob.name);
    const was = values.has(place) ? knob.value : undefined;
    return isOwn || (isWhole && knob.tunable)
      ? { ...knob, value: values.get(place) ?? knob.value, was }
      : [];
  });
}

/** What stands above the sections, and so holds for every AI. @param {number[]} sharers @param {import("./edits.js").Edits} edits */
function sharedSettings(sharers, edits) {
  const knobs = sharers.flatMap((index) => decisionAt(index).knobs ?? []);
  return edits.all
    .filter(({ owner }) => owner === rosterAt(sharers[0]))
    .map((edit) => ({
      ...edit,
      tunable: knobs.every((knob) => knob.name !== edit.name || knob.tunable),
    }));
}

/** TOML's whole numbers end at 2⁶³. @param {number} value */
const tomlNumber = (value) =>
  Math.abs(value) < 1e15 ? exactFigure(value) : Number(exactFigure(value)).toExponential();

/** @param {number[]} sharers @param {import("./edits.js").Edits} edits @param {string} [joint] A command that plays all sides' files. @returns {Profile} */
function profileOf(sharers, edits, joint) {
  const decision = decisionAt(sharers[0]);
  const side = sideOf(decision);
  const units = new Set(
    decisionsOf(aiAt(sharers[0])).flatMap((index) => actorOf(trace.decisions[index])?.name ?? []),
  );
  const users = units.size > 1 ? `the AI of ${units.size} units` : [...units][0];
  const owner = side?.name ?? decision.ai ?? users ?? decision.title ?? "this AI";
  // A side that already played a profile would fall back to its defaults for a number left out.
  const isWhole = !!side && !side.plays_defaults;
  const sections = [
    ...sectionOf(sharedSettings(sharers, edits)),
    ...sharers.flatMap((index) =>
      sectionOf(settingsOf(index, edits, isWhole), decisionAt(index).ai),
    ),
  ];
  const command = joint ?? side?.command;
  const heading = [`# For ${owner}.`, ...(command ? [`# ${command}`] : [])];
  const text = [...heading.map(oneLine), "version = 1", ...sections, ""].join("\n");
  const file = side?.file ?? "profile.toml";
  const section = decision.ai ? "" : ", under its section if that holds several AIs";
  const advice = command
    ? `Save it as ${file}, and play it ${joint ? "beside the other side's" : `for ${owner}`}:`
    : `Put its lines in the profile of ${owner}${section}.`;
  return { owner, file, text, advice, command };
}

/** @param {import("./edits.js").Edits} edits */
export function profilesOf(edits) {
  const firsts = [...new Set(edits.all.map(({ owner }) => sharersOf(decisionsOf(owner)[0])[0]))];
  const sides = new Set(firsts.map((index) => trace.decisions[index].side));
  const isJoint = sides.size > 1 && trace.sides?.every((_, side) => sides.has(side));
  return firsts.map((index) =>
    profileOf(sharersOf(index), edits, isJoint ? trace.command : undefined),
  );
}
