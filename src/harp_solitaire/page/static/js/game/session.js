// The game on the table. Each action shows at once and is saved behind; the server's answer wins.

import { ApiError, api } from "../api.js";
import { pause } from "../dom.js";
import { settings } from "../settings.js";
import { Signal } from "../signal.js";
import { safeMoves } from "./autoplay.js";
import { after, boardFrom, fingerprint, isWon } from "./board.js";
import { Clock } from "./clock.js";
import { History } from "./history.js";
import { legalMoves } from "./moves.js";
import { Outbox } from "./outbox.js";

/** @import {Action, Brief, Replay, SavedGame} from "../types.js" */
/**
 * @typedef {object} Change
 * @property {Session} session
 * @property {Action["type"] | "open" | "catch-up"} cause
 * @property {string[]} moves the moves played, if any
 */

/** @type {Signal<Change>} */
export const changed = new Signal();
/** @type {Signal<Session>} Everything played so far is saved, and `brief` describes the board. */
export const saved = new Signal();
/** @type {Signal<ApiError | null>} Saving is held up, or (null) works again. */
export const delayed = new Signal();
/** @type {Signal<{reason: string, record: object | null}>} Moves were refused for good. */
export const overruled = new Signal();

/** @type {Session | null} */
export let session = null;

const RETRY_MS = 1000;

const otherTabs = new BroadcastChannel("harp");

/** @param {Replay} game @param {string[]} moves */
export const recordFrom = ({ game, rules, deal, start }, moves) => ({
  game,
  rules,
  ...(deal ? { deal } : { position: start }),
  moves,
});

export class Session {
  /** @type {string | null} A hinted move. Autoplay after it would spoil the plan it is part of. */
  hinted = null;
  /** The player is looking back over the game, so the clock waits. */
  #reviewing = false;
  /** The server has another position, so nothing may be played until the table shows it. */
  #behind = false;

  /** @param {SavedGame} game */
  constructor(game) {
    this.game = game;
    /** @type {Brief} */
    this.brief = game;
    this.history = new History(game);
    this.clock = new Clock(game.elapsed_ms);
    this.resigned = game.status === "lost";
    this.outbox = new Outbox(game, {
      saved: (brief) => this.#confirm(brief),
      delayed: (error) => delayed.send(error),
      record: () => recordFrom(game, this.history.moves),
      refused: (error, actions) => {
        const elsewhere = "This game moved on in another window, so the table has caught up.";
        const stale = error.code === "stale";
        const record = stale && actions === 1 ? null : recordFrom(game, this.history.moves);
        overruled.send({ reason: stale ? elsewhere : error.message, record });
        void this.#fallBehind();
      },
    });
  }

  get board() {
    return this.history.board;
  }

  /** @returns {"playing" | "won" | "stuck" | "resigned"} */
  get state() {
    if (isWon(this.board)) return "won";
    if (!legalMoves(this.board).length) return "stuck";
    return this.resigned ? "resigned" : "playing";
  }

  /** The moves that finish the game, if the server has found that they do. */
  get finish() {
    return this.outbox.empty ? this.brief.finish : null;
  }

  /** @param {string} move @param {boolean} [instead] in place of the last turn */
  play(move, instead = false) {
    const { boards, turns } = this.history;
    const kept = turns.length - Number(instead);
    const auto =
      settings.autoplay && move !== this.hinted
        ? safeMoves(after(boards[kept], move), [...turns.slice(0, kept).flat(), move])
        : [];
    this.act({ type: "play", moves: [move, ...auto], ...(instead && { instead }) });
  }

  /** @param {Action} action */
  act(action) {
    const { history } = this;
    if (this.#behind) return;
    if (action.type === "undo" && !history.turns.length) return;
    if (action.type === "redo" && !history.undone.length) return;
    const noShorter = action.type === "rewind" && action.to >= history.moves.length;
    if (noShorter && !this.resigned) return;
    history.apply(action);
    this.resigned = action.type === "resign";
    this.hinted = null;
    this.outbox.add(action, this.clock.elapsed);
    this.runClock();
    const forwards = action.type === "play" || action.type === "redo";
    const moves = forwards ? (history.turns.at(-1) ?? []) : [];
    changed.send({ session: this, cause: action.type, moves });
  }

  /** @param {boolean} [reviewing] */
  runClock(reviewing = this.#reviewing) {
    this.#reviewing = reviewing;
    const begun = this.history.turns.length > 0 || this.clock.elapsed > 0;
    const watched = this === session && !document.hidden && !reviewing;
    this.clock.run(begun && watched && this.state === "playing");
  }

  /** Stop or start the clock as the game leaves or enters the player's sight, and save it. */
  mind() {
    this.runClock();
    if (this.clock.elapsed > this.brief.elapsed_ms || !this.outbox.empty) {
      this.outbox.hurry(this.clock.elapsed);
    }
  }

  /** Take the server's game if it has moved on. @returns {Promise<boolean>} whether it answered */
  async catchUp() {
    /** @type {SavedGame} */
    let game;
    try {
      game = await api(`/games/${this.game.id}`);
    } catch (error) {
      return error instanceof ApiError && !error.passing;
    }
    const newer = this.#behind || game.revision > this.outbox.revision;
    if (newer && this === session && this.outbox.empty) sitDown(game, "catch-up");
    return true;
  }

  async #fallBehind() {
    this.#behind = true;
    while (this === session && !(await this.catchUp())) await pause(RETRY_MS);
  }

  /** @param {Brief} brief */
  #confirm(brief) {
    this.brief = brief;
    otherTabs.postMessage(brief.id);
    if (this !== session) return;
    const theirs = fingerprint(boardFrom(brief.position, this.board.book));
    if (brief.revision === this.outbox.revision && theirs === fingerprint(this.board)) {
      saved.send(this);
    } else {
      void this.#fallBehind();
    }
  }
}

/** Put a game on the table. @param {SavedGame} game @param {"open" | "catch-up"} [cause] */
export function sitDown(game, cause = "open") {
  const last = session;
  session = new Session(game);
  if (cause === "open") last?.mind();
  session.runClock();
  changed.send({ session, cause, moves: [] });
  saved.send(session);
}

otherTabs.addEventListener("message", ({ data }) => {
  if (data === session?.game.id && !document.hidden) void session?.catchUp();
});
document.addEventListener("visibilitychange", () => {
  session?.mind();
  if (!document.hidden) void session?.catchUp();
});
addEventListener("pagehide", () => session?.mind());
addEventListener("focus", () => void session?.catchUp());
