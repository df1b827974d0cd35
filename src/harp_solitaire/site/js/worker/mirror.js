// Keeping Python's copy of the player's games in step with IndexedDB, which other tabs write too.

import { transact } from "../database.js";

/** @import {Profile, StoredGame, Stores} from "../database.js" */

const newEpoch = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Mirror {
  /** What Python has seen of the database. */
  #seen = { epoch: "", stamp: 0 };
  /** The profile of a write that seemed to fail, as JSON. It may have reached the disk first. */
  #doubtful = "";
  #dispatcher;
  /** @type {string | null} Why what Python holds is not stored: the name of the browser's error. */
  failure = null;

  /** @param {any} dispatcher Python's `Dispatcher` */
  constructor(dispatcher) {
    this.#dispatcher = dispatcher;
  }

  async refresh() {
    await transact("readonly", (stores) => this.#catchUp(stores)).catch((e) => this.#note(e));
  }

  /**
   * Run `work` on the latest games, and store what it changes. If the browser refuses, Python
   * keeps the changes, so play goes on, an export has them, and the next write tries again.
   * @template T @param {() => T} work @returns {Promise<T>}
   */
  async write(work) {
    /** @type {{value: T} | undefined} */
    let done;
    try {
      const written = await transact("readwrite", async (stores) => {
        await this.#catchUp(stores);
        done ??= { value: work() };
        return this.#put(stores);
      });
      if (written) this.#dispatcher.mark_stored();
      this.#seen = written ?? this.#seen;
      this.#doubtful = "";
      this.failure = null;
    } catch (error) {
      this.#note(error);
    }
    return done ? done.value : work();
  }

  /** @param {Stores<"readonly"> | Stores<"readwrite">} stores */
  async #catchUp(stores) {
    /** @type {Profile | undefined} */
    const profile = await stores.profile.get("profile");
    const { epoch = "", stamp = 0 } = profile ?? {};
    // Python may have moved on since that write, so it must not be loaded as another tab's.
    if (this.#doubtful && this.#doubtful === JSON.stringify(profile)) this.#seen = { epoch, stamp };
    if (epoch !== this.#seen.epoch && this.#seen.epoch) {
      this.#dispatcher.forget();
      this.#seen = { epoch: "", stamp: 0 };
    }
    if (!profile || stamp === this.#seen.stamp) return;
    const later = IDBKeyRange.lowerBound(this.#seen.stamp, true);
    /** @type {StoredGame[]} */
    const games = await stores.games.index("stamp").getAll(later);
    const rows = games.sort((a, b) => a.order - b.order).map(({ row }) => row);
    const progress = await stores.profile.get("progress");
    this.#dispatcher.load(JSON.stringify({ ...profile, table: null, progress }), rows);
    this.#seen = { epoch, stamp };
  }

  /** @param {Stores<"readwrite">} stores */
  async #put(stores) {
    const changes = JSON.parse(this.#dispatcher.changes());
    if (!changes) return null;
    const epoch = (!changes.replace && this.#seen.epoch) || newEpoch();
    const stamp = this.#seen.stamp + 1;
    /** @type {Profile} */
    const profile = { ...changes.profile, table: changes.table, epoch, stamp };
    this.#doubtful = JSON.stringify(profile);
    await Promise.all([
      changes.replace && stores.games.clear(),
      ...changes.games.map((/** @type {object} */ game) => stores.games.put({ ...game, stamp })),
      stores.profile.put(profile, "profile"),
      "progress" in changes && stores.profile.put(changes.progress, "progress"),
    ]);
    return { epoch, stamp };
  }

  /** Note that the browser refused. Any other error is thrown on, as a fault in Python. @param {unknown} error */
  #note(error) {
    if (!(error instanceof DOMException) && self.indexedDB) throw error;
    this.failure = error instanceof DOMException ? error.name : "NotSupportedError";
  }
}
