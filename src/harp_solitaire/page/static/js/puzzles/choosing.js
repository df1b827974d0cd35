// Asking the host which puzzle to show.

import { api } from "../api.js";
import { savedIfPossible } from "../saving/unsaved.js";
import { openScreen } from "../screens.js";
import { isoDate } from "../words.js";

/** @import {Puzzle} from "../types.js" */
/**
 * @typedef {object} PuzzleDetail
 * @property {string} id
 * @property {"rated" | "course" | "mistakes"} [series] where Next leads
 * @property {string} [theme]
 * @property {string | null} [date] whose puzzle it is, if not today's
 */
/**
 * @typedef {object} Overview
 * @property {number} rating
 * @property {number} solved
 * @property {number} puzzles
 * @property {number} mistakes
 * @property {{id: string, title: string, solved: boolean}[]} course
 */

/** @returns {Promise<Overview>} */
export async function fetchOverview() {
  await savedIfPossible();
  return api("/puzzles");
}

/** @param {PuzzleDetail} detail @returns {Promise<Puzzle>} */
export async function fetchPuzzle({ id, date: asked }) {
  // A link's date may be damaged, or still to come.
  const past =
    asked && isoDate(new Date(Date.parse(`${asked}T12:00`) || 0)) === asked && asked < isoDate();
  const date = past ? asked : isoDate();
  await savedIfPossible();
  return api(`/puzzle?${new URLSearchParams({ id, date })}`);
}

/** The puzzle whose screen is opening just now. @type {Puzzle | null} */
export let fetched = null;

/**
 * The puzzle is fetched before its screen opens. Otherwise the player's own game would show, and
 * take moves, between two puzzles.
 * @param {PuzzleDetail} detail @param {AbortSignal} [signal]
 */
export async function goToPuzzle(detail, signal) {
  const puzzle = await fetchPuzzle(detail);
  if (signal?.aborted) return;
  fetched = puzzle;
  openScreen("puzzle", detail);
  fetched = null;
}

/**
 * At the end of a series, the list of puzzles opens in its place.
 * @param {Partial<PuzzleDetail>} after @param {AbortSignal} [signal]
 */
export async function openNext({ id: after = "", series = "rated", theme = "" }, signal) {
  await savedIfPossible();
  const { id } = await api(`/puzzles/next?${new URLSearchParams({ series, after, theme })}`);
  if (id) await goToPuzzle({ id, series, theme }, signal);
  else if (!signal?.aborted) openScreen("puzzles", { ended: series });
}

/** @param {string} date @param {AbortSignal} signal */
export async function openDaily(date, signal) {
  const { id } = await api(`/puzzles/daily?date=${date}`);
  await goToPuzzle({ id, date }, signal);
}
