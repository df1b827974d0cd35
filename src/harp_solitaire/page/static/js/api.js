// Talking to the host. Every request goes through here.

import { host } from "./host.js";
import { t } from "./messages.js";

/** A request that failed, with a message for the player. Status 0 means no answer came. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status @param {string} [code] @param {number} [wait] */
  constructor(message, status, code = "", wait = 0) {
    super(message);
    this.status = status;
    this.code = code;
    /** Milliseconds that the host asks us to wait. */
    this.wait = wait;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const noConnection = () => new ApiError(t("saving.unreachable"), 0);

/** Puts an answer's sentences into the player's language. @type {<Answer>(answer: Answer) => Promise<Answer>} */
let translator = async (answer) => answer;

/** @param {typeof translator} chosen */
export function translateAnswers(chosen) {
  translator = chosen;
}

/** @param {any} answer parsed from a host's JSON */
export const translated = (answer) => translator(answer);

/** @typedef {{method?: string, signal?: AbortSignal, keepalive?: boolean}} Options */

/**
 * @param {string} path below /api
 * @param {object | Blob} [body] an object goes as JSON
 * @param {Options} [options]
 */
export async function request(path, body, options = {}) {
  const raw = body instanceof Blob;
  const response = await host
    .send(path, {
      method: body ? "POST" : "GET",
      body: raw ? body : JSON.stringify(body),
      headers: body
        ? { "Content-Type": raw ? "application/octet-stream" : "application/json" }
        : {},
      ...options,
    })
    .catch(() => {
      throw noConnection();
    });
  if (response.ok) return response;
  const { detail, code } = await translated(await response.json().catch(() => ({})));
  throw new ApiError(
    typeof detail === "string" ? detail : t("saving.refused", { status: response.status }),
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
export const api = async (path, body, options) => translated(await answerTo(path, body, options));

/** @type {typeof api} */
async function answerTo(path, body, options) {
  const response = await request(path, body, options);
  return response.json().catch(() => {
    throw noConnection();
  });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** In English, so that they serve any language. @type {import("./types.js").CatalogEntry[] | undefined} */
let games;

/** @returns {Promise<import("./types.js").CatalogEntry[]>} the named games */
export async function catalog() {
  games ??= (await answerTo("/catalog")).games;
  return translated(structuredClone(games ?? []));
}
