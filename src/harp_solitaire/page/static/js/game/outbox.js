// Actions on their way to the host: in order, one request in flight, repeated until answered.
// A batch keeps its request id, so the host plays it once however often it arrives.

import { ApiError, api, host, noConnection } from "../api.js";
import { pause } from "../dom.js";
import { recall, remember, remembered } from "../memory.js";
import { Signal } from "../signal.js";

/** @import {Action, Brief, GameRecord} from "../types.js" */
/**
 * @typedef {object} Batch
 * @property {Action[]} actions
 * @property {number} revision
 * @property {string} request_id
 * @property {number} elapsed_ms
 * @property {string} [after] the request that must have been played first
 * @property {object} [order] in place of actions, a deal that the page has laid out by itself
 */
/**
 * @typedef {object} Owner
 * @property {() => object} record the game as the player sees it, in case it cannot be saved
 * @property {(brief: Brief) => void} saved everything is saved
 * @property {(error: ApiError, actions: number) => void} refused these can never be played
 */

const BATCH_SIZE = 50;
const TIMEOUT_MS = 3000;
/** Only these mean that sending again is useless. Any other refusal may be a proxy's, or pass. */
export const FINAL = [
  "stale",
  "illegal_move",
  "limit",
  "not_found",
  "invalid",
  "bad_format",
  "too_large",
];

/** @type {Signal<ApiError | null>} Saving is held up, or (null) works again. */
export const delayed = new Signal();
/** @type {Signal<boolean>} Whether anything is waiting to be saved. */
export const unsaved = new Signal();

/** @type {Outbox[]} Those with something to send. Games are saved in the order of their play. */
const line = [];
let lineEnd = Promise.resolve();
/** @type {ApiError | null} */
let delay = null;

// crypto.randomUUID is missing on a home network's plain HTTP.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * @param {string} id @param {Batch} batch @param {number} [tries] that have failed
 * @returns {Promise<Brief | ApiError>}
 */
function post(id, batch, tries = 0) {
  // A device drops no request, however long Python takes to start.
  const signal = host.device ? undefined : AbortSignal.timeout(TIMEOUT_MS * Math.min(tries + 1, 5));
  const path = batch.order ? "/games" : `/games/${id}/actions`;
  return api(path, batch.order ?? batch, { signal, keepalive: true }).catch((error) => error);
}

/** @param {ApiError} error @param {number} tries a fault in the host gets a few, not for ever */
const isFinal = (error, tries) =>
  FINAL.includes(error.code) || (error.status === 500 && tries >= 3);

/** @param {string} id @param {Batch} batch @returns {Promise<Brief | ApiError>} */
async function deliver(id, batch) {
  for (let tries = 0; ; tries++) {
    const answer = await post(id, batch, tries);
    const was = delay;
    delay = answer instanceof ApiError && !isFinal(answer, tries) ? answer : null;
    if (delay || was) delayed.send(delay);
    if (!delay) return answer;
    await pause(Math.max(delay.wait, Math.min(200 * 2 ** tries, 2000)));
  }
}

export const anyUnsaved = () => line.length > 0;

/** Wait until the host has every move. Fails, and leaves them waiting, if it is away. */
export async function allSaved() {
  while (anyUnsaved()) {
    if (delay) throw delay.status ? new ApiError(delay.message, 0, delay.code) : noConnection();
    await Promise.race([lineEnd, pause(200)]);
  }
}

export class Outbox {
  /** @type {Batch[]} */
  #batches = [];
  /** @type {Batch[]} Answered, but not stored. They stay in the browser's memory for next time. */
  #unstored = [];
  /** @type {Batch | null} The last batch, while it has never been sent and so may still grow. */
  #open = null;
  /** Its own, so that two tabs never overwrite each other's moves. */
  #key = `outbox.${Date.now()}.${newId()}`;
  /** @type {string | undefined} Of leftovers, the last request: their tab may still be adding more. */
  #takenUpTo;
  #id;
  #owner;

