// Starts the page, and ties its controls to what they do.
import { Inspector } from "./inspector.js";
import { actionOf } from "./keyboard.js";
import { trace } from "./model/trace.js";
import { Router } from "./router.js";
import { byId, inputById, show } from "./view/dom.js";
import { showTip } from "./view/field.js";

document.title = `${trace.title || "Trace"} · wits inspector`;
show("title", trace.title);
show("count", `/ ${trace.decisions.length}`);

const inspector = new Inspector(
  () => router.followFilters(),
  () => router.updateAddress(),
);
const router = new Router(inspector);

document.addEventListener("click", ({ target }) => {
  const control = /** @type {Element} */ (target).closest("[data-key], [data-step]");
  const [key, step] = ["data-key", "data-step"].map((name) => control?.getAttribute(name));
  if (key) router.select(key);
  if (step) router.goTo(Number(step));
});
document.addEventListener("keydown", (event) => {
  const action = actionOf(event, router);
  if (action) event.preventDefault();
  action?.();
});
byId("previous").onclick = () => router.step(-1);
byId("next").onclick = () => router.step(1);
byId("number").onfocus = () => inputById("number").select();
byId("number").onblur = () => (inputById("number").value = String(inspector.scene.index + 1));
byId("number").onkeydown = ({ key }) => {
  if (key === "Enter") router.goToNumber(inputById("number").value);
};
byId("field").onmouseover = showTip;
byId("undo").onclick = () => inspector.travel(-1);
byId("redo").onclick = () => inspector.travel(1);
byId("reset").onclick = () => inspector.reset();
for (const id of ["whole", "only-selected", "zeros"]) byId(id).onchange = () => inspector.draw();
window.onresize = () => inspector.draw();
window.onpopstate = ({ state }) => router.followAddress(state !== null);

router.followAddress(false);
