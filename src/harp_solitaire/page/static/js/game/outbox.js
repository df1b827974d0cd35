// One game's way into the queue of unsaved work.

import { host } from "../host.js";
import { newId, queue, send } from "../saving/unsaved.js";

/** @import {Owner} from "../saving/queue.js" */
/** @import {Action, GameRecord} from "../types.js" */

/** A score stays in sight this long after a move, or it would blink at each one. */
const BRIEF_MS = 1000;

export class Outbox {
  #id = newId();
  #game;
  #owner;

  /**
   * @param {{id: string, revision: number}} game
   * @param {Owner & {record: () => GameRecord}} owner its record is kept in case moves are refused
   */
  constructor(game, owner) {
    this.#game = game.id;
    this.#owner = owner;
    /** The revision that the game will have once everything is saved. */
    this.revision = game.revision;
  }

  get empty() {
    return !queue.waiting.some(({ outbox }) => outbox === this.#id);
  }

  /** @returns {"none" | "briefly" | "long"} how long this game's moves have waited, from any visit */
  get waited() {
    const first = queue.waiting.find(({ kind, game }) => game === this.#game && kind !== "deal");
    if (!first) return "none";
    return queue.delay || Date.now() - first.at > BRIEF_MS ? "long" : "briefly";
  }

  /** Have the host make a game that the page has laid out by itself. @param {object} order */
  deal(order) {
    queue.add({ kind: "deal", body: order, ...this.#source() }, this.#owner);
  }

  /** @param {Action} action @param {number} elapsed */
  add(action, elapsed) {
    queue.addAction(this.#source(), { action, revision: this.revision++, elapsed }, this.#owner);
  }

  /** The page may be closing: send what waits, and the clock. @param {number} elapsed */
  hurry(elapsed) {
    if (host.outlivesPage) queue.hurry(this.#id);
    const body = { actions: [], revision: this.revision, request_id: newId(), elapsed_ms: elapsed };
    send({ kind: "actions", game: this.#game, body }).catch(() => {});
  }

  #source() {
    return { game: this.#game, outbox: this.#id, record: this.#owner.record() };
  }
}
