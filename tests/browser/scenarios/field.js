// What the field shows of the dungeon and of a query's targets.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { inspect, picked, play } from "../lab.js";

const { goTo, open, page, scenario, text, texts } = designer;

/** The names that a line of the walk runs through, going by what the browser drew. */
const namesOnTheWalk = () =>
  page.$$eval("#field text.name", (names) => {
    const walks = /** @type {SVGPolylineElement[]} */ ([
      ...document.querySelectorAll("#field .walk"),
    ]);
    const points = walks.flatMap((walk) =>
      Array.from({ length: walk.getTotalLength() }, (_, along) => walk.getPointAtLength(along)),
    );
    return names.flatMap((name) => {
      const { x, y, width, height } = name.getBBox();
      const isHit = points.some((p) => p.x > x && p.x < x + width && p.y > y && p.y < y + height);
      return isHit ? name.textContent : [];
    });
  });

scenario("a walk is clear of the names, with a legend and health as a number", async () => {
  const report = play("dungeon");
  const walks = [...report.decisions.entries()].filter(
    ([, d]) => (picked(d)?.path?.length ?? 0) > 2,
  );
  assert.ok(walks.length >= 12);
  await open(report);
  for (const [index, { units = [], actor = -1 }] of walks.slice(0, 12)) {
    await goTo(index);
    const { name, health, max_health } = units[actor];
    assert.ok((await texts("#field .name")).includes(`${name} · ${health}/${max_health}`));
    assert.equal(await designer.count("#field .walk"), 1);
    assert.deepEqual(await namesOnTheWalk(), []);
  }
  const keys = await texts("#legend .key");
  for (const key of ["picked", "walk", "blocks sight", "health"])
    assert.ok(keys.includes(key), key);
});

scenario("a query's targets are on a map, by name", async () => {
  /** @param {string} name @param {Point} at @param {object} result */
  const target = (name, at, result) => ({ label: `Hide on ${name}`, at, at_name: name, ...result });
  const options = [
    target("crate", [10, 0], { score: 0.8 }),
    target("barn", [0, 10], { score: 0.4 }),
    target("well", [-10, 0], { veto: "Seen" }),
  ];
  const units = [{ name: "Miller", team: 0, at: [0, 0] }];
  await open(inspect({ decisions: [{ pick: 0, actor: 0, units, options }] }));
  assert.deepEqual((await texts("#field .name")).sort(), ["Miller", "barn", "crate", "well"]);
  await page.click("#field .spot.vetoed");
  assert.match(await text(".verdict h3"), /^Hide on well.*\(−10, 0\)/);
});
