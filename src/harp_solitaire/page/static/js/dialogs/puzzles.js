// The puzzles: the next one, today's, the player's own mistakes, and the course.

import { button, el, icon } from "../dom.js";
import { fetchOverview, goToPuzzle, openDaily, openNext } from "../puzzles/choosing.js";
import { THEMES } from "../review/verdicts.js";
import { settings } from "../settings.js";
import { isoDate } from "../words.js";
import { loading, openDialog, quiet, row, run, section } from "./dialog.js";
import { field, select } from "./fields.js";
import { figure } from "./statistics.js";

/** @import {Overview, PuzzleDetail} from "../puzzles/choosing.js" */

/** @param {Partial<PuzzleDetail>} series */
const start = (series) => run((signal) => openNext(series, signal));

/** @param {Overview["course"]} course */
function lessons(course) {
  const items = course.map(({ id, title, solved }) => {
    const name = [el("span", {}, title), solved && icon("tick")];
    const label = solved && `${title}, solved`;
    return el(
      "li",
      {},
      button(name, () => run((signal) => goToPuzzle({ id }, signal)), { "aria-label": label }),
    );
  });
  return el("ol", { class: "course" }, ...items);
}

async function contents() {
  const { rating, solved, puzzles, mistakes, course } = await fetchOverview();
  const learning = course.some((lesson) => !lesson.solved);
  const begun = course.some((lesson) => lesson.solved);
  let theme = "";
  const names = Object.entries(THEMES).map(([key, [name]]) => [key, name]);
  const themes = select(Object.fromEntries([["", "Any"], ...names]), theme, (chosen) => {
    theme = chosen;
  });
  const onCourse = begun ? "Go on with the course" : "Start the course";
  return [
    !settings.calm &&
      el(
        "dl",
        { class: "figures" },
        figure("Your rating", rating),
        figure("Solved", solved, `of ${puzzles.toLocaleString("en")}`),
        figure("Mistakes", mistakes, "to mend"),
      ),
    learning && row(button(onCourse, () => start({ series: "course" }), { class: "primary wide" })),
    row(
      button("Next puzzle", () => start({ theme }), { class: learning ? "wide" : "primary wide" }),
      button("Today’s puzzle", () => run((signal) => openDaily(isoDate(), signal)), {
        class: "wide",
      }),
    ),
    !settings.calm && quiet("A puzzle adds most to your rating with no Undo and no Hint."),
    field("Theme of the next", themes),
    section(
      "Your mistakes",
      quiet("The key moments of your reviews come back as puzzles, until you solve them."),
      mistakes > 0 && row(button("Mend a mistake", () => start({ series: "mistakes" }))),
    ),
    section("The course", lessons(course)),
  ];
}

export const openPuzzles = () => openDialog("puzzles", "Puzzles", loading(contents));
