// A sparring partner that raises its stats whenever it is healthy and has the better match-up.
import { SparringPartner } from "./partner.mjs";

export default class Sweeper extends SparringPartner {
  /** @type {SparringPartner["liking"]} */
  liking = (move, { user, matchUp }) => {
    const raises = Object.entries(move.target === "self" ? (move.boosts ?? {}) : {});
    const hasRoom = raises.some(
      ([stat, by]) => ["atk", "spa"].includes(stat) && by > 0 && (user.boosts[stat] ?? 0) < 2,
    );
    return hasRoom && user.health > 0.75 && matchUp > -0.2 ? 3 : 0;
  };
}
