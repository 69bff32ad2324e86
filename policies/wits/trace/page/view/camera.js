// From the game's coordinates to the pixels of the field.

/** @param {Point | undefined} point @returns {point is Point} */
export const isPlace = (point) => !!point && point.every(Number.isFinite);

/** @param {Point[]} points */
export function boundsOf(points) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const along = points.map((point) => point[axis]).sort((a, b) => a - b);
    return [along[0] ?? 0, along.at(-1) ?? 0];
  });
  return { left, top, width: right - left, height: bottom - top };
}

/** @param {Point} centre @param {Point[]} corners Round (0, 0). @returns {Point[]} */
export const cornersRound = ([x, y], corners, scale = 1) =>
  corners.map(([dx, dy]) => [x + scale * dx, y + scale * dy]);

export class Camera {
  /**
   * @param {Point[]} points All of these will show.
   * @param {number} margin Round them, in the game's lengths.
   * @param {Element} panel
   */
  constructor(points, margin, { clientWidth, clientHeight }) {
    const { left, top, width, height } = boundsOf(points);
    this.width = clientWidth;
    this.height = clientHeight;
    /** Pixels in one of the game's lengths. */
    this.zoom = Math.min(clientWidth / (width + 2 * margin), clientHeight / (height + 2 * margin));
    this.centre = [left + width / 2, top + height / 2];
  }

  /** @param {Point} point @returns {Point} */
  pixel([x, y]) {
    return [
      this.width / 2 + (x - this.centre[0]) * this.zoom,
      this.height / 2 + (y - this.centre[1]) * this.zoom,
    ];
  }

  /** The value of a `points` attribute. @param {Point[]} points */
  path(points) {
    return points.map((point) => this.pixel(point)).join(" ");
  }

  /** The attributes of a circle. @param {Point} centre @param {number} r In pixels. */
  circle(centre, r) {
    const [cx, cy] = this.pixel(centre);
    return { cx, cy, r };
  }

  /** Whether a box of pixels lies wholly in the picture. @param {Box} box */
  holds({ x, y, width, height }) {
    return x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height;
  }
}
