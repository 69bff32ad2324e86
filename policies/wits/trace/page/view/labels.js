// Names on the field, each placed clear of the walk, the units and the other names.
import { svg } from "./dom.js";

const labelHeight = 13;
const labelGap = 3;
/** Below, above, beside and then on the diagonals. */
// prettier-ignore
const labelSides = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @param {Point} centre @param {number} radius @returns {Box} */
export const boxRound = ([x, y], radius) => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

/** Whether a line comes within a few pixels of a box. @param {Point} from @param {Point} to @param {Box} box */
function crosses(from, to, { x, y, width, height }) {
  let [enters, leaves] = [0, 1];
  for (const [axis, [start, length]] of [
    [x, width],
    [y, height],
  ].entries()) {
    const [a, b] = [start - labelGap, start + length + labelGap].map(
      (edge) => (edge - from[axis]) / (to[axis] - from[axis]),
    );
    [enters, leaves] = [Math.max(enters, Math.min(a, b)), Math.min(leaves, Math.max(a, b))];
  }
  return enters <= leaves;
}

/** Where a name could stand, the nearest places first. @param {Named} named @param {number} right The picture's width. */
function placesFor({ name, at: [x, y], radius, isKey }, right) {
  const width = ruler.measureText(name).width + 4;
  const rings = isKey ? [0, 12, 26, 44, 70] : [0, 12, 26];
  // On a diagonal, a name needs a pointer to say whose it is.
  const places = rings.flatMap((farther) =>
    labelSides
      .filter(([dx, dy]) => farther > 0 || dx * dy === 0)
      .map(([dx, dy]) => ({ dx, dy, farther })),
  );
  return places.map(({ dx, dy, farther }) => {
    const [rim, anchor] = [radius, radius + labelGap + farther].map((reach) => [
      x + (dx * reach) / Math.hypot(dx, dy),
      y + (dy * reach) / Math.hypot(dx, dy),
    ]);
    const left = anchor[0] + ((dx - 1) * width) / 2;
    return {
      x: dy === 0 ? left : Math.max(0, Math.min(left, right - width)),
      y: anchor[1] + ((dy - 1) * labelHeight) / 2,
      width,
      height: labelHeight,
      pointer: farther > 0 && `${rim} ${anchor}`,
    };
  });
}

/**
 * Names as many as there is room for, in order.
 * @param {Named[]} wanted
 * @param {{lines: Point[][], boxes: Box[]}} kept What they must not cover, in pixels.
 * @param {import("./camera.js").Camera} camera
 */
export function drawLabels(wanted, { lines, boxes }, camera) {
  ruler.font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  const inView = wanted.filter(({ at }) => camera.holds(boxRound(at, 0))).slice(0, 200);
  const taken = [...boxes, ...inView.map(({ at, radius }) => boxRound(at, radius - 1))];
  /** @param {Box} box */
  const isClear = (box) =>
    camera.holds(box) &&
    !taken.some((other) => overlap(box, other)) &&
    !lines.some((line) => line.some((to, step) => step > 0 && crosses(line[step - 1], to, box)));

  return inView.flatMap((named) => {
    const box = placesFor(named, camera.width).find(isClear);
    if (!box) return [];
    taken.push(box);
    const { x, y, width, height } = box;
    return [
      svg("rect", { class: "plate", x, y, width, height, rx: 3 }),
      box.pointer && svg("polyline", { class: "pointer", points: box.pointer }),
      svg("text", { class: "name", x: x + width / 2, y: y + 10.5 }, named.name),
    ];
  });
}
