// Taking changed numbers out of the page, as a profile.
import { profilesOf } from "../model/profile.js";
import { button, html, show } from "./dom.js";

/** @param {Profile} profile */
function download({ file, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  html("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A line may break between these words, but not at a hyphen. @param {string} command */
const unbroken = (command) =>
  command.split(/( )/).map((word) => (word === " " ? word : html("span", {}, word)));

/** @param {Profile} profile @param {number} place */
function exportOf(profile, place) {
  const text = html("pre", {}, profile.text);
  const preview = html("details", {}, html("summary", {}, "The file"), text);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(profile.text);
      copyButton.textContent = "Copied";
    } catch {
      // Where the browser forbids it, the designer can copy by hand.
      preview.open = true;
      getSelection()?.selectAllChildren(text);
    }
  };
  /** @param {string} name */
  const named = (name) => ({ class: `plain ${name}`, "data-focus": `${name} ${place}` });
  const copyButton = button(named("copy"), copy, "Copy");
  return html(
    "div",
    { class: "profile" },
    html(
      "h3",
      {},
      html("span", {}, `Profile for ${profile.owner}`),
      copyButton,
      button(named("download"), () => download(profile), "Download"),
    ),
    html("p", {}, profile.advice),
    profile.command && html("code", {}, unbroken(profile.command)),
    preview,
  );
}

/** @param {import("../model/edits.js").Edits} edits */
export const showExport = (edits) => show("export", profilesOf(edits).map(exportOf));
