// Playing along with a real table: naming each card as it turns up, and correcting one.

import { api } from "../api.js";
import { sentences } from "../caption.js";
import { button, el, fill, set } from "../dom.js";
import { after, isColumn, isFoundation } from "../game/board.js";
import { changed, unnamed } from "../game/session.js";
import { live } from "../game/state.js";
import { faceUp, movesWithout, naming, toBeNamed, UNSEEN, withNames } from "../game/unseen.js";
import { t } from "../messages.js";
import { closeDialog, openScreen } from "../screens.js";
import { note, offer, setPanel } from "../table/notices.js";
import { show } from "../table/table.js";
import { moveInWords } from "../words.js";
import { openDialog, quiet, row, run } from "./dialog.js";
import { keypad } from "./keypad.js";
import { pictureCard } from "./picture-card.js";

/** @import {Session} from "../game/session.js" */
/** @import {Opening} from "../screens.js" */
/** @import {Action} from "../types.js" */

/** @param {Session} now @param {string} card @returns {number} how many are not yet accounted for */
function copiesLeft({ board }, card) {
  const all = Object.values(board.piles).flat();
  return board.book.decks - all.filter(({ name }) => name === card).length;
}

/** @param {Session} now */
const correctButton = (now) =>
  button(t("naming.correct_a_card"), () =>
    openScreen("correct", { revision: now.outbox.revision }),
  );

/** @param {string} card */
const theCard = (card) => t("naming.the_card", { card });

/** @param {string} pile where the card turns up @param {string[]} names entered so far @param {number} cards in all */
function questionFor(pile, names, cards) {
  const place = pile === "w" ? "waste" : pile === "r" ? "reserve" : "column";
  if (cards === 1) return t(`naming.only_${place}`, { column: pile });
  const question = t(`naming.several_${place}`, { number: names.length + 1, cards, column: pile });
  if (!names.length) return question;
  const earlier = names.map(theCard).reduce((first, next) => t("naming.and", { first, next }));
  return sentences(t("naming.after", { earlier }), question);
}

/** The game, unless it has moved on since the dialog was asked for. @param {number} revision */
function gameAt(revision) {
  const now = live();
  if (now?.outbox.revision === revision && now.game.origin === "table") return now;
  closeDialog();
  return null;
}

/** @param {{revision: number, action: Action & {type: "play"}}} detail @param {Opening} opening */
export function openNaming({ revision, action }, { closed }) {
  const now = gameAt(revision);
  if (!now) return;
  const wanted = toBeNamed(now.board, action.moves);
  /** @type {string[]} */
  const names = [];
  const question = el("p", { class: "question", "aria-live": "polite" });
  const ask = () =>
    void fill(question, questionFor(wanted[names.length].pile, names, wanted.length));
  const enter = (/** @type {string} */ card) => {
    if (names.push(card) < wanted.length) return ask();
    if (!gameAt(revision)) return;
    const cards = wanted.map(({ id }, i) => naming(now.history.boards[0], id, names[i]));
    closeDialog();
    now.act({ type: "name", cards });
    now.act(action);
    offer("naming", t("naming.entered", { cards: names.map(theCard) }), [correctButton(now)]);
  };
  const isLeft = (/** @type {string} */ card) =>
    copiesLeft(now, card) > names.filter((name) => name === card).length;
  const erase = () => {
    names.pop();
    ask();
  };
  ask();
  openDialog(
    "naming",
    t("naming.a_new_card"),
    quiet(t("naming.own_table", { move: moveInWords(action.moves[action.moves.length - 1]) })),
    question,
    keypad({ isLeft, enter, erase }, closed),
    row(button(t("naming.cancel_the_move"), closeDialog), correctButton(now)),
  );
}

