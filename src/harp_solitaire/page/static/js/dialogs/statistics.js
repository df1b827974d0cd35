// A player's results in one game. Each figure says what it covers.

import { api, catalog } from "../api.js";
import { el } from "../dom.js";
import { allSaved, onScreen } from "../game/state.js";
import { duration, percent } from "../words.js";
import { loading, openDialog, quiet, section } from "./dialog.js";
import { field, select } from "./fields.js";
import { trendChart } from "./trend.js";

/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} won
 * @property {number} clean_wins
 * @property {number} assisted_wins
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_ms
 * @property {number | null} fewest_moves
 * @property {number | null} coach_rate
 * @property {{games: number, rate: number}[]} trend
 */

/** @param {string} name @param {string | number} value @param {string} [covers] */
export const figure = (name, value, covers) =>
  el(
    "div",
    {},
    el("dt", {}, name),
    el("dd", {}, el("b", {}, `${value}`), covers && el("small", {}, covers)),
  );

/** @param {string} game */
async function figures(game) {
  await allSaved();
  /** @type {Statistics} */
  const all = await api(`/statistics?game=${game}`);
  return [
    el(
      "dl",
      { class: "figures" },
      figure("Played", all.played, "games with a move"),
      figure("Won", all.won, "of those played"),
      figure("Your win rate", all.played ? percent(all.won / all.played) : "–", "all games played"),
      figure("Clean wins", all.clean_wins, "no hint, undo or peek"),
      figure("Assisted wins", all.assisted_wins, "with help, or on a second try"),
      figure(
        "Coach's rate",
        all.coach_rate === null ? "–" : percent(all.coach_rate),
        "random deals, no undo",
      ),
      figure("Streak", all.streak, `wins in a row; best ${all.best_streak}`),
      figure("Best time", all.best_ms === null ? "–" : duration(all.best_ms), "among wins"),
      figure("Fewest moves", all.fewest_moves ?? "–", "among wins"),
    ),
    section(
      "Win rate over your last 20 games",
      all.trend.length < 2
        ? quiet("The trend appears after two games.")
        : trendChart(all.trend, all.coach_rate),
    ),
  ];
}

export function openStatistics() {
  const first = onScreen()?.game.game ?? "harp";
  const results = loading(() => figures(first));
  const chooser = loading(async () => {
    const names = Object.fromEntries((await catalog()).map(({ game, name }) => [game, name]));
    return [
      field(
        "Game",
        select(names, first, (game) => loading(() => figures(game), results)),
      ),
    ];
  });
  openDialog(
    "statistics",
    "Statistics",
    chooser,
    results,
    quiet(
      "A game that you have moved in counts as lost once you end it or begin another. Winning it " +
        "later counts as a win, but streaks keep its first result. House rules and opened records " +
        "are left out, and practice counts only if you win it.",
    ),
  );
}
