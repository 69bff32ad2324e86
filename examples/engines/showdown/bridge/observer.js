// What one player can know, gathered from the lines that the simulator sends to that player.
import { toID } from "@pkmn/sim";

/** What ends when a creature leaves its slot. */
export class Stay {
  /** @type {Record<string, number>} */
  boosts = {};
  /** @type {Set<string>} */
  volatiles = new Set();
  /** The moves that have proved not to touch it. @type {Set<string>} */
  immuneTo = new Set();
  /** @type {string[] | undefined} */
  types;
  lastMove = "";
  lastMoveFailed = false;
  protectStreak = 0;
  sentTurn = -1;
  /** When it last moved, lost its move or came in. */
  actedTurn = -1;
  turnsPoisoned = 0;
}

/** What has been shown of a creature. */
export class Sighting {
  details = "";
  condition = "100/100";
  ability = "";
  item = "";
  hasLostItem = false;
  /** The items that it has proved not to hold. @type {Set<string>} */
  ruledOut = new Set();
  /** Those that it has moved before, with nothing in sight to explain it. @type {Set<Sighting>} */
  outran = new Set();
  turnsSlept = 0;
  timesHit = 0;
  /** @type {Set<string>} */
  moves = new Set();
}

class Side {
  size = 6;
  /** By nickname. @type {Map<string, Sighting>} */
  seen = new Map();
  /** @type {{ sighting: Sighting, stay: Stay, before: string }[]} */
  slots = [];
  /** The layers of each hazard or screen. @type {Record<string, number>} */
  conditions = {};

  /** @param {string} ident such as "p1a: Name" or "p1: Name" */
  sighting(ident) {
    const name = ident.slice(ident.indexOf(" ") + 1);
    const sighting = this.seen.get(name) ?? new Sighting();
    this.seen.set(name, sighting);
    return sighting;
  }
}

/** @param {string} effect such as "move: Reflect" */
const idOf = (effect = "") => toID(effect.replace(/^(move|ability|item): /, ""));

/** @param {string} ident */
const slotOf = (ident) => "abc".indexOf(ident[2]);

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
    this.#readCause(subject, words);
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
      side.slots[slotOf(subject)] = { sighting, stay, before: sighting.condition };
      [sighting.details, sighting.condition] = words;
    } else if (event === "replace") {
      // An Illusion ends: what seemed to happen to the one that was imitated happened to this one.
      const { condition } = slot.sighting;
      slot.sighting.condition = slot.before;
      slot.sighting = Object.assign(side.sighting(subject), { details: words[0], condition });
    } else if (slot) this.#readCreature(event, slot.sighting, slot.stay, words);
    else if (event === "-heal") side.sighting(subject).condition = words[0];
  }

  /** @param {string} event @param {Sighting} sighting @param {Stay} stay @param {string[]} words */
  #readCreature(event, sighting, stay, words) {
    const [word = "", value] = words;
    const health = sighting.condition.split(" ")[0];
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
          for (const earlier of this.#plainMovers) earlier.outran.add(sighting);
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
        sighting.condition = `${health} ${word}`;
        sighting.turnsSlept = 0;
        break;
      case "-curestatus":
        sighting.condition = health;
        break;
      case "-boost":
      case "-unboost":
        stay.boosts[word] =
          (stay.boosts[word] ?? 0) + Number(value) * (event === "-boost" ? 1 : -1);
        break;
      case "-setboost":
        stay.boosts[word] = Number(value);
        break;
      case "-clearboost":
        stay.boosts = {};
        break;
      case "-clearnegativeboost":
        for (const stat in stay.boosts) stay.boosts[stat] = Math.max(stay.boosts[stat], 0);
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
        break;
      case "-ability":
        sighting.ability = toID(word);
        break;
      case "-item":
        sighting.item = toID(word);
        break;
      case "-enditem":
        sighting.item = "";
        sighting.hasLostItem = true;
        stay.immuneTo.clear();
        break;
    }
  }

  /** A move that was chosen tells of its user's item. @param {Sighting} sighting @param {Stay} stay @param {string} name */
  #readChoice(sighting, stay, name) {
    const move = this.#dex.moves.get(name);
    sighting.moves.add(toID(name));
    if (stay.lastMove && stay.lastMove !== move.id) {
      for (const item of ["choiceband", "choicespecs", "choicescarf"]) sighting.ruledOut.add(item);
    }
    if (move.priority === 0 && move.category !== "Status" && this.#hasPlainSpeed(sighting, stay)) {
      for (const earlier of this.#plainMovers) earlier.outran.add(sighting);
      this.#plainMovers.push(sighting);
    }
  }

  /** @param {Sighting} sighting @param {Stay} stay */
  #hasPlainSpeed(sighting, stay) {
    const isCalm = !this.weather && this.field.size === 0;
    const isHindered = stay.boosts.spe || stay.volatiles.size || sighting.condition.endsWith("par");
    return isCalm && !isHindered && !this.sides.some((side) => side.conditions.tailwind);
  }

  /** An event may name the ability or item behind it. @param {string} subject @param {string[]} words */
  #readCause(subject, words) {
    const cause = words.join("|").match(/(ability|item): ([^|]+)/);
    if (!cause) return;
    const other = words.find((word) => word.startsWith("[of] "))?.slice("[of] ".length);
    for (const ident of [other ?? "", subject].filter((one) => /^p[12][abc]/.test(one))) {
      const sighting = this.#side(ident).slots[slotOf(ident)]?.sighting;
      if (!sighting) continue;
      const { abilities } = this.#dex.species.get(sighting.details.split(",")[0]);
      if (cause[1] === "item") {
        if (!cause[2].endsWith("Berry")) sighting.item = toID(cause[2]);
        return;
      }
      if (Object.values(abilities).includes(cause[2])) {
        sighting.ability = toID(cause[2]);
        return;
      }
    }
  }
}
