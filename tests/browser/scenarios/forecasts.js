// Seeded edits on each game's page are exported and played, and the forecast must hold.
// WITS_EDITS sets how many are made in each game, and WITS_EDIT_SEED which.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { bothPlaying, picked, play } from "../lab.js";

const { cells, count, goTo, open, page, scenario, text, texts } = designer;
const editsPerGame = Number(process.env.WITS_EDITS ?? 40);
let seed = Number(process.env.WITS_EDIT_SEED ?? 1);

/** By Park and Miller's generator. @template Thing @param {Thing[]} things */
function anyOf(things) {
  seed = (seed * 48271) % 2147483647;
  return things[Math.floor((seed / 2147483647) * things.length)];
}

/** @param {Decision | undefined} decision */
function choiceIn(decision) {
  const pick = decision && picked(decision);
  return JSON.stringify([decision?.title, pick?.label, pick?.at]);
}

/** Types another value for a number of the AI on show. @param {Decision} decision */
async function changeANumber({ knobs = [] }) {
  const offered = knobs.filter(
    ({ tunable, effect, whole }) => tunable && effect !== "none" && !whole,
  );
  const inUse = offered.filter(({ value }) => value !== 0);
  const { name, value, lowest = -9, highest = 999 } = anyOf(anyOf([inUse, inUse, inUse, offered]));
  const wanted = [0, -1, 0.3, 0.7, 1.3, 2, 5].map((factor) => factor * (value || 0.3));
  const allowed = wanted.map((one) =>
    Number(Math.min(highest, Math.max(lowest, one)).toPrecision(3)),
  );
  const to = anyOf(allowed.filter((one) => Math.fround(one) !== Math.fround(value)));
  await designer.setWeight(name, to);
  return `${name} = ${to}`;
}

/** Presses Try it for a rival, if the page offers that. It must then be first, and the pick. */
async function tryARival() {
  const keys = await designer.attributes("#options .row:has(data):not(:has(.picked))", "data-key");
  if (keys.length > 0) await designer.activate(`#options [data-key="${anyOf(keys)}"]`);
  if (keys.length === 0 || (await count("#try")) === 0) return undefined;
  const [[label], sentence] = [
    await texts("#options [aria-pressed=true] .label"),
    await text("#sentence"),
  ];
  await designer.activate("#try");
  await designer.settled();
  assert.equal((await designer.ranking())[0].label, label, sentence);
  if ((await count("#doubt")) === 0) assert.equal(await text("#forecast b"), label, sentence);
  return sentence;
}

/** Says how the forecast ended: "same", "firm" or "in doubt". @param {Trace} report @param {string} side @param {string} edit */
async function checkForecast(report, side, edit) {
  const [marked, firm] = [
    await cells(":has(.changes, .may-change)"),
    await cells(":has(.changes)"),
  ];
  const { replay } = await designer.playAsAdvised(side);
  const parted = report.decisions.findIndex(
    (d, at) => choiceIn(d) !== choiceIn(replay.decisions[at]),
  );
  const about = `${report.title}, ${edit}: the games part at ${parted}, with ${firm} firm of ${marked}`;
  // In the duel a choice that may change can also shift the draws of later ones.
  const isShifted =
    report.decisions[0].kit === "trainer" && marked[0] !== firm[0] && marked[0] !== parted;
  if (isShifted) assert.ok(parted < 0 || marked[0] < parted, about);
  else
    assert.ok(
      parted < 0 ? firm.length === 0 : marked.includes(parted) && !(firm[0] < parted),
      about,
    );
  if (marked.length === 0) return "same";
  if (isShifted || !firm.includes(parted)) return "in doubt";

  await goTo(parted);
  const [words, pick] = [await text("#forecast"), picked(replay.decisions[parted])];
  if (/ or \d+ more$/.test(words)) return "in doubt";
  assert.equal(
    await text("#forecast b"),
    pick?.label.replace(", changing form", "") ?? "nothing",
    about,
  );
  const place = / (?:from|to) \((.*), (.*)\)$/.exec(words)?.slice(1).map(designer.numberIn) ?? [];
  assert.equal(place.length, report.decisions[parted].bundles ? 2 : 0, words);
  assert.ok(
    place.every((along, axis) => Math.abs(along - Number(pick?.at?.[axis])) < 0.02),
    `${about}; ${words}`,
  );
  return marked[0] === parted ? "firm" : "in doubt";
}

