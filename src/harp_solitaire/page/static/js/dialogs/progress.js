// Statistics that show progress before any win: cards home, accuracy, and the costliest themes.

import { sentences } from "../caption.js";
import { button, el } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { ownGame } from "../game/state.js";
import { formats, t } from "../messages.js";
import { openNext } from "../puzzles/choosing.js";
import { fetchAnalysis } from "../review/fetching.js";
import { THEMES, themeName } from "../review/verdicts.js";
import { habitName, lessonAddress } from "../teaching/habits.js";
import { points } from "../words.js";
import { pageLink, quiet, row, run, section, tell } from "./dialog.js";
import { trendChart } from "./trend.js";

/** @import {Trend} from "./trend.js" */
/** @typedef {{theme: string, mistakes: number, cost: number}} Theme */
/** @typedef {{cards_home: Trend, accuracy: Trend, themes: Theme[], unreviewed: string[], rough: boolean}} Progress */

const outOf100 = (/** @type {number} */ rate) => `${Math.round(100 * rate)}`;

/** @param {Theme[]} themes the costliest first */
function themeList(themes) {
  const items = themes
    .filter(({ theme }) => theme in THEMES)
    .map(({ theme, mistakes, cost }) => {
      const name = themeName(theme);
      const facts = [
        t("progress.mistakes", { count: mistakes }),
        t("progress.cost", { count: points(cost) }),
        t("progress.see_habit", { name: habitName(THEMES[theme]) }),
      ];
      const item = el(
        "li",
        {},
        pageLink(name, lessonAddress(THEMES[theme])),
        el("small", {}, formats().short_list(facts)),
        button(t("progress.practise"), () => run((signal) => openNext({ theme }, signal)), {
          "aria-label": t("progress.practise_theme", { name }),
        }),
      );
      item.style.setProperty("--share", `${(100 * cost) / (themes[0].cost || 1)}%`);
      return item;
    });
  return el("ol", { class: "themes" }, ...items);
}

/** @param {string[]} ids @param {() => void} done */
function reviewTheRest(ids, done) {
  let busy = false;
  const reviewAll = () =>
    run(async (signal) => {
      if (busy) return;
      busy = true;
      try {
        for (const [i, id] of [...ids].reverse().entries()) {
          tell(t("progress.reviewing", { number: i + 1, games: ids.length }));
          const ask = () => fetchAnalysis({ id }, () => {}, signal);
          await onceWarm(ask, tell, signal);
        }
        tell(t("progress.reviewed", { count: ids.length }));
      } finally {
        busy = false;
        if (!signal.aborted) done();
        void ownGame()?.catchUp();
      }
    });
  return [
    row(button(t("progress.review_recent", { count: ids.length }), reviewAll)),
    quiet(t("progress.review_cost")),
  ];
}

/** @param {Progress} progress @param {() => void} reload */
export function progressSections({ cards_home, accuracy, themes, unreviewed, rough }, reload) {
  const only =
    accuracy.length === 1 && t("progress.one_review", { accuracy: outOf100(accuracy[0].rate) });
  return [
    section(
      t("progress.cards_home"),
      cards_home.length < 2
        ? quiet(t("progress.home_soon"))
        : trendChart(cards_home, { name: t("progress.cards_home") }),
    ),
    cards_home.length > 1 && quiet(t("progress.home_about")),
    !rough &&
      section(
        t("progress.accuracy"),
        accuracy.length < 2
          ? quiet(sentences(only, t("progress.accuracy_soon")))
          : trendChart(accuracy, {
              name: t("progress.accuracy"),
              counts: "review",
              written: outOf100,
            }),
        accuracy.length > 1 && quiet(t("progress.accuracy_about")),
        ...(unreviewed.length ? reviewTheRest(unreviewed, reload) : []),
      ),
    themes.length > 0 &&
      section(
        t("progress.what_costs_you_most"),
        themeList(themes),
        quiet(t("progress.themes_about")),
      ),
  ];
}
