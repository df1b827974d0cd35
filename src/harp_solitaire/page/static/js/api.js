// Talking to the host: a server, or Python on this device. Every request goes through here.

import { apiAddress } from "./address.js";

/** @import {Order} from "./game/dealing.js" */
/** @import {SavedGame} from "./types.js" */

/** A request that failed, with a message for the player. Status 0 means no answer came. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status @param {string} [code] @param {number} [wait] */
  constructor(message, status, code = "", wait = 0) {
    super(message);
    this.status = status;
    this.code = code;
    /** Milliseconds that the server asks us to wait. */
    this.wait = wait;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const noConnection = () =>
  new ApiError("The server can't be reached. Check the connection and try again.", 0);

/** @typedef {{method?: string, signal?: AbortSignal, keepalive?: boolean}} Options */

/**
 * @param {string} path below /api
 * @param {object | Blob} [body] an object goes as JSON
 * @param {Options} [options]
 */
export async function request(path, body, options = {}) {
  const raw = body instanceof Blob;
  const send = host.device?.fetch ?? ((_, init) => fetch(apiAddress(path), init));
  const response = await send(path, {
    method: body ? "POST" : "GET",
    body: raw ? body : JSON.stringify(body),
    headers: body ? { "Content-Type": raw ? "application/octet-stream" : "application/json" } : {},
    ...options,
  }).catch(() => {
    throw noConnection();
  });
  if (response.ok) return response;
  const { detail, code } = await response.json().catch(() => ({}));
  throw new ApiError(
    typeof detail === "string" ? detail : `The server refused that (error ${response.status}).`,
    response.status,
    code,
    1000 * Number(response.headers.get("Retry-After")) || 0,
  );
}

/**
 * A request whose answer is JSON.
 * @param {string} path @param {object | Blob} [body] @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function api(path, body, options) {
  const response = await request(path, body, options);
  return response.json().catch(() => {
    throw noConnection();
  });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {import("./types.js").CatalogEntry[] | undefined} */
let games;

/** @returns {Promise<import("./types.js").CatalogEntry[]>} the named games */
export async function catalog() {
  games ??= (await api("/catalog")).games;
  return games ?? [];
}

/**
 * What a static site has in place of a server.
 * @typedef {object} Device
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {() => Promise<SavedGame | null>} storedTable the current game, without Python
 * @property {(order: Order) => Promise<SavedGame | null>} layOut a deal, if it needs no Python
 * @property {() => Node[]} describe where the games are, for the player
 * @property {boolean} storing false while the browser refuses to store what has been saved
 */

/** Filled in when the page starts. */
export const host = {
  version: "",
  contact: /** @type {string | null} */ (null),
  hosted: false,
  device: /** @type {Device | null} */ (null),
  /** It cannot answer for now, so the page sets the table by itself where it can. */
  away: false,
};
