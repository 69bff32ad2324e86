// Finding a decision: the filters, and the strip with its marks.
import { forecastAt } from "../model/forecast.js";
import { odditiesOf } from "../model/oddities.js";
import { actorOf, pickOf, trace } from "../model/trace.js";
import { colourOf } from "./colours.js";
import { button, byId, html, inputById, reveal, show } from "./dom.js";

const markWords = new Map([
  ["harm", "harm to an ally"],
  ["tie", "near tie"],
  ["below", "below the best"],
  ["overruled", "overruled"],
  ["idle", "nothing to do"],
  ["changes", "would change"],
  ["may-change", "may change"],
]);

/** The longest that forecasts may keep the page from answering, in milliseconds. */
const forecastSlice = 12;

/** Who decides, told from a namesake on another team where there is one. */
function deciderNames() {
  const actors = trace.decisions.map((d) => actorOf(d) ?? { name: d.title || "The AI", team: 0 });
  const lastTeams = new Map(actors.map(({ name, team }) => [name, team]));
  const shared = new Set(
    actors.flatMap(({ name, team }) => (lastTeams.get(name) === team ? [] : name)),
  );
  return actors.map(({ name, team }, index) => {
    const side = trace.sides?.[trace.decisions[index].side ?? -1]?.name ?? `team ${team}`;
    return shared.has(name) ? `${name} (${side})` : name;
  });
}

