// The trace in the page. A decision is decoded when first needed, so a long trace opens at once.

/** @type {Trace} Its numbers are as JSON gave them: see `decoded`. */
export const trace = JSON.parse(document.getElementById("trace")?.textContent ?? "");

/**
 * Remembers a function's result for each argument.
 * @template Key, Value
 * @param {(key: Key) => Value} make
 * @returns {(key: Key) => Value}
 */
export function cached(make) {
  const made = new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}

const textMembers = new Set(
  `name label veto title kit ai join blend group rows is at_name stance hit_names effect rule
  statuses remarks heights kind`.split(/\s+/),
);

/**
 * A copy with each number as a 32-bit float, and "NaN" and the infinities as numbers too.
 * @template Value
 * @param {Value} value
 * @returns {Value}
 */
export function decoded(value) {
  /** @param {unknown} part @returns {unknown} */
  const decode = (part) => {
    if (typeof part === "number" || typeof part === "string") return Math.fround(Number(part));
    if (Array.isArray(part)) return part.map(decode);
    if (typeof part !== "object" || part === null) return part;
    const members = Object.entries(part);
    return Object.fromEntries(members.map(([k, v]) => [k, textMembers.has(k) ? v : decode(v)]));
  };
  return /** @type {Value} */ (decode(value));
}

/** @type {(index: number) => Decision} */
export const decisionAt = cached((index) => decoded(trace.decisions[index] ?? { options: [] }));

/** @type {(index: number) => Point[]} */
export const patternAt = cached((index) => decoded(trace.patterns?.[index] ?? []));

/** @param {Decision} decision */
export const pickOf = (decision) => decision.options.at(decision.pick ?? Infinity);

/** The unit that acts in an option, by default in the pick. @param {Decision} decision */
export const actorOf = (decision, option = pickOf(decision)) =>
  decision.units?.[option?.actor ?? decision.actor ?? -1];

/** @param {Decision} decision */
export const sideOf = (decision) => trace.sides?.[decision.side ?? -1];

/**
 * A key that all decisions of one AI share. An AI with no name is told by its numbers.
 * @type {(index: number) => string}
 */
export const aiAt = cached((index) => {
  const decision = trace.decisions[index] ?? { options: [] };
  const numbers = decision.knobs?.map(({ name, value }) => [name, value]);
  return JSON.stringify([decision.side ?? actorOf(decision)?.team, decision.ai ?? numbers]);
});

/** A key that all the named AIs of one side share, as they share a profile. @param {number} index */
export function rosterAt(index) {
  const { side, ai } = trace.decisions[index] ?? {};
  return side !== undefined && ai ? `side ${side}` : undefined;
}

/** Of an AI or of a roster. @type {(key: string) => number[]} */
export const decisionsOf = cached((key) =>
  [...trace.decisions.keys()].filter((index) => aiAt(index) === key || rosterAt(index) === key),
);

/** The first decision of each AI that shares a profile with this decision's. @type {(index: number) => number[]} */
export const sharersOf = cached((index) => {
  const ais = decisionsOf(rosterAt(index) ?? aiAt(index)).map(aiAt);
  return [...new Set(ais)].map((ai) => decisionsOf(ai)[0]);
});

/** The key of the row that shows an option. @param {Decision} decision @param {number} index */
export function keyOfOption({ options, bundles }, index) {
  const { lead, position } = options[index] ?? {};
  return bundles && lead !== undefined ? `${lead}.${position}` : String(index);
}

/** @param {Decision} decision @param {number} unit */
export const unitName = ({ units }, unit) => units?.[unit]?.name ?? `unit ${unit}`;

/** What the trace says of a policy, or of the last part of a knob's name. */
export const glossaryOf = cached((/** @type {Decision} */ { kit }) => {
  const own = trace.glossary?.filter((entry) => !entry.kit || entry.kit === kit);
  const entries = new Map(own?.map((entry) => [entry.name, entry]));
  /** @param {string} name */
  return (name) => entries.get(name) ?? entries.get(name.slice(name.lastIndexOf(".") + 1));
});
