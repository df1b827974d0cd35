// A report card's rows: each habit, how often it was kept, and what to do about it.

import { button, el } from "../dom.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { DRILLED, habitName, lesson, lessonAddress } from "../teaching/habits.js";
import { pageLink, quiet } from "./dialog.js";

/** @import {Child} from "../dom.js" */
/** @import {Habit, HabitTotal} from "../types.js" */

/** @param {HabitTotal} count */
function tally({ kept, missed }) {
  if (!kept && !missed) return el("p", { class: "tally" }, t("habits.not_met"));
  const line = el("p", { class: "tally" }, t("habits.counts", { kept, missed }));
  line.style.cssText = `--kept:${(100 * kept) / (kept + missed)}%`;
  return line;
}

/** @param {Habit} habit @param {string} game @param {boolean} primary */
export const drillButton = (habit, game, primary) =>
  DRILLED.includes(habit) &&
  button(t("drills.drill"), () => openScreen("drills", { habit, game }), {
    "aria-label": t("drills.drill_habit", { name: habitName(habit) }),
    class: primary && "primary",
  });

/**
 * The one to work on comes first, and then the others that were missed.
 * @template {HabitTotal} Count
 * @param {Count[]} counts @param {Habit | null} workOn
 * @param {(count: Count, chosen: boolean) => {remark?: Child, buttons: Child[]}} more
 */
export function habitList(counts, workOn, more) {
  const urgency = (/** @type {Count} */ { habit, missed }) =>
    habit === workOn ? 2 : Math.sign(missed);
  const entry = (/** @type {Count} */ count) => {
    const { habit } = count;
    const chosen = habit === workOn;
    const { remark, buttons } = more(count, chosen);
    return el(
      "li",
      { "aria-current": chosen && "true" },
      el(
        "div",
        {},
        chosen && el("b", { class: "chosen" }, t("habits.work_on_this")),
        el("h3", {}, pageLink(habitName(habit), lessonAddress(habit))),
        quiet(lesson(habit)),
        !settings.calm && tally(count),
        remark,
      ),
      buttons.some(Boolean) && el("span", { class: "next-steps" }, ...buttons),
    );
  };
  const inOrder = counts.toSorted((a, b) => urgency(b) - urgency(a));
  return el("ul", { class: "habits" }, ...inOrder.map(entry));
}
