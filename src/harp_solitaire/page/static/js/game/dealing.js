// Getting a game from the server onto the table.

import { ApiError, api } from "../api.js";
import { pause } from "../dom.js";
import { settings } from "../settings.js";
import { sitDown } from "./session.js";
import { allSaved, onScreen } from "./state.js";

/** @import {HouseRules} from "../types.js" */
/**
 * @typedef {object} Order
 * @property {string} game
 * @property {HouseRules} [rules]
 * @property {string} [deal]
 * @property {string} [pick]
 * @property {string} [date]
 * @property {boolean} [resume]
 * @property {boolean} [practice] it counts only if it is won
 */

/** @param {string} path @param {object | Blob} body @param {AbortSignal} [signal] */
async function fetchGame(path, body, signal) {
  await allSaved();
  sitDown(await api(path, body, { signal }));
}

/** @param {Order} order @param {AbortSignal} [signal] */
export const deal = (order, signal) => fetchGame("/games", order, signal);

/** @param {string} id */
export const openGame = (id) => fetchGame(`/games/${encodeURIComponent(id)}/open`, {});

/** @param {Blob} record */
export const openRecord = (record) => fetchGame("/records", record);

/** @returns {Order} another deal of the game on screen, of the kind that the player likes */
export const sameAgain = () => ({
  game: onScreen()?.game.game ?? "harp",
  rules: onScreen()?.game.rules,
  pick: settings.pick,
});

/**
 * Ask for something that needs the solver, waiting while it first compiles.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(message: string) => void} waiting
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function onceWarm(ask, waiting, signal) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "warming") throw error;
      waiting(error.message);
      await pause(Math.min(error.wait || 1000, 2000));
      signal.throwIfAborted();
    }
  }
}
