// The designer's changes. Each holds for one AI, or for a side's whole roster, and can be undone.
import { isFollowed, usesOf } from "./analysis.js";
import { float } from "./terms.js";
import { aiAt, decisionAt, decisionsOf, rosterAt, sharersOf, trace } from "./trace.js";

/** @typedef {{owner: string, name: string, value: number}} Edit Its owner is an AI or a roster. */

/** @param {number} index A decision's. @param {string} name */
function recordedValue(index, name) {
  const knob = trace.decisions[index].knobs?.find((other) => other.name === name);
  return knob && float(Number(knob.value));
}

/** The first decision of each AI that an edit is for. @param {string} owner */
function aisOf(owner) {
  const [first] = decisionsOf(owner);
  return owner === rosterAt(first) ? sharersOf(first) : [first];
}

/** The edits with one more, which replaces those that it covers. @param {Edit[]} edits @param {Edit} edit */
function withEdit(edits, edit) {
  const { owner, name, value } = edit;
  const ais = aisOf(owner);
  const covered = [owner, ...ais.map(aiAt)];
  const others = edits.filter((other) => other.name !== name || !covered.includes(other.owner));
  const shared = others.find((other) => other.name === name && other.owner === rosterAt(ais[0]));
  const isChange = ais.some((ai) => (shared?.value ?? recordedValue(ai, name) ?? value) !== value);
  return isChange ? [...others, edit] : others;
}

export class Edits {
  /** @type {Edit[][]} Every state that undo and redo can reach. */
  #history = [[]];
  #place = 0;
  /** @type {unknown} */
  #gesture;

  /** An AI's own edit of a number comes after its roster's. */
  get all() {
    return this.#history[this.#place];
  }
  get canUndo() {
    return this.#place > 0;
  }
  get canRedo() {
    return this.#place + 1 < this.#history.length;
  }

  /** @param {Edit} edit @param {unknown} [gesture] Edits of one drag, or one typing, are one step. */
  set(edit, gesture) {
    if (gesture !== undefined && gesture === this.#gesture) this.#history.length = this.#place--;
    this.#gesture = this.#push(withEdit(this.all, edit)) ? gesture : undefined;
  }

  /** Those that the game played already are dropped. @param {Edit[]} edits */
  replace(edits) {
    this.#push(edits.reduce(withEdit, []));
    this.#gesture = undefined;
  }

  /** @param {number} steps −1 undoes, and 1 redoes. */
  travel(steps) {
    if (steps < 0 ? this.canUndo : this.canRedo) this.#place += steps;
    this.#gesture = undefined;
  }

  /** The numbers that differ from those recorded. @param {number} index A decision's. @returns {Changes} */
  valuesAt(index) {
    const own = this.all.filter(({ owner }) => owner === aiAt(index) || owner === rosterAt(index));
    const wanted = new Map(own.map(({ name, value }) => [name, value]));
    const knobs = wanted.size > 0 ? (trace.decisions[index].knobs ?? []) : [];
    return new Map(
      knobs.flatMap(({ name, value }, knob) => {
        const changed = wanted.get(name);
        return changed === undefined || changed === float(Number(value)) ? [] : [[knob, changed]];
      }),
    );
  }

  /** Those of the values that this decision can be scored again with. @param {number} index */
  changesAt(index) {
    const values = [...this.valuesAt(index)];
    return new Map(
      values.filter(([knob]) => {
        const { exact, held } = usesOf(decisionAt(index));
        return exact.has(knob) || (held.has(knob) && isFollowed(index, knob));
      }),
    );
  }

  /** Whether they differ from the present ones. @param {Edit[]} edits */
  #push(edits) {
    /** @param {Edit[]} some */
    const text = (some) => String(some.map((edit) => JSON.stringify(edit)).sort());
    const isNew = text(edits) !== text(this.all);
    if (isNew) this.#history.splice(++this.#place, Infinity, edits);
    return isNew;
  }
}
