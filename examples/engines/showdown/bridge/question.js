// A request and what has been observed, as the JSON that the C++ program reads.
import { toID } from "@pkmn/sim";

import { Stay } from "./observer.js";

/** @typedef {import("@pkmn/sim").ModdedDex} Dex */
/** @typedef {import("./observer.js").Observer} Observer */
/** @typedef {import("./sets.js").PublishedSets} Sets */
/**
 * @typedef {object} Request the parts of the simulator's request that are read here
 * @property {{ id: string, pokemon: Member[] }} side
 * @property {{ moves: Choice[], trapped?: boolean, canMegaEvo?: boolean }[]} [active]
 * @property {boolean[]} [forceSwitch]
 * @property {boolean} [wait]
 * @property {boolean} [teamPreview]
 *
 * @typedef {{ move: string, target?: string, disabled?: boolean | string }} Choice
 *
 * @typedef {object} Member
 * @property {string} ident
 * @property {string} details
 * @property {string} condition
 * @property {boolean} active
 * @property {Record<string, number>} stats
 * @property {string[]} moves
 * @property {string} item
 * @property {string} baseAbility
 * @property {string} [ability]
 * @property {boolean} [reviving]
 * @property {boolean} [commanding]
 */

/** Requests put the power after some names, as in "Return 102". @param {string} name */
const moveId = (name) => toID(name).replace(/\d+$/, "");

/** @param {Dex} dex @param {{ details: string, condition: string }} shown @param {Stay} stay */
function creature(dex, { details, condition }, stay) {
  const species = dex.species.get(details.split(",")[0]);
  const [health, status = ""] = condition.split(" ");
  const [left, whole = 100] = health.split("/").map((number) => parseInt(number));
  return {
    ...stay,
    types: stay.types ?? species.types,
    volatiles: [...stay.volatiles],
    immuneTo: [...stay.immuneTo],
    level: Number(details.match(/, L(\d+)/)?.[1] ?? 100),
    baseStats: species.baseStats,
    weight: species.weightkg,
    abilities: Object.values(species.abilities).map(toID),
    health: left,
    maxHealth: whole,
    status,
  };
}

/** @param {Dex} dex @param {Observer} observer @param {Request} request @param {number} own */
function ownSide(dex, observer, request, own) {
  const side = observer.sides[own];
  const creatures = request.side.pokemon.map((member, index) => {
    const active = request.active?.[index];
    const ability = member.ability ?? member.baseAbility;
    return {
      ...creature(dex, member, side.slots[index]?.stay ?? new Stay()),
      slot: member.active ? index : -1,
      stats: member.stats,
      ability,
      item: member.item,
      turnsSlept: side.sighting(member.ident).turnsSlept,
      timesHit: side.sighting(member.ident).timesHit,
      moves: active
        ? active.moves.map(({ move, target = "", disabled }) => ({
            id: moveId(move),
            target,
            disabled: Boolean(disabled),
          }))
        : member.moves.map((move) => ({ id: moveId(move) })),
      trapped: active?.trapped,
      canMegaEvolve: active?.canMegaEvo,
      mustLeave: request.forceSwitch?.[index],
      reviving: member.reviving,
      commanding: member.commanding,
    };
  });
  return { creatures, conditions: side.conditions, reserves: 0 };
}

/** @param {Dex} dex @param {Sets} sets @param {Observer} observer @param {Request} request @param {number} own */
function foeSide(dex, sets, observer, request, own) {
  const side = observer.sides[1 - own];
  /** @param {import("./observer.js").Sighting} foe */
  const speedsOutrunBy = (foe) =>
    request.side.pokemon
      .filter(({ ident }) => foe.outran.has(observer.sides[own].sighting(ident)))
      .map(({ stats }) => stats.spe);
  const creatures = side.slots.map(({ sighting, stay }, slot) => ({
    ...creature(dex, sighting, stay),
    ...sets.guess(sighting),
    slot,
    ability: sighting.ability,
    item: sighting.item,
    hasLostItem: sighting.hasLostItem,
    outran: Math.max(0, ...speedsOutrunBy(sighting)),
    turnsSlept: sighting.turnsSlept,
    timesHit: sighting.timesHit,
    moves: [...sighting.moves].map((id) => ({ id })),
  }));
  const fainted = [...side.seen.values()].filter(({ condition }) => condition.endsWith("fnt"));
  const fighting = creatures.filter(({ health }) => health > 0);
  const reserves = Math.max(side.size - fainted.length - fighting.length, 0);
  const hasSleeper = [...side.seen.values()].some(({ condition }) => condition.endsWith("slp"));
  return { creatures, conditions: side.conditions, reserves, hasSleeper };
}

/** [attacking][defending] @param {Dex} dex */
function chartOf(dex) {
  const types = dex.types.names();
  /** @param {string} attack @param {string} type */
  const cell = (attack, type) =>
    dex.getImmunity(attack, type) ? 2 ** dex.getEffectiveness(attack, type) : 0;
  /** @param {string} attack */
  const row = (attack) => Object.fromEntries(types.map((type) => [type, cell(attack, type)]));
  return Object.fromEntries(types.map((attack) => [attack, row(attack)]));
}

/**
 * @param {Dex} dex
 * @param {Sets} sets
 * @param {Observer} observer
 * @param {Request} request
 * @param {Set<string>} known the dex entries already sent, to which this adds
 */
export function question(dex, sets, observer, request, known) {
  const own = request.side.id === "p1" ? 0 : 1;
  const foes = foeSide(dex, sets, observer, request, own);
  const sides = [ownSide(dex, observer, request, own), foes];
  /** @param {string} entry */
  const isNew = (entry) => !known.has(entry) && known.add(entry);
  const moves = sides.flatMap((side) => side.creatures.flatMap((one) => one.moves));
  moves.push(...foes.creatures.flatMap((foe) => foe.likelyMoves));
  return {
    chart: isNew("the chart") ? chartOf(dex) : undefined,
    dex: Object.fromEntries(
      moves.filter(({ id }) => isNew(id)).map(({ id }) => [id, dex.moves.get(id)]),
    ),
    turn: observer.turn + (request.forceSwitch ? 1 : 0),
    weather: observer.weather,
    field: [...observer.field],
    sides,
  };
}
