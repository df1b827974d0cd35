// The paragraphs that a review shows at one place in the game.

import { rungName } from "../advice/ladder.js";
import { caption, captionOf, sentences } from "../caption.js";
import { el } from "../dom.js";
import { t } from "../messages.js";
import { settings } from "../settings.js";
import { asTip, habitName } from "../teaching/habits.js";
import { inTurn, moveInWords } from "../words.js";
import { legend } from "./graph.js";
import { evenedOut, mistakeFigures, nameMove, themeName, verdict } from "./verdicts.js";

/** @import {Analysis, Measured, Moment} from "../types.js" */
/** @import {Headline} from "./headline.js" */

/** A better line with more steps than this is left to the table to show. */
const MOST_TOLD = 4;
const TOP_RUNG = 10;

/** Draws in a row are one step. @param {string[]} line */
function betterLine(line) {
  const starts = [...line.keys()].filter((i) => line[i] !== "draw" || line[i - 1] !== "draw");
  const steps = starts.map((start, i) => {
    const count = (starts[i + 1] ?? line.length) - start;
    return count > 1 ? t("review.draws", { count }) : moveInWords(line[start]);
  });
  if (steps.length > MOST_TOLD) return t("review.better_long");
  return caption("review.better", { moves: inTurn(steps) });
}

/** @param {number} depth @param {string | null} rung the player's next */
function howFarAhead(depth, rung) {
  const far =
    depth > TOP_RUNG
      ? t("review.depth_far", { most: TOP_RUNG })
      : t("review.depth", { count: depth });
  const beyond = rung && depth > Number(rung) && t("review.beyond_you", { name: rungName(rung) });
  return el("p", { class: "depth", "data-beyond": Boolean(beyond) }, sentences(far, beyond));
}

/** @param {Measured} analysis @param {Moment} moment @param {string[]} moves @param {string | null} rung */
function momentWords(analysis, moment, moves, rung) {
  const number = el("i", { class: "mistake" }, `${analysis.moments.indexOf(moment) + 1}`);
  const theme = moment.habit ? asTip(moment.habit) : themeName(moment.theme);
  const heading = t("review.moment", { number: moment.at + 1, theme });
  return [
    el("p", { class: "heading" }, number, " ", el("b", {}, heading)),
    el("p", { class: "spoken" }, nameMove(moves, moment.at)),
    el("p", { class: "fall" }, mistakeFigures(analysis, moment)),
    el("p", {}, captionOf(moment, "in_short")),
    el("p", { class: "better" }, betterLine(moment.better)),
    howFarAhead(moment.depth, rung),
  ];
}

/** @param {Analysis} analysis @param {Headline} headline */
function summary(analysis, headline) {
  const story = captionOf(analysis, "story");
  const whose = t(analysis.rough ? "hints.adviser_coach" : "review.source");
  const source = el("p", { class: "source" }, whose);
  if (analysis.rough)
    return [el("p", {}, story), el("p", { class: "aside" }, t("review.step_through")), source];
  const accuracy = t("review.accuracy", { accuracy: Math.round(analysis.accuracy) });
  const next =
    analysis.work_on &&
    el("b", {}, " ", t("habits.work_on", { name: habitName(analysis.work_on) }));
  return [
    el("p", { class: "summary" }, headline.button, headline.button && " ", story, next),
    el(
      "div",
      { class: "key" },
      legend(),
      el("p", { class: "accuracy" }, !settings.calm && accuracy),
    ),
    source,
  ];
}

/** @param {Analysis} analysis @param {string[]} moves @param {number} at @param {Headline} headline */
export function wordsAt(analysis, moves, at, headline) {
  if (at === moves.length) return summary(analysis, headline);
  const moment = analysis.moments.find((each) => each.at === at);
  const evened = !analysis.rough && evenedOut(analysis, at);
  const note = evened ? [el("p", { class: "source" }, evened)] : [];
  if (moment && !analysis.rough)
    return [...momentWords(analysis, moment, moves, headline.nextRung), ...note];
  return [
    el("p", {}, nameMove(moves, at)),
    el("p", { class: "aside" }, verdict(analysis, moves[at], at)),
    ...note,
  ];
}
