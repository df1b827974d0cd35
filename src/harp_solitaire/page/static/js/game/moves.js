// What may move where, looked up in the rulebook. table/refusals.js words the refusals.
import {
  hiddenIn,
  homesFor,
  isColumn,
  isFoundation,
  isLastPass,
  topOf,
  topSpot,
  underRun,
} from "./board.js";

/** @import {Board, Spot} from "./board.js" */
/**
 * @typedef {object} Refusal
 * @property {"run" | "not_a_run" | "run_home" | "space" | "column" | "foundation_start" | "foundation"
 *   | "foundation_full" | "no_foundation" | "between_foundations" | "take_back" | "covered"
 *   | "face_down" | "target" | "same_pile" | "waste_empty" | "last_pass"} why
 * @property {string} [card] the card that was to move
 * @property {string} [onto] the card that it was put on
 * @property {string} [pile] the pile that refuses
 */

/** @param {Board} board @param {Spot} spot */
export const cardAt = (board, { pile, index }) => board.piles[pile][index].name;

/** @param {Board} board @param {Spot} spot */
const isAlone = (board, { pile, index }) => index === board.piles[pile].length - 1;

/** @param {Board} board @param {Spot} spot @param {string} target */
export const notation = (board, spot, target) => `${cardAt(board, spot)}:${spot.pile}-${target}`;

/** @param {Board} board @returns {{move: string} | {refusal: Refusal}} what the stock does now */
export function stockMove(board) {
  if (board.piles.stock.length) return { move: "draw" };
  if (isLastPass(board)) return { refusal: { why: "last_pass" } };
  return board.piles.w.length ? { move: "redeal" } : { refusal: { why: "waste_empty" } };
}

/** @param {Board} board @param {Spot} spot @returns {Refusal | null} why it can't be picked up */
export function liftRefusal(board, spot) {
  const { pile, index } = spot;
  if (index < hiddenIn(board, pile)) return { why: "face_down" };
  if (isFoundation(pile) && !board.book.take_back) return { why: "take_back" };
  if (isAlone(board, spot)) return null;
  if (!isColumn(pile)) return { why: "covered", pile };
  if (index < underRun(board, pile)) return { why: "not_a_run", card: cardAt(board, spot) };
  return board.book.leads_run.includes(cardAt(board, spot)) ? null : { why: "run" };
}

/**
 * @param {Board} board @param {Spot} spot already picked up @param {string} target a pile, or "f"
 * @returns {Refusal | null} why it can't be put there
 */
export function dropRefusal(board, spot, target) {
  const card = cardAt(board, spot);
  const top = target === "f" ? undefined : topOf(board, target);
  const refuse = (/** @type {Refusal["why"]} */ why) => ({ why, card, onto: top, pile: target });
  if (target === spot.pile) return refuse("same_pile");
  if (isColumn(target)) {
    if (!top) return board.book.fills_space.includes(card) ? null : refuse("space");
    return board.book.builds_on[card].includes(top) ? null : refuse("column");
  }
  if (!isFoundation(target)) return refuse("target");
  if (isFoundation(spot.pile)) return refuse("between_foundations");
  if (!isAlone(board, spot)) return refuse("run_home");
  const homes = homesFor(board, card);
  if (target === "f") return homes.length ? null : refuse("no_foundation");
  if (homes.includes(target)) return null;
  if (!top) return refuse("foundation_start");
  return refuse(board.book.next_home[top] ? "foundation" : "foundation_full");
}

/** @param {Board} board @param {Spot} spot @returns {string[]} every pile that takes it */
export function targetsFor(board, spot) {
  if (liftRefusal(board, spot)) return [];
  return [...board.foundations, ...board.columns].filter((pile) => !dropRefusal(board, spot, pile));
}

/** @param {Board} board @param {string} pile @returns {Spot[]} what can be picked up, top first */
export function freeSpots(board, pile) {
  const spots = isColumn(pile)
    ? board.piles[pile].map((_, index) => ({ pile, index })).reverse()
    : [topSpot(board, pile)];
  return spots.filter((spot) => spot.index >= 0 && !liftRefusal(board, spot));
}

/** @param {Board} board @returns {string[]} */
export function legalMoves(board) {
  const stock = stockMove(board);
  const spots = Object.keys(board.piles).flatMap((pile) => freeSpots(board, pile));
  return [
    ...("move" in stock ? [stock.move] : []),
    ...spots.flatMap((spot) => targetsFor(board, spot).map((to) => notation(board, spot, to))),
  ];
}

/**
 * Where a tap sends a card, best first: a foundation, a king's run, another column, a space.
 * @param {Board} board @param {Spot} spot
 */
export function placesFor(board, spot) {
  const targets = targetsFor(board, spot);
  const built = targets.filter((pile) => isColumn(pile) && board.piles[pile].length);
  const onKing = (/** @type {string} */ pile) =>
    Number(cardAt(board, { pile, index: underRun(board, pile) })[0] === "K");
  const spaces = targets.filter((pile) => isColumn(pile) && !board.piles[pile].length);
  const wholeColumn = isColumn(spot.pile) && spot.index === 0;
  return [
    ...targets.filter(isFoundation).slice(0, 1),
    ...built.sort((a, b) => onKing(b) - onKing(a)),
    ...(wholeColumn ? [] : spaces.slice(0, 1)),
  ];
}
