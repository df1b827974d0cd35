// Statistics that move before the wins come: cards home, accuracy, and the dearest themes.

import { STRATEGY } from "../address.js";
import { button, el } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { ownGame } from "../game/state.js";
import { openNext } from "../puzzles/choosing.js";
import { fetchInLines } from "../review/fetching.js";
import { THEMES } from "../review/verdicts.js";
import { counted, points } from "../words.js";
import { pageLink, quiet, row, run, section, tell } from "./dialog.js";
import { trendChart } from "./trend.js";

/** @import {Trend} from "./trend.js" */
/** @typedef {{theme: string, mistakes: number, cost: number}} Theme */
/** @typedef {{cards_home: Trend, accuracy: Trend, themes: Theme[], unreviewed: string[]}} Progress */

const outOf100 = (/** @type {number} */ rate) => `${Math.round(100 * rate)}`;

/** @param {Theme[]} themes the dearest first */
function themeList(themes) {
  const items = themes
    .filter(({ theme }) => theme in THEMES)
    .map(({ theme, mistakes, cost }) => {
      const [name, part] = THEMES[theme];
      const size = cost < 0.005 ? "under a point" : points(cost);
      const item = el(
        "li",
        {},
        pageLink(name, `${STRATEGY}#${part}`),
        el("small", {}, `${counted(mistakes, "mistake")}, ${size} a game`),
        button("Practise", () => run((signal) => openNext({ theme }, signal)), {
          "aria-label": `Practise: ${name}`,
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
          tell(`Reviewing game ${i + 1} of ${ids.length}…`);
          const ask = () => fetchInLines({ id }, "analysis", { moments: true }, () => {}, signal);
          await onceWarm(ask, tell, signal);
        }
        tell(`Reviewed ${counted(ids.length, "game")}.`);
      } finally {
        busy = false;
        if (!signal.aborted) done();
        void ownGame()?.catchUp();
      }
    });
  return [
    row(button(`Review ${counted(ids.length, "recent game")}`, reviewAll)),
    quiet("It takes some seconds a game, and counts as a hint if you go back to a lost one."),
  ];
}

/** @param {Progress} progress @param {() => void} reload */
export function progressSections({ cards_home, accuracy, themes, unreviewed }, reload) {
  const only =
    accuracy.length === 1 && `Your one reviewed game scored ${outOf100(accuracy[0].rate)}. `;
  return [
    section(
      "Cards home",
      cards_home.length < 2
        ? quiet("How much of the pack you send up. It appears after two games.")
        : trendChart(cards_home, { name: "Cards home" }),
    ),
    cards_home.length > 1 && quiet("The share of the pack sent up, averaged over 5 games."),
    section(
      "Accuracy",
      accuracy.length < 2
        ? quiet(`${only || ""}The trend appears after two reviews.`)
        : trendChart(accuracy, { name: "Accuracy", counts: "review", written: outOf100 }),
      accuracy.length > 1 && quiet("How like the coach you play, averaged over 5 reviews."),
      ...(unreviewed.length ? reviewTheRest(unreviewed, reload) : []),
    ),
    themes.length > 0 &&
      section(
        "What costs you most",
        themeList(themes),
        quiet("From your last 20 reviews. Each name leads to its part of the strategy page."),
      ),
  ];
}
