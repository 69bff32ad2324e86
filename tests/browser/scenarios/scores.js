// The page's scores are the games', under the recorded weights and under others.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import * as designer from "../designer.js";
import { best, bestScores, firstIndex, picked, play, playWith } from "../lab.js";

const { activate, count, goTo, open, page, ranking, scenario, setWeight, text } = designer;

scenario("clicking a position shows its score in the trace", async () => {
  const report = play("skirmish");
  assert.ok(statSync(report.file).size < 10_000_000);
  // Where the pick is not the best, the click has to change what is shown.
  const index = firstIndex(
    report,
    (d) => best(d).score !== picked(d)?.score && d.bundles?.closed.length,
  );
  const { score, position } = best(report.decisions[index]);
  await open(report, index);
  assert.notEqual(await text("#score"), String(score));
  await page.click(`#field [data-position="${position}"]`);
  assert.equal(await text("#score"), String(score));
  assert.equal(await count("#options .threshold"), 1);
  assert.equal(await count("#options .badge.picked"), 1);

  const [closed] = report.decisions[index].bundles?.closed ?? [];
  await activate(`#field [data-position="${closed.positions[0]}"]`);
  assert.ok((await text(".refusal")).startsWith(`Vetoed: ${closed.veto}`));
});

for (const game of ["skirmish", "dungeon", "duel"]) {
  scenario(`the ${game}'s page ranks the scores that the game gave, to the bit`, async () => {
    const { decisions, file } = play(game);
    await open({ file });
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
for (const [game, ai, name, value] of changes) {
  scenario(`a new ${name} on the page gives what the ${game} gives with it`, async () => {
    const changed = playWith(game, `[${ai}]\n${name} = ${value}`);
    const index = firstIndex(changed, (d) => d.ai === ai && picked(d));
    const { options, threshold } = changed.decisions[index];
    const shown = async () => [await ranking(), await text(".threshold")];
    await open(play(game), index);
    const before = await shown();
    await setWeight(name, value);
    assert.notDeepEqual(await shown(), before);
    assert.deepEqual(bestScores(await ranking()), bestScores(options));
    const line = designer.numberIn((await text(".threshold")).split(" ")[1]);
    assert.ok(Math.abs(line - (threshold ?? 0)) < 0.001);
    await page.click("#reset");
    assert.deepEqual(await shown(), before);
  });
}
