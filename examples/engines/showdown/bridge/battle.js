// One battle on the simulator, in this process.
import { TeamGenerators } from "@pkmn/randoms";
import { BattleStreams, Teams } from "@pkmn/sim";

/** @typedef {ReturnType<typeof BattleStreams.getPlayerStreams>["p1"]} Stream */
/** @typedef {(stream: Stream) => { start(): Promise<void> }} Entrant */

const patienceInSeconds = 10;

/**
 * One of many independent seeds of the simulator, for a run's seed and a pair of battles.
 * @param {number} seed @param {number} pair @param {number} purpose
 * @returns {import("@pkmn/sim").PRNGSeed}
 */
export function seedOf(seed, pair, purpose) {
  const words = [seed, pair, purpose, 0].map((word) => word.toString(16).padStart(8, "0"));
  return `sodium,${words.join("")}`;
}

/**
 * Battles 2n and 2n + 1 have the same teams and dice, with the players changing places.
 * @param {{ format: string, seed: number, number: number, log?: (text: string) => void }} battle
 * @param {[Entrant, Entrant]} entrants
 * @returns {Promise<boolean>} whether the first entrant won
 */
export async function play({ format, seed, number, log }, entrants) {
  const pair = Math.floor(number / 2);
  const streams = BattleStreams.getPlayerStreams(new BattleStreams.BattleStream());
  const ids = /** @type {const} */ (["p1", "p2"]);
  const names = ["first", "second"];
  const seats = ids.map((id, place) => {
    const entrant = (place + number) % 2;
    const team = TeamGenerators.getTeamGenerator(format, seedOf(seed, pair, place)).getTeam();
    const entry = JSON.stringify({ name: names[entrant], team: Teams.pack(team) });
    return { line: `>player ${id} ${entry}`, playing: entrants[entrant](streams[id]).start() };
  });

  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    const silence = new Error(`a player has made no choice for ${patienceInSeconds} seconds`);
    timer = setTimeout(() => reject(silence), patienceInSeconds * 1000);
    for (const { playing } of seats) playing.catch(reject);
  });
  const watch = async () => {
    for await (const chunk of streams.omniscient) {
      timer?.refresh();
      log?.(chunk);
      const end = chunk.match(/^\|(?:win\|(.*)|tie)$/m);
      if (end) return end[1] === names[0];
    }
    throw new Error("the simulator stopped before the battle's end");
  };

  const start = `>start ${JSON.stringify({ formatid: format, seed: seedOf(seed, pair, 2) })}`;
  void streams.omniscient.write([start, ...seats.map(({ line }) => line)].join("\n"));
  try {
    return await Promise.race([watch(), failure]);
  } finally {
    clearTimeout(timer);
  }
}
