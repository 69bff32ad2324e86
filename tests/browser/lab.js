// Runs wits-lab in a folder of its own. The games' traces give the tests their expected values.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const folder = mkdtempSync(join(tmpdir(), "wits-inspector-"));
const program = process.env.WITS_LAB ? resolve(process.env.WITS_LAB) : "wits-lab";

/** @param {string[]} words */
export const lab = (...words) => execFileSync(program, words, { cwd: folder });

/** @typedef {Trace & {file: string}} Report A page, and the trace in it. */

/** @param {string} name A page that the lab has written. @returns {Report} */
export function reportIn(name) {
  const file = join(folder, name);
  const [, json] = /id="trace"[^>]*>([^<]*)</.exec(readFileSync(file, "utf8")) ?? [];
  return { ...JSON.parse(json), file };
}

/** @type {Map<string, Report>} */
const reports = new Map();

/** Runs a command that ends with a page's name, once. @param {string[]} words */
function reportOf(...words) {
  const name = `page-${reports.size}.html`;
  if (!reports.has(words.join())) {
    lab(...words, name);
    reports.set(words.join(), reportIn(name));
  }
  return /** @type {Report} */ (reports.get(words.join()));
}

/** @param {string} game @param {string[]} words */
export const play = (game, ...words) =>
  reportOf(
    game,
    "--quiet",
    ...(words.includes("--seed") ? [] : ["--seed", "3"]),
    ...words,
    "--report",
  );

let profiles = 0;

/** The arguments with which both sides play these lines. @param {string} lines */
export function bothPlaying(lines) {
  const name = `profile-${++profiles}.toml`;
  writeFileSync(join(folder, name), `version = 1\n${lines}\n`);
  return ["--profile", name, "--profile", name];
}

/** @param {string} game @param {string} lines @param {string[]} words */
export const playWith = (game, lines, ...words) => play(game, ...bothPlaying(lines), ...words);

/** @param {string} path From the folder of the tests. */
export const inspectSample = (path) =>
  reportOf("inspect", fileURLToPath(new URL(`../${path}`, import.meta.url)), "-o");

/** @param {object} members Of a trace written by hand. */
export function inspect(members) {
  const name = `trace-${reports.size}.json`;
  writeFileSync(
    join(folder, name),
    JSON.stringify({ format: "wits-trace", version: 1, ...members }),
  );
  return reportOf("inspect", name, "-o");
}

/** @param {Decision} decision */
export const picked = (decision) => decision.options.at(decision.pick ?? Infinity);

/** @param {Decision} decision */
export const best = ({ options }) =>
  options.reduce((a, b) => (!b.veto && (a.veto || Number(b.score) > Number(a.score)) ? b : a));

/** Each label's best score. @param {TracedOption[]} options */
export const bestScores = (options) =>
  new Map(
    options
      .filter((option) => !option.veto)
      .sort((a, b) => Number(a.score) - Number(b.score))
      .map((option) => [option.label, Math.fround(Number(option.score))]),
  );

/** The first decision that suits a test. @param {Trace} trace @param {(decision: Decision, index: number) => unknown} suits */
export function firstIndex({ decisions }, suits) {
  const index = decisions.findIndex(suits);
  if (index < 0) throw new Error(`No decision of this game suits the test: ${suits}`);
  return index;
}
