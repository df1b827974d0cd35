// Sending safe cards up. The rulebook says which cards each one must wait for.

import { after, homesFor, isFoundation, thisPass, topOf } from "./board.js";

/** @import {Board} from "./board.js" */

/** @param {string[]} moves @returns {Set<string>} cards taken down and still down, as "5H:3" */
function takenDown(moves) {
  const held = new Set();
  for (const move of moves) {
    const [card, source = "", target] = move.split(/[:-]/);
    const fetched = isFoundation(source) || held.delete(`${card}:${source}`);
    if (fetched && !isFoundation(target)) held.add(`${card}:${target}`);
  }
  return held;
}

/** @param {Board} board @param {Set<string>} held */
function safeMove(board, held) {
  const { book, piles } = board;
  const home = board.foundations.flatMap((pile) => piles[pile]);
  const allHome = (/** @type {string} */ card) =>
    home.filter(({ name }) => name === card).length === book.decks;
  const sources = [
    ...board.columns,
    ...(piles.r ? ["r"] : []),
    ...(thisPass(book.waste_is_safe, board) ? ["w"] : []),
  ];
  for (const pile of sources) {
    const card = topOf(board, pile);
    if (!card || held.has(`${card}:${pile}`)) continue;
    const [target] = homesFor(board, card);
    if (target && book.waits_for[card].every(allHome)) return `${card}:${pile}-${target}`;
  }
  return null;
}

/** @param {Board} board @param {string[]} played the moves that led to it */
export function safeMoves(board, played) {
  const held = takenDown(played);
  const moves = [];
  let now = board;
  for (let move = safeMove(now, held); move; move = safeMove(now, held)) {
    moves.push(move);
    now = after(now, move);
  }
  return moves;
}
