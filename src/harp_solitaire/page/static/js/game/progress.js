// Telling the host what the player has done: puzzles solved, and days won.
// The host merges each part into what it has, so a part that is sent twice does no harm.

import { queue } from "../saving/unsaved.js";
import { isoDate } from "../words.js";
import { changed } from "./session.js";

/** @import {PuzzleRecord} from "../types.js" */
/** @typedef {{puzzles?: Record<string, PuzzleRecord>, daily_puzzles?: string[], streak_days?: string[]}} Progress */

/** @param {Progress} part */
export const addProgress = (part) => queue.add({ kind: "progress", body: part });

/** Only the player's own clock knows whether it is still that day. @param {string | null} [date] of a daily */
export const ifToday = (date) => (date === isoDate() ? [date] : []);

changed.on(({ session, moves }) => {
  const streak_days = ifToday(session.game.date);
  if (moves.length && streak_days.length && session.state === "won") addProgress({ streak_days });
});
