// Each kind of AI is explained in a designer's words.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { firstIndex, inspect, picked, play, playWith } from "../lab.js";

const { attributes, count, goTo, open, page, scenario, select, text, texts } = designer;

scenario("a high level's switch says who knocks out whom, with and without it", async () => {
  const report = play("duel", "--seed", "5", "--levels", "11,10");
  /** @param {TracedOption} option */
  const isSwitch = ({ label, score, tests }) =>
    label.startsWith("Switch") && score !== undefined && tests;
  const index = firstIndex(report, (d) => d.options.some(isSwitch));
  const { options, units = [], actor = -1 } = report.decisions[index];
  const { label = "", target = -1 } = options.find(isSwitch) ?? {};
  await open(report, index);
  await select(label);
  const [stays, switches] = await texts("#remarks li");
  assert.match(
    stays,
    new RegExp(`^If ${units[actor].name} stays and attacks, .+ knocks out .+ in [\\d.]+ turn`),
  );
  assert.match(
    switches,
    new RegExp(
      `^If ${units[target].name} comes in and takes a hit, .+ knocks out .+ in [\\d.]+ turn`,
    ),
  );

  for (const name of ["SwitchCost", "TempoWorth"])
    assert.equal(await count(designer.sliderOf(name)), 1);
  const folded = await attributes("#weights details [type=text]", "aria-label");
  assert.ok(folded.includes("FreshScore") && !folded.includes("SwitchCost"));
});

scenario("cards show statuses, and fleeing has no absurd score", async () => {
  const report = play("duel", "--seed", "2", "--doubles");
  const index = firstIndex(report, (d) =>
    d.units?.some((unit) => unit.statuses && Number(unit.health) > 0),
  );
  await open(report, index);
  assert.match(await text(".card .status"), /burnt|poisoned|paralysed|frozen|asleep|trapped/);
  assert.deepEqual(await texts(".teams h4"), ["Its party", "Its foes"]);
  await open(play("duel", "--levels", "-1,3"), 0);
  assert.equal(await text("#score"), "∞");
  assert.doesNotMatch(await text("main"), /e\+38/);
});

scenario(
  "the board shows cover, goals, big bodies, sight, and the reactions to a route",
  async () => {
    const report = play("shooter");
    const index = firstIndex(report, (d) => d.bundles?.waypoints?.some((step) => step.reactions));
    const { bundles, units = [], goals = [] } = report.decisions[index];
    const { waypoints = [], places = [] } = bundles ?? {};
    const position = places.findIndex(({ route = -1 }) => waypoints[route]?.reactions);
    const { at, reactions: [watcher] = [] } = waypoints[places[position].route ?? -1];
    await open(report, `#${index + 1}/0.${position}`);
    await page.click("#whole");
    const remarks = await text("#remarks");
    assert.ok(remarks.includes(`${units[watcher].name} at (${at.join(", ")})`), remarks);
    assert.match(
      remarks,
      new RegExp(`in sight of .*${units[watcher].name} \\((no|low|full) cover\\)`),
    );
    assert.equal(await count("#field .goal"), goals.length);
    assert.equal(await count("#field .unit rect.body"), 2);
    const keys = await texts("#legend .key");
    for (const key of ["reaction", "goal", "low cover", "high ground", "blocks sight"])
      assert.ok(keys.includes(key), key);

    await goTo(firstIndex(report, (d) => picked(d)?.label.startsWith("shoot")));
    assert.match(await text("#why tbody"), /\d+% chance/);
  },
);