/** @param {Session} now @returns the cards that were entered, the latest to be seen first */
function entered({ history }) {
  let board = history.boards[0];
  const fixed = new Set(faceUp(board).flatMap(({ id, pile }) => (isFoundation(pile) ? [id] : [])));
  const seen = new Map(faceUp(board).map((card) => [card.id, card]));
  for (const move of history.moves) {
    board = after(board, move);
    for (const card of faceUp(board)) if (!seen.has(card.id)) seen.set(card.id, card);
  }
  // Undo turns a card back over, but it keeps its name.
  const rest = Object.entries(board.piles).flatMap(([pile, cards]) =>
    cards.filter(({ id, name }) => name !== UNSEEN && !seen.has(id)).map((c) => ({ ...c, pile })),
  );
  return [...rest.reverse(), ...[...seen.values()].reverse()].filter(({ id }) => !fixed.has(id));
}

/** @param {Session} now @param {number} id @param {string} was @param {Opening} opening */
function correct(now, id, was, { closed }) {
  const { revision } = now.outbox;
  const { moves } = now.history;
  const keep = movesWithout(now.game, moves, id);
  /**
   * If every copy of this card is already entered, the player must have swapped it with the wrong one.
   * @param {string} card
   */
  const swapsWith = (card) =>
    copiesLeft(now, card) > 0 ? undefined : entered(now).find(({ name }) => name === card);
  const enter = (/** @type {string} */ card) =>
    run(async (signal) => {
      if (card === was) return closeDialog();
      const [start, other] = [now.history.boards[0], swapsWith(card)];
      const cards = [naming(start, id, card), ...(other ? [naming(start, other.id, was)] : [])];
      // The engine checks that the corrected table is possible, and this throws if it is not.
      await api("/records/read", new Blob([JSON.stringify(withNames(now.game.start, cards))]));
      if (other && movesWithout(now.game, moves, other.id) < keep)
        throw new Error(t("naming.played_already", { card }));
      if (signal.aborted || !gameAt(revision)) return;
      closeDialog();
      if (keep < moves.length) now.act({ type: "rewind", to: keep });
      now.act({ type: "name", cards });
      note(t(other ? "naming.swapped" : "naming.corrected", { was, card }));
    });
  const isLeft = (/** @type {string} */ card) => copiesLeft(now, card) > 0 || !!swapsWith(card);
  const lost = t("naming.takes_back", { count: moves.length - keep });
  openDialog(
    "naming",
    t("naming.correct_a_card"),
    el("p", { class: "question" }, t("naming.should_be", { was })),
    keep < moves.length && quiet(lost),
    keypad({ isLeft, enter, erase() {} }, closed),
  );
}

/** @param {{revision: number}} detail @param {Opening} opening */
export function openCorrection({ revision }, opening) {
  const now = gameAt(revision);
  if (!now) return;
  const items = entered(now).map(({ id, name, pile }) => {
    const from = isColumn(pile) ? "column" : pile === "r" ? "reserve" : "stock";
    const choose = () => correct(now, id, name, opening);
    const picture = set(pictureCard(name, "bold"), { "aria-hidden": "true" });
    const words = el(
      "span",
      { class: "spoken" },
      t(`naming.from_${from}`, { card: name, column: pile }),
    );
    const short = t(`naming.short_${from}`, { column: pile });
    return el(
      "li",
      {},
      button([picture, el("small", { "aria-hidden": "true" }, short), words], choose),
    );
  });
  openDialog(
    "naming",
    t("naming.correct_a_card"),
    el("p", { class: "question" }, t("naming.which_wrong")),
    el("ol", { class: "seen" }, ...items),
  );
}

unnamed.on((action) => {
  const now = live();
  if (!now) return;
  show(now.board); // A card that was dragged goes back until the move is made.
  openScreen("naming", { revision: now.outbox.revision, action });
});

changed.on(({ session: now, cause }) => {
  if (now.game.origin === "table" && cause === "undo")
    offer("naming", t("naming.keeps_name"), [correctButton(now)]);
  else setPanel("naming", null);
});
