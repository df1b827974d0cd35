// Correct a card: which one was wrong, what it should have been, and what that changes.

import { api } from "../api.js";
import { sentences } from "../caption.js";
import { button, el, set } from "../dom.js";
import { isFoundation } from "../game/board.js";
import { carriedOver, correctedStart, entered } from "../game/correction.js";
import { copiesLeft } from "../game/unseen.js";
import { t } from "../messages.js";
import { closeDialog } from "../screens.js";
import { note } from "../table/notices.js";
import { moveInWords, pileNumber, pileType } from "../words.js";
import { openDialog, quiet, row, run } from "./dialog.js";
import { keypad } from "./keypad.js";
import { gameAt } from "./naming.js";
import { pictureCard } from "./picture-card.js";

/** @import {Child} from "../dom.js" */
/** @import {Dropped} from "../game/correction.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Opening} from "../screens.js" */
/** @import {NamedCard} from "../types.js" */

/** @typedef {"column" | "waste" | "reserve" | "stock" | "foundation"} PileType */

const typeOf = (/** @type {string} */ pile) => /** @type {PileType} */ (pileType(pile));

/** @param {NamedCard} entry */
function cardButtonParts({ card, pile }) {
  const [from, column] = [typeOf(pile), pileNumber(pile)];
  return [
    set(pictureCard(card, "bold"), { "aria-hidden": "true" }),
    el("small", { "aria-hidden": "true" }, t(`correction.short_${from}`, { column })),
    el("span", { class: "spoken" }, t(`correction.from_${from}`, { card, column })),
  ];
}

class Correction {
  #now;
  #revision;
  #entered;
  /** Ends the keypad's listening, once another question takes its place. */
  #typing = new AbortController();

  /** @param {Session} now @param {Opening} opening */
  constructor(now, { closed }) {
    this.#now = now;
    this.#revision = now.outbox.revision;
    this.#entered = entered(now.history);
    closed.addEventListener("abort", () => this.#typing.abort());
  }

  askWhich() {
    const items = this.#entered.map((entry) =>
      el(
        "li",
        {},
        button(cardButtonParts(entry), () => this.#askWhat(entry)),
      ),
    );
    this.#ask(t("correction.which_wrong"), el("ol", { class: "seen" }, ...items));
  }

  /** @param {NamedCard} wrong */
  #askWhat(wrong) {
    const onFoundation = isFoundation(wrong.pile);
    const isFree = (/** @type {string} */ card) =>
      onFoundation || copiesLeft(this.#now.board, card) > 0;
    const holders = (/** @type {string} */ card) =>
      this.#entered.filter((each) => each.card === card && !isFoundation(each.pile));
    const enter = (/** @type {string} */ card) => {
      if (card === wrong.card) closeDialog();
      else if (isFree(card)) void this.#check(wrong, card);
      else this.#askWhichOther(wrong, card, holders(card).reverse());
    };
    const isLeft = (/** @type {string} */ card) => isFree(card) || holders(card).length > 0;
    const question = onFoundation ? "correction.top_should_be" : "correction.should_be";
    const typing = new AbortController();
    this.#ask(
      t(question, { was: wrong.card }),
      keypad({ isLeft, enter, erase() {} }, typing.signal),
    );
    this.#typing = typing;
  }

  /**
   * Every copy of the card is entered already, so one of those is wrong too.
   * @param {NamedCard} wrong @param {string} card @param {NamedCard[]} holders
   */
  #askWhichOther(wrong, card, holders) {
    const values = { card, was: wrong.card, count: holders.length };
    const choices = holders.map((other) =>
      button(this.#placeOf(other), () => this.#check(wrong, card, other)),
    );
    this.#ask(
      t("correction.which_other", values),
      el("div", { class: "other-cards" }, ...choices),
      quiet(t("correction.other_first", values)),
      row(button(t("correction.start_over"), () => this.askWhich())),
    );
  }

  /** @param {NamedCard} wrong @param {string} card @param {NamedCard} [other] */
  #check(wrong, card, other) {
    const now = this.#now;
    return run(async (signal) => {
      // The engine checks that the corrected table is possible, and this throws if it is not.
      const table = JSON.stringify(correctedStart(now.game, wrong, card, other));
      const { start, rulebook } = await api("/records/read", new Blob([table]));
      if (signal.aborted || gameAt(this.#revision) !== now) return;
      const { turns, undone, dropped } = carriedOver(now.history, { start, rulebook });
      const said = other
        ? t("correction.swapped", { cards: [this.#placeOf(wrong), this.#placeOf(other)] })
        : t("correction.corrected", { was: wrong.card, card });
      const correct = () => {
        if (gameAt(this.#revision) !== now) return;
        closeDialog();
        now.correct(rulebook, { type: "correct", start, turns, undone });
        note(said);
      };
      if (dropped.length) this.#confirm(dropped, correct);
      else correct();
    });
  }

  /** @param {Dropped[]} dropped @param {() => void} correct */
  #confirm(dropped, correct) {
    const staying = this.#now.history.moves.length - dropped.length;
    const items = dropped.map(({ number, move }) =>
      el("li", {}, t("review.move", { number, move: moveInWords(move) })),
    );
    this.#ask(
      t("correction.not_legal", { count: dropped.length }),
      el("ul", { class: "dropped" }, ...items),
      quiet(
        sentences(
          t("correction.take_back_too", { count: dropped.length }),
          staying > 0 && t("correction.others_stay", { count: staying }),
        ),
      ),
      row(
        button(t("correction.correct_it"), correct, { class: "primary" }),
        button(t("buttons.cancel"), closeDialog),
      ),
    );
  }

  /** A card, and where it lay at the start, in words that no other card shares. @param {NamedCard} entry */
  #placeOf({ card, pile, index }) {
    const from = /** @type {Exclude<PileType, "foundation">} */ (pileType(pile));
    const alike = this.#entered.filter((each) => each.card === card && each.pile === pile);
    const numbered = alike.length > 1 ? "_numbered" : "";
    return t(`correction.place_${from}${numbered}`, { card, column: pile, number: index + 1 });
  }

  /** @param {string} question @param {Child[]} content */
  #ask(question, ...content) {
    this.#typing.abort();
    const asked = el("p", { class: "question" }, question);
    openDialog("naming", t("naming.correct_a_card"), asked, ...content);
  }
}

/** @param {{revision: number}} detail @param {Opening} opening */
export function openCorrection({ revision }, opening) {
  const now = gameAt(revision);
  if (now) new Correction(now, opening).askWhich();
}
