// The queue of unsaved work: deals, moves, settings and progress, in the order that they were made.
// Each entry waits in the browser's storage, and is sent again and again until the host answers.
// One request is in flight at a time. The host takes a repeated request only once.

import { Signal } from "../signal.js";

/** @import {Action, Brief, GameRecord} from "../types.js" */
/**
 * Actions that go in one request.
 * @typedef {object} Batch
 * @property {Action[]} actions
 * @property {number} revision the game's revision before them
 * @property {string} request_id
 * @property {number} elapsed_ms
 * @property {string} [after] the request that must have been played first
 */
/**
 * One request, as it is stored. Every later release must be able to send it.
 * @typedef {object} Work
 * @property {"deal" | "actions" | "copy" | "settings" | "progress"} kind
 * @property {any} body what is sent
 * @property {string} [game] the id of the game that a deal, actions or a copy are for
 * @property {string} [outbox] shared by the work of one game in one tab, which stands or falls together
 * @property {GameRecord} [record] the game as the player saw it, on the last entry of its outbox
 */
/** @typedef {Work & {key: string, at: number}} Entry `at` gives the order */
/** @typedef {{status: number, code: string, wait: number, message: string}} Failure */
/**
 * Whoever made a game's entries, and hears what becomes of them.
 * @typedef {object} Owner
 * @property {(brief: Brief) => void} saved all of them are saved
 * @property {(failure: any, actions: number) => void} refused so many actions can never be played
 */
/**
 * @typedef {object} Storage
 * @property {(prefix: string) => string[]} keys
 * @property {(key: string) => any} read
 * @property {(key: string, value: unknown) => boolean} write null removes the key. It is false if
 *   the browser refused.
 */
/**
 * @typedef {object} Parts
 * @property {Storage} storage
 * @property {(work: Work, failures: number) => Promise<{answer: any, stored: boolean}>} send
 *   rejects with a Failure
 * @property {{now: () => number, pause: (ms: number) => Promise<unknown>}} clock
 * @property {() => string} newId
 */

const PREFIX = "unsaved.";
const KINDS = ["deal", "actions", "copy", "settings", "progress"];
const BATCH_SIZE = 50;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 2000;
/** A request that fails so often by its own fault must not hold up the rest for ever. */
const MOST_FAULTS = 4;
/** Only these mean that sending again is useless. Any other refusal may be a proxy's, or may pass. */
const FINAL = ["stale", "illegal_move", "limit", "not_found", "invalid", "bad_format", "too_large"];

/**
 * Whether a failure is this request's own, and not the connection's. A proxy may refuse one kind of
 * request for good. Moves are worth waiting for even then, but a setting must let them by.
 * @param {Work} work @param {Failure} failure
 */
const isOwnFault = ({ game }, { status }) =>
  status === 500 || (!game && status >= 400 && status < 500 && ![408, 429].includes(status));

export class Queue {
  /** @type {Signal<void>} An entry has come or gone, or `delay` has changed. */
  changed = new Signal();
  /** @type {Failure | null} Why the first entry has not got through. */
  delay = null;

