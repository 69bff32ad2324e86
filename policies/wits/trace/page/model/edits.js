// The designer's changes. Each holds for one AI in all its decisions, and can be undone.
import { exactKnobs, isFollowed } from "./analysis.js";
import { float } from "./terms.js";
import { aiAt, decisionAt, decisionsOf, trace } from "./trace.js";

/** @typedef {{ai: string, name: string, value: number}} Edit */

/** Whether the trace has this knob, at another value. @param {Edit} edit */
function isChange({ ai, name, value }) {
  const knobs = trace.decisions[decisionsOf(ai)[0]]?.knobs;
  return !!knobs?.some((knob) => knob.name === name && float(Number(knob.value)) !== value);
}

export class Edits {
  /** @type {Edit[][]} Every state that undo and redo can reach. */
  #history;
  #place = 0;
  /** @type {unknown} */
  #gesture;

  /** @param {Edit[]} kept From an earlier visit. Those that the game now plays are dropped. */
  constructor(kept) {
    this.#history = [kept.filter(isChange)];
  }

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
    this.#gesture = undefined;
    const old = this.all.find(({ ai, name }) => ai === edit.ai && name === edit.name);
    if (old ? old.value === edit.value : !isChange(edit)) return;
    const others = this.all.filter((other) => other !== old);
    this.#push(isChange(edit) ? [...others, edit] : others);
    this.#gesture = gesture;
  }

  clear() {
    this.#push([]);
  }

  /** @param {number} steps −1 undoes, and 1 redoes. */
  travel(steps) {
    if (steps < 0 ? this.canUndo : this.canRedo) this.#place += steps;
    this.#gesture = undefined;
  }

  /** @param {number} index A decision's. @returns {Changes} */
  valuesAt(index) {
    const own = this.all.filter(({ ai }) => ai === aiAt(index));
    const knobs = [...(trace.decisions[index]?.knobs ?? []).entries()];
    return new Map(
      own.flatMap(({ name, value }) =>
        knobs.filter(([, knob]) => knob.name === name).map(([place]) => [place, value]),
      ),
    );
  }

  /** Those of the values that this decision can be scored again with. @param {number} index */
  changesAt(index) {
    const values = [...this.valuesAt(index)];
    return new Map(
      values.filter(([knob]) => exactKnobs(decisionAt(index)).has(knob) && isFollowed(index, knob)),
    );
  }

  /** @param {Edit[]} edits */
  #push(edits) {
    this.#history.splice(++this.#place, Infinity, edits);
    this.#gesture = undefined;
  }
}
