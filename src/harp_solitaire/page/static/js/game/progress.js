// Sending the host what the player has done: puzzles, and days. It waits in the browser until it
// is saved. The host merges each part, so one that is sent twice does no harm.

import { ApiError, api, host } from "../api.js";
import { recall, remember, remembered } from "../memory.js";
import { isoDate } from "../words.js";
import { FINAL } from "./outbox.js";
import { changed } from "./session.js";

/** @import {PuzzleRecord} from "../types.js" */
/** @typedef {{puzzles?: Record<string, PuzzleRecord>, daily_puzzles?: string[], streak_days?: string[]}} Progress */

const PREFIX = "progress.";
const RETRY_MS = 3000;
const TIMEOUT_MS = 5000;

/** For a browser that stores nothing. @type {Map<string, Progress>} */
const waiting = new Map();
let sending = Promise.resolve();
let retrying = 0;

async function send() {
  clearTimeout(retrying);
  for (const key of new Set([...remembered(PREFIX), ...waiting.keys()])) {
    const part = waiting.get(key) ?? recall(key);
    // Python on this device may take longer than that just to start.
    const signal = host.device ? undefined : AbortSignal.timeout(TIMEOUT_MS);
    try {
      if (part) await api("/progress", part, { signal });
      if (host.device?.storing === false) continue;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!FINAL.includes(error.code)) {
        retrying = setTimeout(sendProgress, Math.max(RETRY_MS, error.wait));
        return;
      }
    }
    waiting.delete(key);
    remember(key, null);
  }
}

/** Send all that waits. It never fails: what cannot go now goes later. */
export function sendProgress() {
  sending = sending.then(send).catch(reportError);
  return sending;
}

/** @param {Progress} part */
export function addProgress(part) {
  const key = PREFIX + Math.random();
  waiting.set(key, part);
  remember(key, part);
  return sendProgress();
}

/** Only the player's own clock knows whether it is still that day. @param {string | null} [date] of a daily */
export const ifToday = (date) => (date === isoDate() ? [date] : []);

changed.on(({ session, moves }) => {
  const streak_days = ifToday(session.game.date);
  if (moves.length && streak_days.length && session.state === "won")
    void addProgress({ streak_days });
});
