// Entering cards: a rank and then a suit, by tapping or by typing.

import { button, el, fill, set } from "../dom.js";
import { isRepeat } from "../gesture.js";
import { indexOf } from "../indices.js";
import { label, spoken, suitName, t } from "../messages.js";
import { keyOf } from "../shortcuts.js";
import { tell } from "./dialog.js";
import { pictureCard } from "./picture-card.js";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."SHCD"];

/**
 * @typedef {object} Owner
 * @property {(card: string) => boolean} isLeft whether the pack still has one
 * @property {(card: string) => void} enter
 * @property {() => void} erase
 */

/**
 * English letters always work, and so do those that the cards show. After a rank, D is diamonds.
 * @param {string} key in upper case @param {string} rank that has been chosen, if any
 */
function rankTyped(key, rank) {
  if (RANKS.includes(key)) return key;
  if (rank && SUITS.includes(key)) return undefined;
  const spellings = [key, (indexOf(rank) + key).toUpperCase()];
  return RANKS.find((each) => spellings.includes(indexOf(each).toUpperCase()));
}

/** @param {Owner} owner @param {AbortSignal} closed */
export function keypad({ isLeft, enter, erase }, closed) {
  let rank = "";
  const ranks = RANKS.map((each) => button(indexOf(each), () => choose(each)));
  const suits = SUITS.map((suit) => button("", () => finish(suit)));

  /** @param {string} next */
  function choose(next) {
    rank = next;
    for (const [i, key] of ranks.entries()) set(key, { "aria-pressed": `${RANKS[i] === rank}` });
    for (const [i, key] of suits.entries()) {
      const card = (rank || "A") + SUITS[i];
      // This uses aria-disabled, since a button that is really disabled loses the focus.
      const off = `${!rank || !isLeft(card)}`;
      const name = rank ? spoken(card) : suitName(SUITS[i]);
      set(key, { "aria-label": name, "aria-disabled": off, "data-suit": SUITS[i] });
      fill(key, rank ? pictureCard(card, "bold") : el("span", {}, label(card).slice(-1)));
    }
  }

  /** @param {string} suit */
  function finish(suit) {
    const card = rank + suit;
    if (!rank) return void (isRepeat() || tell(t("keypad.rank_first")));
    if (!isLeft(card)) return tell(t("keypad.none_left", { card }), true);
    tell("");
    choose("");
    enter(card);
  }

  const rubOut = () => (rank ? choose("") : erase());

  /** @param {KeyboardEvent} event */
  function type(event) {
    const key = keyOf(event).toUpperCase().replace(/^1$/, "T");
    const elsewhere = event.target instanceof Element && event.target.matches("select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || elsewhere) return;
    const typed = rankTyped(key, rank);
    if (typed) choose(typed);
    else if (SUITS.includes(key)) finish(key);
    else if (key === "BACKSPACE") rubOut();
    else return;
    event.preventDefault();
    event.stopPropagation(); // The last key may close the dialog, and H would then ask for a hint.
  }

  addEventListener("keydown", type, { signal: closed, capture: true });
  choose("");
  return el(
    "div",
    { class: "keypad" },
    el(
      "div",
      { role: "group", "aria-label": t("keypad.rank") },
      ...ranks,
      button("⌫", rubOut, { "aria-label": t("keypad.erase") }),
    ),
    el("div", { role: "group", "aria-label": t("keypad.suit") }, ...suits),
    el("p", { class: "quiet" }, t("keypad.typing")),
  );
}
