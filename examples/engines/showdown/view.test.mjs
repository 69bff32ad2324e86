// node --test view.test.mjs: compares what the bridge tells the Trainer with the simulator's truth.
import assert from "node:assert/strict";
import { test } from "node:test";

import { TeamGenerators } from "@pkmn/randoms";
import { Battle, Dex, PRNG, Teams, toID } from "@pkmn/sim";

import { seedOf } from "./bridge/battle.js";
import { Observer } from "./bridge/observer.js";
import { question } from "./bridge/question.js";
import { PublishedSets } from "./bridge/sets.js";

/** @typedef {import("@pkmn/sim").Pokemon} Pokemon */

const sets = new PublishedSets("gen9randombattle");

/** A battle, and what its first player knows of it. */
class Watched {
  observer = new Observer(Dex);
  #read = 0;

  /** @param {string} format @param {import("@pkmn/sim").PokemonSet[][]} teams */
  constructor(format, [first, second], seed = 0) {
    const players = { p1: { name: "one", team: first }, p2: { name: "two", team: second } };
    this.battle = new Battle({ formatid: toID(format), seed: seedOf(seed, 0, 0), ...players });
    if (this.battle.requestState === "teampreview") this.battle.makeChoices("default", "default");
  }

  /** @returns {any[][]} the creatures of each side, as the C++ program is told of them */
  view() {
    const { log, p1 } = this.battle;
    // After a split comes one line for the player that it names, and one for everyone else.
    for (; this.#read < log.length; ++this.#read) {
      const owner = log[this.#read].match(/^\|split\|(.*)/)?.[1];
      this.observer.read(log[this.#read + (owner ? (owner === "p1" ? 1 : 2) : 0)]);
      if (owner) this.#read += 2;
    }
    const request = /** @type {any} */ (p1.activeRequest);
    const { sides } = question(Dex, sets, this.observer, request, new Set());
    return sides.map(({ creatures }) => creatures);
  }

  /** Checks all that the player is told of each creature, and returns the foes. */
  check() {
    const [own, foes] = this.view();
    const { p1, p2, log } = this.battle;
    const names = [...this.observer.sides[1].seen.values()]
      .filter((one) => one.details && !one.condition.endsWith("fnt"))
      .map(({ name }) => name);
    const benched = names.flatMap((name) =>
      p2.pokemon.filter((one) => one.name === name && !one.isActive),
    );
    try {
      p1.pokemon.forEach((truth, index) => compare(own[index], truth));
      if (p2.active.some((truth) => truth.illusion)) return foes;
      assert.equal(foes.length, p2.active.length + benched.length);
      [...p2.active, ...benched].forEach((truth, index) => compare(foes[index], truth));
    } catch (error) {
      throw new Error(`${error}\nafter\n${log.slice(-30).join("\n")}`, { cause: error });
    }
    return foes;
  }
}

/** What is told must be true. What is hidden may be left out. @param {any} told @param {Pokemon} truth */
function compare(told, truth) {
  /** @param {unknown} found @param {unknown} wanted @param {string} what */
  const same = (found, wanted, what) =>
    assert.deepEqual(found, wanted, `${truth.name}'s ${what}: ${found}, but truly ${wanted}`);
  same(told.health === 0, truth.fainted, "fainting");
  if (truth.fainted) return;
  if (truth.isActive || !["regenerator", "naturalcure"].includes(truth.ability)) {
    same(Math.abs(told.health / told.maxHealth - truth.hp / truth.maxhp) < 0.011, true, "health");
    same(told.status, truth.status, "status");
  }
  if (told.item) same(told.item, truth.item, "item");
  if (told.ability) same(told.ability, truth.ability, "ability");
  for (const { id } of told.moves) {
    same([...truth.moves, "struggle", "recharge"].includes(id), true, `having ${id}`);
  }
  if (truth.item !== "choicescarf" && !truth.transformed) {
    same((told.outran ?? 0) <= truth.storedStats.spe, true, "being as quick as it seemed");
  }
  if (!truth.isActive) return;
  same(told.types, truth.getTypes(), "types");
  same({ ...told.baseStats, hp: 0 }, { ...truth.species.baseStats, hp: 0 }, "base stats");
  for (const [stat, stage] of Object.entries(truth.boosts)) {
    same((told.boosts[stat] ?? 0) + 0, stage + 0, `${stat} stage`);
  }
}

/**
 * Plays turns between teams written as "species/item/ability/move,move", and checks each of them.
 * @param {string[]} own @param {string[]} foes @param {string[]} turns each as "choice; choice"
 */
function play(own, foes, turns) {
  /** @param {string} text */
  const packed = (text) => text.replace("/", "||").replaceAll("/", "|") + "|||||||";
  const teams = [own, foes].map((team) => Teams.unpack(team.map(packed).join("]")) ?? []);
  const watched = new Watched("gen9customgame", teams);
  let seen = watched.check();
  for (const turn of turns) {
    watched.battle.makeChoices(...turn.split("; "));
    seen = watched.check();
  }
  return seen;
}

const idler = "Blissey//naturalcure/splash,tackle,nuzzle,topsyturvy";
/** @param {{ moves: { id: string }[] }} told */
const movesOf = (told) => told.moves.map(({ id }) => id);

test("Imposter copies a creature until it leaves", () => {
  const own = ["Garchomp//roughskin/swordsdance,splash"];
  const foes = [idler, "Ditto//imposter/transform"];
  const turns = ["move 1; move 1", "move 2; switch 2", "move 2; move 1"];
  const [copy] = play(own, foes, turns);
  assert.deepEqual([copy.ability, movesOf(copy)], ["roughskin", ["swordsdance", "splash"]]);
  const [, benched] = play(own, foes, [...turns, "move 2; switch 2"]);
  assert.deepEqual([benched.ability, movesOf(benched)], ["imposter", []]);
  play(foes, own, ["move 1; move 1", "switch 2; move 2", "move 1; move 2"]);
});

test("a change of form and inverted stages are followed", () => {
  const foes = ["Meloetta//serenegrace/relicsong,calmmind", idler];
  const [foe] = play([idler.replace("naturalcure", "insomnia")], foes, [
    "move 1; move 2",
    "move 4; move 1",
  ]);
  assert.deepEqual([foe.types, foe.boosts.spa], [["Normal", "Fighting"], -1]);
});

test("a cure reaches the bench", () => {
  const foes = ["Snorlax//thickfat/splash", "Vaporeon//hydration/healbell"];
  const turns = ["move 3; move 1", "move 1; switch 2"];
  assert.equal(play([idler], foes, turns)[1].status, "par");
  assert.equal(play([idler], foes, [...turns, "move 1; move 1"])[1].status, "");
});

test("an item that is used up stays gone", () => {
  for (const foe of ["Gyarados/weaknesspolicy/moxie/splash", "Toxtricity/throatspray/plus/snarl"]) {
    const [told] = play([idler], [foe], ["move 3; move 1"]);
    assert.deepEqual([told.item, told.hasLostItem], ["", true]);
  }
});

test("Trace borrows an ability, and As One is one", () => {
  const own = ["Gyarados//intimidate/splash"];
  const foes = ["Gardevoir//trace/splash", "Calyrex-Ice//asoneglastrier/splash"];
  assert.equal(play(own, foes, [])[0].ability, "intimidate");
  const abilities = play(own, foes, ["move 1; switch 2"]).map(({ ability }) => ability);
  assert.deepEqual(abilities, ["asoneglastrier", "trace"]);
  assert.equal(play(foes, own, [])[0].ability, "intimidate");
});

test("what an impostor showed is not left on the creature that it imitated", () => {
  const foes = ["Zoroark/lifeorb/illusion/snarl", "Shuckle//sturdy/splash"];
  const turns = ["move 2; move 1"];
  const [impostor] = play([idler], foes, turns);
  assert.deepEqual([movesOf(impostor), impostor.item], [["snarl"], "lifeorb"]);
  assert.ok(impostor.outran > 0);
  const [imitated] = play([idler], foes, [...turns, "move 1; switch 2"]);
  assert.deepEqual([movesOf(imitated), imitated.item, imitated.outran], [[], "", 0]);
});

for (const format of ["gen9randombattle", "gen9randomdoublesbattle"]) {
  test(`the view is true throughout battles of random choices in ${format}`, () => {
    const generator = TeamGenerators.getTeamGenerator(format, seedOf(1, 0, 0));
    // An Illusion that is never broken misleads any player.
    const team = () => generator.getTeam().filter(({ ability }) => ability !== "Illusion");
    const dice = new PRNG(seedOf(1, 0, 1));
    for (let number = 0; number < Number(process.env.BATTLES ?? 10); ++number) {
      const watched = new Watched(format, [team(), team()], number);
      for (const { battle } = watched; !battle.ended && battle.turn < 60;) {
        watched.check();
        const choices = () => {
          const aim = battle.gameType === "doubles" ? dice.sample(["", " 1", " 2"]) : "";
          return dice.randomChance(1, 6)
            ? `switch ${dice.random(2, 7)}`
            : `move ${dice.random(1, 5)}${aim}`;
        };
        for (const side of battle.sides.filter(({ requestState }) => requestState)) {
          const tries = Array.from({ length: 6 }, () => side.active.map(choices).join(", "));
          if (!tries.some((choice) => side.choose(choice))) side.choose("default");
        }
        battle.commitChoices();
      }
    }
  });
}
