// What is on show, and all that can change it.
import { analyse } from "./model/analysis.js";
import { Edits } from "./model/edits.js";
import { forecastAt } from "./model/forecast.js";
import {
  actorOf,
  aiAt,
  decisionAt,
  pickOf,
  rosterAt,
  sharersOf,
  sideOf,
  trace,
} from "./model/trace.js";
import { colourOf } from "./view/colours.js";
import { byId, html, inputById, reveal, show } from "./view/dom.js";
import { showExport } from "./view/export.js";
import { showField, spotsOf } from "./view/field.js";
import { Finder } from "./view/finder.js";
import { showParties } from "./view/parties.js";
import { revealSelectedRow, showRanking } from "./view/ranking.js";
import { showWeights } from "./view/weights.js";
import { showWhy } from "./view/why.js";

/** @param {number} index @param {Edits} edits @param {string} [key] The selected option's. @returns {Scene} */
function sceneOf(index, edits, key) {
  const changes = edits.changesAt(index);
  const decision = decisionAt(index);
  const analysis = analyse(decision, changes);
  const pick = analysis.find(analysis.rows.find((row) => row.picked)?.key ?? "");
  const selected = analysis.find(key ?? "") ?? pick ?? analysis.find(analysis.rows[0]?.key ?? "");
  const forecast = forecastAt(index, edits, analysis);
  return { index, decision, changes, analysis, pick, selected, forecast };
}

/** @param {Scene} scene */
function showHeader({ index, decision }) {
  const count = trace.decisions.length;
  const style = `color:${colourOf(actorOf(decision))}`;
  const pick = html("b", {}, pickOf(decision)?.label ?? "nothing");
  const headline = [html("b", { style }, decision.title || "The AI"), " picks ", pick];
  show("headline", count > 0 ? headline : "This trace has no decisions.");
  inputById("number").value = String(Math.min(index + 1, count));
  show("owner", [sideOf(decision)?.name, decision.ai].filter(Boolean).join(" "));
  byId("everyone-label").hidden = !rosterAt(index) || sharersOf(index).length < 2;
  show("everyone-words", `Make changes for all of ${sideOf(decision)?.name}'s units`);
}

/** @param {Scene} scene */
function showStage(scene) {
  const { bundles, units = [] } = scene.decision;
  const spots = spotsOf(scene);
  const hasField = spots.length > 0 || units.some((unit) => unit.at);
  document.body.dataset.stage = hasField ? "field" : units.length > 0 ? "teams" : "none";
  byId("only-selected-label").hidden = !bundles;
  if (hasField) showField(scene, spots);
  else showParties(scene);
}

export class Inspector {
  edits = new Edits();
  scene = sceneOf(-1, this.edits);
  /** The key of the option that the designer has selected. @type {string | undefined} */
  selection;
  /** @type {(isOwnChange: boolean) => void} */
  #updateWeights = () => {};

  /** @param {() => void} onFilter @param {() => void} onEdit */
  constructor(onFilter, onEdit) {
    this.onEdit = onEdit;
    this.finder = new Finder(onFilter);
  }

  /** @param {number} index @param {string} [key] */
  open(index, key) {
    const previous = this.scene.index;
    this.selection = key;
    this.scene = sceneOf(index, this.edits, key);
    if (index !== previous) {
      showHeader(this.scene);
      this.finder.setCurrent(index);
      this.#updateWeights = showWeights(
        index,
        () => this.edits.valuesAt(index),
        (knob, value, gesture) => this.setKnob(knob, value, gesture),
      );
      if (aiAt(index) !== aiAt(previous)) byId("weights").scrollTop = 0;
      reveal(byId("weights"), document.activeElement?.closest(".knob") ?? null);
      byId("options").scrollTop = 0;
    }
    this.draw();
    if (index !== previous || !byId("why").contains(document.activeElement))
      byId("why").scrollTop = 0;
    revealSelectedRow();
  }

  draw() {
    showStage(this.scene);
    showRanking(this.scene);
    showWhy(this.scene, (knob, value) => this.setKnob(knob, value));
  }

  /** @param {number} knob @param {number} value @param {unknown} [gesture] */
  setKnob(knob, value, gesture) {
    const { index, decision } = this.scene;
    const owner = (inputById("everyone").checked && rosterAt(index)) || aiAt(index);
    this.edits.set({ owner, name: decision.knobs?.[knob].name ?? "", value }, gesture);
    this.edited(gesture !== undefined);
    reveal(byId("weights"), byId("weights").querySelector(`[data-knob="${knob}"]`));
  }

  /** @param {number} steps −1 undoes, and 1 redoes. */
  travel(steps) {
    this.edits.travel(steps);
    this.edited();
  }

  reset() {
    this.edits.replace([]);
    this.edited();
  }

  /** @param {boolean} isFromPanel Whether a control of the Weights panel is making the change. */
  edited(isFromPanel = false) {
    const { edits, scene } = this;
    this.scene = sceneOf(scene.index, edits, this.selection);
    this.#updateWeights(isFromPanel);
    this.draw();
    showExport(edits);
    byId("undo").ariaDisabled = String(!edits.canUndo);
    byId("redo").ariaDisabled = String(!edits.canRedo);
    byId("reset").ariaDisabled = String(edits.all.length === 0);
    this.finder.forecast(edits);
    this.onEdit();
  }
}
