// The table in words, for the caption by the stock and for screen readers.

import {
  after,
  hiddenIn,
  isColumn,
  isFoundation,
  isLastPass,
  route,
  topOf,
} from "../game/board.js";
import { stockMove } from "../game/moves.js";
import { capital, counted, moveInWords, pileName, spoken } from "../words.js";

/** @import {Board} from "../game/board.js" */

/** @param {Board} board */
export function passInWords({ pass, book }) {
  return book.passes ? `Pass ${pass} of ${book.passes}` : `Pass ${pass}`;
}

/** @param {Board} board @param {string} pile */
export function describePile(board, pile) {
  const cards = board.piles[pile];
  const name = capital(pileName(pile).replace("the ", ""));
  if (pile === "stock") {
    const empty = "move" in stockMove(board) ? "empty, turn the waste over" : "empty, no redeal";
    const pass = passInWords(board) + (isLastPass(board) ? ", the last" : "");
    return `${name}: ${cards.length ? counted(cards.length, "card") : empty}. ${pass}`;
  }
  const base = board.book.starts_foundation[0];
  if (!cards.length && isFoundation(pile) && base[0] !== "A") {
    return `${name}: empty, starts with any ${spoken(base).split(" ")[0]}`;
  }
  if (!cards.length) return `${name}: empty`;
  if (!isColumn(pile)) {
    return `${name}: ${spoken(cards[cards.length - 1].name)}, ${counted(cards.length, "card")}`;
  }
  const down = hiddenIn(board, pile);
  const [top, ...under] = cards
    .slice(down)
    .map((card) => spoken(card.name))
    .reverse();
  const rest = [...under, ...(down ? [`${down} face down`] : [])];
  return `${name}: ${top}${rest.length ? `, on ${rest.join(", ")}` : ""}`;
}

/** @param {Board} before @param {string} move */
function describeMove(before, move) {
  const board = after(before, move);
  if (move === "redeal") return `Waste turned over. ${passInWords(board)}.`;
  if (move === "draw") {
    const drawn = board.piles.w.slice(before.piles.w.length).map((card) => spoken(card.name));
    return `Drew ${drawn.join(", then ")}. ${board.piles.stock.length} left.`;
  }
  const { pile } = route(before, move);
  const top = topOf(board, pile);
  const turned = hiddenIn(board, pile) < hiddenIn(before, pile);
  const left = top ? `${turned ? "turns up" : "shows"} ${spoken(top)}` : "is empty";
  return `${moveInWords(move)}. ${capital(pileName(pile))} ${left}.`;
}

/** @param {Board} before @param {string[]} moves */
export function describeTurn(before, moves) {
  let board = before;
  const sentences = moves.slice(0, 4).map((move) => {
    const sentence = describeMove(board, move);
    board = after(board, move);
    return sentence;
  });
  return sentences.join(" ") + (moves.length > 4 ? ` And ${moves.length - 4} more.` : "");
}
