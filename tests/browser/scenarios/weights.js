// Changed weights are kept, undone and exported.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as designer from "../designer.js";
import { bestScores, firstIndex, folder, inspect, picked, play, playWith } from "../lab.js";

const { boxOf, cells, count, goTo, open, page, playAsAdvised, scenario, setWeight, text, valueIn } =
  designer;

/** @param {Trace} trace @param {string} side @param {string} ai @returns {(decision: Decision) => boolean} */
const isOf = (trace, side, ai) => (d) => d.ai === ai && trace.sides?.[d.side ?? -1].name === side;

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
  await designer.link();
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

scenario("a weight can be set for all of a side's units, and for both sides in turn", async () => {
  const report = play("dungeon");
  await open(report, firstIndex(report, isOf(report, "blue", "Archer")));
  await page.click("#everyone");
  await setWeight("Attack", 33);
  await page.click("#everyone");
  await setWeight("Attack", 44);
  await goTo(firstIndex(report, isOf(report, "red", "Mage")));
  await setWeight("Attack", 55);
  await designer.download("red.toml", 1);
  const { replay } = await playAsAdvised("blue");
  /** @param {string} side @param {string} ai */
  const attackOf = (side, ai) =>
    replay.decisions.find(isOf(replay, side, ai))?.knobs?.find(({ name }) => name === "Attack")
      ?.value;
  const ais = ["Warrior", "Priest", "Mage", "Archer"];
  assert.deepEqual(
    ais.map((ai) => attackOf("blue", ai)),
    [33, 33, 33, 44],
  );
  assert.deepEqual(
    ais.map((ai) => attackOf("red", ai)),
    [80, 10, 55, 10],
  );
});

scenario("a level is a whole number, and the command plays it", async () => {
  const report = play("duel", "--levels", "10,11");
  await open(report, 0);
  await designer.typeOver(boxOf("level"), "7.5");
  assert.deepEqual(
    [await text(".fault:not(:empty)"), await count("#export .profile")],
    ["A whole number", 0],
  );
  await setWeight("level", 9);
  const { replay } = await playAsAdvised("red");
  const levels = replay.decisions
    .slice(0, 2)
    .map(({ knobs }) => knobs?.find(({ name }) => name === "level")?.value);
  assert.deepEqual(levels, [9, 11]);
});

scenario("a slider and a share follow a weight's influence, and not its size", async () => {
  const knobs = [
    { name: "Wealth", value: -0.002, tunable: true },
    { name: "Luck", value: 3, tunable: true },
  ];
  const options = [
    [0, 0],
    [-3000, 1],
  ].map((raws, place) => {
    const terms = knobs.map(({ name, value: weight }, knob) => ({
      name,
      knob,
      weight,
      raw: raws[knob],
      contribution: weight * raws[knob],
    }));
    return {
      label: `option ${place}`,
      terms,
      score: terms[0].contribution + terms[1].contribution,
    };
  });
  await open(inspect({ decisions: [{ pick: 1, knobs, options }] }));
  assert.deepEqual(await designer.texts(".share"), ["67%", "33%"]); // 6 and 3, of 9.
  await page.focus(designer.sliderOf("Wealth"));
  await page.keyboard.press("ArrowRight");
  const nudged = Number(await valueIn(boxOf("Wealth")));
  assert.ok(nudged > -0.002 && nudged < -0.0017, String(nudged));
  await page.keyboard.press("End");
  assert.equal(await valueIn(boxOf("Wealth")), "0.02");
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
