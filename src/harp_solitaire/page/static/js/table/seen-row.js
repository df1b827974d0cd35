// A row of the stock and waste cards that a player has seen, for a panel.

import { pictureCard } from "../dialogs/picture-card.js";
import { el } from "../dom.js";
import { hidesStock } from "../game/board.js";
import { spoken, t } from "../messages.js";

/** @import {Child} from "../dom.js" */
/** @import {Board, Card} from "../game/board.js" */

/** So many cards fit in a row on the smallest phone. */
const IN_A_ROW = 12;
const NEXT_IN_STOCK = 8;

/** @param {string} name @param {Card[]} pile @param {number} most @param {Child} [more] */
function topCards(name, pile, most, more = null) {
  const cards = pile.toReversed().slice(0, most);
  const pictures = cards.map(({ name: card }) =>
    el("span", { role: "img", "aria-label": spoken(card) }, pictureCard(card, "tiny")),
  );
  return cards.length > 0 && el("div", {}, el("small", {}, name), el("div", {}, ...pictures, more));
}

/** The stock and waste cards that the game's player would remember. @param {Board} board */
export function seenCards(board) {
  const { piles } = board;
  const coming = hidesStock(board) ? 0 : Math.min(piles.stock.length, NEXT_IN_STOCK);
  return el(
    "div",
    { class: "seen-row" },
    topCards(t("seen.waste_top_first"), piles.w, coming === NEXT_IN_STOCK ? 3 : IN_A_ROW - coming),
    topCards(t("seen.stock_next_first"), piles.stock, coming),
  );
}

/**
 * The cards that will be drawn next. With the stock empty, they are those of the next pass.
 * @param {Board} board @param {Child} more takes the place of the last two
 */
export function comingCards({ piles: { stock, w } }, more) {
  const most = more ? IN_A_ROW - 2 : IN_A_ROW;
  const row = stock.length
    ? topCards(t("seen.stock_next_first"), stock, most, more)
    : topCards(t("seen.next_pass_first"), w.toReversed(), most, more);
  return el("div", { class: "seen-row" }, row);
}
