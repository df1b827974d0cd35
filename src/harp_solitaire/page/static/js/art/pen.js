// Small helpers that write SVG markup. A paint names a class in art.css, less its "art-" prefix.

/**
 * Scale and move a path. It must use only absolute commands that take x y pairs (M, L, Q, C).
 * Unlike a transform, this lets all of a card's pips be one element with an even stroke.
 * @param {string} path
 * @param {number} x
 * @param {number} y
 * @param {number} across
 * @param {number} [down]
 */
export function place(path, x, y, across, down = across) {
  return path.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, a, b) => `${+(x + a * across).toFixed(2)} ${+(y + b * down).toFixed(2)}`,
  );
}

/** @param {string} paint One or more paints, separated by spaces. */
const classes = (paint) => `class="${paint.replace(/\S+/g, "art-$&")}"`;

/** @type {(paint: string, path: string) => string} */
export const shape = (paint, path) => `<path ${classes(paint)} d="${path}"/>`;

/**
 * A shape and its mirror image.
 * @type {(paint: string, path: string) => string}
 */
export const pair = (paint, path) => shape(paint, path + place(path, 0, 0, -1, 1));

/**
 * Discs of one size, given as x, y, x, y...
 * @type {(paint: string, radius: number, ...centres: number[]) => string}
 */
export const dots = (paint, radius, ...centres) =>
  shape(
    paint,
    times(centres.length / 2, (i) => {
      const [x, y] = centres.slice(2 * i);
      const half = `a${radius} ${radius} 0 0 0`;
      return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
    }),
  );

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(count: number, draw: (index: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");
