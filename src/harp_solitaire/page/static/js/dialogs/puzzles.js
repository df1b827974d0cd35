// The puzzles: the next one, today's, the player's own mistakes, and the course.

import { button, el, icon } from "../dom.js";
import { ownGame } from "../game/state.js";
import { t } from "../messages.js";
import { fetchOverview, goToPuzzle, openDaily, openNext } from "../puzzles/choosing.js";
import { THEMES, themeName } from "../review/verdicts.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { DRILLED, gameToTeach, habitName } from "../teaching/habits.js";
import { isoDate } from "../words.js";
import { loading, openDialog, quiet, row, run, section } from "./dialog.js";
import { field, select } from "./fields.js";
import { figure } from "./statistics.js";

/** @import {Overview, PuzzleDetail} from "../puzzles/choosing.js" */

/** @param {Partial<PuzzleDetail>} series */
const start = (series) => run((signal) => openNext(series, signal));

/** @param {import("../types.js").Habit} habit */
const drillsOf = (habit) =>
  button(
    habitName(habit),
    () => openScreen("drills", { habit, game: gameToTeach(ownGame()?.game) }),
    {
      "aria-label": t("drills.drill_habit", { name: habitName(habit) }),
    },
  );

/** @param {Overview["course"]} course */
function lessons(course) {
  const items = course.map(({ id, title, solved }) => {
    const name = [el("span", {}, title), solved && icon("tick")];
    const heard = solved && t("puzzles.lesson_solved", { title });
    return el(
      "li",
      {},
      button(name, () => run((signal) => goToPuzzle({ id }, signal)), { "aria-label": heard }),
    );
  });
  return el("ol", { class: "course" }, ...items);
}

/** Why Next led here. @param {PuzzleDetail["series"]} series @param {Overview["course"]} course */
function seriesEnded(series, course) {
  if (series === "mistakes") return t("puzzles.no_other_mistake");
  const count = course.filter((lesson) => !lesson.solved).length;
  return count ? t("puzzles.lessons_left", { count }) : t("puzzles.course_done");
}

/** @param {PuzzleDetail["series"]} [ended] the series that the player has just come to the end of */
async function contents(ended) {
  const { rating, solved, puzzles, mistakes, course } = await fetchOverview();
  const learning = course.some((lesson) => !lesson.solved);
  const begun = course.some((lesson) => lesson.solved);
  let theme = "";
  const names = Object.keys(THEMES).map((key) => [key, themeName(key)]);
  const themes = select(
    Object.fromEntries([["", t("puzzles.any_theme")], ...names]),
    theme,
    (chosen) => {
      theme = chosen;
    },
  );
  const onCourse = begun ? t("puzzles.continue_course") : t("puzzles.start_the_course");
  return [
    ended &&
      ended !== "rated" &&
      el("p", { class: "question", role: "status" }, seriesEnded(ended, course)),
    !settings.calm &&
      el(
        "dl",
        { class: "figures" },
        figure(t("puzzles.your_rating"), rating),
        figure(t("puzzles.solved"), solved, t("puzzles.of_all", { puzzles })),
        figure(t("puzzles.mistakes"), mistakes, t("puzzles.to_mend")),
      ),
    learning && row(button(onCourse, () => start({ series: "course" }), { class: "primary wide" })),
    row(
      button(t("puzzles.next_puzzle"), () => start({ theme }), {
        class: learning ? "wide" : "primary wide",
      }),
      button(t("puzzles.todays_puzzle"), () => run((signal) => openDaily(isoDate(), signal)), {
        class: "wide",
      }),
    ),
    !settings.calm && quiet(t("puzzles.rating_help")),
    field(t("puzzles.theme_of_the_next"), themes),
    section(t("drills.title"), quiet(t("drills.about")), row(...DRILLED.map(drillsOf))),
    section(
      t("puzzles.your_mistakes"),
      quiet(t("puzzles.mistakes_about")),
      mistakes > 0 && row(button(t("puzzles.mend_a_mistake"), () => start({ series: "mistakes" }))),
    ),
    section(t("puzzles.the_course"), lessons(course)),
  ];
}

/** @param {{ended?: PuzzleDetail["series"]}} [detail] */
export function openPuzzles({ ended } = {}) {
  openDialog(
    "puzzles",
    t("puzzles.puzzles"),
    loading(() => contents(ended)),
  );
}
