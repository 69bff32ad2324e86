// The keys. docs/inspector.md lists them.
import { byId } from "./view/dom.js";
import { spotsOf, spotToward } from "./view/field.js";

/** @type {Map<string, Point>} */
const arrows = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);
const turnKeys = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["Home", -Infinity],
  ["End", Infinity],
]);
/** These step even from the field, a slider or a box. */
const pageKeys = new Map([
  ["PageUp", -1],
  ["PageDown", 1],
]);

/** The key of the row above or below the selected one. @param {Element} list @param {number} by */
function keyBeside(list, by) {
  const rows = [...list.querySelectorAll(".row")];
  const selected = rows.findIndex((row) => row.ariaPressed === "true");
  return rows[selected < 0 ? 0 : selected + by]?.getAttribute("data-key") ?? undefined;
}

/**
 * What a key would do, if anything.
 * @param {KeyboardEvent} event
 * @param {import("./router.js").Router} router
 * @returns {(() => void) | undefined}
 */
export function actionOf({ key, target, ctrlKey, metaKey, shiftKey, altKey, repeat }, router) {
  const { inspector } = router;
  const element = /** @type {Element} */ (target);
  const isInFinder = element.matches("#search, #number");
  if ((ctrlKey || metaKey) && /^[zy]$/i.test(key) && !isInFinder) {
    return () => inspector.travel(shiftKey || key === "y" ? 1 : -1);
  }
  if (ctrlKey || metaKey || altKey || element.matches("select")) return undefined;
  if (key === "Enter" && element.matches("#search")) return () => router.step(shiftKey ? -1 : 1);
  const isTaken = element.matches("input:not([type=checkbox])");
  const by = pageKeys.get(key) ?? (isTaken ? undefined : turnKeys.get(key));
  const arrow = isTaken ? undefined : arrows.get(key);

  if (arrow && element === byId("field") && document.body.dataset.stage === "field") {
    const spots = spotsOf(inspector.scene);
    const from = inspector.scene.selected?.at;
    return () => router.select((from ? spotToward(spots, from, arrow) : spots[0])?.key);
  }
  if (by) return () => router.step(by, repeat);
  if (key === "/" && !isTaken) return () => byId("search").focus();
  // A panel that scrolls keeps the up and down keys, unless the focus is on one of its rows.
  const list =
    element.closest(".rows") ??
    (element.closest("#why, #weights, #field") ? null : byId("options"));
  return arrow && list ? () => router.select(keyBeside(list, arrow[1])) : undefined;
}
