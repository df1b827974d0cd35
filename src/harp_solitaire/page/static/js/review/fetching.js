// Asking the host about a whole game.

import { ApiError, api, noConnection, request, translated } from "../api.js";
import { fetchSaved } from "../game/records.js";
import { allSaved, ownGame } from "../game/state.js";

/** @import {Analysis, SavedGame} from "../types.js" */
/**
 * A line that comes ahead of the answer.
 * @typedef {object} Ahead
 * @property {number} progress the share of the work that is done
 * @property {Analysis} [so_far] the settled graph, and the key moments found so far
 */

/** @param {string} id @returns {Promise<SavedGame>} the player's own game needs no connection */
export async function gameToReview(id) {
  const own = ownGame();
  if (own?.game.id !== id) return fetchSaved(id);
  const { game, brief, history, outbox, state } = own;
  const status = state === "won" || state === "playing" ? state : "lost";
  return { ...game, ...brief, status, moves: history.moves, revision: outbox.revision };
}

/**
 * At a dead end no win is left without Undo, so help has no clean win to spoil.
 * @param {SavedGame} game @returns {Promise<boolean>} whether it is proven to be over
 */
export async function isOver({ id, status }) {
  if (status !== "playing") return true;
  return (await api(`/games/${id}/dead-end`).catch(() => null))?.dead_end ?? false;
}

/**
 * The answer comes a line at a time: progress, and then what was asked for.
 * @param {{id: string, revision?: number}} game @param {"review" | "analysis"} kind
 * @param {(line: Ahead) => void} heard @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
async function fetchInLines({ id, revision }, kind, heard, signal) {
  await allSaved();
  const { body } = await request(`/games/${id}/${kind}`, { revision }, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk?.value) throw noConnection();
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of await translated(lines.map((text) => JSON.parse(text)))) {
      if (line[kind]) return line[kind];
      if (line.detail) throw new ApiError(line.detail, 503, line.code);
      heard(line);
    }
  }
}

/**
 * The likely shape of an analysis's graph. It comes far sooner, and its heights are not chances.
 * It also counts the review as help, and until then the host sends nothing ahead of an analysis.
 * @param {SavedGame} game @param {AbortSignal} signal @returns {Promise<number[]>}
 */
export async function fetchSketch({ id, revision }, signal) {
  await allSaved();
  return (await api(`/games/${id}/sketch`, { revision }, { signal })).sketch;
}

/**
 * The coach's analysis, which judges each move by what the player had seen.
 * @param {{id: string, revision?: number}} game
 * @param {(line: Ahead) => void} heard @param {AbortSignal} signal
 * @returns {Promise<Analysis>}
 */
export const fetchAnalysis = (game, heard, signal) => fetchInLines(game, "analysis", heard, signal);

/**
 * The solver's hindsight, which knows every card. Its route is called "review".
 * @param {{id: string, revision?: number}} game
 * @param {(share: number) => void} progress @param {AbortSignal} signal
 * @returns {Promise<import("./hindsight.js").Hindsight>}
 */
export const fetchHindsight = (game, progress, signal) =>
  fetchInLines(game, "review", (line) => progress(line.progress), signal);
