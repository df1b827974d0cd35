// Card faces, on a card that is 100 wide and usually 140 high. The border and corners belong to the
// element around. Columns overlap, so each size keeps its rank and suit within a strip at the top,
// whose height is `STRIP` in table/frame.js.

import { label } from "../formats.js";
import { indexOf } from "../indices.js";
import { moved, place, shape } from "./pen.js";
import { GLINTS, HARP, RANKS, SUITS } from "./shapes.js";
import { defineInks, newPicture, portrait, wreath } from "./sprite.js";

/** @import {FaceSize} from "../table/frame.js" */
/** @typedef {[x: number, y: number, size: number, upsideDown?: boolean]} Pip */

/**
 * The pips of each number: the rows of the two outer files, then of the middle file.
 * Rows run from -1 at the top to 1 at the bottom.
 * @type {Record<string, [number[], number[]]>}
 */
const PIP_ROWS = {
  2: [[], [-0.75, 0.75]],
  3: [[], [-1, 0, 1]],
  4: [[-0.85, 0.85], []],
  5: [[-0.85, 0.85], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

/** For each plain face: where its rank starts, how it is stretched, and the size of its suit. */
const PLAIN = {
  tiny: { top: 9.5, across: 1.45, down: 1.2, pip: 44 },
  giant: { top: 10.5, across: 1.7, down: 1.88, pip: 46 },
  huge: { top: 12, across: 1.8, down: 2.32, pip: 43 },
  vast: { top: 12.5, across: 1.9, down: 2.75, pip: 41 },
};

/** A browser's forced dark mode darkens backgrounds but not pictures, so the paper is in the picture. */
const PAPER = rect("paper", [-5, -5, 110, 200]);

/** @type {Map<string, SVGSVGElement>} */
const drawn = new Map();

/**
 * A new picture of a card such as "TD", which fills its parent.
 * @param {string} card
 * @param {FaceSize} size
 * @param {number} [tall] its height, as a share of its width. A full face has only the usual one.
 * @returns {SVGSVGElement}
 */
export function drawFace(card, size, tall = 1.4) {
  const height = Math.round(100 * tall);
  let face = drawn.get(label(card) + size + height);
  if (!face) {
    const [rank, suit] = card;
    defineInks();
    face = newPicture(`art art-${size} art-${suit} art-${suit in GLINTS ? "red" : "black"}`);
    face.setAttribute("viewBox", `0 0 100 ${height}`);
    const drawing = size === "full" ? full : size === "bold" ? bold : plain(PLAIN[size]);
    face.innerHTML = PAPER + band(suit, height) + drawing(rank, suit, height);
    drawn.set(label(card) + size + height, face);
  }
  return /** @type {SVGSVGElement} */ (face.cloneNode(true));
}

/** @param {string} rank */
const isWide = (rank) => indexOf(rank).length > 1;

/** @type {(rank: string, suit: string) => string} */
function full(rank, suit) {
  const wide = isWide(rank);
  const index = shape(
    "rank",
    place(RANKS[indexOf(rank)], wide ? 7.5 : 8.5, 6.3, wide ? 0.54 : 0.58, 0.52),
  );
  /** @type {Pip} */
  const corner = [wide ? 35.5 : 33, 14.3, 17.5];
  const box = [7, 27, 86, 106];
  if ("JQK".includes(rank))
    return panel(rank + suit, box, "-42 0 84 103.5") + index + pips(suit, [corner]);
  // The frame keeps the corner's pip from being counted with the others.
  const frame = rect("rule", box);
  if (rank === "A") return frame + index + pips(suit, [corner]) + ace(suit);
  const [outer, middle] = PIP_ROWS[rank];
  const size = [28, 0, 27, 24, 21.5][outer.length];
  const reach = 47.5 - size / 2;
  /** @type {(x: number, rows: number[]) => Pip[]} */
  const file = (x, rows) => rows.map((row) => [x, 80 + row * reach, size, row > 0]);
  return (
    frame +
    index +
    pips(suit, [corner, ...file(26, outer), ...file(50, middle), ...file(74, outer)])
  );
}

/** @type {(rank: string, suit: string, height: number) => string} */
function bold(rank, suit, height) {
  const index = shape(
    "rank",
    place(RANKS[indexOf(rank)], 9.5, 7.8, isWide(rank) ? 0.88 : 0.92, 0.8),
  );
  /** @type {Pip} */
  const corner = [78, 19.5, 29];
  if (!"JQK".includes(rank)) return index + pips(suit, [corner, [50, 18 + height / 2, 66]]);
  return (
    panel(rank + suit, [6, height - 102, 88, 96], "-40 0 81 88.4") +
    index +
    pips(suit, [corner, [19, height - 88, 19]])
  );
}

/**
 * A rank and its suit side by side, and one large pip. A court card with room has its portrait.
 * @param {typeof PLAIN.tiny} sizes
 * @returns {(rank: string, suit: string, height: number) => string}
 */
const plain =
  ({ top, across, down, pip }) =>
  (rank, suit, height) => {
    const wide = isWide(rank);
    const [middle, end] = [top + 15 * down, 2 * top + 30 * down];
    const index = place(
      RANKS[indexOf(rank)],
      wide ? 8.6 : 10,
      top,
      wide ? Math.min(across - 0.15, 1.38) : across,
      down,
    );
    /** @type {Pip} */
    const corner = wide ? [77, middle, Math.min(pip - 4, 40)] : [97 - pip / 2, middle, pip];
    if ("JQK".includes(rank) && height - end > 110) {
      const picture = panel(rank + suit, [6, height - 102, 88, 96], "-40 0 81 88.4");
      return picture + shape("rank", index) + pips(suit, [corner]);
    }
    // On a taller card the pip lies low, where the next card of an open run covers it.
    const large = Math.min(height > 140 ? 60 : 72, height - end - 10);
    const low = height - 8 - large / 2;
    return shape("rank", index) + pips(suit, [corner, [50, low, large]]);
  };

/** @type {(suit: string, spots: Pip[]) => string} */
function pips(suit, spots) {
  /** @param {string} path */
  const all = (path) =>
    spots.map(([x, y, size, flip]) => place(path, x, y, size / (flip ? -100 : 100))).join("");
  return (
    shape("pips", all(SUITS[suit])) + (suit in GLINTS ? shape("glint", all(GLINTS[suit])) : "")
  );
}

/** @param {string} suit */
function ace(suit) {
  const [y, scale] = suit === "C" ? [-2, 0.16] : [-0.5, 0.18];
  return moved(
    "translate(50 80) scale(.92)",
    wreath(),
    shape("laurel", place(SUITS.D, 0, -48.5, 0.09) + place(SUITS.D, 0, 48.5, 0.09)),
    shape("pips", place(SUITS[suit], 0, suit === "H" ? 2.5 : suit === "D" ? 0 : -2, 0.46)),
    shape("inlay", place(HARP.frame, 0, y, scale)),
    shape("inlay-strings", place(HARP.strings, 0, y, scale)),
  );
}

/** @type {(card: string, box: number[], crop: string) => string} */
function panel(card, box, crop) {
  const picture = `<svg ${bounds(box)} viewBox="${crop}">${portrait(card)}</svg>`;
  return rect("panel", box) + picture + rect("edge", box);
}

/**
 * The striped edge of a red card, which shows when suits are marked.
 * @param {string} suit @param {number} height
 */
function band(suit, height) {
  return suit in GLINTS ? rect("band", [1.5, 1.5, 97, height - 3], 6) : "";
}

/** @type {(paint: string, box: number[], radius?: number) => string} */
function rect(paint, box, radius = 2) {
  return `<rect class="art-${paint}" ${bounds(box)} rx="${radius}"/>`;
}

/** @param {number[]} box */
function bounds([x, y, width, height]) {
  return `x="${x}" y="${y}" width="${width}" height="${height}"`;
}
