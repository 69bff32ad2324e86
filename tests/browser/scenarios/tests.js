// The duel's and the dungeon's tests, and the knobs that pass through them.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { bestScores, firstIndex, picked, play, playWith } from "../lab.js";

const { cells, count, goTo, open, ranking, scenario, select, setWeight, text } = designer;

/** The name of the highest term inside another. @param {Term | undefined} term */
const highestIn = (term) =>
  term?.terms?.reduce((a, b) => (b.contribution > a.contribution ? b : a)).name ?? "?";

scenario("a switch names the threat, the newcomer's move and its test", async () => {
  const report = play("duel");
  const index = firstIndex(report, (d) => picked(d)?.tests?.[0].left.terms);
  const { tests: [test] = [], terms: [offer] = [] } = picked(report.decisions[index]) ?? {};
  await open(report, index);
  const words = await text("#tests .passed");
  assert.match(
    words,
    /^DangerAboveBestMove: Danger [\d.]+ \(.+\) is above Best move [\d.]+ \(.+\)$/,
  );
  assert.ok(words.includes(highestIn(test.left)) && words.includes(highestIn(test.right)));
  assert.ok((await text("#why code")).includes(`the highest is ${highestIn(offer)}`));
  assert.match(await text("#why code"), /SeePower × SeeEffectiveness|FreshScore × exp/);
});

/** @type {[string, string, number, ...string[]][]} */
const knobs = [
  ["duel", "FreshScore", 0.5],
  ["duel", "FreshTurns", 1000],
  ["duel", "AllyHitFactor", 1, "--doubles"],
  ["dungeon", "HealThreshold", 0.1],
];
for (const [game, name, value, ...words] of knobs) {
  scenario(`${name} can be tried, and changes the decision that the page marks`, async () => {
    const report = play(game, ...words);
    const replay = playWith(game, `${name} = ${value}`, ...words);
    const index = firstIndex(
      replay,
      (d, at) => picked(d)?.label !== picked(report.decisions[at])?.label,
    );
    await open(report, index);
    assert.equal(await count(designer.sliderOf(name)), 1);
    await setWeight(name, value);
    assert.equal(
      (await cells(":has(.changes, .may-change)")).find((at) => at >= index),
      index,
    );
    assert.deepEqual(
      (await cells(":has(.changes)")).filter((at) => at < index),
      [],
    );
    const [foretold, played] = [await ranking(), replay.decisions[index].options].map(bestScores);
    assert.ok(foretold.size > 0);
    for (const [label, score] of foretold) {
      assert.ok(Math.abs(score - (played.get(label) ?? NaN)) < 1e-5, label);
    }
  });
}

scenario("a refused option shows its threshold, and the value that would let it in", async () => {
  const report = play("dungeon");
  /** @param {TracedOption} option */
  const isRefused = ({ label, veto, tests: [test] = [] }) =>
    label === "Flee" && veto && veto === test?.veto && test.left.contribution < 0.9;
  const index = firstIndex(report, (d) => picked(d) && d.options.some(isRefused));
  const { units = [], actor = -1 } = report.decisions[index];
  const share = Number(units[actor].health) / Number(units[actor].max_health);
  await open(report);
  await goTo(index);
  await select("Flee");
  const [, shown] = /([\d.]+) is not below FleeThreshold/.exec(await text("#tests .failed")) ?? [];
  const [, wanted] = /FleeThreshold at ([\d.]+),/.exec(await text("#sentence")) ?? [];
  assert.ok(Math.abs(Number(shown) - share) < 0.001);
  assert.ok(Number(wanted) > share && Number(wanted) < share + 0.021);
  await designer.page.click("#try");
  assert.equal(await text("#options [aria-pressed=true] .veto"), "would be offered");
});
