// Finding a decision: filters, marks, numbers and addresses.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { firstIndex, inspect, inspectSample, picked, play } from "../lab.js";

const { cells, count, current, open, page, scenario, text, typeOver } = designer;

/** @param {Trace} trace @param {(decision: Decision) => unknown} holds */
const indicesWhere = ({ decisions }, holds) =>
  decisions.flatMap((d, index) => (holds(d) ? index : []));

const lit = () => cells(":not(.dimmed, .folded)");

/** @param {number} index */
const arrivalAt = (index) => page.waitForSelector(`#strip [data-step="${index}"][aria-current]`);

scenario("the steps follow one unit, or a search", async () => {
  const report = play("skirmish");
  await open(report);
  const turns = indicesWhere(report, (d) => d.title === "red mage");
  await page.select("#unit", "red mage");
  assert.deepEqual([await lit(), await current()], [turns, turns[0]]);
  await page.click("#next");
  assert.equal(await current(), turns[1]);
  await page.keyboard.press("End");
  assert.equal(await current(), turns.at(-1));

  await page.select("#unit", "");
  await typeOver("#search", "FireBall red");
  /** @param {TracedOption | undefined} option */
  const isSought = (option) => option && !option.veto && /fireball.*red/.test(option.label);
  const casts = indicesWhere(report, (d) => isSought(picked(d)));
  assert.deepEqual([await lit(), await text("#found")], [casts, `${casts.length} found`]);
  assert.ok(casts.includes(await current()));
  await page.select("#search-in", "offered");
  assert.deepEqual(
    await lit(),
    indicesWhere(report, (d) => d.options.some(isSought)),
  );
});

scenario("odd decisions are marked, and a mark is a filter", async () => {
  /** @param {number} pick @param {number} rival @param {object} [more] */
  const contest = (pick, rival, more) => ({
    pick: 0,
    options: [
      { label: "a", score: pick, ...more },
      { label: "b", score: rival },
    ],
  });
  const idle = { options: [{ label: "a", veto: "no" }] };
  const harm = contest(2, 1, { harms_ally: true });
  const decisions = [
    contest(2, 1),
    contest(-100, -100.5),
    contest(1, 2),
    idle,
    harm,
    contest(1, 0.98),
  ];
  await open(inspect({ decisions }));
  const marks = ["tie", "below", "idle", "harm"];
  assert.deepEqual(await Promise.all(marks.map((m) => cells(`:has(.${m})`))), [[1], [2], [3], [4]]);
  await page.click(".chip.idle");
  assert.deepEqual([await lit(), await current()], [[3], 3]);

  const {
    decisions: [shot],
    patterns,
  } = inspectSample("trace/version_1.json");
  /** @param {number} team The victim's. @param {number} raw */
  const shotAt = (team, raw) => ({
    ...shot,
    units: shot.units?.map((unit) => ({ ...unit, team: unit.name === "ogre" ? team : unit.team })),
    bundles: { ...shot.bundles, action: [{ name: "ActionDamage", weight: 1, raw: [raw] }] },
  });
  await open(inspect({ patterns, decisions: [shotAt(1, -1), shotAt(0, -1), shotAt(0, 1)] }));
  assert.deepEqual(await cells(":has(.harm)"), [1]);
});

scenario("the dungeon's decisions that pick nothing are folded away", async () => {
  const report = play("dungeon");
  const empty = indicesWhere(report, (d) => !picked(d));
  const index = firstIndex(report, (d, at) => picked(d) && empty.includes(at + 1));
  await open(report, index);
  assert.deepEqual(await cells(".folded"), empty);
  await page.click("#next");
  assert.equal(
    await current(),
    firstIndex(report, (d, at) => picked(d) && at > index),
  );
  await page.click("#fold");
  await designer.goTo(index);
  await page.click("#next");
  assert.deepEqual([await current(), await count(".folded")], [index + 1, 0]);
});

scenario("Back and Forward follow the turns, and a link holds the selection", async () => {
  const report = play("skirmish");
  await open(report, 4);
  await typeOver("#number", "21\n");
  await page.click("#next");
  await page.click("#options .row:not([aria-pressed=true])");
  const [link, verdict] = [await page.evaluate(() => location.hash), await text(".verdict")];
  for (const [steps, index] of [
    [-1, 20],
    [-1, 4],
    [2, 21],
  ]) {
    await page.evaluate((by) => history.go(by), steps);
    await arrivalAt(index);
  }
  assert.equal(await text(".verdict"), verdict);
  await open(report, link);
  assert.deepEqual([await current(), await text(".verdict")], [21, verdict]);
});

scenario("a link holds the filters and the changed weights, and Back keeps them", async () => {
  const report = play("skirmish");
  await open(report, 0);
  await page.select("#unit", "red mage");
  await typeOver("#search", "fire");
  await designer.setWeight("ActionKill", 2.5);
  await page.click("#everyone");
  await designer.setWeight("TargetThreat", -0.002);
  const state = async () => [
    await current(),
    await lit(),
    await cells(":has(.changes)"),
    await text("#export pre"),
  ];
  const [link, before] = [await designer.link(), await state()];
  await open(report, link);
  assert.deepEqual(await state(), before);

  await designer.goTo(0);
  await designer.setWeight("ActionKill", 7);
  const profiles = await text("#export pre");
  await page.evaluate(() => history.back());
  await arrivalAt(Number(before[0]));
  assert.equal(await text("#export pre"), profiles);

  await open(report, "#1?set=1:Intelligence:7&set=1:ActionKill:2");
  assert.equal(await text("#notice"), "This trace cannot take the change 1:Intelligence:7.");
  assert.equal(await count(".knob.changed"), 1);
});

scenario("a decision or an option that is not there is named", async () => {
  const report = inspectSample("trace/version_1.json");
  await open(report, "#999");
  assert.equal(await text("#notice"), "There is no decision 999: this trace has 4.");
  await page.click("#next");
  assert.equal(await text("#notice"), "");
  await typeOver("#number", "2x\n");
  assert.deepEqual(
    [await text("#notice"), await current()],
    ["There is no decision 2x: this trace has 4.", 1],
  );
  await open(report, "#1/7.0");
  assert.equal(await text("#notice"), "Decision 1 has no option 7.0.");
});
