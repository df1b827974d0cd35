// The table in words, for the caption by the stock and for screen readers.

import { sentences } from "../caption.js";
import { after, hiddenIn, isLastPass, route, topOf } from "../game/board.js";
import { stockMove } from "../game/moves.js";
import { rankName, spoken, t } from "../messages.js";
import { inTurn, movesSentence, pileNumber, pileType } from "../words.js";

/** @import {Board} from "../game/board.js" */

/** Of a long turn, a screen reader hears only so many moves. */
const MOST_TOLD = 4;

/** @param {Board} board */
export function passInWords({ pass, book }) {
  const { passes } = book;
  if (passes === 1) return t("describe.only_pass");
  return t(passes ? "describe.pass_of" : "describe.pass", { pass, passes });
}

/** @param {Board} board */
function describeStock(board) {
  const [{ pass, book }, count] = [board, board.piles.stock.length];
  const empty = "move" in stockMove(board) ? "describe.stock_empty" : "describe.stock_spent";
  return sentences(
    count ? t("describe.stock", { count }) : t(empty),
    isLastPass(board) && pass > 1
      ? t("describe.last_pass", { pass, passes: book.passes })
      : passInWords(board),
  ).text;
}

/** @param {Board} board @param {string} pile */
export function describePile(board, pile) {
  const cards = board.piles[pile];
  const type = pileType(pile);
  if (type === "stock") return describeStock(board);
  const name = t(`describe.name_${type}`, { number: pileNumber(pile) });
  const [base] = board.book.starts_foundation[0];
  if (!cards.length && type === "foundation" && base !== "A")
    return t("describe.pile_awaits", { name, rank: rankName(base) });
  if (!cards.length) return t("describe.pile_empty", { name });
  const card = topOf(board, pile);
  if (type !== "column") return t("describe.pile", { name, card, count: cards.length });
  const down = hiddenIn(board, pile);
  // A try leaves the card that it uncovers face down, and its name must not be given away.
  if (down === cards.length) return t("describe.column_hidden", { name, count: down });
  const rest = cards
    .slice(down, -1)
    .map((under) => spoken(under.name))
    .reverse();
  if (down) rest.push(t("describe.face_down", { count: down }));
  return t(rest.length ? "describe.column" : "describe.column_single", { name, card, rest });
}

/** @param {string} pile */
export const describeEmpty = (pile) =>
  t(`describe.empty_${pileType(pile)}`, { number: pileNumber(pile) });

/** What a pile shows once a card has left it. @param {Board} before @param {Board} board @param {string} pile */
function describeSource(before, board, pile) {
  const [card, number] = [topOf(board, pile), pileNumber(pile)];
  const type = /** @type {"column" | "waste" | "reserve" | "foundation"} */ (pileType(pile));
  if (!card) return describeEmpty(pile);
  if (hiddenIn(board, pile) >= hiddenIn(before, pile))
    return t(`describe.shows_${type}`, { number, card });
  return t(type === "reserve" ? "describe.turns_up_reserve" : "describe.turns_up_column", {
    number,
    card,
  });
}

/** @param {Board} before @param {string} move */
function describeMove(before, move) {
  const board = after(before, move);
  if (move === "redeal") return t("describe.redeal", { pass: passInWords(board) });
  if (move === "draw") {
    const drawn = board.piles.w.slice(before.piles.w.length).map((card) => spoken(card.name));
    return t("describe.drew", { cards: inTurn(drawn), count: board.piles.stock.length });
  }
  return sentences(movesSentence(move), describeSource(before, board, route(before, move).pile));
}

/** @param {Board} before @param {string[]} moves */
export function describeTurn(before, moves) {
  let board = before;
  const told = moves.slice(0, MOST_TOLD).map((move) => {
    const sentence = describeMove(board, move);
    board = after(board, move);
    return sentence;
  });
  const count = moves.length - told.length;
  return sentences(...told, count > 0 && t("describe.more_moves", { count }));
}
