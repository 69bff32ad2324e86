// The simulator's events that change stat stages.

/** @typedef {import("./records.js").Stay} Stay */

const stats = ["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"];

/** @param {Stay} stay @param {(stage: number) => number} change */
function changeAll(stay, change) {
  for (const stat in stay.boosts) stay.boosts[stat] = change(stay.boosts[stat]);
}

/**
 * Any other event changes nothing.
 * @param {string} event @param {Stay} stay @param {string[]} words
 * @param {Stay | undefined} other the creature that the first word names, if it names one
 */
export function readBoosts(event, stay, [word, value], other) {
  const stage = stay.boosts[word] ?? 0;
  if (event === "-boost") stay.boosts[word] = stage + Number(value);
  else if (event === "-unboost") stay.boosts[word] = stage - Number(value);
  else if (event === "-setboost") stay.boosts[word] = Number(value);
  else if (event === "-clearboost") stay.boosts = {};
  else if (event === "-clearnegativeboost") changeAll(stay, (one) => Math.max(one, 0));
  else if (event === "-clearpositiveboost") changeAll(stay, (one) => Math.min(one, 0));
  else if (event === "-invertboost") changeAll(stay, (one) => 0 - one);
  else if (other && ["-copyboost", "-transform"].includes(event)) stay.boosts = { ...other.boosts };
  else if (other && event === "-swapboost") {
    for (const stat of value.startsWith("[") ? stats : value.split(", ")) {
      [stay.boosts[stat], other.boosts[stat]] = [other.boosts[stat] ?? 0, stay.boosts[stat] ?? 0];
    }
  }
}
