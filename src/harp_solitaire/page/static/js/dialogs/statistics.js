// A player's results in one game. Each figure says what it covers.

import { api, catalog } from "../api.js";
import { el } from "../dom.js";
import { namedRules, nameOfRules } from "../game/named-rules.js";
import { allSaved, onScreen } from "../game/state.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { formats, t } from "../messages.js";
import { gameToTeach } from "../teaching/habits.js";
import { duration } from "../words.js";
import { loading, openDialog, quiet, section } from "./dialog.js";
import { field, select } from "./fields.js";
import { progressSections } from "./progress.js";
import { progressTabs } from "./progress-tabs.js";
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
      figure(t("statistics.played"), all.played, t("statistics.played_covers")),
      figure(t("statistics.won"), all.won, t("statistics.won_covers")),
      figure(
        t("statistics.your_win_rate"),
        all.played ? formats().percent(all.won / all.played) : "–",
        t("statistics.rate_covers"),
      ),
      figure(t("statistics.clean_wins"), all.clean_wins, t("statistics.clean_covers")),
      figure(t("statistics.assisted_wins"), all.assisted_wins, t("statistics.assisted_covers")),
      figure(
        t("statistics.coachs_rate"),
        all.coach_rate === null ? "–" : formats().percent(all.coach_rate),
        t("statistics.coach_covers"),
      ),
      figure(
        t("statistics.streak"),
        all.streak,
        t("statistics.streak_covers", { best: all.best_streak }),
      ),
      figure(
        t("statistics.best_time"),
        all.best_ms === null ? "–" : duration(all.best_ms),
        t("statistics.among_wins"),
      ),
      figure(t("statistics.fewest_moves"), all.fewest_moves ?? "–", t("statistics.among_wins")),
    ),
    section(
      t("statistics.trend"),
      all.trend.length < 2
        ? quiet(t("statistics.trend_soon"))
        : trendChart(all.trend, { name: t("statistics.win_rate"), coachRate: all.coach_rate }),
    ),
    ...progressSections(all, reload),
  ];
}

/** @param {{game: string, rules?: import("../types.js").HouseRules}} game */
export function queryFor(game) {
  const named = nameOfRules(game);
  return `${new URLSearchParams(named ? { named } : { game: game.game })}`;
}

/** @param {unknown} _ @param {import("../screens.js").Opening} opening */
export function openStatistics(_, { again }) {
  /** @type {string} */
  let shown =
    (again && recallInTab("statistics")) || queryFor(onScreen()?.game ?? { game: "harp" });
  rememberInTab("statistics", shown);
  /** @returns {Promise<import("../dom.js").Child[]>} */
  const load = () => figures(shown, () => loading(load, results));
  const results = loading(load);
  const choose = (/** @type {string} */ query) => {
    shown = query;
    rememberInTab("statistics", shown);
    loading(load, results);
  };
  const chooser = loading(async () => {
    const games = (await catalog()).map(({ game, name }) => ({ game, name }));
    const names = [...games, ...namedRules()].map((each) => [queryFor(each), each.name]);
    return [field(t("statistics.game"), select(Object.fromEntries(names), shown, choose))];
  });
  openDialog(
    "statistics",
    t("menu.progress"),
    progressTabs("statistics", () => ({
      game: gameToTeach({ game: new URLSearchParams(shown).get("game") ?? "" }),
    })),
    chooser,
    results,
    quiet(t("statistics.about")),
  );
}