/** @type {[game: string, leastSure: number, setUps: string[][]][]} The share that must be beyond doubt. */
const games = [
  [
    "skirmish",
    0.5,
    [
      ["--seed", "11"],
      ["--seed", "100"],
      ["--seed", "3", ...bothPlaying("Intelligence = 1")],
    ],
  ],
  [
    "shooter",
    0.25,
    [
      ["--seed", "3"],
      ["--seed", "11", "--script"],
    ],
  ],
  [
    "dungeon",
    0.4,
    [
      ["--seed", "11"],
      ["--seed", "3"],
    ],
  ],
  [
    "duel",
    0.25,
    [
      ["--seed", "3"],
      ["--seed", "5", "--levels", "11,10"],
      ["--seed", "2", "--doubles"],
      ["--seed", "7", "--levels", "9,4"],
      ["--seed", "4", "--doubles", "--levels", "8,11"],
    ],
  ],
];
for (const [game, leastSure, setUps] of games) {
  scenario(`the ${game} does what its page foretold, for ${editsPerGame} edits`, async (test) => {
    const tally = { same: 0, firm: 0, "in doubt": 0, tried: 0 };
    for (let made = 0; made < editsPerGame; ++made) {
      const report = play(game, ...setUps[Math.floor((made * setUps.length) / editsPerGame)]);
      const index = anyOf(
        [...report.decisions.keys()].filter((at) => picked(report.decisions[at])),
      );
      const decision = report.decisions[index];
      await open(report, index);
      const isForAll = anyOf([true, false, false]);
      if (isForAll && decision.ai) await page.click("#everyone");
      const tried = anyOf([true, false, false]) ? await tryARival() : undefined;
      const edit = tried ?? (await changeANumber(decision));
      const side = report.sides?.[decision.side ?? -1].name ?? "";
      tally.tried += tried ? 1 : 0;
      const about = `decision ${index}, for all: ${isForAll}, ${edit}`;
      const ending = await checkForecast(report, side, about);
      ++tally[ending];
      // The skirmish's trace holds all that a weight does.
      if (game === "skirmish" && !edit.startsWith("Attention"))
        assert.notEqual(ending, "in doubt", about);
    }
    test.diagnostic(JSON.stringify(tally));
    // A page that doubted everything would never be wrong.
    assert.ok(
      tally.same + tally.firm >= Math.floor(leastSure * editsPerGame),
      JSON.stringify(tally),
    );
  });
}

for (const [name, value, index] of /** @type {const} */ ([
  ["HealThreshold", 0.95, "Priest"],
  ["PanicThreshold", 0.6, "Archer"],
])) {
  scenario(`the dungeon's ${name} is foretold, where it lets in more`, async () => {
    const report = play("dungeon", "--seed", "11");
    await open(
      report,
      report.decisions.findIndex((d) => d.ai === index && d.side === 0),
    );
    await page.click("#everyone");
    await designer.setWeight(name, value);
    assert.notEqual(await checkForecast(report, "red", name), "same");
  });
}

scenario("after a look-ahead, any change may change any choice", async () => {
  const report = play("dungeon", ...bothPlaying("LookAheadSteps = 32"));
  await open(report, 0);
  await designer.setWeight("Attack", 79);
  const tried = [...report.decisions.keys()].filter((at) => report.decisions[at].candidates);
  const doubted = await cells(":has(.may-change)");
  assert.ok(tried.length > 0 && tried.every((at) => doubted.includes(at)));
  await goTo(tried[0]);
  assert.match(await text("#doubt"), /look-ahead/);
});
