// The player's games in IndexedDB. docs/data.md describes the format.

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
 * @property {import("../static/js/types.js").SavedGame | null} table the current game
 */
/** @typedef {{id: string, order: number, deal: string, stamp: number, row: string}} StoredGame */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

async function open() {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("profile");
    const games = request.result.createObjectStore("games", { keyPath: "id" });
    games.createIndex("stamp", "stamp");
    games.createIndex("deal", "deal");
  };
  const database = await result(request);
  // A newer release, or the player clearing the site's data, must not have to wait for this tab.
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = null;
  };
  return database;
}

/**
 * Run `work` in one transaction, which is on disk when this resolves. The browser runs the writes
 * of all tabs one at a time. `work` may await nothing but this transaction's requests.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: {profile: IDBObjectStore, games: IDBObjectStore}) => Promise<T>} work
 */
export async function transact(mode, work) {
  /** @type {IDBTransaction} */
  let transaction;
  try {
    opening ??= open();
    transaction = (await opening).transaction(["profile", "games"], mode, { durability: "strict" });
  } catch (error) {
    opening = null;
    throw error;
  }
  /** @type {Promise<DOMException | null>} */
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
  });
  const [profile, games] = ["profile", "games"].map((name) => transaction.objectStore(name));
  const value = await work({ profile, games }).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const failure = await ended;
  if (failure) throw failure;
  return value;
}

/** What the page can read without Python. It is undefined if the browser stores nothing. */
export const storedProfile = () =>
  transact("readonly", ({ profile }) => profileIn(profile)).catch(() => undefined);

/** @param {IDBObjectStore} store @returns {Promise<Profile | undefined>} */
export const profileIn = (store) => result(store.get("profile"));
