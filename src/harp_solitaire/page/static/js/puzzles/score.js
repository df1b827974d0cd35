// What is kept of one sitting at a puzzle.

import { fetchMonth } from "../daily/month.js";
import { begunOnItsDay } from "../daily/today.js";
import { addProgress } from "../game/progress.js";
import { recallInTab, rememberInTab } from "../memory.js";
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
  #gaveUp = false;
  #onItsDay;
  #puzzle;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { id, date, record } = puzzle;
    this.#puzzle = puzzle;
    this.#onItsDay = date !== null && begunOnItsDay("puzzle", date);
    // A reload goes on with a sitting. One whose tab was closed has already scored its 0.
    this.#gaveUp = this.#rated && record?.help === "some" && recallInTab("sitting") !== id;
    rememberInTab("sitting", id);
  }

  get #rated() {
    return Boolean(this.#puzzle.rating) && !this.#puzzle.lesson;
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

  /** The player has gone on to something else. @param {boolean} moved in this puzzle */
  leave(moved) {
    rememberInTab("sitting", null);
    const tried = moved || this.help !== "none" || this.#puzzle.record?.help === "some";
    if (this.solved || !tried) return;
    this.#gaveUp = this.#rated;
    if (this.help === "none") this.help = "some";
    this.save();
  }

  async solve() {
    const { date } = this.#puzzle;
    this.solved = true;
    if (date) addProgress({ daily_puzzles: [date], streak_days: this.#onItsDay ? [date] : [] });
    this.save();
    if (date && this.#onItsDay)
      this.streak = (await fetchMonth(date).catch(() => null))?.streak ?? 0;
    if (!this.#rated || !this.#counts) return;
    this.rating = (await fetchOverview().catch(() => null))?.rating ?? null;
  }

  save() {
    if (!this.#counts) return;
    const solved = this.solved && !this.comesBack;
    // Giving up is kept as the most help, which scores 0 even if the puzzle is solved later.
    const help = this.#gaveUp ? "shown" : this.help;
    const record = { first_at: this.#firstAt, last_at: Date.now(), help, solved };
    addProgress({ puzzles: { [this.#puzzle.id]: record } });
  }
}
