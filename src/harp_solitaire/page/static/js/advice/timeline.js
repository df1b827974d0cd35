// Stepping through a game's moves without changing it, for reviews and replays.

import { ApiError, messageOf } from "../api.js";
import { button, el, fill, icon, set } from "../dom.js";
import { after, boardFrom } from "../game/board.js";
import { ownGame, setState } from "../game/state.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { t } from "../messages.js";
import { closeView } from "../screens.js";
import { pace } from "../settings.js";
import { stopCelebrating } from "../table/celebrate.js";
import { emptyHand } from "../table/hand.js";
import { mark, markMove } from "../table/marks.js";
import { attempt, offer, setPanel } from "../table/notices.js";
import { putAway, refit, show } from "../table/table.js";
import { moveInWords, speakable } from "../words.js";
import { clearHint } from "./hints.js";
import { playOn } from "./play-on.js";

/** @import {Words} from "../caption.js" */
/** @import {Board} from "../game/board.js" */
/** @import {Shown} from "../game/state.js" */
/** @import {Opening} from "../screens.js" */

const STEP_MS = 450;

/**
 * Fetch what a timeline is to show. If that fails, the panel says why.
 * @template T
 * @param {() => Promise<T>} load @param {Opening} opening
 * @returns {Promise<T | null>} null if the screen was closed first
 */
export async function fetchToShow(load, opening) {
  const { closed } = opening;
  try {
    const found = await load();
    return closed.aborted ? null : found;
  } catch (error) {
    if (closed.aborted) return null;
    return new Promise((resolve) => {
      const retry = button(t("timeline.ask_again"), () => resolve(fetchToShow(load, opening)));
      offer("timeline", messageOf(error), [
        error instanceof ApiError && error.passing && retry,
        button(t("timeline.go_to_the_table"), closeView, { class: "primary" }),
      ]);
      closed.addEventListener("abort", () => {
        setPanel("timeline", null);
        resolve(null);
      });
    });
  }
}

/** Lay another game, or an earlier board, over the live one. @param {Shown} shown @param {Board} board */
export function cover(shown, board) {
  stopCelebrating();
  clearHint();
  emptyHand();
  mark("landed");
  setState({ replay: shown });
  show(board);
}

export function uncover() {
  markMove(null);
  emptyHand();
  setState({ replay: null, sandbox: null });
  const own = ownGame();
  if (own) show(own.board);
  else putAway();
  setPanel("timeline", null);
}

