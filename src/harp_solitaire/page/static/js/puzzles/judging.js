// Whether a try has met a puzzle's goal. Any line that does is accepted.

import { api } from "../api.js";
import { isWon } from "../game/board.js";
import { onceWarm } from "../game/dealing.js";
import { legalMoves } from "../game/moves.js";
import { label, plainMove, points } from "../words.js";

/** @import {Sandbox} from "../table/sandbox.js" */
/** @import {Puzzle} from "../types.js" */
/**
 * @typedef {object} Verdict
 * @property {"playing" | "won" | "stuck"} state
 * @property {string} [text]
 * @property {string[]} [finish] moves that send the rest of the cards up
 */

/** @type {Verdict} */
export const UNDECIDED = { state: "playing" };

/** @param {string} text @returns {Verdict} */
const stuck = (text) => ({ state: "stuck", text });

/** @param {string} move */
const isDraw = (move) => !move.includes(":");

/** @param {Puzzle} puzzle @param {string[]} moves whether they begin its own line */
export const followsLine = ({ line }, moves) =>
  moves.every((move, i) => plainMove(move) === line[i]);

/** @param {Puzzle} puzzle @returns {string} the move of a choice that builds */
export const buildOf = ({ line, other }) => (isDraw(line[0]) ? (other ?? "") : line[0]);

/** @param {Puzzle} puzzle @param {string[]} moves so far @param {string} move */
export function refusalOf(puzzle, moves, move) {
  if (puzzle.kind === "turn" && isDraw(move)) return "This one is done without drawing.";
  if (puzzle.kind !== "choice" || followsLine(puzzle, [...moves, move])) return null;
  if (moves.length) return "The coach’s line goes another way.";
  const two = `There are just two choices here: build the ${label(buildOf(puzzle))}, or draw.`;
  return move === puzzle.other ? null : two;
}

/** @param {Puzzle} puzzle @param {Sandbox} tried @returns {Verdict | null} null if only the host can tell */
export function verdictOn(puzzle, { moves, board, shows }) {
  const { kind, line, other, words } = puzzle;
  if (!moves.length) return UNDECIDED;
  if (kind === "win") return isWon(board) ? { state: "won" } : null;
  if (kind !== "turn") {
    if (plainMove(moves[0]) === other) return stuck(words.wrong);
    const ended = moves.length === line.length && followsLine(puzzle, moves);
    return kind === "choice" || ended ? { state: "won" } : null;
  }
  if (shows) return { state: "won" };
  if (moves.length >= line.length) return stuck("That was the last move, and no card has turned.");
  return legalMoves(board).every(isDraw) ? stuck("No card can move now.") : UNDECIDED;
}

/**
 * @param {Puzzle} puzzle @param {string[]} moves
 * @param {(message: string) => void} waiting @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export async function askHost({ id, kind }, moves, waiting, signal) {
  const ask = () => api("/puzzle/try", { id, moves }, { signal });
  const { verdict, finish, cost } = await onceWarm(ask, waiting, signal);
  if (verdict === "won" || verdict === "good") return { state: "won", finish };
  if (verdict === "lost") return stuck("From here the game cannot be won.");
  if (verdict === "costly") return stuck(`That costs about ${points(cost)}.`);
  if (verdict === "unclear")
    return stuck("That is too close to the game’s move to tell them apart.");
  return kind === "win" ? UNDECIDED : { ...UNDECIDED, text: "Nothing is lost so far. Go on." };
}
