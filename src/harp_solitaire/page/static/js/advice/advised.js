// The moves that the page has itself advised. The tutor does not call them mistakes: the solver
// and the strong coach can both see further than it does.

import { after, fingerprint } from "../game/board.js";
import { plainMove } from "../words.js";

/** @import {Board} from "../game/board.js" */

/** @type {Set<string>} */
const advised = new Set();

/** @param {Board} board @param {string} move */
const keyOf = (board, move) => `${fingerprint(board)} ${plainMove(move)}`;

/** @param {Board} board @param {string[]} line shown to the player, from that board */
export function noteAdvice(board, line) {
  line.reduce((before, move) => {
    advised.add(keyOf(before, move));
    return after(before, move);
  }, board);
}

/** @param {Board} board @param {string} move */
export const wasAdvised = (board, move) => advised.has(keyOf(board, move));
