// Tiles, walls, stances, aim points, chances and whole turns.
import assert from "node:assert/strict";
import { battlefield } from "../battlefield.js";
import * as designer from "../designer.js";
import { bestScores, inspect, inspectSample, picked } from "../lab.js";

const { attributes, count, open, page, scenario, select, text, texts } = designer;

/** The middle of something drawn. @param {string} selector */
const middleOf = (selector) =>
  page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

/** The names of the units whose middles lie in the selected option's area. */
const unitsInArea = () =>
  page.$$eval("#field .unit", (units) => {
    const areas = /** @type {SVGGeometryElement[]} */ ([
      ...document.querySelectorAll("#field .selected .area"),
    ]);
    return units.flatMap((unit) => {
      const { e, f } = /** @type {SVGGElement} */ (unit).transform.baseVal[0].matrix;
      const isIn = areas.some((area) => area.isPointInFill(new DOMPoint(e, f)));
      return isIn ? unit.textContent?.split(",")[0] : [];
    });
  });

scenario("hexes are drawn as such, with walls and stances", async () => {
  await open(inspect(battlefield));
  await page.click("#whole");
  const corners = (await attributes("#field polygon.spot", "points")).map(
    (all) => all.split(" ").length,
  );
  assert.deepEqual(corners, Array(19).fill(6));
  assert.equal(await count("#field .wall"), 1);
  assert.match(await text("#field .unit.neutral"), /^farmer/);
  assert.match(await text("#field .unit.unseen"), /^sniper/);
  const keys = await texts("#legend .key");
  for (const key of ["wall", "neutral", "unseen"]) assert.ok(keys.includes(key), key);
});

scenario("each outcome has its chance, which may depend on the place", async () => {
  await open(inspect(battlefield));
  assert.equal(await text("#score"), String(0.5 * 1 + 0.25 * 4));
  assert.ok((await texts("#why tbody tr")).includes("on raider: critical425% chance1"));
  await page.click('#field [data-position="7"]');
  assert.equal(await text("#score"), String(0.25 * 1));
  assert.ok((await texts("#why tbody tr")).includes("on raider: critical40% chance01−1"));
});

scenario("an aim at the ground shows its point and its area", async () => {
  await open(inspect(battlefield));
  /** @type {[string, string[]][]} */
  const areas = [
    ["grenade", ["raider", "farmer"]],
    ["blast", ["raider", "farmer"]],
    ["flame", ["raider", "farmer"]],
    ["beam", []],
  ];
  for (const [label, covered] of areas) {
    await select(label);
    assert.deepEqual(
      (await unitsInArea()).filter((name) => name !== "scout"),
      covered,
      label,
    );
  }
  assert.match(await text(".verdict small"), /aimed at \(5\.5, 0\.866\)/);
  const [cross, raider, farmer] = await Promise.all(
    [".cross", ".foe .body", ".neutral .body"].map((part) => middleOf(`#field ${part}`)),
  );
  assert.ok(cross.every((along, axis) => Math.abs(along - (raider[axis] + farmer[axis]) / 2) < 1));
});

scenario("a whole turn shows its steps and its walk after acting", async () => {
  await open(inspect(battlefield), 1);
  const [movement, target, action] = [0.25 * 0 + 0.75 * 4, 2 + 0.5 * 2, 1.5 * 1];
  assert.equal(await text("#score"), String((movement + target + 2 * action) / 4));
  assert.equal(await text("#why h4"), "Steps, of a turn with 5 points");
  assert.deepEqual(await texts(".steps li"), [
    "rifle on raider costs 2",
    "rifle on raider costs 2, only planned",
  ]);
  assert.equal(await text(".verdict small"), "from (1, −1.732), then to (−2, 0)");
  const lines = await texts("#why tbody th");
  assert.ok(lines.includes("where it ends") && lines.includes("then rifle on raider"));
  assert.equal(await count("#field .after"), 1);
  await designer.setWeight("ActionDamage", 2);
  assert.match(await text("#doubt"), /does not show all that comes of ActionDamage/);
});

scenario("a squad's option shows who acts, and who follows", async () => {
  await open(inspect(battlefield), 2);
  assert.deepEqual([await count("#field .aim"), await count("#field .ring")], [2, 2]);
  assert.match(await text("#field .unit.actor"), /^scout/);
  await select("medic: pistol on raider");
  assert.match(await text("#field .unit.actor"), /^medic/);
});

scenario(
  "the library's own whole turns are scored as it scored them, but for rounding",
  async () => {
    const report = inspectSample("trace/additions.json");
    await open(report);
    for (const [index, decision] of report.decisions.entries()) {
      await designer.goTo(index);
      const [shown, recorded] = [await designer.ranking(), decision.options].map(bestScores);
      assert.deepEqual([...shown.keys()].sort(), [...recorded.keys()].sort());
      for (const [label, score] of recorded) {
        assert.ok(Math.abs(score - (shown.get(label) ?? NaN)) <= 1e-5 * Math.abs(score), label);
      }
      assert.equal(await count("#options .threshold ~ .row .picked"), 0);
      assert.equal(await count(".steps li"), picked(decision)?.steps?.length ?? 0);
      assert.equal(await count("#field .after"), picked(decision)?.ends_at ? 1 : 0);
    }
  },
);
