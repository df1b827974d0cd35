// The calendar of daily deals.

import { api } from "../api.js";
import { button, el, fill, icon } from "../dom.js";
import { allSaved } from "../game/state.js";
import { openScreen } from "../screens.js";
import { dayInWords, isoDate } from "../words.js";
import { dailyOrder, dealFromDialog } from "./deal.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";

const MONTH = new Intl.DateTimeFormat("en", { month: "long", year: "numeric" });
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "long" });

/** @param {string} date @returns {Promise<string>} the id of the latest win of that day's deal */
async function findWin(date) {
  const query = new URLSearchParams({ game: "harp", limit: "100" });
  for (;;) {
    /** @type {{games: {id: string, date: string | null, result: string}[], next: string | null}} */
    const { games, next } = await api(`/history?${query}`);
    const win = games.find((game) => game.date === date && game.result === "won");
    if (win) return win.id;
    if (!next) throw new Error("That game is no longer among yours.");
    query.set("before", next);
  }
}

/** @param {HTMLElement} place @param {string} date */
function showWon(place, date) {
  const replay = () =>
    run(async (signal) => {
      const id = await findWin(date);
      if (!signal.aborted) openScreen("replay", { id });
    });
  const words = el("p", { id: "day-won" }, `You won the deal of ${dayInWords(date)}.`);
  const described = { "aria-describedby": words.id };
  const buttons = row(
    button("Replay", replay, { class: "primary", ...described }),
    button("Play again", () => dealFromDialog(dailyOrder(date)), described),
  );
  fill(place, words, buttons);
  buttons.querySelector("button")?.focus();
  place.scrollIntoView({ block: "nearest" });
}

/** @param {Date} first of the month @param {HTMLElement} chosen where a won day is spoken of */
async function days(first, chosen) {
  await allSaved();
  /** @type {{days: Record<string, string>}} */
  const { days: results } = await api(`/daily?month=${isoDate(first).slice(0, 7)}`);
  const [year, month, today] = [first.getFullYear(), first.getMonth(), isoDate()];
  const cells = Array.from({ length: new Date(year, month + 1, 0).getDate() }, (_, i) => {
    const day = new Date(year, month, i + 1, 12);
    const date = isoDate(day);
    const choose = () =>
      results[date] === "won" ? showWon(chosen, date) : dealFromDialog(dailyOrder(date));
    return button(`${i + 1}`, choose, {
      "aria-label": `${DAY.format(day)}${results[date] ? `, ${results[date]}` : ""}`,
      "aria-current": date === today && "date",
      "data-result": results[date],
      disabled: date > today,
    });
  });
  cells[0].style.gridColumnStart = `${((first.getDay() + 6) % 7) + 1}`;
  const weekdays = [..."MTWTFSS"].map((letter) => el("span", { "aria-hidden": "true" }, letter));
  return [el("div", { class: "calendar" }, ...weekdays, ...cells)];
}

export function openCalendar() {
  const now = new Date();
  const first = new Date(now.getFullYear(), now.getMonth(), 1, 12);
  const title = el("h3", { "aria-live": "polite" }, MONTH.format(first));
  const chosen = el("div", { class: "won-day" });
  const grid = loading(() => days(new Date(first), chosen));
  const turn = (/** @type {number} */ by) => () => {
    first.setMonth(first.getMonth() + by);
    title.textContent = MONTH.format(first);
    fill(chosen);
    loading(() => days(new Date(first), chosen), grid);
  };
  openDialog(
    "calendar",
    "Daily deals",
    el(
      "div",
      { class: "month" },
      button(icon("back"), turn(-1), { "aria-label": "Previous month" }),
      title,
      button(icon("next"), turn(1), { "aria-label": "Next month" }),
    ),
    grid,
    chosen,
    quiet("One winnable deal of Harp a day, the same for everyone. ★\u00a0won, •\u00a0tried."),
  );
}
