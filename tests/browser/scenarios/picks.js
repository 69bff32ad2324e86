// Each pick that a page shows is what the game then did, going by the game's own narration.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { bothPlaying, lab, reportIn } from "../lab.js";

const { open, page, scenario } = designer;

/** @typedef {{who: string, label: string, at: number[], remarks: string, decision: Decision}} Shown */

/** Steps through every decision. The headline, the badge and Why must agree. @param {Trace & {file: string}} report @returns {Promise<Shown[]>} */
async function picksShownIn(report) {
  await open(report);
  const screens = await page.$$eval("#strip button", (cells) =>
    cells.map((cell) => {
      cell.click();
      const parts = [
        "#headline b",
        "#headline b:last-child",
        "#options .row:has(.picked) .label",
        ".verdict h3:has(.picked)",
        ".verdict small",
        "#remarks li",
      ];
      return parts.map(
        (part) => document.querySelector(part)?.firstChild?.textContent ?? "nothing",
      );
    }),
  );
  return screens.flatMap(([who, label, listed, explained, place, remarks], index) => {
    assert.deepEqual([listed, explained], [label, label]);
    const at = /\((.*?), (.*?)\)/.exec(place)?.slice(1).map(designer.numberIn) ?? [];
    return label === "nothing"
      ? []
      : { who, label, at, remarks, decision: report.decisions[index] };
  });
}

/** The skirmish tells where each unit then stood, and sums up the skills that landed. @param {Shown[]} picks @param {string} story */
function checkSkirmish(picks, story) {
  for (const [index, { at, decision }] of picks.slice(0, -1).entries()) {
    const stood = picks[index + 1].decision.units?.[decision.actor ?? -1].at ?? [NaN, NaN];
    assert.ok(Math.hypot(stood[0] - at[0], stood[1] - at[1]) < 0.02, `decision ${index}`);
  }
  const summaries = [...story.matchAll(/^((?:red|blue) \w+) +[\d. ]+ {2}(.*)$/gm)];
  assert.ok(summaries.length >= 8);
  for (const [, unit, skills] of summaries) {
    const shown = picks.flatMap(({ who, label }) =>
      who === unit && label.includes(" on ") ? label.split(" on ")[0] : [],
    );
    const landed = [...skills.matchAll(/(\w[\w ]*) x(\d+)/g)].flatMap(([, skill, times]) =>
      Array(Number(times)).fill(skill),
    );
    // A unit's last skill may still have been charging.
    assert.deepEqual(
      shown.slice(0, shown.length - 1 === landed.length ? -1 : undefined).sort(),
      landed.sort(),
      unit,
    );
  }
}

/** @param {Shown[]} picks @param {string} story */
function checkShooter(picks, story) {
  const verbs = new Map([
    ["shoot", "shoots"],
    ["grenade", "throws a grenade"],
    ["push", "pushes"],
    ["stand watch", "stands watch"],
    ["reload", "reloads"],
  ]);
  const told = [
    ...(story.match(/^(red|blue) \w+ (moves|is|shoots|throws|pushes|stands|reloads).*/gm) ?? []),
  ];
  for (const { who, label, at, remarks, decision } of picks) {
    const name = `${decision.side ? "blue" : "red"} ${who}`;
    const start = decision.units?.[decision.actor ?? -1].at ?? [];
    const verb = verbs.get(label.split(" on ")[0]);
    const walk = String(start) === String(at) ? undefined : told.shift();
    if (remarks.startsWith("The game stopped this order")) {
      assert.equal(told.shift(), `${name} is stopped short of its order`);
      continue;
    }
    if (walk) assert.equal(walk, `${name} moves to (${at.map(Math.floor).join(", ")})`);
    if (verb) assert.equal(told.shift(), `${name} ${verb}`);
  }
  assert.deepEqual(told, []);
}

/** @param {Shown[]} picks @param {string} story */
function checkDungeon(picks, story) {
  const told = [
    ...story.matchAll(
      /^((?:red|blue) \w+ \d) +(\w+) +\(weight .*?\) (?:walks (\d+))?(?:.*uses (.*))?/gm,
    ),
  ];
  assert.equal(picks.length, told.length);
  for (const [index, [, who, action, walked = 0, use]] of told.entries()) {
    const { label, decision } = picks[index];
    assert.deepEqual([picks[index].who, label.split(/[: ]/)[0]], [who, action]);
    assert.equal(decision.options[decision.pick ?? -1].path?.length ?? 0, Number(walked));
    if (use) assert.equal(label, `${action}: ${use}`);
  }
}

/** A creature may faint before its move, so each deed must have been shown, and not the reverse. @param {Shown[]} picks @param {string} story */
function checkDuel(picks, story) {
  let deeds = 0;
  for (const [, turn, events] of story.matchAll(/^Turn (\d+)\n((?:.+\n)+)/gm)) {
    const shown = picks.filter(({ who }) => who.startsWith(`Turn ${turn}:`));
    for (const [, side, name, verb, what] of events.matchAll(
      /(red|blue) (\w+) (uses|comes in for|mega evolves) ?(.*)\./g,
    )) {
      const [actor, wanted] =
        verb === "comes in for"
          ? [what, `^Switch to ${name}$`]
          : [name, verb === "uses" ? `^(Use )?${what}\\b` : "changing form$"];
      const own = shown.filter(
        ({ who, decision }) =>
          who.endsWith(` ${actor}`) && decision.side === Number(side === "blue"),
      );
      assert.ok(
        own.some(({ label }) => new RegExp(wanted).test(label)),
        `turn ${turn}: ${name} ${verb} ${what}`,
      );
      ++deeds;
    }
  }
  assert.ok(deeds > 0.6 * picks.length);
}

/** @type {[string, typeof checkDuel, string[][]][]} */
const games = [
  ["skirmish", checkSkirmish, [[], bothPlaying("LookAheadSteps = 64")]],
  ["shooter", checkShooter, [[], bothPlaying("LookAheadSteps = 64")]],
  ["dungeon", checkDungeon, [[], bothPlaying("LookAheadSteps = 64")]],
  [
    "duel",
    checkDuel,
    [
      ["--doubles"],
      [
        "--doubles",
        "--levels",
        "11,10",
        ...bothPlaying("LookAheadSteps = 512\nLookAheadMargin = 0"),
      ],
    ],
  ],
];
for (const [game, check, setUps] of games) {
  for (const [looksAhead, words] of setUps.entries()) {
    scenario(
      `the ${game} did what its page shows${looksAhead ? ", after looking ahead" : ""}`,
      async () => {
        const story = String(lab(game, "--seed", "3", ...words, "--report", "told.html"));
        const picks = await picksShownIn(reportIn("told.html"));
        assert.ok(picks.length >= 20);
        assert.equal((await designer.count("#strip .overruled")) > 0, looksAhead > 0);
        check(picks, story);
      },
    );
  }
}
