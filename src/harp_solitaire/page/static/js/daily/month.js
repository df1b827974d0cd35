// A month of the calendar, by the player's own date.

import { api } from "../api.js";
import { allSaved } from "../game/state.js";
import { isoDate } from "../words.js";

/**
 * @typedef {object} Month
 * @property {Record<string, string>} days whose deal is "won" or "tried"
 * @property {Record<string, string>} results the id of each day's game that is over
 * @property {string[]} puzzles the days whose puzzle is solved
 * @property {number} done
 * @property {number} goal
 * @property {number} streak
 * @property {number} best_streak
 */

/** @param {string} date any day of it @returns {Promise<Month>} */
export async function fetchMonth(date) {
  await allSaved();
  const offset = -new Date().getTimezoneOffset();
  return api(`/daily?month=${date.slice(0, 7)}&today=${isoDate()}&utc_offset=${offset}`);
}
