// What the sparring partners share. They play by rules of thumb, and use nothing of the Trainer.
import { BattleStreams, Dex } from "@pkmn/sim";

import { Observer } from "../bridge/observer.js";

/** @typedef {import("@pkmn/sim").Move} Move */
/**
 * @typedef {object} Fighter
 * @property {import("@pkmn/sim").Species} species
 * @property {number} health from 0 to 1
 * @property {string} status
 * @property {Record<string, number>} boosts
 *
 * @typedef {object} Turn what a style looks at
 * @property {Fighter} user
 * @property {Fighter} foe
 * @property {number} matchUp above 0 where the user has the better of it
 * @property {import("../bridge/records.js").Side} foeSide
 */

/** @param {{ details: string, condition: string }} shown @param {Record<string, number>} boosts @returns {Fighter} */
function fighter({ details, condition }, boosts = {}) {
  const [health, status = ""] = condition.split(" ");
  const [left, whole = 1] = health.split("/").map((number) => parseInt(number));
  return { species: Dex.species.get(details.split(",")[0]), health: left / whole, status, boosts };
}

/** @param {string} type @param {Fighter} target */
export const effectiveness = (type, { species }) =>
  Dex.getImmunity(type, species.types) ? 2 ** Dex.getEffectiveness(type, species.types) : 0;

/** @param {Fighter} one @param {"atk" | "def" | "spa" | "spd"} name */
function stat({ species, boosts }, name) {
  const stage = boosts[name] ?? 0;
  return (species.baseStats[name] + 30) * (stage < 0 ? 2 / (2 - stage) : (2 + stage) / 2);
}

/** A neutral attack of power 100 between equals gives 1. @param {Move} move @param {Turn} turn */
function force(move, { user, foe }) {
  const isPhysical = move.category === "Physical";
  const ratio = stat(user, isPhysical ? "atk" : "spa") / stat(foe, isPhysical ? "def" : "spd");
  const hits = Array.isArray(move.multihit) ? 3 : (move.multihit ?? 1);
  const power = move.category === "Status" ? 0 : (move.basePower || 60) * hits;
  const accuracy = move.accuracy === true ? 1 : move.accuracy / 100;
  const stab = user.species.types.includes(move.type) ? 1.5 : 1;
  return (power / 100) * ratio * accuracy * stab * effectiveness(move.type, foe);
}

/** By types, and a little by speed and health. @param {Fighter} user @param {Fighter} foe */
function matchUp(user, foe) {
  /** @param {Fighter} one @param {Fighter} other */
  const best = (one, other) =>
    Math.max(...one.species.types.map((type) => effectiveness(type, other)));
  const lead = Math.sign(user.species.baseStats.spe - foe.species.baseStats.spe);
  return best(user, foe) - best(foe, user) + 0.1 * lead + 0.4 * (user.health - foe.health);
}

/** Uses its strongest attack, and leaves a match-up that is bad enough for a good one. */
export class SparringPartner extends BattleStreams.BattlePlayer {
  /** The match-up below which it switches. */
  patience = -2;
  #observer = new Observer(Dex);

  /**
   * A style's score for a move, on the scale of attacks. The higher of the two counts.
   * @type {(move: Move, turn: Turn) => number}
   */
  liking = () => 0;

  /** @param {any} request */
  receiveRequest(request) {
    for (const line of this.log.splice(0)) this.#observer.read(line);
    if (request.teamPreview) this.choose("default");
    else if (!request.wait) {
      /** The bench creatures that an earlier slot has called in. @type {Set<number>} */
      const taken = new Set();
      const slots = /** @type {unknown[]} */ (request.forceSwitch ?? request.active);
      this.choose(slots.map((_, slot) => this.#choice(request, slot, taken)).join(", "));
    }
  }

  /** @param {Error} error */
  receiveError(error) {
    if (!error.message.startsWith("[Unavailable choice]")) this.choose("default");
  }

  /** @param {any} request @param {number} slot @param {Set<number>} taken */
  #choice(request, slot, taken) {
    const own = request.side.id === "p1" ? 0 : 1;
    const foeSide = this.#observer.sides[1 - own];
    const foes = foeSide.slots.map(({ sighting, stay }) => fighter(sighting, stay.boosts));
    const foe = foes.find(({ health }) => health > 0) ?? foes[0];
    const team = /** @type {any[]} */ (request.side.pokemon);
    const user = fighter(team[slot], this.#observer.sides[own].slots[slot].stay.boosts);

    const [relief] = team
      .map((member, index) => ({ index, active: member.active, one: fighter(member) }))
      .filter(
        ({ index, active, one }) =>
          !active && !taken.has(index) && one.health > 0 !== Boolean(team[slot].reviving),
      )
      .sort((first, second) => matchUp(second.one, foe) - matchUp(first.one, foe));
    const callRelief = () => (taken.add(relief.index), `switch ${relief.index + 1}`);
    if (request.forceSwitch) return request.forceSwitch[slot] && relief ? callRelief() : "pass";
    if (user.health === 0 || team[slot].commanding) return "pass";

    const { moves, trapped } = request.active[slot];
    const wantsOut = matchUp(user, foe) < this.patience && !trapped;
    if (wantsOut && relief && matchUp(relief.one, foe) > 0) return callRelief();

    let best = { score: -1, choice: "move 1" };
    foes.forEach((target, place) => {
      const turn = { user, foe: target, matchUp: matchUp(user, target), foeSide };
      /** @type {any[]} */ (moves).forEach(({ id, disabled, target: aim }, index) => {
        const move = Dex.moves.get(id);
        const score = Math.max(force(move, turn), this.liking(move, turn));
        const isAimed = foes.length > 1 && ["normal", "any", "adjacentFoe"].includes(aim);
        if (!disabled && target.health > 0 && score > best.score) {
          best = { score, choice: `move ${index + 1}${isAimed ? ` ${place + 1}` : ""}` };
        }
      });
    });
    return best.choice;
  }
}
