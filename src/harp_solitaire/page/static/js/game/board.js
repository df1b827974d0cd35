// Where each card lies. Cards keep their identity from board to board, so that they can be animated.

/** @import {Position, Rulebook} from "../types.js" */

/** @typedef {{id: number, name: string}} Card */
/**
 * Every pile is listed bottom to top, the stock too. A board is never changed.
 * @typedef {object} Board
 * @property {Rulebook} book
 * @property {Record<string, Card[]>} piles by their names in the notation
 * @property {Record<string, number>} faceDown for each column
 * @property {string[]} columns
 * @property {string[]} foundations
 * @property {number} pass
 */
/** @typedef {{pile: string, index: number}} Spot a card's place; the cards above it come along */

/** @param {string} pile */
export const isFoundation = (pile) => pile[0] === "f";

/** @param {string} pile */
export const isColumn = (pile) => /^\d/.test(pile);

/** @param {Board} board @param {string} pile */
export const topOf = (board, pile) => board.piles[pile].at(-1)?.name;

/** @param {Board} board @param {string} pile @returns {Spot} */
export const topSpot = (board, pile) => ({ pile, index: board.piles[pile].length - 1 });

/** @param {Board} board */
export const cardsHome = (board) =>
  board.foundations.reduce((sum, pile) => sum + board.piles[pile].length, 0);

/** @param {Board} board */
export const isWon = (board) => cardsHome(board) === 52 * board.book.decks;

/** @param {Board} board */
export const isLastPass = (board) => board.pass === board.book.passes;

/**
 * @template T
 * @param {T[]} list from the rulebook, with an entry for each pass @param {Board} board
 */
export const thisPass = (list, board) => list[Math.min(board.pass, list.length) - 1];

/** @param {Board} board @param {string} pile @returns {number} how many of its cards are face down */
export function hiddenIn(board, pile) {
  const size = board.piles[pile].length;
  if (pile === "stock") return size;
  return pile === "r" ? Math.max(size - 1, 0) : (board.faceDown[pile] ?? 0);
}

/** @param {Board} board @param {string} pile a column @returns {number} how many cards lie under its run */
export function underRun(board, pile) {
  const [cards, down] = [board.piles[pile], hiddenIn(board, pile)];
  if (!board.book.is_open) return down;
  const isBuilt = (/** @type {Card} */ { name }, /** @type {number} */ index) =>
    index > 0 && board.book.builds_on[name].includes(cards[index - 1].name);
  return Math.max(
    cards.findLastIndex((card, index) => !isBuilt(card, index)),
    0,
  );
}

/** @param {Board} board whether a draw would show cards not seen before */
export const hidesStock = ({ pass, book }) => pass === 1 && !book.shows_stock;

/** @param {Board} board @param {string} card @returns {string[]} the foundations that take it */
export function homesFor(board, card) {
  return board.foundations.filter((pile) => {
    const top = topOf(board, pile);
    return top ? board.book.next_home[top] === card : board.book.starts_foundation.includes(card);
  });
}

/** @param {Position} position @param {Rulebook} book @returns {Board} */
export function boardFrom(position, book) {
  const columns = position.columns.map((_, i) => `${i + 1}`);
  const foundations = position.foundations.map((_, i) => `f${i + 1}`);
  let id = 0;
  const cards = (/** @type {string[]} */ names) => names.map((name) => ({ id: id++, name }));
  const piles = Object.fromEntries([
    ["stock", cards([...position.stock].reverse())],
    ["w", cards(position.waste)],
    ...(book.has_reserve ? [["r", cards(position.reserve)]] : []),
    ...columns.map((pile, i) => [pile, cards(position.columns[i])]),
    ...foundations.map((pile, i) => [pile, cards(position.foundations[i])]),
  ]);
  const faceDown = Object.fromEntries(columns.map((pile, i) => [pile, position.face_down[i]]));
  return { book, piles, faceDown, columns, foundations, pass: position.pass };
}

/** @param {Board} board @returns {string} equal for boards that hold the same position */
export function fingerprint({ piles, faceDown, pass }) {
  const names = Object.values(piles).map((pile) => pile.map((card) => card.name).join(""));
  return JSON.stringify([names, faceDown, pass]);
}

/**
 * The places that a move joins, with a bare "f" worked out.
 * @param {Board} board @param {string} move
 * @returns {Spot & {target: string}}
 */
export function route(board, move) {
  if (move === "draw" || move === "redeal") return { ...topSpot(board, "stock"), target: "stock" };
  const card = move.slice(0, 2);
  let [pile, target] = move.slice(3).split("-");
  if (pile === "f") [pile] = board.foundations.filter((home) => topOf(board, home) === card);
  if (target === "f") [target] = homesFor(board, card);
  return { pile, index: board.piles[pile].map(({ name }) => name).lastIndexOf(card), target };
}

/** @param {Board} board @param {string} move whether it shows a card not seen before */
export function showsACard(board, move) {
  if (move === "draw") return hidesStock(board);
  const next = after(board, move);
  const piles = [...board.columns, ...(board.piles.r ? ["r"] : [])];
  return piles.some((pile) => hiddenIn(next, pile) < hiddenIn(board, pile));
}

/** @param {Board} board @param {string} move a legal one @returns {Board} */
export function after(board, move) {
  const piles = { ...board.piles };
  if (move === "redeal") {
    Object.assign(piles, { stock: [...piles.w].reverse(), w: [] });
    return { ...board, piles, pass: board.pass + 1 };
  }
  if (move === "draw") {
    const count = thisPass(board.book.draw, board);
    piles.w = [...piles.w, ...piles.stock.slice(-count).reverse()];
    piles.stock = piles.stock.slice(0, -count);
    return { ...board, piles };
  }
  const { pile, index, target } = route(board, move);
  piles[target] = [...piles[target], ...piles[pile].slice(index)];
  piles[pile] = piles[pile].slice(0, index);
  if (!isColumn(pile)) return { ...board, piles };
  if (index === 0 && piles.r?.length) {
    Object.assign(piles, { [pile]: piles.r.slice(-1), r: piles.r.slice(0, -1) });
  }
  const down = Math.min(board.faceDown[pile], Math.max(index - 1, 0));
  return { ...board, piles, faceDown: { ...board.faceDown, [pile]: down } };
}
