// A game that is being played somewhere else. Its unseen cards are "??" until they are named.

import { after, hiddenIn } from "./board.js";

/** @import {Board, Card} from "./board.js" */
/** @import {NamedCard, Position} from "../types.js" */

export const UNSEEN = "??";

/** Such a game cannot be given to the solver, which needs every card. @param {{start: Position}} game */
export const hasUnseen = ({ start }) =>
  [start.stock, start.reserve, ...start.columns].some((pile) => pile.includes(UNSEEN));

/** @param {Board} board @returns {(Card & {pile: string})[]} */
export const faceUp = (board) =>
  Object.entries(board.piles).flatMap(([pile, cards]) =>
    cards.slice(hiddenIn(board, pile)).map((card) => ({ ...card, pile })),
  );

/** The cards that lie face up, but have no name, after these moves. @param {Board} board @param {string[]} moves */
export const toBeNamed = (board, moves) =>
  faceUp(moves.reduce(after, board)).filter(({ name }) => name === UNSEEN);

/** @param {Board} start @param {number} id @param {string} card @returns {NamedCard} */
export function naming({ piles }, id, card) {
  const [pile, cards] = Object.entries(piles).find(([, all]) => all.some((c) => c.id === id)) ?? [];
  const height = cards?.findIndex((each) => each.id === id) ?? 0;
  // A position lists the stock from its top.
  return {
    pile: pile ?? "",
    index: pile === "stock" ? piles.stock.length - 1 - height : height,
    card,
  };
}

/** @param {Position} start @param {NamedCard[]} cards @returns {Position} */
export function withNames(start, cards) {
  const named = structuredClone(start);
  /** @type {Record<string, string[]>} */
  const piles = { stock: named.stock, w: named.waste, r: named.reserve };
  for (const { pile, index, card } of cards)
    (piles[pile] ?? named.columns[Number(pile) - 1])[index] = card;
  return named;
}

/** @param {Board} board @param {string} card @returns {number} how many are not yet accounted for */
export function copiesLeft({ piles, book }, card) {
  const all = Object.values(piles).flat();
  return book.decks - all.filter(({ name }) => name === card).length;
}
