// Actions on their way to the server: in order, one request in flight, repeated until answered.
// A batch keeps its request id, so the server plays it once however often it arrives.

import { ApiError, api, noConnection } from "../api.js";
import { pause } from "../dom.js";
import { recall, remember, remembered } from "../memory.js";

/** @import {Action, Brief} from "../types.js" */
/**
 * @typedef {object} Batch
 * @property {Action[]} actions
 * @property {number} revision
 * @property {string} request_id
 * @property {number} elapsed_ms
 * @property {string} [after] the request that must have been played first
 */
/**
 * @typedef {object} Owner
 * @property {() => object} record the game as the player sees it, in case it cannot be saved
 * @property {(brief: Brief) => void} saved everything is saved
 * @property {(error: ApiError | null) => void} delayed null when the delay is over
 * @property {(error: ApiError, actions: number) => void} refused these can never be played
 */

const BATCH_SIZE = 50;
const PATIENCE_MS = 3000;
/** Only these mean that sending again is useless. Any other refusal may be a proxy's, or pass. */
const FINAL = ["stale", "illegal_move", "limit", "not_found", "invalid", "bad_format", "too_large"];

// crypto.randomUUID is missing on a home network's plain HTTP.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * @param {string} id @param {Batch} batch @param {number} [tries] that have failed
 * @returns {Promise<Brief | ApiError>}
 */
function post(id, batch, tries = 0) {
  const signal = AbortSignal.timeout(PATIENCE_MS * Math.min(tries + 1, 5));
  return api(`/games/${id}/actions`, batch, { signal, keepalive: true }).catch((error) => error);
}

/** @param {ApiError} error @param {number} tries a fault in the server gets a few, not for ever */
const isFinal = (error, tries) =>
  FINAL.includes(error.code) || (error.status === 500 && tries >= 3);

/**
 * Send what earlier visits left unsaved. Throws, and keeps it, if the server is away.
 * @param {number} tries how often that has happened
 * @returns {Promise<object | null>} the record of a game whose moves were refused
 */
export async function sendLeftovers(tries) {
  let refused = null;
  for (const key of remembered("outbox.")) {
    const { id, batches = [], record } = recall(key) ?? {};
    for (const batch of batches) {
      const answer = await post(id, batch, tries);
      if (!(answer instanceof ApiError)) continue;
      if (!isFinal(answer, tries)) throw new ApiError(answer.message, 0, answer.code, answer.wait);
      refused = record;
      break;
    }
    remember(key, null);
  }
  return refused;
}

export class Outbox {
  /** @type {Batch[]} */
  #batches = [];
  /** @type {Batch | null} The last batch, while it has never been sent and so may still grow. */
  #open = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #delayed = false;
  /** Its own, so that two tabs never overwrite each other's moves. */
  #key = `outbox.${newId()}`;
  #id;
  #owner;

  /** @param {Brief} game @param {Owner} owner */
  constructor(game, owner) {
    this.#id = game.id;
    this.#owner = owner;
    /** The revision that the game will have once everything is saved. */
    this.revision = game.revision;
  }

  get empty() {
    return this.#batches.length === 0;
  }

  /** @param {Action} action @param {number} elapsed */
  add(action, elapsed) {
    if (!this.#open || this.#open.actions.length >= BATCH_SIZE) {
      this.#open = { ...this.#batch(elapsed), after: this.#batches.at(-1)?.request_id };
      this.#batches.push(this.#open);
    }
    this.#open.actions.push(action);
    // A new tab may have sent the stored copy. The longer batch must not pass for that one.
    Object.assign(this.#open, { elapsed_ms: elapsed, request_id: newId() });
    this.revision += 1;
    this.#keep();
    this.#sending ??= this.#sendAll();
  }

  /** Wait until everything is saved. Fails, and leaves it waiting, if the server is away. */
  async settled() {
    while (this.#sending) {
      if (this.#delayed) throw noConnection();
      await Promise.race([this.#sending, pause(200)]);
    }
  }

  /** The page may be closing: send what waits, and the clock. @param {number} elapsed */
  hurry(elapsed) {
    this.#open = null;
    for (const batch of [...this.#batches.slice(1), this.#batch(elapsed)])
      void post(this.#id, batch);
  }

  /** @param {number} elapsed @returns {Batch} */
  #batch(elapsed) {
    return { actions: [], revision: this.revision, request_id: newId(), elapsed_ms: elapsed };
  }

  #keep() {
    const batches = this.#batches;
    remember(
      this.#key,
      this.empty ? null : { id: this.#id, batches, record: this.#owner.record() },
    );
  }

  async #sendAll() {
    /** @type {Brief | ApiError} */
    let answer;
    /** @type {Batch[]} */
    let done;
    do {
      const batch = this.#batches[0];
      if (batch === this.#open) this.#open = null;
      answer = await this.#deliver(batch);
      done = this.#batches.splice(0, answer instanceof ApiError ? this.#batches.length : 1);
      this.#keep();
    } while (!this.empty);
    this.#open = null;
    this.#sending = null;
    if (answer instanceof ApiError) {
      this.#owner.refused(answer, done.flatMap(({ actions }) => actions).length);
    } else {
      this.#owner.saved(answer);
    }
  }

  /** @param {Batch} batch @returns {Promise<Brief | ApiError>} */
  async #deliver(batch) {
    for (let tries = 0; ; tries++) {
      const answer = await post(this.#id, batch, tries);
      const delay = answer instanceof ApiError && !isFinal(answer, tries) ? answer : null;
      if (delay || this.#delayed) this.#owner.delayed(delay);
      this.#delayed = Boolean(delay);
      if (!delay) return answer;
      await pause(Math.max(delay.wait, Math.min(200 * 2 ** tries, 2000)));
    }
  }
}
