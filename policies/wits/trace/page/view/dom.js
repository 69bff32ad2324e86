// Making elements. Text only ever enters the page as text nodes and attribute values.

/** @typedef {Node | string | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Replaces what a panel holds. If the keyboard was in it, it goes to the control that has the same
 * `data-focus`, or else to the panel.
 * @param {string} id
 * @param {(Child | Child[])[]} children
 */
export function show(id, ...children) {
  const [panel, focused] = [byId(id), document.activeElement];
  const hadFocus = panel !== focused && panel.contains(focused);
  const { scrollTop } = panel;
  panel.replaceChildren();
  fill(panel, {}, children).scrollTop = scrollTop;
  if (!hadFocus) return;
  const name = CSS.escape(focused?.getAttribute("data-focus") ?? "");
  const heir = /** @type {HTMLElement | null} */ (panel.querySelector(`[data-focus="${name}"]`));
  (heir?.checkVisibility() ? heir : panel).focus({ preventScroll: true });
}

/** Scrolls a panel, and never the page, until an element shows. @param {HTMLElement} panel @param {Element | null} element */
export function reveal(panel, element) {
  if (!element) return;
  const [outer, inner] = [panel.getBoundingClientRect(), element.getBoundingClientRect()];
  const margin = 6;
  /** @param {"top" | "left"} start @param {"bottom" | "right"} end */
  const beyond = (start, end) =>
    Math.min(0, inner[start] - outer[start] - margin) ||
    Math.max(0, inner[end] - outer[end] + margin);
  panel.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
}

/** @param {Attributes} attributes @param {() => void} onClick @param {(Child | Child[])[]} children */
export function button(attributes, onClick, ...children) {
  const made = html("button", attributes, ...children);
  made.onclick = onClick;
  return made;
}

/** A long name may wrap between its words, and so is never cut short. @param {string} name */
export const wrappable = (name) =>
  name
    .split(/(?<=[a-z.])(?=[A-Z])/)
    .flatMap((part, index) => (index ? [html("wbr"), part] : [part]));

/** A bar filled from `from` to `to`, of 1. @param {number} from @param {number} to @param {string} colour */
export function bar(from, to, colour) {
  const style = `left:${100 * from}%;width:${100 * (to - from)}%;background:${colour}`;
  return html("span", { class: "bar" }, html("i", { style }));
}
