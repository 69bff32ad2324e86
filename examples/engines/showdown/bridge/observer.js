// What one player can know, gathered from the lines that the simulator sends to that player.
import { toID } from "@pkmn/sim";

import { readBoosts } from "./boosts.js";
import { readHoldings } from "./holdings.js";
import { Side, Stay } from "./records.js";

/** @typedef {import("./records.js").Sighting} Sighting */
/** @typedef {import("./records.js").Slot} Slot */

/** @param {string} effect such as "move: Reflect" */
const idOf = (effect = "") => toID(effect.replace(/^(move|ability|item): /, ""));

/** @param {string} ident */
const slotOf = (ident) => "abc".indexOf(ident[2]);

/** @param {Sighting} sighting @param {string} [status] */
function setStatus(sighting, status) {
  const [health] = sighting.condition.split(" ");
  if (health !== "0") sighting.condition = status ? `${health} ${status}` : health;
}

export class Observer {
  sides = [new Side(), new Side()];
  turn = 0;
  weather = "";
  /** Terrains and rooms. @type {Set<string>} */
  field = new Set();
  /** @type {Stay | undefined} */
  #mover;
  /** Who has moved this turn at its plain speed. @type {Sighting[]} */
  #plainMovers = [];
  #dex;

  /** @param {import("@pkmn/sim").ModdedDex} dex */
  constructor(dex) {
    this.#dex = dex;
  }

  /** @param {string} line */
  read(line) {
    const [, event, subject = "", ...words] = line.split("|");
    if (event === "turn") [this.turn, this.#plainMovers] = [Number(subject), []];
    else if (event === "-weather") this.weather = subject === "none" ? "" : toID(subject);
    else if (event === "-fieldstart") this.#startField(idOf(subject));
    else if (event === "-fieldend") this.field.delete(idOf(subject));
    else if (event === "-clearallboost") {
      for (const { stay } of this.sides.flatMap((side) => side.slots)) stay.boosts = {};
    } else if (event === "-swapsideconditions") {
      const [one, other] = this.sides;
      [one.conditions, other.conditions] = [other.conditions, one.conditions];
    } else if (/^p[12]/.test(subject)) this.#readSide(event, subject, words);
    const source = words.find((word) => word.startsWith("[of] "))?.slice("[of] ".length);
    readHoldings(this.#dex, event, words, this.#slot(subject), this.#slot(source));
    if (event === "-transform") this.#transform(this.#slot(subject), this.#slot(words[0]));
  }

  /** @param {string} [ident] @returns {Slot | undefined} */
  #slot(ident = "") {
    return /^p[12][abc]/.test(ident) ? this.#side(ident).slots[slotOf(ident)] : undefined;
  }

  /** @param {Slot | undefined} slot @param {Slot | undefined} model */
  #transform(slot, model) {
    if (!slot || !model) return;
    const { sighting, stay } = model;
    slot.stay.model = sighting;
    slot.stay.form = stay.form ?? sighting.details.split(",")[0];
    slot.stay.types = stay.types;
    slot.stay.ability = stay.ability ?? sighting.ability;
    slot.stay.moves.clear();
    slot.stay.lastMove = "";
  }

