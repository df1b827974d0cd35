// The calendar of daily deals and puzzles.

import { fetchMonth } from "../daily/month.js";
import { button, el, fill, icon } from "../dom.js";
import { openDaily } from "../puzzles/choosing.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { dayInWords, isoDate } from "../words.js";
import { dailyOrder, dealFromDialog } from "./deal.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";
import { choice } from "./fields.js";
import { figure } from "./statistics.js";

/** @import {Month} from "../daily/month.js" */

const MONTH = new Intl.DateTimeFormat("en", { month: "long", year: "numeric" });
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "long" });

/** @param {HTMLElement} place @param {string} date @param {string} id of its result @param {boolean} won */
function showOver(place, date, id, won) {
  const words = el(
    "p",
    { id: "day-over" },
    `You ${won ? "won" : "played"} the deal of ${dayInWords(date)}.`,
  );
  const described = { "aria-describedby": words.id };
  const buttons = row(
    won && button("Replay", () => openScreen("replay", { id }), { class: "primary", ...described }),
    button("Result", () => openScreen("result", { id }), described),
    button("Play again", () => dealFromDialog(dailyOrder(date)), described),
  );
  fill(place, words, buttons);
  buttons.querySelector("button")?.focus();
  place.scrollIntoView({ block: "nearest" });
}

/** @param {Date} first of the month @param {Month} month @param {(date: string) => unknown} choose */
function grid(first, { days, puzzles }, choose) {
  const [year, month, today] = [first.getFullYear(), first.getMonth(), isoDate()];
  const cells = Array.from({ length: new Date(year, month + 1, 0).getDate() }, (_, i) => {
    const day = new Date(year, month, i + 1, 12);
    const date = isoDate(day);
    const solved = puzzles.includes(date);
    return button(`${i + 1}`, () => choose(date), {
      "aria-label": [DAY.format(day), days[date], solved && "puzzle solved"]
        .filter(Boolean)
        .join(", "),
      "aria-current": date === today && "date",
      "data-result": days[date],
      "data-solved": solved,
      disabled: date > today,
    });
  });
  cells[0].style.gridColumnStart = `${((first.getDay() + 6) % 7) + 1}`;
  const weekdays = [..."MTWTFSS"].map((letter) => el("span", { "aria-hidden": "true" }, letter));
  return el("div", { class: "calendar" }, ...weekdays, ...cells);
}

/** @param {Month} month */
function counts({ streak, best_streak, done, goal }) {
  const month = figure("Month’s goal", done < goal ? `${done} of ${goal}` : `${done} ★`);
  month.append(el("dd", {}, el("progress", { max: goal, value: done, "aria-label": "Days done" })));
  return el("dl", { class: "figures" }, figure("Day streak", streak, `best ${best_streak}`), month);
}

export function openCalendar() {
  const now = new Date();
  const first = new Date(now.getFullYear(), now.getMonth(), 1, 12);
  const title = el("h3", { "aria-live": "polite" }, MONTH.format(first));
  const chosen = el("div", { class: "won-day" });
  let opens = "deal";
  const load = async () => {
    const shown = new Date(first);
    const month = await fetchMonth(isoDate(shown));
    const choose = (/** @type {string} */ date) => {
      if (opens === "puzzle") return run((signal) => openDaily(date, signal));
      const id = month.results[date];
      if (id) return showOver(chosen, date, id, month.days[date] === "won");
      return dealFromDialog(dailyOrder(date));
    };
    return [grid(shown, month, choose), chosen, !settings.calm && counts(month)];
  };
  const days = loading(load);
  const turn = (/** @type {number} */ by) => () => {
    first.setMonth(first.getMonth() + by);
    title.textContent = MONTH.format(first);
    fill(chosen);
    loading(load, days);
  };
  const counting =
    " Either one fills a day of the month’s goal. Done on its own day, it also adds to your streak.";
  openDialog(
    "calendar",
    "Daily deals",
    choice("A day opens", { deal: "Deal", puzzle: "Puzzle" }, opens, (kind) => {
      opens = kind;
      fill(chosen);
    }),
    el(
      "div",
      { class: "month" },
      button(icon("back"), turn(-1), { "aria-label": "Previous month" }),
      title,
      button(icon("next"), turn(1), { "aria-label": "Next month" }),
    ),
    days,
    quiet(
      "One winnable deal of Harp and one puzzle a day, the same for everyone. ",
      "★\u00a0won, •\u00a0tried, ◆\u00a0solved.",
      !settings.calm && counting,
    ),
  );
}