  /** @param {{id: string, revision: number}} game @param {Owner} owner */
  constructor(game, owner) {
    this.#id = game.id;
    this.#owner = owner;
    /** The revision that the game will have once everything is saved. */
    this.revision = game.revision;
  }

  /**
   * Send what earlier visits left unsaved, ahead of anything new.
   * @param {(id: string, record: GameRecord) => void} refused is given a game whose moves cannot be added
   */
  static sendLeftovers(refused) {
    for (const key of remembered("outbox.").sort()) {
      const { id, batches = [], record } = recall(key) ?? {};
      const owner = { record: () => record, saved() {}, refused: () => refused(id, record) };
      const outbox = new Outbox({ id, revision: 0 }, owner);
      outbox.#key = key;
      outbox.#batches = batches;
      outbox.#takenUpTo = batches.at(-1)?.request_id;
      outbox.#send();
    }
  }

  get empty() {
    return this.#batches.length === 0;
  }

  /** Have the game itself made, before any action. @param {object} order */
  deal(order) {
    this.#batches.push({ ...this.#batch(0), order });
    this.#send();
  }

  /** @param {Action} action @param {number} elapsed */
  add(action, elapsed) {
    if (!this.#open || this.#open.actions.length >= BATCH_SIZE) {
      const earlier = line.flatMap((outbox) => (outbox.#id === this.#id ? outbox.#batches : []));
      const after = earlier.findLast(({ order }) => !order)?.request_id;
      this.#open = { ...this.#batch(elapsed), after };
      this.#batches.push(this.#open);
    }
    this.#open.actions.push(action);
    // A new tab may have sent the stored copy. The longer batch must not pass for that one.
    Object.assign(this.#open, { elapsed_ms: elapsed, request_id: newId() });
    this.revision += 1;
    this.#send();
  }

  /** The page may be closing: send what waits, and the clock. @param {number} elapsed */
  hurry(elapsed) {
    this.#open = null;
    // A device's worker closes with the page, so there is nothing to gain by jumping the line.
    const waiting = host.device ? [] : this.#batches.slice(1);
    for (const batch of [...waiting, this.#batch(elapsed)]) void post(this.#id, batch);
  }

  /** @param {number} elapsed @returns {Batch} */
  #batch(elapsed) {
    return { actions: [], revision: this.revision, request_id: newId(), elapsed_ms: elapsed };
  }

  #keep() {
    const batches = [...this.#unstored, ...this.#batches];
    if (this.#takenUpTo && recall(this.#key)?.batches.at(-1).request_id !== this.#takenUpTo) return;
    const kept = batches.length ? { id: this.#id, batches, record: this.#owner.record() } : null;
    remember(this.#key, kept);
  }

  #send() {
    this.#keep();
    if (this.empty || line.includes(this)) return;
    const first = line.push(this) === 1;
    // The first in line goes at once, in case this is the page's last moment.
    lineEnd = (first ? this.#sendAll() : lineEnd.then(() => this.#sendAll())).catch(reportError);
    unsaved.send(true);
  }

  async #sendAll() {
    /** @type {Brief | ApiError} */
    let answer;
    /** @type {Batch[]} */
    let done;
    do {
      const batch = this.#batches[0];
      if (batch === this.#open) this.#open = null;
      answer = await deliver(this.#id, batch);
      done = this.#batches.splice(0, answer instanceof ApiError ? this.#batches.length : 1);
      const unstored = host.device?.storing === false && !(answer instanceof ApiError);
      this.#unstored = unstored ? [...this.#unstored, ...done] : [];
      this.#keep();
    } while (!this.empty);
    this.#open = null;
    line.shift();
    unsaved.send(anyUnsaved());
    if (answer instanceof ApiError) {
      this.#owner.refused(answer, done.flatMap(({ actions }) => actions).length);
    } else {
      this.#owner.saved(answer);
    }
  }
}