scenario("a board of hexes has its tiles and its edges", async () => {
  const edges = [{ kind: "fence", from: [0.5, -0.29], to: [0.5, 0.29] }];
  const maps = [
    { corner: [0, 0], rows: ["..", "#."], edges, hexes: { pitch: [1, 0.866], shift: [0.5, 0] } },
  ];
  const units = [{ name: "scout", team: 0, at: [0.5, 0.866] }];
  await open(inspect({ maps, decisions: [{ map: 0, actor: 0, units, options: [] }] }));
  const [wall, unit] = await page.$$eval("#field :is(.solid, .body)", (shapes) =>
    shapes
      .map((shape) => shape.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
  );
  assert.ok(Math.hypot(wall[0] - unit[0], wall[1] - unit[1]) < 1);
  assert.equal(await count("#field .fence"), 1);
});

scenario("a tie says how it was broken, and a squad who goes first", async () => {
  /** @param {string} label @param {number} actor @param {number} gain */
  const order = (label, actor, gain) => ({
    label,
    actor,
    score: 3,
    tie_breaks: [{ name: "Gain", raw: gain, weight: 1, contribution: gain }],
  });
  const units = ["scout", "medic"].map((name) => ({ name, team: 0 }));
  const options = [order("medic: heal", 1, 1), order("scout: shoot", 0, 2)];
  const rules = ["first_best", "random_best"];
  await open(inspect({ decisions: rules.map((rule) => ({ rule, pick: 1, units, options })) }));
  assert.equal(
    await text("#sentence"),
    "scout goes first: with the best order to follow it, the squad gains 3, against 3 if medic went first. " +
      "The pick ties with medic: heal. Gain broke the tie: 2 against 1.",
  );
  await goTo(1);
  assert.match(await text("#sentence"), /A random draw broke the tie\.$/);
});

scenario(
  "a look-ahead shows its candidates, and why the first pick was overruled or kept",
  async () => {
    const report = playWith("skirmish", "LookAheadSteps = 64");
    const index = firstIndex(report, (d) => d.candidates?.[0].chosen === undefined);
    const { candidates = [] } = report.decisions[index];
    const chosen = candidates.find((candidate) => candidate.chosen);
    await open(report, index);
    assert.match(
      await text("#looked-ahead"),
      new RegExp(
        `^The AI's first pick, ${candidates[0].label} .* was overruled: ${chosen?.label} .* better by`,
      ),
    );
    assert.equal(
      await count("#candidates tbody tr"),
      candidates.filter(({ rollouts }) => rollouts > 0).length,
    );
    await page.click("#candidates button");
    assert.equal(await text(".verdict .badge"), "overruled");
    await goTo(firstIndex(report, (d) => d.candidates?.[0].chosen && d.candidates[0].rollouts > 0));
    assert.match(
      await text("#looked-ahead"),
      /^The AI's first pick was kept: its strongest rival, /,
    );
  },
);

scenario("harm to an ally names the ally", async () => {
  const report = play("duel", "--seed", "2", "--doubles");
  const index = firstIndex(report, (d) => d.options.some((option) => option.harmed));
  const { options, units = [], actor = -1 } = report.decisions[index];
  const { label = "" } = options.find((option) => option.harmed) ?? {};
  const partner = units.find(
    (unit, place) => place !== actor && unit.team === units[actor].team && !unit.benched,
  );
  await open(report, index);
  await select(label);
  assert.equal(await text("#remarks"), `It would harm its ally ${partner?.name}.`);
});

scenario(
  "a skill that is cooling down is listed, and a vetoed option is refused everywhere",
  async () => {
    const report = play("skirmish", "--seed", "11");
    // Its cool-down outlasts its user's next turn.
    const skill = "whirlwind";
    const next = firstIndex(report, ({ title }, at) => {
      const last = report.decisions
        .slice(0, at)
        .reverse()
        .find((d) => d.title === title);
      return last && picked(last)?.label.startsWith(skill);
    });
    await open(report, next);
    await select(skill);
    assert.equal(await text("#sentence"), "Vetoed: it is cooling down.");
    assert.match(await text("#remarks"), /^It is ready in \d turns?\.$/);
    assert.ok((await count("#field .spot:not(.vetoed)")) > 0);
    await page.click("#only-selected");
    assert.equal(await count("#field .spot:not(.vetoed)"), 0);
    assert.ok((await count("#field .spot.vetoed")) > 0);
  },
);
