// A screen of 1280 × 720, and a keyboard.
import assert from "node:assert/strict";
import * as designer from "../designer.js";
import { firstIndex, inspectSample, picked, play } from "../lab.js";

const { boxOf, current, open, page, scenario, text, typeOver, valueIn } = designer;

/** The text that is cut off or spills out. Only what scrolls up and down may hide text. */
const cutOffText = () =>
  page.evaluate(() => {
    /** @param {Element} element @param {DOMRect} text */
    const cuts = (element, text) => {
      const { overflowX, overflowY, display } = getComputedStyle(element);
      const isDrawn = element instanceof SVGElement;
      if (isDrawn ? element.tagName !== "svg" : display === "inline") return false;
      const box = element.getBoundingClientRect();
      const right = overflowX === "auto" ? box.left + element.clientWidth : box.right;
      const isTooTall =
        overflowY === "hidden" && (text.top < box.top - 1 || text.bottom > box.bottom + 1);
      return text.left < box.left - 1 || text.right > right + 1 || isTooTall;
    };
    const faults = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      const text = range.getBoundingClientRect();
      let element = walker.currentNode.parentElement;
      if (text.width === 0 || !element?.checkVisibility()) continue;
      for (; element; element = element.parentElement) {
        if (cuts(element, text)) faults.push(walker.currentNode.textContent);
        if (getComputedStyle(element).overflowY === "auto") break;
      }
    }
    const boxes = [...document.querySelectorAll("input")].filter((box) => box.type === "text");
    faults.push(
      ...boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.value),
    );
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight
      ? ["the page", ...faults]
      : faults;
  });

/** @type {[string, string][]} */
const games = [
  ["skirmish", "MovementCategory"],
  ["shooter", "MoveToCover"],
  ["dungeon", "Attack"],
  ["duel", "FreshScore"],
];
for (const [game, knob] of games) {
  scenario(`nothing of the ${game} is cut off, with a rival selected`, async () => {
    const report = play(game);
    /** @param {Decision} d */
    const size = (d) =>
      d.options.filter((o) => !o.veto).length > 1 ? JSON.stringify(picked(d)).length : 0;
    const largest = Math.max(...report.decisions.map(size));
    await open(
      report,
      firstIndex(report, (d) => size(d) === largest),
    );
    await designer.activate("#options .row:has(data):not([aria-pressed=true])");
    await page.click("#zeros");
    await designer.setWeight(knob, 1.25);
    await page.$$eval("details", (all) => all.forEach((folded) => (folded.open = true)));
    // The second is the widest font that the page is likely to fall back on.
    for (const font of ["", "DejaVu Sans, Verdana"]) {
      await page.evaluate((family) => {
        document.body.style.fontFamily = family;
        dispatchEvent(new Event("resize"));
      }, font);
      assert.deepEqual(await cutOffText(), []);
    }
  });
}

scenario("nothing of a whole turn, a squad or a query is cut off", async () => {
  const report = inspectSample("trace/additions.json");
  await open(report);
  for (const index of report.decisions.keys()) {
    await designer.goTo(index);
    await designer.activate("#options .row:not([aria-pressed=true])");
    assert.deepEqual(await cutOffText(), []);
  }
});

scenario("the check for cut-off text finds some", async () => {
  await open(inspectSample("trace/version_1.json"));
  await page.addStyleTag({
    content:
      "tbody th { max-width: 20px; overflow: hidden } table { width: 0 } wbr { display: none } th:first-child { white-space: nowrap }",
  });
  assert.ok((await cutOffText()).includes("Movement"));
});

/** Whether an element has the focus, and is scrolled into view. @param {string} selector */
const isFocusedInView = (selector) =>
  page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const seen = document.elementFromPoint(x + width / 2, y + height / 2);
    return element === document.activeElement && element.contains(seen);
  });

scenario("the strip, the positions and the options work by keyboard", async () => {
  const report = play("skirmish");
  const index = firstIndex(report, (d, at) => at > 0 && d.options.length > 9);
  const press = page.keyboard.press.bind(page.keyboard);
  await open(report, index - 1);
  await page.focus("#only-selected");
  await page.keyboard.down("Shift");
  await press("Tab");
  await page.keyboard.up("Shift");
  await press("ArrowRight");
  assert.ok(await isFocusedInView(`#strip [data-step="${index}"]`));

  await press("Tab");
  await press("Tab");
  await press("Tab");
  const place = async () =>
    (await text(".verdict small")).split(/[(,)]/).slice(1, 3).map(designer.numberIn);
  /** @type {[import("puppeteer-core").KeyInput, number, number][]} */
  const arrows = [
    ["ArrowLeft", 0, -1],
    ["ArrowRight", 0, 1],
    ["ArrowUp", 1, -1],
    ["ArrowDown", 1, 1],
  ];
  let moves = 0;
  for (const [key, axis, sign] of arrows) {
    const before = await place();
    await press(key);
    const moved = sign * ((await place())[axis] - before[axis]);
    assert.ok(moved >= 0);
    moves += Math.sign(moved);
  }
  assert.ok(moves >= 2, "only the rim stops a move");
  assert.equal(await current(), index);

  await press("Tab");
  const labels = await designer.texts("#options .label");
  for (let step = 0; step < labels.length; ++step) await press("ArrowDown");
  assert.ok(await isFocusedInView("#options .row:last-child[aria-pressed=true]"));
  await press("ArrowRight");
  assert.equal(await current(), index + 1);
  assert.ok(await isFocusedInView("#options .row:has(.picked)"));

  await page.focus(boxOf("Intelligence"));
  await page.$eval("#why", (panel) => (panel.scrollTop = 50));
  await press("PageUp");
  assert.deepEqual([await current(), await page.$eval("#why", (why) => why.scrollTop)], [index, 0]);
  assert.ok(await isFocusedInView(boxOf("Intelligence")));
});

scenario("a decimal comma is read, a slip changes nothing, and no click is lost", async () => {
  await open(inspectSample("trace/version_1.json"), 3);
  await typeOver(boxOf("Work"), "2,5");
  await page.click(await designer.rowOf("Sleep"));
  assert.deepEqual([await valueIn(boxOf("Work")), await text(".verdict h3")], ["2.5", "Sleep"]);
  assert.deepEqual((await designer.ranking())[0], { label: "Work", score: 2.5 * 0.75 });

  await typeOver(boxOf("Work"), "7x");
  assert.equal(await text(".fault:not(:empty)"), "Type a number");
  await page.keyboard.press("Enter");
  assert.equal(await text(".fault:not(:empty)"), "Type a number");
  await page.keyboard.press("Escape");
  assert.equal(await valueIn(boxOf("Work")), "2.5");
  await page.click("#undo");
  assert.equal(await valueIn(boxOf("Work")), "0.5");
  await designer.goTo(1);
  await typeOver(boxOf("Heal"), "101");
  assert.equal(await text(".fault:not(:empty)"), "At most 100");
});
