// What is kept of one sitting at a puzzle.

import { fetchMonth } from "../daily/month.js";
import { addProgress, ifToday } from "../game/progress.js";
import { fetchOverview } from "./choosing.js";

/** @import {Puzzle, PuzzleRecord} from "../types.js" */

export class Score {
  /** @type {PuzzleRecord["help"]} */
  help = "none";
  solved = false;
  /** The player's rating, once this puzzle has changed it. @type {number | null} */
  rating = null;
  /** The day streak, once this puzzle has added to it. */
  streak = 0;
  #firstAt = Date.now();
  #puzzle;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  /** Whether to keep this sitting. It is not kept for a solved puzzle, or for someone else's mistake. */
  get #counts() {
    const { kind, record } = this.#puzzle;
    return record ? !record.solved : kind !== "mistake";
  }

  /** A mistake is not mended by being shown the answer. */
  get comesBack() {
    return this.#counts && this.#puzzle.kind === "mistake" && this.help === "shown";
  }

  /** @param {PuzzleRecord["help"]} help */
  took(help) {
    if (this.solved || this.help === "shown" || this.help === help) return;
    this.help = help;
    this.save();
  }

  async solve() {
    const { date, rating, lesson } = this.#puzzle;
    this.solved = true;
    if (date) addProgress({ daily_puzzles: [date], streak_days: ifToday(date) });
    this.save();
    for (const today of ifToday(date))
      this.streak = (await fetchMonth(today).catch(() => null))?.streak ?? 0;
    if (!rating || lesson || !this.#counts) return;
    this.rating = (await fetchOverview().catch(() => null))?.rating ?? null;
  }

  save() {
    if (!this.#counts) return;
    const solved = this.solved && !this.comesBack;
    const record = { first_at: this.#firstAt, last_at: Date.now(), help: this.help, solved };
    addProgress({ puzzles: { [this.#puzzle.id]: record } });
  }
}
