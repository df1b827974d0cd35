// Stepping through a game's moves without changing it, for reviews and replay links.

import { button, el, fill, icon, set } from "../dom.js";
import { after, boardFrom } from "../game/board.js";
import { changed, session } from "../game/session.js";
import { pace } from "../settings.js";
import { emptyHand } from "../table/hand.js";
import { mark, markMove } from "../table/marks.js";
import { setPanel } from "../table/notices.js";
import { showTitle } from "../table/status.js";
import { refit, show } from "../table/table.js";
import { moveInWords, speakable } from "../words.js";

/** @import {Replay} from "../types.js" */

const STEP_MS = 450;

/** @type {Timeline | null} */
let open = null;

export class Timeline {
  /** Aborted when the timeline closes. */
  closing = new AbortController();
  /** For the owner's own text and buttons. */
  words = el("div", { class: "words", "aria-live": "polite" });
  actions = el("div", { class: "actions" });
  #slider;
  #place = el("span", { class: "place" });
  #toggle = button(icon("play"), () => this.run(!this.#timer), { "aria-label": "Play" });
  #fold = button(icon("fold"), () => this.#setFolded(!this.#panel.dataset.folded), {
    class: "fold",
  });
  #panel = el("div", { "data-panel": "timeline" }, this.words, this.actions);
  #timer = 0;
  #boards;
  #moves;

  /** @param {Replay} game @param {number} at */
  constructor(game, at) {
    const { start, rulebook, moves } = game;
    open?.dismiss();
    open = this;
    this.#moves = moves;
    this.#boards = [boardFrom(start, rulebook)];
    for (const [i, move] of moves.entries()) this.#boards.push(after(this.#boards[i], move));
    this.#slider = el("input", { type: "range", min: 0, max: moves.length, "aria-label": "Move" });
    this.#slider.addEventListener("input", () => this.look(this.at));
    const step = (/** @type {string} */ name, /** @type {number} */ by) =>
      button(icon(by < 0 ? "back" : "next"), () => this.look(this.at + by), { "aria-label": name });
    const controls = [step("Previous move", -1), this.#toggle, step("Next move", 1)];
    this.#panel.append(
      el("div", { class: "scrubber" }, ...controls, this.#slider, this.#place, this.#fold),
    );
    emptyHand();
    mark("landed");
    session?.runClock(true);
    show(this.#boards[at]);
    showTitle(game);
    setPanel("timeline", this.#panel);
    this.#setFolded(false);
    this.go(at);
    this.#slider.focus();
  }

  /** How many moves have been played on the board shown. */
  get at() {
    return this.#slider.valueAsNumber;
  }

  /** @param {number} at @param {string} [instead] a move to point out, if not the one played */
  go(at, instead) {
    this.run(false);
    this.#show(at, instead);
  }

  /** Go there at the player's wish, and on a small screen clear the words away. @param {number} at @param {string} [instead] */
  look(at, instead) {
    if (this.#fold.offsetParent) this.#setFolded(true);
    this.go(at, instead);
  }

  /** @param {boolean} folded */
  #setFolded(folded) {
    set(this.#panel, { "data-folded": folded && "true" });
    set(this.#fold, { "aria-label": "Details", "aria-expanded": `${!folded}` });
    refit();
  }

  /** Colour the track: known to be winnable up to `at`. @param {number} at */
  winnableUpTo(at) {
    this.#slider.style.setProperty("--winnable", `${(100 * at) / (this.#moves.length || 1)}%`);
  }

  /** @param {boolean} running */
  run(running) {
    clearInterval(this.#timer);
    if (running && this.at === this.#moves.length) this.#show(0);
    const advance = () =>
      this.at < this.#moves.length ? this.#show(this.at + 1) : this.run(false);
    this.#timer = running ? setInterval(advance, STEP_MS * (pace() || 1)) : 0;
    set(this.#toggle, { "aria-label": running ? "Pause" : "Play" });
    fill(this.#toggle, icon(running ? "pause" : "play"));
  }

  dismiss() {
    open = null;
    this.closing.abort();
    this.run(false);
    markMove(null);
    setPanel("timeline", null);
    session?.runClock(false);
    if (session) showTitle(session.game);
  }

  /** @param {number} at @param {string} [instead] */
  #show(at, instead) {
    this.#slider.value = `${at}`;
    const next = instead ?? this.#moves[this.at];
    this.#place.textContent = `${this.at} of ${this.#moves.length}`;
    const coming = next ? `Next: ${moveInWords(next)}` : "The end";
    set(this.#slider, { "aria-valuetext": speakable(`After move ${this.at}. ${coming}`) });
    show(this.#boards[this.at]);
    markMove(next ?? null);
  }
}

/** Go back to the game being played. */
export function closeTimeline() {
  if (!open || !session) return;
  open.dismiss();
  show(session.board);
}

changed.on(() => open?.dismiss());
