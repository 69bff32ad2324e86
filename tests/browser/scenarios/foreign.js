// Traces that today's games did not write: the first release's, and odd ones.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { bestScores, inspect, inspectSample } from "../lab.js";

const { count, goTo, open, page, ranking, scenario, sliderOf, text, texts } = designer;

scenario("a trace of the first release opens whole", async () => {
  const report = inspectSample("trace/version_1.json");
  await open(report);
  for (const [index, { options }] of report.decisions.entries()) {
    await goTo(index);
    assert.deepEqual(bestScores(await ranking()), bestScores(options));
  }
  await goTo(1);
  await designer.setWeight("Heal", 90);
  // Health is 40 of 100 and the potion costs 2.
  assert.equal(
    bestScores(await ranking()).get("Heal: potion on goblin"),
    -2 * (100 - (90 + 60) / 2),
  );
  assert.match(await text("#export pre"), /version = 1\n\nHeal = 90 /);
});

scenario("dragging a weight changes the ranking, unless a curve hides the answer", async () => {
  await open(inspectSample("trace/version_1.json"), 3);
  assert.deepEqual(await texts("#options .label"), ["Eat", "Work", "Sleep", "Hide"]);
  // Eat gives 0.5 and Work 0.375, of 0.875.
  assert.deepEqual(await texts(".share:not(:empty)"), ["57%", "43%"]);
  const { x = 0, y = 0, width = 0 } = (await (await page.$(sliderOf("Work")))?.boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + 1);
  await page.mouse.down();
  await page.mouse.move(x + width, y + 1, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual((await ranking())[0], { label: "Work", score: 10 * 0.5 * 0.75 });
  await page.click("#undo");
  assert.equal(await count(".knob.changed"), 0);
  assert.equal(await count(sliderOf("Sleep.Fatigue.Fatigue")), 0);
});

scenario("a term that hides a weight keeps its value, and the forecast is in doubt", async () => {
  const zeal = { name: "Zeal", raw: 1, weight: 2, contribution: 2, knob: 0 };
  const options = [
    {
      label: "hidden",
      score: 3,
      terms: [{ name: "Own", raw: 3, weight: 1, contribution: 3, terms: [zeal] }],
    },
    { label: "plain", score: 2, terms: [zeal] },
  ];
  await open(inspect({ decisions: [{ pick: 0, options, knobs: [{ name: "Zeal", value: 2 }] }] }));
  await designer.setWeight("Zeal", 5);
  assert.deepEqual(
    (await ranking()).map(({ score }) => score),
    [5, 3],
  );
  assert.equal(await text("#forecast"), "With your weights it may pick plain");
  assert.match(await text("#doubt"), /does not show all that comes of Zeal/);
  assert.match(await text("#why .note"), /^As recorded/);
});

scenario("names stay text, and odd numbers show", async () => {
  const name = "</script><b>bold</b><!--<script>";
  const terms = [{ name, raw: "NaN", weight: 1, contribution: "NaN" }];
  const decision = {
    title: name,
    ai: name,
    side: 0,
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
  const [sides, glossary] = [[{ name, command: name }], [{ name, text: name, formula: name }]];
  await open(inspect({ title: name, sides, glossary, decisions: [decision, { options: [] }] }));
  await designer.setWeight(name, 2);
  const places = [
    "#title",
    "#field .name",
    "#options .veto",
    "tbody th",
    "#why code",
    "#weights h4",
    "#weights p",
    "#export code",
  ];
  for (const place of places) assert.equal(await text(place), name, place);
  assert.equal(await text("#headline"), `${name} picks ${name}`);
  assert.ok(!(await texts("b")).includes("bold"));
  assert.equal(await text("#score"), "NaN");
  await goTo(1);
  assert.equal(await text("#headline"), "The AI picks nothing");
  await open(inspect({ decisions: [] }));
  assert.equal(await text("#headline"), "This trace has no decisions.");
});
