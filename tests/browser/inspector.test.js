// Drives the pages that wits-lab writes. Expected scores come from the games' own traces.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const sample = fileURLToPath(new URL("../trace/version_1.json", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "wits-inspector-"));
const pageFile = join(folder, "page.html");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1500, height: 860 } });
page.setDefaultTimeout(10_000);

/** @type {string[]} */
const complaints = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => complaints.push(message.text()));
page.on(
  "request",
  (request) => request.url().startsWith("file:") || complaints.push(request.url()),
);

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
const lab = (...words) => execFileSync(process.env.WITS_LAB ?? "wits-lab", words);

/** @param {string} game @param {string} [profile] For both sides. @returns {Trace} */
function traceOf(game, profile = "") {
  const [weights, file] = [join(folder, "profile.toml"), join(folder, "trace.json")];
  writeFileSync(weights, `version = 1\n${profile}`);
  lab(game, "--quiet", "--profile", weights, "--profile", weights, "--report", file);
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Runs a command that ends with the page's name, and opens that. @param {string[]} words */
async function open(...words) {
  lab(...words, pageFile);
  await page.goto("about:blank");
  await page.goto(pathToFileURL(pageFile).href);
}

/** @param {number} index */
const goTo = (index) => page.dispatchEvent(`#timeline [data-step="${index}"]`, "click");

/** @param {string} name @param {number} value */
async function setWeight(name, value) {
  const box = page.locator(`input[type=number][aria-label="${name}"]`);
  await box.fill(String(value));
  await box.press("Enter");
}

/** The scored options on show, in order. */
const ranking = () =>
  page.$$eval("#options .row:has(data)", (rows) =>
    rows.map((row) => ({
      label: row.querySelector(".label")?.getAttribute("title") ?? "",
      score: Number(row.querySelector("data")?.value),
    })),
  );

/** Each label's best score. @param {TracedOption[]} options */
const bestScores = (options) =>
  new Map(
    options
      .filter((option) => !option.veto)
      .sort((a, b) => Number(a.score) - Number(b.score))
      .map((option) => [option.label, Math.fround(Number(option.score))]),
  );

/** @param {string} name @param {() => Promise<void>} steps */
function scenario(name, steps) {
  test(name, async () => {
    await steps();
    assert.deepEqual(complaints.splice(0), []);
  });
}

scenario("stepping a turn and clicking a position shows the score in the trace", async () => {
  const { decisions } = traceOf("skirmish");
  await open("skirmish", "--quiet", "--report");
  assert.ok(statSync(pageFile).size < 10_000_000);
  await page.click("#next");
  assert.equal(await page.textContent("#counter"), `2 / ${decisions.length}`);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#counter"), `3 / ${decisions.length}`);

  // Where the pick is not the best, the click has to change what is shown.
  const bestOf = (/** @type {Decision} */ { options }) =>
    options.reduce((a, b) => ((b.score ?? -Infinity) > (a.score ?? -Infinity) ? b : a));
  const index = decisions.findIndex(
    (d, i) => i > 0 && bestOf(d).score !== d.options[d.pick ?? 0].score,
  );
  const best = bestOf(decisions[index]);
  await goTo(index - 1);
  await page.click("#next");
  assert.notEqual(await page.textContent("#score"), String(best.score));
  await page.click(`#field [data-position="${best.position}"]`);
  assert.equal(await page.textContent("#score"), String(best.score));
  assert.equal(await page.locator("#options .threshold").count(), 1);
  assert.equal(await page.locator("#options .badge.picked").count(), 1);

  const [closed] = decisions[index].bundles?.closed ?? [];
  await page.locator(`#field [data-position="${closed.positions[0]}"]`).dispatchEvent("click");
  assert.equal(await page.textContent(".refusal"), `Vetoed: ${closed.veto}`);
});

for (const game of ["skirmish", "dungeon", "duel"]) {
  scenario(`the ${game}'s page ranks the scores that the game gave, to the bit`, async () => {
    const { decisions } = traceOf(game);
    await open(game, "--quiet", "--report");
    for (let index = 0; index < decisions.length; index += Math.ceil(decisions.length / 12)) {
      await goTo(index);
      const shown = await ranking();
      assert.deepEqual(bestScores(shown), bestScores(decisions[index].options));
      assert.ok(shown.every((row, place) => place === 0 || row.score <= shown[place - 1].score));
    }
  });
}

/** @type {[string, string, string, number][]} */
const changes = [
  ["skirmish", "Knight", "ActionBuff", -0.5],
  ["skirmish", "Knight", "MovementCategory", 12],
  ["skirmish", "Knight", "Intelligence", 0.5],
  ["dungeon", "Archer", "Attack", 95],
];
for (const [game, kind, name, value] of changes) {
  scenario(`a new ${name} on the page gives what the ${game} gives with it`, async () => {
    const { decisions } = traceOf(game, `[${kind}]\n${name} = ${value}`);
    const index = decisions.findIndex(
      (d) => d.title?.toLowerCase().includes(kind.toLowerCase()) && d.pick !== undefined,
    );
    const { options, threshold } = decisions[index];
    const shownThreshold = async () => (await page.locator(".threshold").allTextContents()).join();
    await open(game, "--quiet", "--report");
    await goTo(index);
    const before = [await ranking(), await shownThreshold()];
    await setWeight(name, value);
    assert.notDeepEqual([await ranking(), await shownThreshold()], before);
    assert.deepEqual(bestScores(await ranking()), bestScores(options));
    assert.equal(
      await shownThreshold(),
      threshold ? `threshold ${Number(threshold.toPrecision(4))}` : "",
    );
    await page.click("#reset");
    assert.deepEqual([await ranking(), await shownThreshold()], before);
  });
}

scenario("dragging a weight changes the ranking, unless a curve hides the answer", async () => {
  await open("inspect", sample, "-o");
  await goTo(3);
  assert.deepEqual(
    (await ranking()).map((row) => row.label),
    ["Eat", "Work", "Sleep"],
  );
  assert.deepEqual(await page.locator(".share:not(:empty)").allTextContents(), [
    "67%",
    "33%",
    "100%",
  ]);
  const slider = page.locator('input[type=range][aria-label="Work"]');
  const width = (await slider.boundingBox())?.width ?? 0;
  await slider.dragTo(slider, { targetPosition: { x: width - 1, y: 1 } });
  assert.deepEqual((await ranking())[0], { label: "Work", score: 2 * 0.75 });
  assert.ok(await page.isDisabled('input[type=number][aria-label="Sleep.Fatigue.Fatigue"]'));
});

scenario("the cleric of docs/inspector.md is mended as that page says", async () => {
  await open("skirmish", "--quiet", "--seed", "9", "--report");
  await goTo(37);
  assert.equal(await page.textContent("#headline"), "red cleric picks smite on blue rogue");
  await page.click("#options .row:has-text('mend on red rogue')");
  assert.match((await page.textContent("#score")) ?? "", /^0\.80/);
  await setWeight("ActionHeal", 3.5);
  assert.equal((await ranking())[0].label, "mend on red rogue");
  assert.equal(await page.locator("#options .threshold ~ .row .picked").count(), 1);
});

scenario("a Planner's weight goes through its blends", async () => {
  await open("inspect", sample, "-o");
  await goTo(1);
  await setWeight("Heal", 90);
  // Health is 40 of 100 and the potion costs 2.
  assert.equal(
    bestScores(await ranking()).get("Heal: potion on goblin"),
    -2 * (100 - (90 + 60) / 2),
  );
});

scenario("names stay text, and odd numbers show", async () => {
  const name = "</script><b>bold</b><!--<script>";
  const file = join(folder, "odd.json");
  const terms = [{ name, raw: "NaN", weight: 1, contribution: "NaN" }];
  const decision = {
    title: name,
    actor: 0,
    pick: 0,
    units: [
      { name, team: 0, at: [0, 0] },
      { name: "NaN", team: 9, at: ["Infinity", 0] },
    ],
    knobs: [{ name, value: 1, group: name }],
    options: [
      { label: name, score: "NaN", at: [1, 1], terms },
      { label: "x", veto: name },
    ],
  };
  const decisions = [decision, { options: [] }];
  writeFileSync(file, JSON.stringify({ format: "wits-trace", version: 1, title: name, decisions }));
  await open("inspect", file, "-o");
  for (const place of ["#title", "#field .name", "#options .veto", "tbody th", "#weights h4"]) {
    assert.equal(await page.textContent(place), name);
  }
  assert.equal(await page.textContent("#headline"), `${name} picks ${name}`);
  assert.equal(await page.locator("b", { hasText: /^bold$/ }).count(), 0);
  assert.equal(await page.textContent("#score"), "NaN");
  await page.click("#next");
  assert.equal(await page.textContent("#headline"), "The AI picks nothing");
});
