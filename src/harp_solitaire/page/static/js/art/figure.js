// The parts that the court figures share. A portrait is 84 wide, centred on x = 0, and 106 high.

import { dots, moved, pair, place, shape, times } from "./pen.js";
import { SUITS } from "./shapes.js";

/**
 * A suit's sign, as a jewel or an embroidery.
 * @type {(paint: string, suit: string, x: number, y: number, size: number) => string}
 */
export const sign = (paint, suit, x, y, size) => shape(paint, place(SUITS[suit], x, y, size / 100));

/** @param {string} skin */
export const neck = (skin) =>
  shape(skin, "M-5.5 52L-5.5 63Q-8 67 -19 69L-14 88L14 88L19 69Q8 67 5.5 63L5.5 52Z") +
  shape("shade", "M-5.5 54L-5.5 60Q0 66 5.5 62L5.5 54Z");

/**
 * @param {string} skin
 * @param {number} turn How far the face looks to the right; negative looks left.
 * @param {"king" | "queen" | "jack"} rank
 */
export function head(skin, turn, rank) {
  const queen = rank === "queen";
  const jaw = queen ? "C12 53 5 59.5 0 59.5C-5 59.5 -12 53" : "C12 55 6 60 0 60C-6 60 -12 55";
  const side = turn < 0 ? -1 : 1;
  const mouth = queen
    ? shape("lips", "M-3.6 52.8Q-1.5 51.2 0 52.2Q1.5 51.2 3.6 52.8Q0 57.4 -3.6 52.8Z")
    : shape("line", "M-3.4 53Q0 55.4 3.6 52.6");
  return (
    dots(skin, 2.6, -12.3, 44.5, 12.3, 44.5) +
    shape(skin, `M-12 43L-12 35C-12 20 12 20 12 35L12 43${jaw} -12 43Z`) +
    moved(
      `translate(${turn})`,
      dots("blush", 2.7, -7, 48.5, 7, 48.5),
      pair("snow bare", "M2.4 42.6Q5.2 39.4 8.2 42.2Q5.4 44.8 2.4 42.6Z"),
      dots("ink bare", 1.45, -5.2 + turn * 0.45, 42.2, 5.2 + turn * 0.45, 42.2),
      pair("line", `M2.4 42.5Q5.2 39.3 8.2 42.1${queen ? "L9.3 41.2" : ""}`),
      pair("line", queen ? "M2.8 38.4Q6 36.4 9 38.6" : "M2.4 38.4Q6 36.8 9 38.2"),
      shape("line fine", place("M.6 43.5L2.2 48.6Q1 50 -.9 49.5", 0, 0, side, 1)),
      mouth,
    )
  );
}

/** @param {string} paint */
const shoulders = (paint) =>
  shape(paint, "M-39 107C-40 82 -34 70 -9 63Q0 69 9 63C34 70 40 82 39 107Z");

/** @type {(paint: string, suit: string) => string} */
export const gown = (paint, suit) =>
  shape(paint, "M-31 107L-30 80Q-27 69 -16 67.5Q-13 81 0 82Q13 81 16 67.5Q27 69 30 80L31 107Z") +
  shape("gold", "M-16 67.5Q-13 81 0 82Q13 81 16 67.5L19.5 68.3Q16 85 0 86Q-16 85 -19.5 68.3Z") +
  shape("cream", "M-10 84Q0 88 10 84L5 107L-5 107Z") +
  shape("line fine", "M-8.5 89L7 96L-5.5 103M8.5 89L-7 96L5.5 103") +
  pair("trim", "M21 70C34 68 41 83 34 92Q26 96 19 91Q23 80 21 70Z") +
  pair("braid", "M25 73Q29 82 25 91M29 74.5Q34.5 82 30.5 90.5") +
  dots("snow fine", 1.35, -6.5, 65, -5.2, 67.6, -3, 69.6, 0, 70.4, 3, 69.6, 5.2, 67.6, 6.5, 65) +
  sign("gem fine", suit, 0, 75, 6.5);

/** A king's mantle, edged with ermine, over a tunic that bears his suit. @param {string} suit */
export const mantle = (suit) =>
  shoulders("robe") +
  shape("trim", "M-12 66L12 66L12 107L-12 107Z") +
  pair("braid", "M23 88L22 107M27 87L27 107") +
  pair("snow", "M7 61Q27 64 34 77Q30 85 19 86L18 107L9 107Q11 80 7 61Z") +
  shape(
    "ink bare",
    [
      [17, 71],
      [26, 77],
      [15, 81],
      [14, 92],
      [13.6, 102],
    ]
      .map(([x, y]) => place(SUITS.D, x, y, 0.025, 0.04) + place(SUITS.D, -x, y, 0.025, 0.04))
      .join(""),
  ) +
  shape("braid", "M-9.5 86Q0 96 9.5 86") +
  sign("gold fine", suit, 0, 97, 11);

/** A jack's doublet, half in each colour. @param {string} suit */
export const doublet = (suit) =>
  shoulders("robe") +
  shape("trim", "M0 66Q5 66 9 63C34 70 40 82 39 107L0 107Z") +
  pair("gold", "M22 67.500Q27 86 22 107L25.5 107Q30.5 86 26 69.500Z") +
  dots("gold fine", 1.5, 0, 79, 0, 86, 0, 93, 0, 100) +
  sign("gold fine", suit, -12, 92, 12);

/** @param {string} paint */
export const moustache = (paint) =>
  pair(paint, "M0 50.200Q5 48.5 7.5 52Q9.5 54 12 52.500Q9 58 3.5 54Q1 53 0 52Z");

/** The band that every king's crown rests on. */
export const circlet = () =>
  shape("gold", "M-14.5 28Q0 24 14.5 28L14 34Q0 30 -14 34Z") +
  dots("gem fine", 1.5, -9, 29.8, 0, 28.9, 9, 29.8);

/**
 * A sleeve and a hand closed round something upright at x = 29.
 * @param {string} skin
 */
export const hand = (skin) =>
  shape("robe", "M23 98L35 96L39 107L21 107Z") +
  shape("gold", "M22.5 96.500L35.5 94.500L36.5 98.500L22.5 100.500Z") +
  shape(skin, "M24 87Q24 84.5 27 85L32 85.500Q35.5 88 34 95L25 96.500Q23 93 24 87Z") +
  shape("line fine", "M24 88.300L29 88.500M24 91L29 91.200M24.4 93.700L29 93.7");

/** A pole from the hand up to `top`. @type {(paint: string, top: number) => string} */
export const pole = (paint, top) => shape(paint, `M27.8 ${top}L30.2 ${top}L30.2 107L27.8 107Z`);

/**
 * One shape repeated round a point, as petals or the folds of a ruff.
 * @type {(x: number, y: number, count: number, step: number, part: string) => string}
 */
export const fan = (x, y, count, step, part) =>
  times(count, (i) => moved(`translate(${x} ${y}) rotate(${(i - (count - 1) / 2) * step})`, part));