export class Timeline {
  /** The view that made this timeline puts its own text and buttons in these two. */
  words = el("div", { class: "words", "aria-live": "polite" });
  actions = el("div", { class: "actions" });
  /** Holds the slider, and anything drawn behind it. */
  track = el("div", { class: "track" });
  /** @type {(at: number) => void} */
  moved = () => {};
  #slider;
  #place = el("span", { class: "place" });
  #toggle = button(icon("play"), () => this.run(!this.#timer), {
    "aria-label": t("timeline.play"),
  });
  #fold = button(icon("fold"), () => this.#setFolded(!this.#panel.dataset.folded), {
    class: "fold",
  });
  #panel = el("div", { "data-panel": "timeline" }, this.words, this.actions);
  playOn;
  /** @type {HTMLElement | null} */
  #main = null;
  #first;
  #timer = 0;
  #boards;
  #moves;
  #name;

  /** @param {Shown} shown @param {number} first the move to open at @param {Opening} opening */
  constructor(shown, first, { closed, again }) {
    const { game, moves } = shown;
    const { start, rulebook } = game;
    this.#name = `${game.id ?? game.deal} ${moves.length} ${first}`;
    const left = again ? recallInTab("timeline") : null;
    const at = left?.name === this.#name ? left.at : first;
    this.#first = first;
    this.#moves = moves;
    this.#boards = [boardFrom(start, rulebook)];
    for (const [i, move] of moves.entries()) this.#boards.push(after(this.#boards[i], move));
    this.#slider = el("input", {
      type: "range",
      min: 0,
      max: moves.length,
      "aria-label": t("timeline.move"),
    });
    this.#slider.addEventListener("input", () => this.look(this.at));
    const step = (/** @type {string} */ name, /** @type {number} */ by) =>
      button(icon(by < 0 ? "back" : "next"), () => this.look(this.at + by), { "aria-label": name });
    const controls = [
      step(t("timeline.previous_move"), -1),
      this.#toggle,
      step(t("timeline.next_move"), 1),
    ];
    this.#panel.append(
      el(
        "div",
        { class: "scrubber" },
        ...controls,
        fill(this.track, this.#slider),
        this.#place,
        this.#fold,
      ),
    );
    this.playOn = button(t("buttons.play_on_from_here"), () =>
      attempt(() => playOn(game, moves.slice(0, this.at))),
    );
    this.actions.append(this.playOn, button(t("buttons.close"), closeView));
    this.lead();
    closed.addEventListener("abort", () => this.#dismiss());
    cover(shown, this.#boards[at]);
    setPanel("timeline", this.#panel);
    this.#setFolded(false);
    this.go(at);
    this.#slider.focus();
  }

  /** For a view whose own buttons change with the move shown. */
  closeBesideControls() {
    const close = button(icon("close"), closeView, { "aria-label": t("buttons.close") });
    this.#fold.after(close);
  }

  /** @param {number} at @returns {Board} the board after so many moves */
  boardAt(at) {
    return this.#boards[at];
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

  /**
   * Go to a move that the player chose. On a small screen the words fold away, to show the cards.
   * @param {number} at @param {string} [instead]
   */
  look(at, instead) {
    if (this.#fold.offsetParent) this.#setFolded(true);
    this.go(at, instead);
  }

  /**
   * Choose the main button. After any step, "Play on from here" is the main one again.
   * @param {HTMLElement | null} [main]
   */
  lead(main = this.playOn) {
    this.#main?.classList.remove("primary");
    this.#main = main;
    main?.classList.add("primary");
  }

  /** @param {Words} text */
  say(text) {
    fill(this.words, el("p", {}, text));
    refit();
  }

  /** @param {boolean} folded */
  #setFolded(folded) {
    set(this.#panel, { "data-folded": folded && "true" });
    set(this.#fold, { "aria-label": t("timeline.details"), "aria-expanded": `${!folded}` });
    refit();
  }

  /** Limit the slider to part of the game. @param {number} min @param {number} max */
  between(min, max) {
    set(this.#slider, { min, max });
    this.#show(this.at);
  }

  /** Show the words again, if they were folded away. */
  unfold() {
    this.#setFolded(false);
  }

  /** Colour the track up to the last move at which a win is known. @param {number} at */
  winnableUpTo(at) {
    this.#slider.style.setProperty("--winnable", `${(100 * at) / (this.#moves.length || 1)}%`);
  }

  /** @param {boolean} running */
  run(running) {
    clearInterval(this.#timer);
    const last = Number(this.#slider.max);
    if (running && this.at === last) this.#show(0);
    const advance = () => (this.at < last ? this.#show(this.at + 1) : this.run(false));
    this.#timer = running ? setInterval(advance, STEP_MS * (pace() || 1)) : 0;
    set(this.#toggle, { "aria-label": t(running ? "timeline.pause" : "timeline.play") });
    fill(this.#toggle, icon(running ? "pause" : "play"));
  }

  #dismiss() {
    this.run(false);
    uncover();
  }

  /** @param {number} at @param {string} [instead] */
  #show(at, instead) {
    this.#slider.value = `${at}`;
    if (this.at !== this.#first) this.lead();
    rememberInTab("timeline", { name: this.#name, at: this.at });
    const next = instead ?? this.#moves[this.at];
    this.#place.textContent = t("timeline.place", { at: this.at, moves: this.#moves.length });
    const heard = t(next ? "timeline.spoken_place" : "timeline.spoken_end", {
      at: this.at,
      move: next && moveInWords(next),
    });
    set(this.#slider, { "aria-valuetext": speakable(heard) });
    show(this.#boards[this.at]);
    markMove(next ?? null);
    this.moved(this.at);
  }
}
