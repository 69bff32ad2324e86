// What a practised player knows of a species: the sets that the format tends to give it.
import { TeamGenerators } from "@pkmn/randoms";
import { Dex, toID } from "@pkmn/sim";

/** @typedef {{ moves: string[], ability: string, item: string }} Sample */

const samplesOfSpecies = 24;

/** The share of the samples that have each name. @param {Sample[]} samples @param {(sample: Sample) => string[]} namesIn */
function shares(samples, namesIn) {
  /** @type {Record<string, number>} */
  const found = {};
  for (const name of samples.flatMap(namesIn)) found[name] = (found[name] ?? 0) + 1;
  for (const name in found) found[name] /= samples.length;
  return found;
}

/** Those that fit, or all where none does. @param {Sample[]} samples @param {(sample: Sample) => boolean} fits */
const narrowed = (samples, fits) => (samples.some(fits) ? samples.filter(fits) : samples);

export class PublishedSets {
  /** @type {Map<string, Sample[]>} */
  #samples = new Map();
  /** @type {any} */
  #generator;
  #isDoubles;
  #dex;

  /** @param {string} format */
  constructor(format) {
    this.#generator = TeamGenerators.getTeamGenerator(format);
    this.#isDoubles = Dex.formats.get(format).gameType === "doubles";
    this.#dex = Dex.forFormat(format);
  }

  /**
   * How likely a foe is to have each hidden move and item, and the abilities that it may have.
   * @param {import("./records.js").Sighting} sighting
   */
  guess({ details, moves, ability, item, ruledOut }) {
    const species = this.#dex.species.get(details.split(",")[0]);
    let fitting = this.#samplesOf(species);
    for (const shown of moves) {
      fitting = narrowed(fitting, (set) => set.moves.some((move) => move.startsWith(shown)));
    }
    fitting = narrowed(fitting, (set) => set.ability === ability);
    fitting = narrowed(fitting, (set) => set.item === item);
    fitting = narrowed(fitting, (set) => !ruledOut.has(set.item));
    const hidden = shares(fitting, (set) => set.moves.filter((move) => !moves.has(move)));
    const abilities = Object.keys(shares(fitting, (set) => [set.ability]));
    return {
      likelyMoves: Object.entries(moves.size < 4 ? hidden : {}).map(([id, likelihood]) => ({
        id,
        likelihood,
      })),
      likelyItems: shares(fitting, (set) => (item || ruledOut.has(set.item) ? [] : [set.item])),
      ...(abilities.length > 0 && !species.battleOnly ? { abilities } : {}),
    };
  }

  /** The seed is fixed, and no battle uses it. @param {import("@pkmn/sim").Species} species */
  #samplesOf(species) {
    const generator = this.#generator;
    const published = (this.#isDoubles ? generator.randomDoublesSets : generator.randomSets) ?? {};
    const forms = [species.id, species.battleOnly ?? [], species.baseSpecies].flat().map(toID);
    const id = forms.find((form) => published[form]);
    if (!id) return [];
    if (!this.#samples.has(id)) {
      generator.setSeed("1,2,3,4");
      const draw = () => {
        const { moves, ability, item } = generator.randomSet(id, {}, false, this.#isDoubles);
        return { moves, ability: toID(ability), item: toID(item) };
      };
      this.#samples.set(id, Array.from({ length: samplesOfSpecies }, draw));
    }
    return this.#samples.get(id) ?? [];
  }
}
