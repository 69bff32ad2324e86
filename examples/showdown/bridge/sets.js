// What a practised player knows of a species: the sets that the format publishes for it.
import { TeamGenerators } from "@pkmn/randoms";
import { Dex, toID } from "@pkmn/sim";

/** @typedef {{ movepool: string[], abilities?: string[] }} PublishedSet */

export class PublishedSets {
  /** @type {Record<string, { sets?: PublishedSet[] }>} */
  #bySpecies;
  #dex;

  /** @param {string} format */
  constructor(format) {
    /** @type {any} */
    const generator = TeamGenerators.getTeamGenerator(format);
    const isDoubles = Dex.formats.get(format).gameType === "doubles";
    this.#bySpecies = (isDoubles ? generator.randomDoublesSets : generator.randomSets) ?? {};
    this.#dex = Dex.forFormat(format);
  }

  /**
   * The hidden moves and the abilities of the sets that fit what a foe has shown.
   * @param {import("./observer.js").Sighting} sighting
   */
  guess({ details, moves }) {
    const species = this.#dex.species.get(details.split(",")[0]);
    const own = this.#bySpecies[species.id];
    const sets = (own ?? this.#bySpecies[toID(species.baseSpecies)])?.sets ?? [];
    const fitting = sets.filter(({ movepool }) =>
      [...moves].every((shown) => movepool.some((move) => toID(move).startsWith(shown))),
    );
    const pool = new Set(moves.size < 4 ? fitting.flatMap((set) => set.movepool.map(toID)) : []);
    const abilities = new Set(fitting.flatMap((set) => set.abilities ?? []).map(toID));
    const hasOwnAbilities = own && !species.battleOnly && abilities.size > 0;
    return {
      likelyMoves: [...pool].filter((id) => !moves.has(id)).map((id) => ({ id })),
      ...(hasOwnAbilities ? { abilities: [...abilities] } : {}),
    };
  }
}
