// Moving between decisions and options, and keeping the address up to date.
import { addressOf, readAddress } from "./model/address.js";
import { trace } from "./model/trace.js";
import { byId, inputById, show } from "./view/dom.js";

/** Browsers limit how often the address may change, and a slider moves more often. In milliseconds. */
const addressDelay = 100;

export class Router {
  #addressTimer = 0;

  /** @param {import("./inspector.js").Inspector} inspector */
  constructor(inspector) {
    this.inspector = inspector;
  }

  /** A new decision is a new entry for Back and Forward. @param {number | undefined} index */
  goTo(index, isPassing = false) {
    if (index === undefined) return;
    const isNew = index !== this.inspector.scene.index;
    this.#open(index, undefined, isNew && !isPassing);
  }

  /** @param {number} by ±1, or ±∞ for the farthest. */
  step(by, isPassing = false) {
    this.goTo(this.inspector.finder.neighbour(by), isPassing);
  }

  /** @param {string | undefined} key */
  select(key) {
    if (key !== undefined) this.#open(this.inspector.scene.index, key, false);
  }

  /** Leaves a decision that the filters no longer pass, for the next that they do. */
  followFilters() {
    const { finder, scene } = this.inspector;
    this.updateAddress();
    if (finder.matches.includes(scene.index)) return;
    this.goTo(finder.neighbour(1) ?? finder.matches[0], document.activeElement === byId("search"));
  }

  /** @param {string} text A decision's number, as it was typed. */
  goToNumber(text) {
    const index = this.#indexOf(text);
    if (index !== undefined) return this.goTo(index);
    inputById("number").value = String(this.inspector.scene.index + 1);
  }

  updateAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => this.#writeAddress(false), addressDelay);
  }

  /** @param {boolean} isRevisited Back and Forward keep the present filters and weights. */
  followAddress(isRevisited) {
    const { inspector } = this;
    const { number, key, filters, edits, refused } = readAddress(location.hash);
    show("notice", refused.length > 0 && `This trace cannot take the change ${refused[0]}.`);
    if (!isRevisited) {
      inspector.finder.filters = filters;
      inspector.edits.replace(edits);
      inputById("everyone").checked = filters.has("all");
    }
    const index = number ? this.#indexOf(number) : undefined;
    const fallback =
      (number && inspector.scene.index >= 0
        ? inspector.scene.index
        : inspector.finder.matches[0]) ?? 0;
    inspector.open(index ?? fallback, index === undefined ? undefined : key);
    inspector.edited();
    if (index !== undefined && key && inspector.scene.selected?.key !== key) {
      show("notice", `Decision ${number} has no option ${key}.`);
    }
  }

  /** Says so if there is no such decision. @param {string} text */
  #indexOf(text) {
    const [number, count] = [/^\s*\d+\s*$/.test(text) ? Number(text) : 0, trace.decisions.length];
    if (number >= 1 && number <= count) return number - 1;
    show("notice", `There is no decision ${text}: this trace has ${count}.`);
    return undefined;
  }

  /** @param {number} index @param {string | undefined} key @param {boolean} isNewEntry */
  #open(index, key, isNewEntry) {
    show("notice");
    this.inspector.open(index, key);
    this.#writeAddress(isNewEntry);
  }

  /** @param {boolean} isNewEntry */
  #writeAddress(isNewEntry) {
    clearTimeout(this.#addressTimer);
    const { scene, selection, finder, edits } = this.inspector;
    const address = addressOf(scene.index, selection, finder.filters, edits.all);
    history[isNewEntry ? "pushState" : "replaceState"]("visited", "", address);
  }
}
