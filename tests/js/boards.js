// Boards and windows for the unit tests.

import { boardFrom } from "../../src/harp_solitaire/page/static/js/game/board.js";
import { frameFor } from "../../src/harp_solitaire/page/static/js/table/frame.js";
import { spread } from "../../src/harp_solitaire/page/static/js/table/spread.js";
import "./english.js";

/** In the engine's order. It is frozen, so code that changes it fails. */
export const DECK = Object.freeze(
  [..."CSHD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit)),
);

export const RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";

/** The games that differ in what lies on the table. */
export const GAMES = {
  harp: { decks: 2, columns: 9, draw: [1] },
  "harp-rush": { decks: 2, columns: 9, draw: [3, 2, 1] },
  tripleharp: { decks: 3, columns: 12, draw: [1] },
  "quadruple-harp": { decks: 4, columns: 15, draw: [1] },
  "endless-harp": { decks: 2, columns: 10, draw: [3] },
  steps: { decks: 2, columns: 7, draw: [1] },
  klondike: { decks: 1, columns: 7, draw: [1] },
  "klondike-3": { decks: 1, columns: 7, draw: [3] },
  canfield: { decks: 1, columns: 4, draw: [3], has_reserve: true },
  "triple-klondike": { decks: 3, columns: 13, draw: [1] },
};

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const SIDEWAYS = { width: 844, height: 390 };
export const TABLET = { width: 820, height: 1180 };
export const LAPTOP = { width: 1280, height: 800 };
export const DESKTOP = { width: 1440, height: 900 };
export const WINDOWS = [PHONE, SMALL_PHONE, SIDEWAYS, TABLET, LAPTOP, DESKTOP];

const cards = (text = "") => text.match(/\w\w/g) ?? [];

/** A start and its rulebook. A column such as "2C 3C | AH" is face down before the bar. */
export function gameOf({ game = "harp", columns = [], stock, waste, reserve, pass = 1 }) {
  const { columns: count, ...rulebook } = GAMES[game];
  const texts = Array.from({ length: count }, (_, at) => columns[at] ?? "");
  const start = {
    columns: texts.map(cards),
    face_down: texts.map((text) => (text.includes("|") ? cards(text.split("|")[0]).length : 0)),
    stock: cards(stock),
    waste: cards(waste),
    reserve: cards(reserve),
    foundations: Array(4 * rulebook.decks).fill([]),
    pass,
  };
  return { start, rulebook };
}

export function boardOf(table) {
  const { start, rulebook } = gameOf(table);
  return boardFrom(start, rulebook);
}

/** A board laid out in a window, as the table does it. */
export function sceneOf(table, room) {
  const board = boardOf(table);
  const frame = frameFor(board, {
    size: 0,
    leftHand: false,
    text: 1,
    title: 24,
    figures: 16,
    ...room,
  });
  const spreads = Object.keys(board.piles).map((pile) => [pile, spread(board, pile, frame)]);
  return { board, frame, piles: board.piles, spreads: Object.fromEntries(spreads) };
}
