// A player on the simulator whose every choice is made by the C++ program.
import { BattleStreams } from "@pkmn/sim";

import { Observer } from "./observer.js";
import { question } from "./question.js";

/**
 * @typedef {object} Seat
 * @property {import("./brain.js").Brain} brain
 * @property {import("@pkmn/sim").ModdedDex} dex
 * @property {import("./sets.js").PublishedSets} sets
 * @property {number} level
 * @property {boolean} usesTera
 * @property {() => number} draw gives the seed of each decision
 * @property {(message: string) => void} onIllegal
 */

export class WitsPlayer extends BattleStreams.BattlePlayer {
  #seat;
  #observer;
  #wasRefused = false;

  /** @param {ConstructorParameters<typeof BattleStreams.BattlePlayer>[0]} stream @param {Seat} seat */
  constructor(stream, seat) {
    super(stream);
    this.#seat = seat;
    this.#observer = new Observer(seat.dex);
  }

  /** @param {any} request */
  receiveRequest(request) {
    const { brain, dex, sets, level, usesTera, draw } = this.#seat;
    for (const line of this.log.splice(0)) this.#observer.read(line);
    this.#wasRefused = false;
    if (!Array.isArray(request?.side?.pokemon)) {
      throw new Error("the simulator sent a request that lists no team");
    }
    if (!usesTera) for (const active of request.active ?? []) delete active.canTerastallize;
    if (request.teamPreview) this.choose("default");
    else if (!request.wait) {
      const asked = {
        level,
        seed: draw(),
        ...question(dex, sets, this.#observer, request, brain.knows),
      };
      void brain.ask(asked).then((choice) => this.choose(choice));
    }
  }

  /** @param {Error} error */
  receiveError(error) {
    // A trap or a disabled move that the player could not see: a new request follows.
    if (error.message.startsWith("[Unavailable choice]")) return;
    if (this.#wasRefused) throw error;
    this.#wasRefused = true;
    this.#seat.onIllegal(error.message);
    this.choose("default");
  }
}
