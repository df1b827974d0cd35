// A player's results in one game. Each figure says what it covers.

import { api, catalog } from "../api.js";
import { el } from "../dom.js";
import { namedRules, nameOfRules } from "../game/named-rules.js";
import { allSaved, onScreen } from "../game/state.js";
import { duration, percent } from "../words.js";
import { loading, openDialog, quiet, section } from "./dialog.js";
import { field, select } from "./fields.js";
import { progressSections } from "./progress.js";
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

/** @param {string} query for a game, or for named rules @param {() => void} reload */
async function figures(query, reload) {
  await allSaved();
  /** @type {Statistics & import("./progress.js").Progress} */
  const all = await api(`/statistics?${query}`);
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
        : trendChart(all.trend, { name: "Win rate", coachRate: all.coach_rate }),
    ),
    ...progressSections(all, reload),
  ];
}

/** @param {{game: string, rules?: import("../types.js").HouseRules}} game */
export function queryFor(game) {
  const named = nameOfRules(game);
  return `${new URLSearchParams(named ? { named } : { game: game.game })}`;
}

export function openStatistics() {
  let shown = queryFor(onScreen()?.game ?? { game: "harp" });
  /** @returns {Promise<import("../dom.js").Child[]>} */
  const load = () => figures(shown, () => loading(load, results));
  const results = loading(load);
  const choose = (/** @type {string} */ query) => {
    shown = query;
    loading(load, results);
  };
  const chooser = loading(async () => {
    const games = (await catalog()).map(({ game, name }) => ({ game, name }));
    const names = [...games, ...namedRules()].map((each) => [queryFor(each), each.name]);
    return [field("Game", select(Object.fromEntries(names), shown, choose))];
  });
  openDialog(
    "statistics",
    "Statistics",
    chooser,
    results,
    quiet(
      "A game that you have moved in counts as lost once you end it or begin another. Winning it " +
        "later counts as a win, but streaks keep its first result. Opened records, coached games and " +
        "house rules with no name are left out, and practice counts only if you win it.",
    ),
  );
}
