// The game on the table. Each action shows at once, and is saved afterwards.
// If the host then disagrees, the table takes the host's game.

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
import { keepWin } from "./overtaken.js";
import { recordFrom } from "./records.js";
import { allSaved, live, ownGame, setState, switched } from "./state.js";
import { hasUnseen, toBeNamed, withNames } from "./unseen.js";

/** @import {Action, Brief, GameRecord, Played, SavedGame} from "../types.js" */
/**
 * @typedef {object} Change
 * @property {Session} session
 * @property {Action["type"] | "open" | "catch-up" | "language"} cause With "language", only the words differ.
 * @property {string[]} moves the moves played, if any
 */

/** @type {Signal<Change>} */
export const changed = new Signal();
/** @type {Signal<Session>} Everything played so far is saved, and `brief` describes the board. */
export const saved = new Signal();
/** @type {Signal<{id: string, error: ApiError, record: GameRecord | null}>} Moves were refused for good. */
export const overruled = new Signal();
/** @type {Signal<void>} Another window moved first, so a win has become a game of its own. */
export const winKept = new Signal();
/** @type {Signal<Action>} A play waits until the cards that it shows have been named. */
export const unnamed = new Signal();
/** @type {Signal<void>} The host no longer has the player's game. */
export const vanished = new Signal();

const RETRY_MS = 1000;

const otherTabs = new BroadcastChannel("harp");

export class Session {
  /** @type {string | null} A hinted move. Autoplay after it would spoil the plan it is part of. */
  hinted = null;
  /** It was deleted elsewhere. */
  gone = false;
  /** The host has another position, so nothing may be played until the table shows it. */
  #behind = false;
  /** What the game counts for has changed, and only the host knows how. */
  #outdated = false;
  #undos;
  /** A win that the host has not yet confirmed. @type {Played | undefined} */
  #win;

