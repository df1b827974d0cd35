// The player's games in IndexedDB. docs/data.md describes the format.

import { openDB } from "idb";

const NAME = "harp-solitaire";
/** The format's number. Every later release must open what this one wrote. */
const FORMAT = 1;

/**
 * The entry "profile" of the store "profile".
 * @typedef {object} Profile
 * @property {string} epoch changes whenever a game is deleted
 * @property {number} stamp rises with every write
 * @property {string | null} current
 * @property {Record<string, unknown>} settings
 * @property {string[]} requests
 * @property {import("../../page/static/js/types.js").SavedGame | null} table the current game
 */
/** @typedef {{id: string, order: number, deal: string, stamp: number, row: string}} StoredGame */
/**
 * @template {IDBTransactionMode} Mode
 * @typedef {Record<"profile" | "games", import("idb").IDBPObjectStore<unknown, string[], string, Mode>>} Stores
 */

/** Before each further try at a transaction whose connection was lost. */
const PAUSES_MS = [0, 150, 600];

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let opening = null;
/** The last transaction failed, so the next is not worth waiting for. */
let failing = false;

/** Whether the browser's error means a lost connection, and not a refusal. @param {string} name */
export const isLost = (name) =>
  ["UnknownError", "InvalidStateError", "AbortError", "TransactionInactiveError"].includes(name);

function close() {
  opening?.then((database) => database.close()).catch(() => {});
  opening = null;
}

const open = () =>
  openDB(NAME, FORMAT, {
    upgrade(database) {
      database.createObjectStore("profile");
      const games = database.createObjectStore("games", { keyPath: "id" });
      games.createIndex("stamp", "stamp");
      games.createIndex("deal", "deal");
    },
    // A newer release, or the player clearing the site's data, must not have to wait for this tab.
    blocking: close,
    terminated: close,
  });

/**
 * Run `work` in one transaction, which is on disk when this resolves. The browser runs the writes
 * of all tabs one at a time. `work` may await nothing but this transaction's requests, and is run
 * again if the connection is lost.
 * @template T
 * @template {IDBTransactionMode} Mode
 * @param {Mode} mode
 * @param {(stores: Stores<Mode>) => Promise<T>} work
 */
export async function transact(mode, work) {
  const pauses = failing ? [] : [...PAUSES_MS];
  for (;;) {
    try {
      const result = await tryOnce(mode, work);
      failing = false;
      return result;
    } catch (error) {
      // WebKit may send no event when a connection dies, so none is trusted after a failure.
      close();
      failing = true;
      if (!(error instanceof DOMException && isLost(error.name) && pauses.length)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pauses.shift()));
    }
  }
}

/**
 * @template T
 * @template {IDBTransactionMode} Mode
 * @param {Mode} mode
 * @param {(stores: Stores<Mode>) => Promise<T>} work
 */
async function tryOnce(mode, work) {
  opening ??= open();
  const database = await opening;
  const transaction = database.transaction(["profile", "games"], mode, { durability: "strict" });
  const [profile, games] = ["profile", "games"].map((name) => transaction.objectStore(name));
  const working = work({ profile, games }).catch((error) => {
    // When the browser aborts a transaction, only the transaction's own error says why.
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  });
  const [result, committed] = await Promise.allSettled([working, transaction.done]);
  if (result.status === "rejected") throw result.reason;
  if (committed.status === "rejected") throw committed.reason;
  return result.value;
}

/** @returns {Promise<Profile | undefined>} what the page can read without Python, if anything */
export const storedProfile = () =>
  transact("readonly", ({ profile }) => profile.get("profile")).catch(() => undefined);
