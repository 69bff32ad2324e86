// What a player notes down about the creatures and sides of a battle.

/** What has been shown of a creature, and lasts for the whole battle. */
export class Sighting {
  details = "";
  condition = "100/100";
  /** Its own, and not one that it has borrowed. */
  ability = "";
  item = "";
  hasLostItem = false;
  /** The items that it has proved not to hold. @type {Set<string>} */
  ruledOut = new Set();
  /** Those that it has moved before, with nothing in sight to explain it. @type {Set<Stay>} */
  outran = new Set();
  turnsSlept = 0;
  timesHit = 0;
  /** @type {Set<string>} */
  moves = new Set();

  /** @param {string} name its nickname */
  constructor(name) {
    this.name = name;
  }

  copy() {
    const sets = {
      ruledOut: new Set(this.ruledOut),
      outran: new Set(this.outran),
      moves: new Set(this.moves),
    };
    return Object.assign(new Sighting(this.name), this, sets);
  }
}

/** What ends when a creature leaves its slot. */
export class Stay {
  /** @type {Record<string, number>} */
  boosts = {};
  /** @type {Set<string>} */
  volatiles = new Set();
  /** The moves that have proved not to touch it. @type {Set<string>} */
  immuneTo = new Set();
  /** The moves that it has chosen since it came in. @type {Set<string>} */
  moves = new Set();
  /** @type {string[] | undefined} */
  types;
  /** The species that it has changed to. @type {string | undefined} */
  form;
  /** An ability in place of its own, which is "" while unknown. @type {string | undefined} */
  ability;
  /** The creature that it has transformed into. @type {Sighting | undefined} */
  model;
  /** Its speed stat, which a player knows for its own creatures. */
  speed = 0;
  lastMove = "";
  lastMoveFailed = false;
  protectStreak = 0;
  sentTurn = -1;
  /** When it last moved, lost its move or came in. */
  actedTurn = -1;
  turnsPoisoned = 0;
}

/** `before` is the sighting as it was when this stay began. @typedef {{ sighting: Sighting, stay: Stay, before: Sighting }} Slot */

export class Side {
  size = 6;
  /** By nickname. @type {Map<string, Sighting>} */
  seen = new Map();
  /** @type {Slot[]} */
  slots = [];
  /** The layers of each hazard or screen. @type {Record<string, number>} */
  conditions = {};

  /** @param {string} ident such as "p1a: Name" or "p1: Name" */
  sighting(ident) {
    const name = ident.slice(ident.indexOf(" ") + 1);
    const sighting = this.seen.get(name) ?? new Sighting(name);
    this.seen.set(name, sighting);
    return sighting;
  }

  /**
   * An Illusion ends: all that seemed to be learnt of the imitated creature is true of the impostor.
   * @param {Slot} slot @param {string} ident @param {string} details the impostor's
   */
  unmask(slot, ident, details) {
    const { sighting: seeming, stay, before } = slot;
    const impostor = this.sighting(ident);
    Object.assign(impostor, { details, condition: seeming.condition, ability: "illusion" });
    impostor.turnsSlept = seeming.turnsSlept;
    impostor.timesHit += seeming.timesHit - before.timesHit;
    if (seeming.item !== before.item || seeming.hasLostItem !== before.hasLostItem) {
      Object.assign(impostor, { item: seeming.item, hasLostItem: seeming.hasLostItem });
    }
    for (const move of stay.moves) impostor.moves.add(move);
    for (const item of seeming.ruledOut)
      if (!before.ruledOut.has(item)) impostor.ruledOut.add(item);
    for (const other of seeming.outran) if (!before.outran.has(other)) impostor.outran.add(other);
    Object.assign(seeming, before);
    slot.sighting = impostor;
  }
}
