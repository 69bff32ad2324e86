// What a designer does to the page, and sees on it.
import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";
import { folder, lab, reportIn } from "./lab.js";

const browser = await launch(folder);
export const page = await browser.newPage();
page.setDefaultTimeout(20_000);

/** @type {string[]} */
const complaints = [];
page.on("pageerror", (error) => complaints.push(String(error)));
page.on("console", (message) => complaints.push(message.text()));
page.on(
  "request",
  (request) => /^(https?|wss?):/.test(request.url()) && complaints.push(request.url()),
);

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** A test in which the page must neither complain nor use the network. @param {string} name @param {(context: import("node:test").TestContext) => Promise<void>} steps */
export function scenario(name, steps) {
  test(name, async (context) => {
    await steps(context);
    assert.deepEqual(complaints.splice(0), []);
  });
}

/** Waits until the strip's marks are up to date. */
export const settled = () =>
  page.waitForFunction(() => document.querySelector("#strip[aria-busy=false]"), { polling: 20 });

let visits = 0;

/** Opens a page afresh. @param {{file: string}} report @param {number | string} [place] An index, or the end of an address. */
export async function open({ file }, place) {
  const hash = typeof place === "number" ? `#${place + 1}` : (place ?? "");
  await page.goto(`${pathToFileURL(file)}?${++visits}${hash}`);
  await settled();
}

/** The end of the address, once the page has had time to write it. */
export async function link() {
  await page.evaluate(() => new Promise((done) => setTimeout(done, 150)));
  return page.evaluate(() => location.hash);
}

/** @param {string} selector */
export const texts = (selector) =>
  page.$$eval(selector, (found) => found.map((element) => element.textContent ?? ""));

/** @param {string} selector */
export const text = async (selector) => (await texts(selector)).join("|");

/** @param {string} selector */
export const count = async (selector) => (await texts(selector)).length;

/** @param {string} selector @param {string} name */
export const attributes = (selector, name) =>
  page.$$eval(selector, (found, key) => found.map((one) => one.getAttribute(key) ?? ""), name);

/** @param {string} selector */
export const valueIn = (selector) =>
  page.$eval(selector, (input) => /** @type {HTMLInputElement} */ (input).value);

/** The index of the decision on show. */
export const current = async () => Number(await valueIn("#number")) - 1;

/** The indices of the strip's cells that match. @param {string} selector */
export const cells = async (selector) =>
  (await attributes(`#strip button${selector}`, "data-step")).map(Number);

/** Clicks without the mouse, which is quicker, and reaches what is folded or covered. @param {string} selector */
export const activate = (selector) =>
  page.$eval(selector, (found) => void found.dispatchEvent(new Event("click", { bubbles: true })));

/** @param {number} index */
export const goTo = (index) => activate(`#strip [data-step="${index}"]`);

/** The key of the best option with this label. @param {string} label */
export async function rowOf(label) {
  const place = (await texts("#options .label")).indexOf(label);
  assert.ok(place >= 0, `${label} is not listed`);
  return `#options [data-key="${(await attributes("#options .row", "data-key"))[place]}"]`;
}

/** @param {string} label */
export const select = async (label) => activate(await rowOf(label));

/** @param {string} selector @param {string} letters */
export async function typeOver(selector, letters) {
  await page.$eval(selector, (input) => {
    input.closest("details")?.setAttribute("open", "");
    /** @type {HTMLInputElement} */ (input).focus();
    /** @type {HTMLInputElement} */ (input).select();
  });
  await page.keyboard.type(letters);
}

/** @param {string} name */
export const boxOf = (name) => `#weights [type=text][aria-label="${name}"]`;

/** @param {string} name */
export const sliderOf = (name) => `#weights [type=range][aria-label="${name}"]`;

/** @param {string} name @param {number} value */
export async function setWeight(name, value) {
  await typeOver(boxOf(name), `${value}\n`);
  await settled();
}

/** @param {import("puppeteer-core").KeyInput} key */
export async function pressWithControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** The scored options on show, in order. */
export const ranking = () =>
  page.$$eval("#options .row:has(data)", (rows) =>
    rows.map((row) => ({
      label: row.querySelector(".label")?.textContent ?? "",
      score: Number(row.querySelector("data")?.value),
    })),
  );

/** A number as the page writes it. @param {string | undefined} figure */
export const numberIn = (figure = "") => Number(figure.replace("−", "-").replace("–", "0"));

/** Clicks Download, and gives the text that arrives in the lab's folder. @param {string} name */
export async function download(name, place = 0) {
  const file = join(folder, name);
  rmSync(file, { force: true });
  await page.click(`#export [data-focus="download ${place}"]`);
  for (let waited = 0; waited < 20_000; waited += 20) {
    const arrived = existsSync(file) && readFileSync(file, "utf8");
    if (arrived) return arrived;
    await sleep(20);
  }
  throw new Error(`${name} was not downloaded`);
}

/** Downloads a side's profile, and runs the command that the page gives. @param {string} side */
export async function playAsAdvised(side) {
  const profile = await download(`${side}.toml`);
  const words = (await texts("#export code"))[0].split(" ").slice(1);
  lab(...words);
  return { profile, replay: reportIn(words[words.length - 1]) };
}
