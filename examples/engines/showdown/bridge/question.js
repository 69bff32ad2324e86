// A request and what has been observed, as the JSON that the C++ program reads.
import { toID } from "@pkmn/sim";

import { Stay } from "./records.js";

/** @typedef {import("@pkmn/sim").ModdedDex} Dex */
/** @typedef {import("./observer.js").Observer} Observer */
/** @typedef {import("./records.js").Sighting} Sighting */
/** @typedef {import("./sets.js").PublishedSets} Sets */
/**
 * @typedef {object} Request the parts of the simulator's request that are read here
 * @property {{ id: string, pokemon: Member[] }} side
 * @property {{ moves: Choice[], trapped?: boolean, canMegaEvo?: boolean, canTerastallize?: string }[]} [active]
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

/** @param {string} details */
const levelIn = (details) => Number(details.match(/, L(\d+)/)?.[1] ?? 100);

/** @param {Dex} dex @param {{ details: string, condition: string }} shown @param {Stay} stay */
function creature(dex, { details, condition }, stay) {
  const own = dex.species.get(details.split(",")[0]);
  const species = stay.form ? dex.species.get(stay.form) : own;
  const [health, status = ""] = condition.split(" ");
  const [left, whole = 100] = health.split("/").map((number) => parseInt(number));
  const teraType = details.match(/, tera:(?!Stellar)(\w+)/)?.[1];
  return {
    types: teraType ? [teraType] : (stay.types ?? species.types),
    formerTypes: teraType ? species.types : [],
    boosts: stay.boosts,
    volatiles: [...stay.volatiles],
    immuneTo: [...stay.immuneTo],
    lastMove: stay.lastMove,
    lastMoveFailed: stay.lastMoveFailed,
    protectStreak: stay.protectStreak,
    sentTurn: stay.sentTurn,
    turnsPoisoned: stay.turnsPoisoned,
    level: levelIn(details),
    // A transformed creature keeps its health and its level, and has its model's other stats.
    statLevel: levelIn(stay.model?.details ?? details),
    baseStats: { ...species.baseStats, hp: own.baseStats.hp },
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
    const stay = side.slots[index]?.stay ?? new Stay();
    stay.speed = member.stats.spe;
    return {
      ...creature(dex, member, stay),
      slot: member.active ? index : -1,
      stats: stay.model ? undefined : member.stats,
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
      teraType: active?.canTerastallize,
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
  /** What a creature has copied from one of the player's own. @param {Sighting | undefined} model */
  const copiedFrom = (model) => {
    const member = request.side.pokemon.find(
      ({ ident }) => observer.sides[own].sighting(ident) === model,
    );
    if (!member) return {};
    const moves = member.moves.map((move) => ({ id: moveId(move) }));
    return { stats: member.stats, ability: member.baseAbility, moves, likelyMoves: [], outran: 0 };
  };
  /** @param {Sighting} sighting @param {Stay} stay @param {number} slot */
  const foe = (sighting, stay, slot) => ({
    ...creature(dex, sighting, stay),
    ...sets.guess(sighting),
    slot,
    ability: stay.ability ?? sighting.ability,
    item: sighting.item,
    hasLostItem: sighting.hasLostItem,
    outran: Math.max(0, ...[...sighting.outran].map(({ speed }) => speed)),
    turnsSlept: sighting.turnsSlept,
    timesHit: sighting.timesHit,
    moves: [...(stay.model ? stay.moves : sighting.moves)].map((id) => ({ id })),
    ...copiedFrom(stay.model),
  });
  const revealed = [...side.seen.values()].filter(({ details }) => details);
  const bench = revealed.filter(
    (one) => !one.condition.endsWith("fnt") && !side.slots.some(({ sighting }) => sighting === one),
  );
  const creatures = [
    ...side.slots.map(({ sighting, stay }, slot) => foe(sighting, stay, slot)),
    ...bench.map((sighting) => foe(sighting, Object.assign(new Stay(), { sentTurn: 0 }), -1)),
  ];
  const reserves = Math.max(side.size - revealed.length, 0);
  return { creatures, conditions: side.conditions, reserves };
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