export class Finder {
  #deciders = deciderNames();
  #marks = trace.decisions.map((decision) => new Set(odditiesOf(decision)));
  #cells = trace.decisions.map((decision, index) =>
    html("button", {
      style: `color:${colourOf(actorOf(decision))}`,
      tabindex: -1,
      "data-step": index,
    }),
  );
  #chips = new Map(
    [...markWords.keys()].map((mark) => [
      mark,
      button({ class: `chip ${mark}` }, () => this.#toggle(mark)),
    ]),
  );
  /** @type {string | undefined} */
  #wantedMark;
  #current = 0;
  #forecastTimer = 0;

  /** @param {() => void} onFilter Called when the designer has changed a filter. */
  constructor(onFilter) {
    this.onFilter = onFilter;
    /** The indices of the decisions that pass the filters. @type {number[]} */
    this.matches = [];
    const names = [...new Set(this.#deciders)].sort(
      new Intl.Collator("en", { numeric: true }).compare,
    );
    show(
      "unit",
      html("option", { value: "" }, "Every unit"),
      names.map((name) => html("option", { value: name }, name)),
    );
    const empty = trace.decisions.filter((decision) => !pickOf(decision)).length;
    inputById("fold").defaultChecked = empty < trace.decisions.length;
    byId("fold-label").hidden = empty === 0;
    show("fold-words", `Fold ${empty} with no pick`);
    show("chips", [...this.#chips.values()]);
    show("strip", this.#cells);
    for (const id of ["unit", "search", "search-in", "fold"]) {
      byId(id).oninput = () => this.#filtered();
    }
    for (const index of this.#cells.keys()) this.#drawMarks(index);
    this.#filter();
  }

  /** Those that are not as the page starts, for its address. */
  get filters() {
    const fold = inputById("fold");
    const given = {
      unit: inputById("unit").value,
      search: inputById("search").value,
      in: inputById("search-in").value === "offered" ? "offered" : "",
      fold: fold.checked === fold.defaultChecked ? "" : String(fold.checked),
      mark: this.#wantedMark ?? "",
    };
    return new URLSearchParams(Object.entries(given).filter(([, value]) => value));
  }

  set filters(given) {
    const [unit, mark, fold] = ["unit", "mark", "fold"].map((name) => given.get(name) ?? "");
    inputById("unit").value = this.#deciders.includes(unit) ? unit : "";
    inputById("search").value = given.get("search") ?? "";
    inputById("search-in").value = given.get("in") === "offered" ? "offered" : "picked";
    inputById("fold").checked = fold ? fold === "true" : inputById("fold").defaultChecked;
    this.#wantedMark = markWords.has(mark) ? mark : undefined;
    this.#filter();
  }

  /** @param {number} index */
  setCurrent(index) {
    const hadFocus = byId("strip").contains(document.activeElement);
    const [old, cell] = [this.#cells.at(this.#current), this.#cells.at(index)];
    this.#current = index;
    this.#enableSteps();
    if (!old || !cell) return;
    Object.assign(old, { ariaCurrent: null, tabIndex: -1 });
    Object.assign(cell, { ariaCurrent: "step", tabIndex: 0 });
    if (hadFocus) cell.focus({ preventScroll: true });
    reveal(byId("strip"), cell);
  }

  /** The next decision that passes the filters, in a direction. @param {number} by ±1, or ±∞ for the farthest. */
  neighbour(by) {
    const onward = this.matches.filter(
      (index) => Math.sign(index - this.#current) === Math.sign(by),
    );
    return onward.at(by > 0 === Number.isFinite(by) ? 0 : -1);
  }

  /** Marks the decisions that the edits would change, a few at a time. @param {import("../model/edits.js").Edits} edits */
  forecast(edits) {
    clearTimeout(this.#forecastTimer);
    byId("strip").ariaBusy = "true";
    let index = 0;
    const work = () => {
      const deadline = performance.now() + forecastSlice;
      while (index < this.#cells.length && performance.now() < deadline) {
        this.#mark(index, forecastAt(index, edits)?.verdict ?? "same");
        ++index;
      }
      if (index < this.#cells.length) return void (this.#forecastTimer = window.setTimeout(work));
      byId("strip").ariaBusy = "false";
      this.#filter();
    };
    this.#forecastTimer = window.setTimeout(work);
  }

  /** @param {number} index @param {Forecast["verdict"]} verdict */
  #mark(index, verdict) {
    const marks = this.#marks[index];
    const wasMarked = marks.delete("changes") || marks.delete("may-change");
    if (verdict !== "same") marks.add(verdict);
    if (verdict !== "same" || wasMarked) this.#drawMarks(index);
  }

  /** @param {number} index */
  #drawMarks(index) {
    const [decision, marks] = [trace.decisions[index], [...this.#marks[index]]];
    const what = `${index + 1}. ${this.#deciders[index]}: ${pickOf(decision)?.label ?? "nothing"}`;
    this.#cells[index].title = [what, ...marks.map((mark) => markWords.get(mark))].join(" · ");
    this.#cells[index].replaceChildren(...marks.map((mark) => html("i", { class: mark })));
  }

  /** @param {string} mark */
  #toggle(mark) {
    this.#wantedMark = this.#wantedMark === mark ? undefined : mark;
    this.#filtered();
  }

  #filtered() {
    this.#filter();
    this.onFilter();
  }

  #filter() {
    const [unit, mark] = [inputById("unit").value, this.#wantedMark];
    const words = inputById("search").value.toLowerCase().split(/\s+/).filter(Boolean);
    const isInOffers = inputById("search-in").value === "offered";
    const folds = inputById("fold").checked && mark !== "idle";
    /** @param {TracedOption} option */
    const holdsWords = ({ label, veto }) =>
      !veto && words.every((word) => label.toLowerCase().includes(word));

    this.matches = [...trace.decisions.entries()].flatMap(([index, decision]) => {
      const pick = pickOf(decision);
      const isFolded =
        folds && !pick && !["changes", "may-change"].some((one) => this.#marks[index].has(one));
      const isMatch =
        !isFolded &&
        (!unit || this.#deciders[index] === unit) &&
        (!mark || this.#marks[index].has(mark)) &&
        (words.length === 0 ||
          (isInOffers ? decision.options : pick ? [pick] : []).some(holdsWords));
      this.#cells[index].className = isFolded ? "folded" : isMatch ? "" : "dimmed";
      return isMatch ? index : [];
    });
    for (const [name, chip] of this.#chips) {
      const count = this.#marks.filter((marks) => marks.has(name)).length;
      chip.textContent = `${markWords.get(name)} ${count}`;
      chip.ariaPressed = String(name === mark);
      chip.hidden = count === 0 && name !== mark;
    }
    show("found", (unit || mark || words.length > 0) && `${this.matches.length} found`);
    this.#enableSteps();
  }

  #enableSteps() {
    byId("previous").ariaDisabled = String(this.neighbour(-1) === undefined);
    byId("next").ariaDisabled = String(this.neighbour(1) === undefined);
  }
}
