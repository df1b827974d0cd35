// Telling the host what the player has done: puzzles solved, drills finished, and days won.
// The host merges each part into what it has, so a part that is sent twice does no harm.

import { begunOnItsDay } from "../daily/today.js";
import { queue } from "../saving/unsaved.js";
import { changed } from "./session.js";

/** @import {PuzzleRecord} from "../types.js" */
/** @typedef {{puzzles?: Record<string, PuzzleRecord>, daily_puzzles?: string[], streak_days?: string[], drills?: string[]}} Progress */

/** @param {Progress} part */
export const addProgress = (part) => queue.add({ kind: "progress", body: part });

changed.on(({ session, moves }) => {
  const { id, date } = session.game;
  if (date && begunOnItsDay(id, date) && moves.length && session.state === "won")
    addProgress({ streak_days: [date] });
});
