// Playing along with a real table: naming each card as it turns up.

import { sentences } from "../caption.js";
import { button, el, fill } from "../dom.js";
import { changed, unnamed } from "../game/session.js";
import { live } from "../game/state.js";
import { copiesLeft, naming, toBeNamed } from "../game/unseen.js";
import { t } from "../messages.js";
import { closeDialog, openScreen } from "../screens.js";
import { offer, setPanel } from "../table/notices.js";
import { show } from "../table/table.js";
import { moveInWords } from "../words.js";
import { openDialog, quiet, row } from "./dialog.js";
import { keypad } from "./keypad.js";

/** @import {Session} from "../game/session.js" */
/** @import {Opening} from "../screens.js" */
/** @import {Action} from "../types.js" */

/** @param {Session} now */
const correctButton = (now) =>
  button(t("naming.correct_a_card"), () =>
    openScreen("correct", { revision: now.outbox.revision }),
  );

/** @param {string} pile where the card turns up @param {string[]} names entered so far @param {number} cards in all */
function questionFor(pile, names, cards) {
  const place = pile === "w" ? "waste" : pile === "r" ? "reserve" : "column";
  if (cards === 1) return t(`naming.only_${place}`, { column: pile });
  const question = t(`naming.several_${place}`, { number: names.length + 1, cards, column: pile });
  if (!names.length) return question;
  return sentences(t("naming.after", { earlier: names }), question);
}

/** The game, unless it has moved on since the dialog was asked for. @param {number} revision */
export function gameAt(revision) {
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
    offer("naming", t("naming.entered", { cards: names }), [correctButton(now)]);
  };
  const isLeft = (/** @type {string} */ card) =>
    copiesLeft(now.board, card) > names.filter((name) => name === card).length;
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