  /** @param {string} ident */
  #side(ident) {
    return this.sides[Number(ident[1]) - 1];
  }

  /** @param {string} effect */
  #startField(effect) {
    for (const other of this.field) {
      if (effect.endsWith("terrain") && other.endsWith("terrain")) this.field.delete(other);
    }
    this.field.add(effect);
  }

  /** @param {string} event @param {string} subject @param {string[]} words */
  #readSide(event, subject, words) {
    const side = this.#side(subject);
    const slot = side.slots[slotOf(subject)];
    const effect = idOf(words[0]);
    if (event === "teamsize") side.size = Number(words[0]);
    else if (event === "-sidestart") side.conditions[effect] = (side.conditions[effect] ?? 0) + 1;
    else if (event === "-sideend") delete side.conditions[effect];
    else if (event === "switch" || event === "drag") {
      const sighting = side.sighting(subject);
      const stay = Object.assign(new Stay(), { sentTurn: this.turn, actedTurn: this.turn });
      if (words.includes("[from] Baton Pass")) stay.boosts = slot.stay.boosts;
      const isPassed = words.includes("[from] Baton Pass") || words.includes("[from] Shed Tail");
      if (isPassed && slot.stay.volatiles.has("substitute")) stay.volatiles.add("substitute");
      side.slots[slotOf(subject)] = { sighting, stay, before: sighting.copy() };
      [sighting.details, sighting.condition] = words;
    } else if (event === "replace") side.unmask(slot, subject, words[0]);
    else if (event === "swap") side.slots.reverse();
    else if (event === "-cureteam") side.seen.forEach((sighting) => setStatus(sighting));
    else if (slot) {
      readBoosts(event, slot.stay, words, this.#slot(words[0])?.stay);
      this.#readCreature(event, slot.sighting, slot.stay, words);
    } else if (event === "-heal") side.sighting(subject).condition = words[0];
    else if (event === "-curestatus") setStatus(side.sighting(subject));
  }

  /** @param {string} event @param {Sighting} sighting @param {Stay} stay @param {string[]} words */
  #readCreature(event, sighting, stay, words) {
    const [word = "", value] = words;
    switch (event) {
      case "move":
        this.#mover = stay;
        stay.actedTurn = this.turn;
        if (!words.some((tag) => tag.startsWith("[from]"))) this.#readChoice(sighting, stay, word);
        stay.protectStreak = this.#dex.moves.get(word).stallingMove ? stay.protectStreak + 1 : 0;
        stay.lastMove = toID(word);
        stay.lastMoveFailed = false;
        break;
      case "cant":
        stay.actedTurn = this.turn;
        sighting.turnsSlept += word === "slp" ? 1 : 0;
        stay.volatiles.delete("mustrecharge");
        stay.lastMoveFailed = false;
        break;
      case "-fail":
        if (this.#mover && word !== "unboost") this.#mover.lastMoveFailed = true;
        break;
      case "-immune":
        if (this.#mover) stay.immuneTo.add(this.#mover.lastMove);
        break;
      case "-damage":
        sighting.timesHit += value === undefined ? 1 : 0;
        stay.turnsPoisoned += value === "[from] psn" ? 1 : 0;
        if (
          word.endsWith("fnt") &&
          stay.actedTurn < this.turn &&
          this.#hasPlainSpeed(sighting, stay)
        ) {
          for (const earlier of this.#plainMovers) earlier.outran.add(stay);
        }
        sighting.condition = word;
        break;
      case "-heal":
      case "-sethp":
        sighting.condition = word;
        break;
      case "faint":
        sighting.condition = "0 fnt";
        break;
      case "-status":
        setStatus(sighting, word);
        sighting.turnsSlept = 0;
        break;
      case "-curestatus":
        setStatus(sighting);
        break;
      case "-mustrecharge":
        stay.volatiles.add("mustrecharge");
        break;
      case "-start":
        if (word === "typechange" && !value.startsWith("[")) stay.types = value.split("/");
        stay.volatiles.add(idOf(word));
        break;
      case "-end":
        for (const volatile of stay.volatiles) {
          if (volatile.startsWith(idOf(word))) stay.volatiles.delete(volatile);
        }
        break;
      case "detailschange":
        sighting.details = word;
        sighting.ability = "";
        Object.assign(stay, { form: undefined, types: undefined, ability: undefined });
        break;
      case "-formechange":
        Object.assign(stay, { form: word, types: undefined });
        break;
      case "-terastallize":
        sighting.details += `, tera:${word}`;
        break;
    }
  }

  /** A move that was chosen tells of its user's item. @param {Sighting} sighting @param {Stay} stay @param {string} name */
  #readChoice(sighting, stay, name) {
    const move = this.#dex.moves.get(name);
    if (move.id === "struggle") return;
    stay.moves.add(move.id);
    if (!stay.model) sighting.moves.add(move.id);
    if (stay.lastMove && stay.lastMove !== move.id) {
      for (const item of ["choiceband", "choicespecs", "choicescarf"]) sighting.ruledOut.add(item);
    }
    if (move.priority === 0 && move.category !== "Status" && this.#hasPlainSpeed(sighting, stay)) {
      for (const earlier of this.#plainMovers) earlier.outran.add(stay);
      this.#plainMovers.push(sighting);
    }
  }

  /** @param {Sighting} sighting @param {Stay} stay */
  #hasPlainSpeed(sighting, stay) {
    const isCalm = !this.weather && this.field.size === 0;
    const isHindered =
      stay.boosts.spe || stay.volatiles.size || stay.form || sighting.condition.endsWith("par");
    return isCalm && !isHindered && !this.sides.some((side) => side.conditions.tailwind);
  }
}
