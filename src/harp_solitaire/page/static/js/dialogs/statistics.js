// A player's results in one game. Each figure says what it covers.

import { api, catalog } from "../api.js";
import { el, svg } from "../dom.js";
import { allSaved, onScreen } from "../game/state.js";
import { duration, percent } from "../words.js";
import { loading, openDialog, quiet, section } from "./dialog.js";
import { field, select } from "./fields.js";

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

/** @param {Statistics} statistics */
function chart({ trend, coach_rate }) {
  if (trend.length < 2) return quiet("The trend appears after two games.");
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const x = (/** @type {number} */ games) =>
    36 + (356 * (games - first.games)) / (last.games - first.games);
  const y = (/** @type {number} */ rate) => 110 - 100 * rate;
  const level = (/** @type {number} */ rate, /** @type {string} */ kind) =>
    svg("path", { d: `M36 ${y(rate)}H392`, class: kind });
  const text = (
    /** @type {string} */ words,
    /** @type {number} */ at,
    /** @type {number} */ height,
    anchor = "end",
  ) => svg("text", { x: at, y: height, "text-anchor": anchor }, words);
  const summary = `Win rate: ${percent(first.rate)} at game ${first.games}, ${percent(last.rate)} at game ${last.games}`;
  return svg(
    "svg",
    { viewBox: "0 0 400 130", class: "chart", role: "img", "aria-label": summary },
    ...[0, 0.5, 1].flatMap((rate) => [level(rate, "grid"), text(percent(rate), 32, y(rate) + 4)]),
    coach_rate !== null && level(coach_rate, "coach"),
    coach_rate !== null && text("coach", 392, y(coach_rate) + (coach_rate > 0.85 ? 13 : -4)),
    svg("polyline", { points: trend.map(({ games, rate }) => `${x(games)},${y(rate)}`).join(" ") }),
    text(`game ${first.games}`, 36, 126, "start"),
    text(`game ${last.games}`, 392, 126),
  );
}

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
      figure("Assisted wins", all.assisted_wins, "those, or a second try"),
      figure(
        "Coach's rate",
        all.coach_rate === null ? "–" : percent(all.coach_rate),
        "random deals, no undo",
      ),
      figure("Streak", all.streak, `wins in a row; best ${all.best_streak}`),
      figure("Best time", all.best_ms === null ? "–" : duration(all.best_ms), "among wins"),
      figure("Fewest moves", all.fewest_moves ?? "–", "among wins"),
    ),
    section("Win rate over your last 20 games", chart(all)),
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
