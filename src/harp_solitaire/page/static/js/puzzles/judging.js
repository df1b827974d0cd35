// Whether a try has met a puzzle's goal. Any line that does is accepted.

import { api } from "../api.js";
import { captionOf } from "../caption.js";
import { isWon } from "../game/board.js";
import { onceWarm } from "../game/dealing.js";
import { legalMoves } from "../game/moves.js";
import { t } from "../messages.js";
import { plainMove, points } from "../words.js";

/** @import {Words} from "../caption.js" */
/** @import {Sandbox} from "../table/sandbox.js" */
/** @import {Puzzle} from "../types.js" */
/**
 * @typedef {object} Verdict
 * @property {"playing" | "won" | "stuck"} state
 * @property {Words} [text]
 * @property {string[]} [finish] moves that send the rest of the cards up
 */

/** @type {Verdict} */
export const UNDECIDED = { state: "playing" };

/** @param {Words} text @returns {Verdict} */
const stuck = (text) => ({ state: "stuck", text });

/** @param {string} move */
const isDraw = (move) => !move.includes(":");

/** @param {Puzzle} puzzle @param {string[]} moves @returns whether the puzzle's line begins with them */
export const followsLine = ({ line }, moves) =>
  moves.every((move, i) => plainMove(move) === line[i]);

/** @param {Puzzle} puzzle @returns {string} of a choice's two moves, the one that builds */
export const buildOf = ({ line, other }) => (isDraw(line[0]) ? (other ?? "") : line[0]);

/** @param {Puzzle} puzzle @param {string[]} moves so far @param {string} move */
export function refusalOf(puzzle, moves, move) {
  if (puzzle.kind === "turn" && isDraw(move)) return t("puzzle.no_drawing");
  if (puzzle.kind !== "choice" || followsLine(puzzle, [...moves, move])) return null;
  if (moves.length) return t("puzzle.off_line");
  if (move === puzzle.other) return null;
  return t("puzzle.two_choices", { card: buildOf(puzzle).slice(0, 2) });
}

/** @param {Puzzle} puzzle @param {Sandbox} tried @returns {Verdict | null} null if only the host can tell */
export function verdictOn(puzzle, { moves, board, shows }) {
  const { kind, line, other, either, words } = puzzle;
  if (!moves.length) return UNDECIDED;
  if (kind === "win") return isWon(board) ? { state: "won" } : null;
  if (either) return { state: "won" };
  if (kind !== "turn") {
    if (plainMove(moves[0]) === other) return stuck(captionOf(words, "wrong"));
    const ended = moves.length === line.length && followsLine(puzzle, moves);
    return kind === "choice" || ended ? { state: "won" } : null;
  }
  if (shows) return { state: "won" };
  if (moves.length >= line.length) return stuck(t("puzzle.out_of_moves"));
  return legalMoves(board).every(isDraw) ? stuck(t("puzzle.no_move")) : UNDECIDED;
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
  if (verdict === "lost") return stuck(t("puzzle.lost"));
  if (verdict === "costly") return stuck(t("puzzle.costly", { count: points(cost) }));
  if (verdict === "unclear") return stuck(t("puzzle.unclear"));
  return kind === "win" ? UNDECIDED : { ...UNDECIDED, text: t("puzzle.go_on") };
}
