// The sentence and the table that say why.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { firstIndex, inspect, inspectSample, picked, play } from "../lab.js";

const { numberIn, open, page, ranking, scenario, select, text, texts } = designer;

/** The lines of the table. */
const tableLines = () =>
  page.$$eval("#why tbody tr:not(.note)", (rows) =>
    rows.map((row) => ({
      depth: parseInt(row.cells[0].style.paddingLeft) / 10,
      cells: [...row.cells].map((cell) => cell.textContent ?? ""),
    })),
  );

scenario("a sentence names what decided, and the smallest change that flips it", async () => {
  const knobs = [
    { name: "Speed", value: 1, tunable: true },
    { name: "Safety", value: 2, tunable: true },
    { name: "Style", value: 1 },
  ];
  /** @param {string} label @param {number[]} raws */
  const option = (label, raws) => {
    const terms = knobs.map(({ name, value: weight }, knob) => {
      return { name, knob, weight, raw: raws[knob], contribution: weight * raws[knob] };
    });
    return { label, terms, score: terms.reduce((sum, term) => sum + term.contribution, 0) };
  };
  const options = [option("hide", [0, 1, 0]), option("run", [4, -2, 0.5])];
  await open(inspect({ decisions: [{ kit: "a game's own", pick: 0, knobs, options }] }));
  // The gap of 1.5 closes with Speed up by 1.5 / 4, or 37 %, or Safety down by 1.5 / 3, or 25 %.
  const sentence =
    "The pick beats run by 1.5, mostly through Safety (+6), in spite of Speed (−4). " +
    "Safety at 1.49, not 2, would make run the pick. Try it";
  assert.equal(await text("#sentence"), sentence);
  await select("run");
  assert.equal(await text("#sentence"), sentence);
  await page.click("#try");
  assert.equal((await ranking())[0].label, "run");
  assert.equal(await text("#forecast"), "With your weights it would pick run");
});

scenario("the sentence looks through bare combinators", async () => {
  /** @param {string} name @param {number} raw @param {string} [join] @param {object[]} [terms] */
  const term = (name, raw, join, terms) => ({
    name,
    raw,
    weight: 1,
    contribution: raw,
    join,
    terms,
  });
  const hits = [term("Damage", 1), term("Damage", 2)];
  const options = [
    {
      label: "jab",
      score: 2,
      terms: [term("Product", 2, "product", [term("Damage", 2), term("Aim", 1)])],
    },
    { label: "sweep", score: 1.5, terms: [term("Mean", 1.5, "mean", hits)] },
  ];
  await open(inspect({ decisions: [{ pick: 0, options }] }));
  assert.match(
    await text("#sentence"),
    /^The pick beats sweep by 0\.5, mostly through Damage \(\+0\.5\)\./,
  );
});

scenario("a rank shows its formula, and the part of it that decided", async () => {
  await open(inspectSample("trace/version_1.json"), 1);
  await select("Heal: potion on goblin");
  assert.deepEqual(await texts("#why code"), [
    "Cost × (100 − Weight) = 2 × (100 − 40)",
    "(Heal + Averaged) / 2 = (20 + 60) / 2",
  ]);
  // 5 × (100 − w) passes 120 where w falls below 76.
  assert.match(
    await text("#sentence"),
    /by 20 on Weight: 80 .*against 40 .*Attack at 75\.99, not 80,/,
  );
});

scenario("the comparison has the lines that only the pick has, and adds up", async () => {
  const report = play("skirmish");
  /** @param {Decision} d */
  const hitsOf = (d) => picked(d)?.terms?.at(-1)?.terms ?? [];
  const index = firstIndex(report, (d) => hitsOf(d).length > 1);
  await open(report, index);
  await select("Move or wait");
  const lines = await tableLines();
  for (const { name } of hitsOf(report.decisions[index])) {
    assert.equal(lines.find(({ cells }) => cells[0] === name)?.cells[3], "–");
  }
  const totals = await texts("#why tfoot td");
  for (const [place, column] of [3, 4, 5].entries()) {
    const parts = lines
      .filter(({ depth }) => depth === 0)
      .map(({ cells }) => numberIn(cells[column]));
    assert.ok(Math.abs(parts.reduce((a, b) => a + b) - numberIn(totals[place])) < 0.002);
  }
  const [category] = lines;
  assert.equal(
    category.cells[2].split("/")[0],
    await designer.valueIn(designer.boxOf(category.cells[0])),
  );
});

scenario("with only the place to choose, the pick is set against staying put", async () => {
  await open(play("skirmish", "--seed", "100"), 0);
  assert.match(
    await text("#sentence"),
    /^Every other option was ruled out.* beats the same where it stands by .* MoveAlongPath/,
  );
});

scenario("policies are described, in the table and among the weights", async () => {
  const report = play("skirmish");
  const meaning = report.glossary?.find(({ name }) => name === "MoveAlongPath")?.text ?? "?";
  await open(report, 0);
  await page.click("#zeros");
  assert.ok((await texts("#why .note span")).includes(meaning));
  assert.ok((await texts("#weights p")).includes(meaning));
});

scenario("the cleric of docs/inspector.md is mended as that page says", async () => {
  await open(play("skirmish", "--seed", "100"), 40);
  assert.equal(await text("#headline"), "blue cleric picks smite on red rogue");
  await select("mend on blue archer");
  assert.match(
    await text("#sentence"),
    /through ActionKill on red rogue .* in spite of ActionHeal/,
  );
  await designer.setWeight("ActionHeal", 4);
  assert.match(
    await text("#forecast"),
    /^With your weights it would pick mend on blue archer from/,
  );
});
