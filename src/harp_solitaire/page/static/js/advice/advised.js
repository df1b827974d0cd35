// The moves that the page has itself advised. The tutor does not stop them: a player who takes
// advice has made no mistake, and the solver can see further than the tutor does.

import { after, fingerprint } from "../game/board.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { plainMove } from "../words.js";

/** @import {Board} from "../game/board.js" */

/** So many of the latest outlast a reload. */
const MOST_KEPT = 200;

/** @type {Set<string>} */
const advised = new Set(recallInTab("advised"));

/** @param {Board} board @param {string} move */
const keyOf = (board, move) => `${fingerprint(board)} ${plainMove(move)}`;

/** @param {Board} board @param {string[]} line shown to the player, from that board */
export function noteAdvice(board, line) {
  line.reduce((before, move) => {
    const key = keyOf(before, move);
    advised.delete(key);
    advised.add(key);
    return after(before, move);
  }, board);
  rememberInTab("advised", [...advised].slice(-MOST_KEPT));
}

/** @param {Board} board @param {string} move */
export const wasAdvised = (board, move) => advised.has(keyOf(board, move));
