// The player's level: asking the host for it, and saying it.

import { api } from "../api.js";
import { onceWarm } from "../game/dealing.js";
import { allSaved } from "../game/state.js";
import { formats, hundredths, t } from "../messages.js";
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

const ENOUGH_GAMES = 5;

/** With few games, one figure would mislead. @param {Level} level */
export const isOnlyARange = ({ games }) => games < ENOUGH_GAMES;

/** @param {Level} found of at least one game @returns {string} its figure, or its range */
export function levelInWords(found) {
  const { level, interval } = found;
  if (!isOnlyARange(found) || !interval) return formats().percent(level ?? 0);
  return t("level.span", { low: hundredths(interval[0]), high: interval[1] });
}