  /** @param {SavedGame} game */
  constructor(game) {
    this.game = game;
    /** @type {Brief} */
    this.brief = game;
    this.history = new History(game);
    this.clock = new Clock(game.elapsed_ms);
    this.resigned = game.status === "lost";
    this.#undos = game.assists.undos;
    this.outbox = new Outbox(game, {
      saved: (brief) => this.#confirm(brief),
      record: () => this.#record(),
      refused: (error, actions) => this.#refused(error, actions),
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

  get begun() {
    return this.history.turns.length > 0 || this.clock.elapsed > 0;
  }

  /** The moves that finish the game, if the host has found that they do. */
  get finish() {
    return this.outbox.empty ? this.brief.finish : null;
  }

  /** Only the host keeps the score, so there is none while it lags behind the table. */
  get score() {
    return this.#behind || this.outbox.waited === "long" ? null : this.brief.score;
  }

  /** @returns {SavedGame} the game as the player sees it */
  snapshot() {
    const { history, state } = this;
    const { staked_at, clean } = this.brief;
    const score = this.outbox.waited === "none" ? this.score : null;
    const assists = { ...this.brief.assists, undos: this.#undos };
    return {
      ...this.game,
      ...{ score, staked_at, assists, clean, finish: this.finish },
      revision: this.outbox.revision,
      status: state === "playing" || state === "won" ? state : "lost",
      elapsed_ms: Math.round(this.clock.elapsed),
      moves: history.moves,
      turns: history.turns.map((turn) => turn.length),
      undone: history.undone,
    };
  }

  /** The page set this table by itself, so hear what the host says of it as soon as it can. */
  async verify() {
    this.#outdated = true;
    for (let wait = RETRY_MS; this === ownGame() && !(await this.catchUp()); wait *= 2)
      await pause(wait);
  }

  /** @param {string} move @param {boolean} [instead] in place of the last turn */
  play(move, instead = false) {
    const { boards, turns } = this.history;
    const kept = turns.length - Number(instead);
    const auto =
      settings.autoplay && move !== this.hinted && !hasUnseen(this.game)
        ? safeMoves(after(boards[kept], move), [...turns.slice(0, kept).flat(), move])
        : [];
    this.act({ type: "play", moves: [move, ...auto], ...(instead && { instead }) });
  }

  /** @param {Action} action */
  act(action) {
    const { history } = this;
    if (this.#behind || this.gone) return;
    if (action.type === "undo" && !history.turns.length) return;
    if (action.type === "redo" && !history.undone.length) return;
    const noShorter = action.type === "rewind" && action.to >= history.moves.length;
    if (noShorter && !this.resigned) return;
    if (action.type === "play" && !action.instead && toBeNamed(this.board, action.moves).length)
      return unnamed.send(action);
    if (action.type === "name") this.#name(action.cards);
    else if (action.type === "correct") this.#layAgain(action);
    else {
      history.apply(action);
      this.resigned = action.type === "resign";
    }
    this.hinted = null;
    if (action.type === "undo" || (action.type === "rewind" && !noShorter)) this.#undos += 1;
    if (isWon(this.board) && this.brief.clean === null) this.#win ??= this.#played();
    this.outbox.add(action, this.clock.elapsed);
    otherTabs.postMessage(this.game.id);
    this.runClock();
    const forwards = action.type === "play" || action.type === "redo";
    if (forwards && this.game.at_stake)
      this.#learn({ at_stake: null, under_way: null, unfinished: [] });
    const moves = forwards ? (history.turns.at(-1) ?? []) : [];
    changed.send({ session: this, cause: action.type, moves });
  }

  /** A corrected base card changes the rulebook too. @param {SavedGame["rulebook"]} rulebook @param {Action} action */
  correct(rulebook, action) {
    this.game = { ...this.game, rulebook };
    this.act(action);
  }

  /** Make a practice game an ordinary one. No card moves. */
  endPractice() {
    if (this.game.origin !== "practice" || this.#behind || this.gone) return;
    this.outbox.add({ type: "end_practice" }, this.clock.elapsed);
    this.#learn({ origin: "deal" });
    this.#outdated = true;
  }

  runClock() {
    const watched = this === live() && !document.hidden;
    this.clock.run(this.begun && watched && this.state === "playing");
  }

  /** Stop or start the clock as the game leaves or enters the player's sight, and save it. */
  mind() {
    this.runClock();
    if (this.clock.elapsed > this.brief.elapsed_ms || !this.outbox.empty) {
      this.outbox.hurry(this.clock.elapsed);
    }
  }

  /** Take the host's game if it has moved on. @returns {Promise<boolean>} whether it answered */
  async catchUp() {
    /** @type {SavedGame} */
    let game;
    const { revision } = this.outbox;
    try {
      await allSaved();
      game = await api(`/games/${this.game.id}`);
    } catch (error) {
      if (!(error instanceof ApiError)) return false;
      if (error.code === "not_found" && this.outbox.empty && !this.gone) {
        this.gone = true;
        vanished.send();
      }
      return !error.passing;
    }
    // A remembered table may show moves that were then refused, or that another tab overtook.
    const differs =
      revision === this.outbox.revision &&
      (game.revision < revision || `${game.moves}` !== `${this.history.moves}`);
    const newer = this.#behind || differs || game.revision > this.outbox.revision;
    if (this !== ownGame() || !this.outbox.empty) return true;
    if (newer) sitDown(game, "catch-up");
    else if (game.revision === this.outbox.revision) {
      const { counted, second_try, at_stake, under_way, unfinished, pick, date } = game;
      const news = this.#outdated || !this.brief.score;
      this.brief = game;
      this.#outdated = false;
      this.#learn({ counted, second_try, at_stake, under_way, unfinished, pick, date });
      if (news) saved.send(this);
    }
    return true;
  }

  /** Naming cards leaves no turn to redo, here as on the host. @param {import("../types.js").NamedCard[]} cards */
  #name(cards) {
    this.game = { ...this.game, start: withNames(this.game.start, cards) };
    this.history = new History({ ...this.snapshot(), undone: [] });
  }

  /** @param {Action & {type: "correct"}} action */
  #layAgain({ start, turns, undone }) {
    this.game = { ...this.game, start };
    const sizes = turns.map((turn) => turn.length);
    this.history = new History({ ...this.game, moves: turns.flat(), turns: sizes, undone });
    this.resigned = false;
  }

  /** @param {Partial<SavedGame>} facts */
  #learn(facts) {
    const game = { ...this.game, ...facts };
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    this.game = game;
    switched.send();
  }

  /** @returns {Played} */
  #played() {
    const elapsed_ms = Math.round(this.clock.elapsed);
    return { moves: this.history.moves, elapsed_ms, undos: this.#undos };
  }

  /** @returns {GameRecord} */
  #record() {
    return { ...recordFrom(this.game, []), ...this.#played(), win: this.#win };
  }

  /** @param {ApiError} error @param {number} actions how many can never be played */
  #refused(error, actions) {
    const { id } = this.game;
    const [record, won] = [this.#record(), this.state === "won"];
    const keeping = keepWin(id, record, error, {
      kept: (copy) => {
        if (this === ownGame()) sitDown(copy, "catch-up");
        if (copy.id !== id) winKept.send();
      },
      refused: (why, win) => overruled.send({ id, error: why, record: win }),
    });
    // Losing a single action to another window is not worth asking the player about.
    const slight = !won && actions <= (error.code === "stale" ? 1 : 0);
    if (!keeping || !won) overruled.send({ id, error, record: slight ? null : record });
    void this.#fallBehind();
  }

  async #fallBehind() {
    this.#behind = true;
    while (this === ownGame() && !(await this.catchUp())) await pause(RETRY_MS);
  }

  /** @param {Brief} brief */
  #confirm(brief) {
    this.brief = brief;
    if (brief.clean !== null) this.#win = undefined;
    if (brief.status !== "playing") this.#learn({ counted: false });
    otherTabs.postMessage(brief.id);
    if (this !== ownGame()) return;
    const theirs = fingerprint(boardFrom(brief.position, this.board.book));
    if (brief.revision === this.outbox.revision && theirs === fingerprint(this.board)) {
      saved.send(this);
      if (this.#outdated) void this.catchUp();
    } else {
      void this.#fallBehind();
    }
  }
}

/** Put a game on the table. @param {SavedGame} game @param {"open" | "catch-up"} [cause] */
export function sitDown(game, cause = "open") {
  const [last, session] = [ownGame(), new Session(game)];
  setState(cause === "open" ? { session, replay: null } : { session });
  if (cause === "open") last?.mind();
  changed.send({ session, cause, moves: [] });
  saved.send(session);
}

switched.on(() => ownGame()?.runClock());
let lookingAgain = 0;
otherTabs.addEventListener("message", ({ data }) => {
  if (data !== ownGame()?.game.id) return;
  const look = () => document.hidden || void ownGame()?.catchUp();
  look();
  // The other tab may close before it can announce that its move is saved, so look again soon.
  clearTimeout(lookingAgain);
  lookingAgain = setTimeout(look, RETRY_MS);
});
document.addEventListener("visibilitychange", () => {
  ownGame()?.mind();
  if (!document.hidden) void ownGame()?.catchUp();
});
addEventListener("pagehide", () => {
  const own = ownGame();
  own?.mind();
  // Its move may be saved though no answer has come, and it will have no later chance to say so.
  if (own && !own.outbox.empty) otherTabs.postMessage(own.game.id);
});
addEventListener("focus", () => void ownGame()?.catchUp());
