// A sparring partner that wears its foes down: it lays hazards, gives statuses and heals.
import { Dex, toID } from "@pkmn/sim";

import { effectiveness, SparringPartner } from "./partner.mjs";

export default class Staller extends SparringPartner {
  patience = -1.4;

  /** @type {SparringPartner["liking"]} */
  liking = (move, { user, foe, foeSide }) => {
    if (move.category !== "Status") return 0;
    if (move.flags.heal && move.target === "self") return user.health < 0.55 ? 3 : 0;
    if (move.target === "foeSide") {
      return foeSide.seen.size < 5 && !foeSide.conditions[toID(move.sideCondition)] ? 2 : 0;
    }
    const isImmune = foeSide.slots.some(({ stay }) => stay.immuneTo.has(move.id));
    if (!move.status || foe.status || isImmune || effectiveness(move.type, foe) === 0) return 0;
    return Dex.getImmunity(move.status === "tox" ? "psn" : move.status, foe.species) ? 1.8 : 0;
  };
}
