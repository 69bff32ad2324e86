// The simulator's events that show or change a creature's ability or item.
import { toID } from "@pkmn/sim";

/** @typedef {import("./records.js").Slot} Slot */
/** @typedef {import("@pkmn/sim").ModdedDex} Dex */

/** @param {Slot} slot */
function loseItem({ sighting, stay }) {
  Object.assign(sighting, { item: "", hasLostItem: true });
  stay.immuneTo.clear();
}

/**
 * Notes an ability that a creature has shown, and returns whether it can have it. As One announces
 * itself, and then its two parts as if they were abilities of their own.
 * @param {Dex} dex @param {Slot} slot @param {string} name
 */
function showAbility(dex, { sighting, stay }, name) {
  const { abilities } = dex.species.get(stay.form ?? sighting.details.split(",")[0]);
  const own = Object.values(abilities).find((one) => one === name || one.startsWith(`${name} (`));
  if (stay.ability) return stay.ability === toID(name);
  if (own && stay.ability === "") stay.ability = toID(own);
  else if (own) sighting.ability = toID(own);
  return Boolean(own);
}

/**
 * @param {Dex} dex @param {string} event @param {string[]} words
 * @param {Slot | undefined} subject @param {Slot | undefined} source the creature after "[of]"
 */
export function readHoldings(dex, event, words, subject, source) {
  const from = words.find((word) => word.startsWith("[from]")) ?? "";
  const [, kind, cause] = words.join("|").match(/(ability|item): ([^|]+)/) ?? [];
  if (subject && event === "-ability" && from && !words.includes("[fail]")) {
    // The first ability takes the place of the second. Trace and Role Play copy it from the source.
    showAbility(dex, subject, words[1]);
    subject.stay.ability = toID(words[0]);
    if (source && ["Trace", "Role Play"].some((name) => from.endsWith(name))) {
      showAbility(dex, source, words[0]);
    }
    return;
  }
  if (subject && event === "-ability") showAbility(dex, subject, words[0]);
  else if (subject && event === "-enditem") loseItem(subject);
  else if (subject && event === "-item") {
    Object.assign(subject.sighting, { item: toID(words[0]), hasLostItem: false });
    if (source && cause !== "Frisk") loseItem(source);
  }

  if (kind === "ability") {
    // What a creature absorbs or blocks names the attacker as its source.
    const isOwn = ["-heal", "-immune", "-fail", "-activate", "cant"].includes(event);
    const owners = isOwn && cause !== "Hospitality" ? [subject, source] : [source, subject];
    owners.some((slot) => slot && showAbility(dex, slot, cause));
  } else if (kind === "item" && !cause.endsWith("Berry")) {
    // An item that is used up takes effect after it has gone.
    const holder = (event === "-damage" && source ? source : subject)?.sighting;
    if (holder && !holder.hasLostItem) holder.item = toID(cause);
  }
}