  /** @type {Entry[]} */
  #waiting = [];
  /** @type {Entry[]} The host has not stored these, so they stay in storage for the next visit. */
  #kept = [];
  /** @type {Set<Entry>} Found in storage. The tab that made them may still be open. */
  #leftovers = new Set();
  /** @type {WeakSet<Entry>} The browser refused to store these, so they die with the page. */
  #unstored = new WeakSet();
  /** @type {WeakMap<Entry, string>} An earlier release's key, to remove once this entry is saved. */
  #oldKeys = new WeakMap();
  /** @type {Entry | null} The last batch, while it has never been sent and so may still grow. */
  #open = null;
  /** @type {Map<string | undefined, Owner>} By outbox. */
  #owners = new Map();
  /** @type {(() => void)[]} */
  #wakers = [];
  #sending = false;
  #latest = 0;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.changed.on(() => {
      for (const wake of this.#wakers.splice(0)) wake();
    });
  }

  /** @returns {readonly Entry[]} what the host has yet to answer, in order */
  get waiting() {
    return this.#waiting;
  }

  /** @returns {Entry[]} what any tab has in storage, in order */
  stored() {
    const { storage } = this.#parts;
    const entries = storage.keys(PREFIX).map((key) => ({ ...storage.read(key), key }));
    return entries
      .filter(({ kind, body }) => KINDS.includes(kind) && body)
      .sort((a, b) => a.at - b.at);
  }

  /**
   * Send what earlier visits left unsaved. Call this once, before anything is added.
   * @param {(game: string, record: GameRecord, failure: Failure) => void} refused is given a game whose moves the host refuses
   * @param {{key: string, work: Work[]}[]} [older] what earlier releases stored under each key
   */
  resume(refused, older = []) {
    const own = this.stored();
    this.#leftovers = new Set(own);
    for (const { key, work } of older) this.#adopt(key, work);
    this.#waiting.push(...own);
    this.#latest = this.#waiting.at(-1)?.at ?? 0;
    for (const { outbox, game, record } of this.#waiting) {
      if (game && record)
        this.#owners.set(outbox, { saved() {}, refused: (why) => refused(game, record, why) });
    }
    if (this.#waiting.length) this.#wake();
  }

  /** @param {Work} work @param {Owner} [owner] of a deal or actions */
  add(work, owner) {
    this.#enter(this.#append(work), owner);
  }

  /**
   * Add an action to the last batch if that has not been sent, and otherwise begin a batch.
   * @param {{game: string, outbox: string, record: GameRecord}} source
   * @param {{action: Action, revision: number, elapsed: number}} played
   * @param {Owner} owner
   */
  addAction(source, { action, revision, elapsed }, owner) {
    let entry = this.#open;
    if (entry?.outbox !== source.outbox || entry.body.actions.length >= BATCH_SIZE) {
      const last = this.#waiting.findLast(
        ({ kind, game }) => kind === "actions" && game === source.game,
      );
      const body = { actions: [], revision, after: last?.body.request_id };
      entry = this.#append({ kind: "actions", body, ...source });
      this.#open = entry;
    }
    entry.record = source.record;
    entry.body.actions.push(action);
    entry.body.elapsed_ms = elapsed;
    // Another tab may already have sent this batch from storage, when it was shorter.
    // Under the same id, the host would take the longer batch for a repeat and drop the new action.
    entry.body.request_id = this.#parts.newId();
    this.#enter(entry, owner);
  }

  /**
   * The page may be closing, so send an outbox's batches at once, without waiting for answers.
   * They stay in the queue too. A batch overtakes a setting or another game only if it is not
   * stored, and so would otherwise be lost.
   * @param {string} outbox
   */
  hurry(outbox) {
    this.#open = null;
    let inTurn = true;
    for (const [index, entry] of this.#waiting.entries()) {
      const own = entry.outbox === outbox;
      inTurn &&= own || entry.kind === "progress";
      if (index > 0 && ((own && inTurn) || this.#unstored.has(entry)))
        this.#parts.send(entry, 0).catch(() => {});
    }
  }

  /** @returns {Promise<Failure | null>} null once nothing waits, or else what holds it up */
  async settled() {
    while (this.#waiting.length && !this.delay)
      await new Promise((wake) => this.#wakers.push(() => wake(null)));
    return this.delay;
  }

  /**
   * Move an earlier release's work to the queue's own keys. If there is no room, it stays put.
   * @param {string} oldKey @param {Work[]} work
   */
  #adopt(oldKey, work) {
    const { storage, newId } = this.#parts;
    // These low numbers put it before anything that the queue itself has made.
    const first = this.#waiting.length;
    const entries = work.map((each, i) => ({ ...each, key: PREFIX + newId(), at: first + i }));
    this.#waiting.push(...entries);
    if (entries.every((entry) => this.#store(entry))) return void storage.write(oldKey, null);
    for (const { key } of entries) storage.write(key, null);
    this.#oldKeys.set(entries[entries.length - 1], oldKey);
  }

  /** @param {Work} work */
  #append(work) {
    // The clock may stand still or be set back, but the order must hold.
    this.#latest = Math.max(this.#parts.clock.now(), this.#latest + 1);
    const entry = { ...work, key: PREFIX + this.#parts.newId(), at: this.#latest };
    this.#waiting.push(entry);
    this.#open = null;
    return entry;
  }

  /** @param {Entry} entry new, or grown @param {Owner} [owner] */
  #enter(entry, owner) {
    if (owner) this.#owners.set(entry.outbox, owner);
    // A record is long, so once the latest is stored, the earlier ones go.
    for (const earlier of this.#store(entry) ? [...this.#kept, ...this.#waiting] : []) {
      if (earlier === entry || earlier.outbox !== entry.outbox || !earlier.record) continue;
      delete earlier.record;
      this.#store(earlier);
    }
    this.#wake();
  }

  /** @param {Entry} entry */
  #store(entry) {
    const { key, ...value } = entry;
    const stored = this.#parts.storage.write(key, value);
    if (stored) this.#unstored.delete(entry);
    else this.#unstored.add(entry);
    return stored;
  }

  /** @param {Entry} entry */
  #forget(entry) {
    const { storage } = this.#parts;
    const leftover = this.#leftovers.delete(entry);
    const grown = leftover && storage.read(entry.key)?.body.request_id !== entry.body.request_id;
    if (!grown) storage.write(entry.key, null);
    const oldKey = this.#oldKeys.get(entry);
    if (oldKey) storage.write(oldKey, null);
  }

  /** The first entry goes in this very event, in case it is the page's last. */
  #wake() {
    if (!this.#sending && this.#waiting.length) void this.#sendFirst();
    this.changed.send();
  }

  async #sendFirst() {
    const [entry] = this.#waiting;
    this.#sending = true;
    if (entry === this.#open) this.#open = null;
    const { answer, stored, failure } = await this.#deliver(entry);
    this.#sending = false;
    this.delay = null;

    // A game's later actions build on the refused ones, so they fall too.
    const falls = (/** @type {Entry} */ other) => entry.outbox && other.outbox === entry.outbox;
    const ended = this.#waiting.filter((other) => other === entry || (failure && falls(other)));
    this.#waiting = this.#waiting.filter((other) => !ended.includes(other));
    if (this.#open && ended.includes(this.#open)) this.#open = null;

    // The player is offered refused moves back. Other work gets another try at the next visit.
    const done = failure ? entry.outbox || FINAL.includes(failure.code) : stored;
    if (done && (entry.outbox || !failure)) this.#releaseKept(entry);
    if (done) for (const each of ended) this.#forget(each);
    else this.#kept.push(entry);

    const owner = this.#waiting.some(falls) ? undefined : this.#owners.get(entry.outbox);
    if (owner) this.#owners.delete(entry.outbox);
    this.#wake();
    if (failure) owner?.refused(failure, ended.flatMap(({ body }) => body.actions ?? []).length);
    else owner?.saved(answer);
  }

  /**
   * @param {Entry} entry
   * @returns {Promise<{answer?: any, stored?: boolean, failure?: Failure}>}
   */
  async #deliver(entry) {
    const { send, clock } = this.#parts;
    for (let failures = 0, faults = 0; ; failures++) {
      try {
        return await send(entry, failures);
      } catch (error) {
        const failure = /** @type {Failure} */ (error);
        if (isOwnFault(entry, failure)) faults += 1;
        if (FINAL.includes(failure.code) || faults === MOST_FAULTS) return { failure };
        this.delay = failure;
        this.changed.send();
        const backOff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
        await clock.pause(Math.max(failure.wait, backOff));
      }
    }
  }

  /** Drop the kept work that this entry makes needless, or that would undo it. @param {Entry} entry */
  #releaseKept(entry) {
    this.#kept = this.#kept.filter((kept) => {
      if (kept.kind === "settings" && entry.kind === "settings") {
        const names = Object.keys(kept.body).filter((name) => !(name in entry.body));
        kept.body = Object.fromEntries(names.map((name) => [name, kept.body[name]]));
        this.#store(kept);
        if (names.length) return true;
      } else if (!entry.outbox || kept.outbox !== entry.outbox) {
        return true;
      }
      this.#forget(kept);
      return false;
    });
  }
}
