// Changed weights are kept, undone and exported.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as designer from "../designer.js";
import {
  bestScores,
  firstIndex,
  folder,
  inspect,
  lab,
  picked,
  play,
  playWith,
  reportIn,
} from "../lab.js";

const { boxOf, cells, count, goTo, open, page, scenario, setWeight, text, valueIn } = designer;

/** @param {Trace} trace @param {string} side @param {string} ai @returns {(decision: Decision) => boolean} */
const isOf = (trace, side, ai) => (d) => d.ai === ai && trace.sides?.[d.side ?? -1].name === side;

/** Downloads the profile, and runs the command that the page gives. @param {string} side */
async function playAsAdvised(side) {
  const profile = await designer.download(`${side}.toml`);
  const words = (await text("#export code")).split(" ").slice(1);
  lab(...words);
  return { profile, replay: reportIn(words[words.length - 1]) };
}

scenario("a weight holds for that AI on all its turns, and can be undone", async () => {
  const report = play("skirmish");
  const first = firstIndex(report, isOf(report, "blue", "Mage"));
  const later = firstIndex(report, (d, index) => index > first && isOf(report, "blue", "Mage")(d));
  const box = boxOf("MovementCategory");
  await open(report, first);
  const recorded = await valueIn(box);
  await setWeight("MovementCategory", 12);
  await setWeight("MovementCategory", 13.5);
  for (const other of [isOf(report, "red", "Mage"), isOf(report, "blue", "Knight")]) {
    await goTo(firstIndex(report, other));
    assert.equal(await count(".knob.changed"), 0);
  }
  await goTo(later);
  assert.equal(await valueIn(box), "13.5");

  await page.click("#undo");
  assert.equal(await valueIn(box), "12");
  await designer.pressWithControl("z");
  assert.deepEqual([await valueIn(box), await count("#export .profile")], [recorded, 0]);
  await page.click("#redo");
  await page.click("#reset");
  await page.click("#undo");
  await page.reload();
  await designer.settled();
  assert.equal(await valueIn(box), "12");
});

// With Intelligence at 1 the skirmish draws no lots, so its picks can be foretold.
/** @type {[string, string, string, number, string?][]} */
const exports = [
  ["skirmish", "Archer", "ActionDamage", -2, "Intelligence = 1"],
  ["dungeon", "Mage", "Buff", 0],
];
for (const [game, ai, name, value, start] of exports) {
  scenario(`the ${game} plays blue's exported profile as the page foretold`, async () => {
    const report = start ? playWith(game, start) : play(game);
    await open(report, firstIndex(report, isOf(report, "blue", ai)));
    await setWeight(name, value);
    const marked = await cells(":has(.changes, .may-change)");
    const [index] = await cells(":has(.changes)");
    assert.ok(marked.every((other) => isOf(report, "blue", ai)(report.decisions[other])));
    await goTo(index);
    const foretold = { ranking: await designer.ranking(), words: await text("#forecast") };

    const { profile, replay } = await playAsAdvised("blue");
    assert.match(profile, new RegExp(`^${name} = ${value}  # was`, "m"));
    assert.equal(profile.match(/ = /g)?.length === 2, !start, "defaults are left out");
    const choices = (/** @type {Trace} */ { decisions }) =>
      decisions.map(picked).map((p) => [p?.label, p?.at]);
    assert.deepEqual(choices(replay).slice(0, index), choices(report).slice(0, index));
    assert.notDeepEqual(choices(replay)[index], choices(report)[index]);
    const { options } = replay.decisions[index];
    assert.deepEqual(bestScores(foretold.ranking), bestScores(options));
    assert.ok(foretold.words.includes(`would pick ${picked(replay.decisions[index])?.label}`));
  });
}

scenario("a second export keeps the numbers of the first", async () => {
  writeFileSync(join(folder, "first.toml"), "version = 1\n[Priest]\nHeal = 61\n");
  const report = play("dungeon", "--blue", "first.toml");
  await open(report, firstIndex(report, isOf(report, "blue", "Archer")));
  await setWeight("Attack", 11);
  const { replay } = await playAsAdvised("blue");
  /** @param {Trace} trace @param {string} side @param {string} ai @param {string} name */
  const valueOf = (trace, side, ai, name) =>
    trace.decisions.find(isOf(trace, side, ai))?.knobs?.find((knob) => knob.name === name)?.value;
  assert.equal(valueOf(replay, "blue", "Priest", "Heal"), 61);
  assert.equal(valueOf(replay, "blue", "Archer", "Attack"), 11);
  assert.equal(
    valueOf(replay, "red", "Archer", "Attack"),
    valueOf(report, "red", "Archer", "Attack"),
  );
});

scenario("a copied profile spells nested, odd and fixed names as TOML needs", async () => {
  const names = ["Eat", "Eat.Hunger", 'a "b"\nc', "Rest"];
  const knobs = names.map((name) => ({ name, value: 1, tunable: name !== "Rest" }));
  await open(inspect({ decisions: [{ ai: "Miller", knobs, options: [] }] }));
  for (const place of names.keys()) {
    await designer.typeOver(`#weights .knob:nth-of-type(${place + 1}) [type=text]`, "2\n");
  }
  await page.click("#export .copy");
  await page.waitForFunction(() => document.querySelector(".copy")?.textContent === "Copied");
  await page.evaluate(() => document.body.prepend(document.createElement("textarea")));
  await page.focus("textarea");
  await designer.pressWithControl("v");
  assert.deepEqual((await valueIn("textarea")).split("\n").slice(1), [
    "version = 1",
    "",
    "[Miller]",
    "Eat.weight = 2  # was 1",
    "Eat.Hunger = 2  # was 1",
    '"a \\"b\\" c" = 2  # was 1',
    "# Rest = 2 must be changed in the code, where it is fixed",
    "",
  ]);
});
