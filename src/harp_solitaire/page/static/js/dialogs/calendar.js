// The calendar of daily deals.

import { api } from "../api.js";
import { button, el, icon } from "../dom.js";
import { allSaved } from "../game/state.js";
import { isoDate } from "../words.js";
import { dailyOrder, dealFromDialog } from "./deal.js";
import { loading, openDialog, quiet } from "./dialog.js";

const MONTH = new Intl.DateTimeFormat("en", { month: "long", year: "numeric" });
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "long" });

/** @param {Date} first of the month */
async function days(first) {
  await allSaved();
  /** @type {{days: Record<string, string>}} */
  const { days: results } = await api(`/daily?month=${isoDate(first).slice(0, 7)}`);
  const [year, month, today] = [first.getFullYear(), first.getMonth(), isoDate()];
  const cells = Array.from({ length: new Date(year, month + 1, 0).getDate() }, (_, i) => {
    const day = new Date(year, month, i + 1, 12);
    const date = isoDate(day);
    return button(`${i + 1}`, () => dealFromDialog(dailyOrder(date)), {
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
  const grid = loading(() => days(new Date(first)));
  const turn = (/** @type {number} */ by) => () => {
    first.setMonth(first.getMonth() + by);
    title.textContent = MONTH.format(first);
    loading(() => days(new Date(first)), grid);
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
    quiet("One winnable deal of Harp a day, the same for everyone. ★\u00a0won, •\u00a0tried."),
  );
}
