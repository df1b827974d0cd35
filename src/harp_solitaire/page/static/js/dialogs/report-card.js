// A game's report card: each habit, how often it was kept, and the way to its misses.

import { strategyAddress } from "../address.js";
import { button, el } from "../dom.js";
import { t } from "../messages.js";
import { habitName, lesson } from "../review/misses.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { openDialog, pageLink, quiet } from "./dialog.js";

/** @import {Habit, HabitCount} from "../types.js" */

/** @param {HabitCount} count */
function tally({ kept, missed }) {
  const line = el("p", { class: "tally" }, t("habits.counts", { kept, missed }));
  if (kept + missed) line.style.cssText = `--kept:${(100 * kept) / (kept + missed)}%`;
  return line;
}

/** @param {string} id of the game @param {HabitCount} count @param {boolean} chosen */
function entry(id, count, chosen) {
  const { habit, at } = count;
  const name = habitName(habit);
  const show = button(t("habits.show"), () => openScreen("review", { id, at: at[0], habit }), {
    "aria-label": t("habits.show_misses", { name }),
    class: chosen && "primary",
  });
  return el(
    "li",
    { "aria-current": chosen && "true" },
    el(
      "div",
      {},
      chosen && el("b", { class: "chosen" }, t("habits.work_on_this")),
      el("h3", {}, pageLink(name, `${strategyAddress()}#${habit}`)),
      quiet(lesson(habit)),
      !settings.calm && tally(count),
    ),
    at.length > 0 && show,
  );
}

/** @param {{id: string, habits: HabitCount[], work_on: Habit | null}} detail */
export function openReportCard({ id, habits, work_on }) {
  const first = (/** @type {HabitCount} */ count) => Number(count.habit === work_on);
  const entries = habits
    .toSorted((a, b) => first(b) - first(a))
    .map((count) => entry(id, count, count.habit === work_on));
  openDialog(
    "report-card",
    t("habits.title"),
    !work_on && el("p", {}, t("habits.nothing_to_work_on")),
    el("ul", { class: "habits" }, ...entries),
    quiet(t("habits.about")),
  );
}
