// node main.js PROGRAM [options]: plays a series of battles, and counts the first player's wins.
import { Dex, PRNG } from "@pkmn/sim";

import { play, seedOf } from "./battle.js";
import { Brain } from "./brain.js";
import { optionsFrom, usage } from "./options.js";
import { WitsPlayer } from "./player.js";
import { PublishedSets } from "./sets.js";

/** On a terminal it is redrawn; elsewhere each tenth gets a line. @param {number} done @param {number} all @param {number} wins */
function showProgress(done, all, wins) {
  const bar = "#".repeat(Math.floor((30 * done) / all)).padEnd(30, ".");
  const text = `[${bar}] ${done}/${all}, ${wins} won`;
  if (process.stderr.isTTY) process.stderr.write(`\r${text}${done === all ? "\n" : ""}`);
  else if ((10 * done) % all < 10) process.stderr.write(`${text}\n`);
}

/** With Wilson's 95 % interval. @param {number} wins @param {number} battles */
function winRate(wins, battles) {
  const z = 1.96;
  const centre = (wins + (z * z) / 2) / (battles + z * z);
  const reach =
    (z * Math.sqrt((wins * (battles - wins)) / battles + (z * z) / 4)) / (battles + z * z);
  const [rate, low, high] = [wins / battles, centre - reach, centre + reach].map((share) =>
    Math.abs(100 * share).toFixed(1),
  );
  return `won ${rate} % (95 % interval: ${low} to ${high})`;
}

/** @param {Brain} brain @param {Awaited<ReturnType<typeof optionsFrom>>} options */
async function playSeries(brain, { levels, battles, seed, format, Opponent, usesTera, log }) {
  const dex = Dex.forFormat(format);
  const sets = new PublishedSets(format);
  let wins = 0;
  let illegal = 0;
  for (let number = 0; number < battles; ++number) {
    /** @param {number} place @returns {import("./battle.js").Entrant} */
    const entrant = (place) => (stream) => {
      if (place === 1 && Opponent) return new Opponent(stream);
      const dice = new PRNG(seedOf(seed, number, 3 + place));
      return new WitsPlayer(stream, {
        brain,
        dex,
        sets,
        level: levels[place],
        usesTera,
        draw: () => dice.random(2 ** 31),
        onIllegal(message) {
          illegal += 1;
          console.error(`battle ${number + 1}, level ${levels[place]}: ${message}`);
        },
      });
    };
    const battle = { format, seed, number, log: log ? console.log : undefined };
    wins += Number(await Promise.race([play(battle, [entrant(0), entrant(1)]), brain.death]));
    showProgress(number + 1, battles, wins);
  }
  console.log(`level ${levels[0]} ${winRate(wins, battles)}`);
  console.log(`wins=${wins} battles=${battles} illegal=${illegal}`);
  return illegal === 0 ? 0 : 1;
}

const [program, ...args] = process.argv.slice(2);
const brain = new Brain(program);
try {
  const options = await optionsFrom(args);
  if (options.help) console.log(usage);
  else process.exitCode = await playSeries(brain, options);
} catch (error) {
  console.error(`showdown: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
brain.stop();
// A battle that was cut short, or an opponent's timer, must not keep the process alive.
process.stdout.write("", () => process.exit());
