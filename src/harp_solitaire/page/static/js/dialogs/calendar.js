// The calendar of daily deals and puzzles.

import { sentences } from "../caption.js";
import { fetchMonth } from "../daily/month.js";
import { onNewDay } from "../daily/today.js";
import { button, el, fill, icon } from "../dom.js";
import { formats, t } from "../messages.js";
import { openDaily } from "../puzzles/choosing.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { isoDate } from "../words.js";
import { dailyOrder, dealFromDialog } from "./deal.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";
import { choice } from "./fields.js";
import { figure } from "./statistics.js";

/** @import {Month} from "../daily/month.js" */

/** In January 2024 the first day was a Monday, as the first of each row is here. */
const WEEK = Array.from({ length: 7 }, (_, i) => new Date(2024, 0, i + 1));

/** @param {HTMLElement} place @param {string} date @param {string} id of its result @param {boolean} won */
function showOver(place, date, id, won) {
  const words = el(
    "p",
    { id: "day-over" },
    t(won ? "calendar.you_won" : "calendar.you_played", { date }),
  );
  const described = { "aria-describedby": words.id };
  const buttons = row(
    won &&
      button(t("buttons.replay"), () => openScreen("replay", { id }), {
        class: "primary",
        ...described,
      }),
    button(t("buttons.result"), () => openScreen("result", { id }), described),
    button(t("buttons.play_again"), () => dealFromDialog(dailyOrder(date, true)), described),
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
    const dealt = days[date] && t(days[date] === "won" ? "calendar.day_won" : "calendar.day_tried");
    const facts = [formats().long_day(day), dealt, solved && t("calendar.day_solved")];
    return button(`${i + 1}`, () => choose(date), {
      "aria-label": formats().short_list(facts.flatMap((fact) => fact || [])),
      "aria-current": date === today && "date",
      "data-result": days[date],
      "data-solved": solved,
      disabled: date > today,
    });
  });
  cells[0].style.gridColumnStart = `${((first.getDay() + 6) % 7) + 1}`;
  const weekdays = WEEK.map((day) => el("span", { "aria-hidden": "true" }, formats().weekday(day)));
  return el("div", { class: "calendar" }, ...weekdays, ...cells);
}

/** @param {Month} month */
function counts({ streak, best_streak, done, goal }) {
  const month = figure(
    t("calendar.months_goal"),
    t(done < goal ? "calendar.goal_open" : "calendar.goal_met", { done, goal }),
  );
  month.append(
    el("dd", {}, el("progress", { max: goal, value: done, "aria-label": t("calendar.days_done") })),
  );
  return el(
    "dl",
    { class: "figures" },
    figure(t("calendar.day_streak"), streak, t("calendar.best_streak", { days: best_streak })),
    month,
  );
}

/** @param {string} date */
const firstOfMonth = (date) => new Date(`${date.slice(0, 7)}-01T12:00`);

/** @param {unknown} _ @param {import("../screens.js").Opening} opening */
export function openCalendar(_, { closed }) {
  let first = firstOfMonth(isoDate());
  const title = el("h3", { "aria-live": "polite" }, formats().month(first));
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
    // The days are about to be replaced, and the focus must not go with them.
    if (days.contains(document.activeElement)) days.parentElement?.focus();
    return [grid(shown, month, choose), chosen, !settings.calm && counts(month)];
  };
  /** @type {HTMLElement} */
  const days = loading(load);
  const turn = (/** @type {number} */ by) => () => {
    first.setMonth(first.getMonth() + by);
    title.textContent = formats().month(first);
    fill(chosen);
    loading(load, days);
  };
  onNewDay((before) => {
    if (isoDate(first) === isoDate(firstOfMonth(before))) first = firstOfMonth(isoDate());
    turn(0)();
  }, closed);

  openDialog(
    "calendar",
    t("calendar.daily_deals"),
    choice(
      t("calendar.a_day_opens"),
      { deal: t("calendar.opens_deal"), puzzle: t("calendar.opens_puzzle") },
      opens,
      (kind) => {
        opens = kind;
        fill(chosen);
      },
    ),
    el(
      "div",
      { class: "month" },
      button(icon("back"), turn(-1), { "aria-label": t("calendar.previous_month") }),
      title,
      button(icon("next"), turn(1), { "aria-label": t("calendar.next_month") }),
    ),
    days,
    quiet(
      sentences(
        t("calendar.about"),
        t("calendar.legend"),
        !settings.calm && t("calendar.counting"),
      ),
    ),
  );
}
