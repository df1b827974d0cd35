// Asking the host for the player's level.

import { api } from "../api.js";
import { onceWarm } from "../game/dealing.js";
import { allSaved } from "../game/state.js";
import { CHOICES } from "../setting-values.js";

/** @import {Level} from "../types.js" */

/**
 * The host measures one more game at each request, and keeps the result.
 * @param {string} game @param {AbortSignal} signal
 * @param {(soFar: Level) => void} [heard] while games are still to be measured
 * @returns {Promise<Level>}
 */
export async function fetchLevel(game, signal, heard) {
  await allSaved();
  const ask = () => api("/level", { game }, { signal });
  for (;;) {
    const level = await onceWarm(ask, () => {}, signal);
    if (!level.pending) return level;
    heard?.(level);
  }
}

/** @param {Level} level @returns {string} the rung above the player's, as the setting names it */
export const nextRung = ({ rung }) =>
  CHOICES.rung.find((each) => Number(each) > (rung ?? 0)) ?? "top";
