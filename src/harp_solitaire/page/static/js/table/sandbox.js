// A try: cards that can be moved and taken back, in no saved game.

import { after, showsACard } from "../game/board.js";
import { t } from "../messages.js";
import { movesSentence } from "../words.js";
import { showPlan } from "./arrows.js";
import { showTurn } from "./follow.js";
import { emptyHand } from "./hand.js";
import { mark, markMove } from "./marks.js";
import { announce, note } from "./notices.js";
import { show } from "./table.js";

/** @import {Board} from "../game/board.js" */
/** @typedef {"play" | "undo" | "restart"} Cause */

export class Sandbox {
  /** @type {"playing" | "won" | "stuck"} */
  state = "playing";
  /** @type {string | null} */
  hinted = null;
  /** @type {string[]} */
  moves = [];
  /** The next to redo comes last. @type {string[]} */
  undone = [];
  /** Whether the last move shows a new card. If it does, the try goes no further. */
  shows = false;
  /** What Hint does, if anything. @type {(() => void) | null} */
  hint = null;
  /** @type {(move: string) => string | null} why a legal move is not allowed here */
  refusal = () => null;
  /** The signal is aborted at the next change. @type {(cause: Cause, signal: AbortSignal) => void} */
  changed = () => {};
  #start;
  #keepsFaceDown;
  #asking = new AbortController();

  /** @param {Board} start @param {boolean} keepsFaceDown a new card is not shown @param {AbortSignal} closed */
  constructor(start, keepsFaceDown, closed) {
    this.board = this.#start = start;
    this.#keepsFaceDown = keepsFaceDown;
    note("");
    closed.addEventListener("abort", () => {
      this.#asking.abort();
      this.#clear();
    });
  }

  /** @param {string} move @param {boolean} [instead] in place of the last */
  play(move, instead = false) {
    const refusal = this.refusal(move);
    if (refusal) note(refusal);
    if (refusal || (this.shows && !instead)) return void show(this.board);
    if (instead) this.moves.pop();
    this.undone = [];
    this.#add(move);
  }

  undo() {
    if (!this.moves.length) return;
    this.undone.push(...this.moves.splice(-1));
    announce(t("table.undone"));
    this.#goBack("undo");
  }

  redo() {
    for (const move of this.undone.splice(-1)) this.#add(move);
  }

  restart() {
    [this.moves, this.undone] = [[], []];
    this.#goBack("restart");
  }

  /** @param {string} move */
  #add(move) {
    const before = this.moves.reduce(after, this.#start);
    const next = after(before, move);
    this.moves.push(move);
    this.#clear();
    this.shows = showsACard(before, move);
    if (this.shows && this.#keepsFaceDown) {
      // Only a column can keep its new card face down. Other such moves are just pointed out.
      const pointed = move === "draw" || next.piles.r !== before.piles.r;
      this.board = pointed ? before : { ...next, faceDown: before.faceDown };
      show(this.board);
      announce(movesSentence(move));
      if (pointed) markMove(move);
    } else {
      this.board = next;
      showTurn(before, next, [move]);
    }
    this.#tell("play");
  }

  /** @param {Cause} cause */
  #goBack(cause) {
    this.#clear();
    this.shows = false;
    this.board = this.moves.reduce(after, this.#start);
    show(this.board);
    this.#tell(cause);
  }

  #clear() {
    this.hinted = null;
    emptyHand();
    markMove(null);
    mark("landed");
    showPlan([]);
    note("");
  }

  /** @param {Cause} cause */
  #tell(cause) {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.changed(cause, this.#asking.signal);
  }
}
