// A headless browser at a laptop's size: Chromium, or Firefox if WITS_BROWSER says so. Each is
// found on PATH, or named by WITS_CHROMIUM or WITS_FIREFOX.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

/** @param {string} setting @param {string[]} names */
function findProgram(setting, names) {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${setting}`);
  return found;
}

/** @param {string} downloads The folder that downloads go to. */
export function launch(downloads) {
  const defaultViewport = { width: 1280, height: 720 };
  if (process.env.WITS_BROWSER === "firefox") {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("WITS_FIREFOX", ["firefox-esr", "firefox"]),
      defaultViewport,
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false, // It would take the focus.
      },
    });
  }
  return puppeteer.launch({
    executablePath: findProgram("WITS_CHROMIUM", ["chromium", "chromium-browser"]),
    defaultViewport,
    downloadBehavior: { policy: "allow", downloadPath: downloads },
    // Scroll bars take room, and so bear on what is cut off.
    ignoreDefaultArgs: ["--hide-scrollbars"],
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      // Chromium will not start as root with its sandbox.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}
