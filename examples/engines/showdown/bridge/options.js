// The command line of scripts/showdown.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

import { Dex } from "@pkmn/sim";

export const usage = `usage: scripts/showdown [options]
  --levels A,B     the two Trainers, from 0 to 11 (10,7); the wins counted are A's
  --battles N      how many; each pair of teams is played from both sides (100)
  --format F       a singles or doubles format with random teams (gen9randombattle)
  --seed N         gives the teams and every draw (1)
  --opponent FILE  a module whose BattlePlayer class plays in place of B
  --no-tera        keeps level 11 from terastallizing, as the levels below it never do
  --log            prints each battle in the simulator's protocol`;

/** @param {string} name @param {string} text @param {number} lowest @param {number} highest */
function wholeNumber(name, text, lowest, highest) {
  if (!/^\d+$/.test(text) || Number(text) < lowest || Number(text) > highest) {
    const given = JSON.stringify(text);
    throw new Error(`${name} must be a whole number from ${lowest} to ${highest}, but is ${given}`);
  }
  return Number(text);
}

/** @param {string} name */
function formatNamed(name) {
  const format = Dex.formats.get(name);
  if (!format.exists || !format.team || !["singles", "doubles"].includes(format.gameType)) {
    throw new Error(`${JSON.stringify(name)} is no singles or doubles format with random teams`);
  }
  return format.id;
}

/** The default export, or else the first class that can take a request. @param {string} file */
async function playerClassIn(file) {
  const module = await import(pathToFileURL(resolve(file)).href).catch((error) => {
    throw new Error(`cannot load ${file}: ${error.message}`);
  });
  const found = [module.default, ...Object.values(module)].find(
    (one) => one?.prototype?.receiveRequest && one.prototype.start,
  );
  if (!found) throw new Error(`${file} exports no class that is built on BattlePlayer`);
  return found;
}

/** @param {string[]} args */
export async function optionsFrom(args) {
  const { values } = parseArgs({
    args,
    options: {
      levels: { type: "string" },
      battles: { type: "string" },
      format: { type: "string" },
      seed: { type: "string" },
      opponent: { type: "string" },
      "no-tera": { type: "boolean" },
      log: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const levels = (values.levels ?? "10,7").split(",");
  if (levels.length > 2 || (levels.length < 2 && values.opponent === undefined)) {
    throw new Error("--levels must be two levels such as 10,7, or one with --opponent");
  }
  return {
    levels: levels.map((level) => wholeNumber("a level", level, 0, 11)),
    battles: wholeNumber("--battles", values.battles ?? "100", 1, 1e9),
    seed: wholeNumber("--seed", values.seed ?? "1", 0, 2 ** 32 - 1),
    format: formatNamed(values.format ?? "gen9randombattle"),
    Opponent: values.opponent === undefined ? undefined : await playerClassIn(values.opponent),
    usesTera: !values["no-tera"],
    log: values.log,
    help: values.help,
  };
}
