// Each game's emblem: a few cards that show what sets it apart, on a cloth of its own colour.

import { el } from "../dom.js";
import { pictureCard } from "./picture-card.js";

/**
 * Lengths are hundredths of the emblem's shorter side, and places are from its middle.
 * @typedef {[name: string | null, size: number, x: number, y: number, turn?: number]} Placed
 */

/** @param {string} cards with "-" for a back @returns {[string | null, number][]} with each one's steps from the middle */
const fromMiddle = (cards) =>
  cards.split(" ").map((name, i, all) => [name === "-" ? null : name, i - (all.length - 1) / 2]);

/** @type {(cards: string, size: number, dx: number, dy: number, x?: number) => Placed[]} */
const line = (cards, size, dx, dy, x = 0) =>
  fromMiddle(cards).map(([name, step]) => [name, size, x + step * dx, step * dy]);

/** @type {(cards: string, size: number, dx: number, turn: number) => Placed[]} */
const fan = (cards, size, dx, turn) =>
  fromMiddle(cards).map(([name, step]) => [
    name,
    size,
    step * dx,
    2.5 * step ** 2 - 4,
    step * turn,
  ]);

/** @type {(cards: string) => Placed[]} */
const ring = (cards) =>
  fromMiddle(cards).map(([name], i, all) => {
    const angle = (2 * Math.PI * i) / all.length;
    return [name, 19, 29 * Math.sin(angle), -29 * Math.cos(angle), (360 * i) / all.length];
  });

/** @type {Record<string, [cloth: string, cards: Placed[], seal?: string]>} */
const EMBLEMS = {
  harp: ["#14503c", fan("JS QH KS", 44, 16, 11)],
  "harp-strict": ["#323c4a", [...line("9S 8H", 38, 0, 15, -16), ["7C", 38, 22, 12, 14]]],
  "easy-harp": ["#4f8a3d", [["AH", 54, -4, -3, -7]], "∞"],
  "harp-rush": ["#b8451c", line("3C 2D AS", 38, 22, -7), "3·2·1"],
  tripleharp: ["#145f73", fan("QS QD QC", 40, 21, 5), "×3"],
  "quadruple-harp": ["#402a73", fan("- - - -", 37, 12, 11), "×4"],
  "endless-harp": ["#14284f", ring("AS 2H 3C 4D 5S 6H 7C 8D")],
  steps: ["#8a6420", line("5H 4S 3D 2C", 27, 19, -15)],
  gargantua: ["#5c1626", [["KC", 76, 0, 0]]],
  "double-klondike": ["#80306a", fan("KH KH", 42, 38, 12), "×2"],
  klondike: ["#1d7a55", fan("AC AD AS AH", 34, 15, 10)],
  "klondike-3": ["#1f5fa3", [[null, 36, -25, -10], ...line("9C 4H JS", 36, 14, 0, 11)], "3"],
  canfield: ["#3f2c20", line("- - - - - 7D", 40, 4, 4, -5), "13"],
  "big-harp": ["#7a2f14", line("KH QS JD TC", 34, 17, 11), "10"],
  pantagruel: ["#2f5a1c", [["JH", 76, 0, 0]], "1×"],
  "open-gargantua": ["#8f2440", line("4C KD 8S", 38, 0, 15)],
  "open-harp": ["#0f6b66", fan("7D 2S QH 9C KS", 36, 14, 13)],
  "double-klondike-3": ["#4a3f9e", [[null, 36, -25, -10], ...line("KH KH QC", 36, 14, 0, 11)], "3"],
  "triple-klondike": ["#5d2a86", fan("AS AS AS", 38, 25, 10), "×3"],
};

/** @param {Placed} placed */
function place([name, size, x, y, turn = 0]) {
  const card = pictureCard(name, size < 34 ? "tiny" : "full");
  card.style.cssText = `--size:${size};--x:${x};--y:${y};--turn:${turn}`;
  return card;
}

/** @param {string} game */
export function emblem(game) {
  const [cloth, cards, mark] = EMBLEMS[game];
  const seal = mark && el("span", { class: "seal", "data-text": mark });
  const picture = el("span", { class: "emblem", "aria-hidden": "true" }, ...cards.map(place), seal);
  picture.style.setProperty("--cloth", cloth);
  return picture;
}
