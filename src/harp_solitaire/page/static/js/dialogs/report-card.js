// One game's report card, and the way to each habit's misses.

import { button, el } from "../dom.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { habitName } from "../teaching/habits.js";
import { openDialog, quiet, row } from "./dialog.js";
import { drillButton, habitList } from "./habit-list.js";

/** @import {Habit, HabitCount} from "../types.js" */

/** @param {{id: string, revision: number, game: string, habits: HabitCount[], work_on: Habit | null}} detail */
export function openReportCard({ id, revision, game, habits, work_on }) {
  const over = { name: /** @type {const} */ ("review"), detail: { id } };
  const list = habitList(habits, work_on, (count, chosen) => {
    const show = button(
      t("habits.show"),
      () => openScreen("misses", { id, revision, count }, over),
      {
        "aria-label": t("habits.show_misses", { name: habitName(count.habit) }),
        class: chosen && "primary",
      },
    );
    return { buttons: count.missed ? [show, drillButton(count.habit, game, false)] : [] };
  });
  openDialog(
    "report-card",
    t("habits.title"),
    !work_on && el("p", {}, t("habits.nothing_to_work_on")),
    list,
    quiet(t("habits.about")),
    row(button(t("level.over_many_games"), () => openScreen("level", { game }))),
  );
}
