// The paragraphs that a review shows at one place in the game.

import { captionOf } from "../caption.js";
import { el } from "../dom.js";
import { t } from "../messages.js";
import { legend } from "./graph.js";
import { habitName } from "./misses.js";
import { mistakeFigures, nameMove, themeName, verdict } from "./verdicts.js";

/** @import {Analysis, Measured, Moment} from "../types.js" */

/** @param {Measured} analysis @param {Moment} moment @param {string[]} moves */
function momentWords(analysis, moment, moves) {
  const number = el("i", { class: "mistake" }, `${analysis.moments.indexOf(moment) + 1}`);
  const heading = t("review.moment", { number: moment.at + 1, theme: themeName(moment.theme) });
  return [
    el("p", { class: "heading" }, number, " ", el("b", {}, heading)),
    el("p", { class: "spoken" }, nameMove(moves, moment.at)),
    el("p", { class: "fall" }, mistakeFigures(analysis, moment)),
    el("p", {}, captionOf(moment, "why")),
  ];
}

/** @param {Analysis} analysis */
function summary(analysis) {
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
    el("p", {}, el("b", { class: "accuracy" }, accuracy), " ", story, next),
    legend(),
    source,
  ];
}

/** @param {Analysis} analysis @param {string[]} moves @param {number} at */
export function wordsAt(analysis, moves, at) {
  if (at === moves.length) return summary(analysis);
  const moment = analysis.moments.find((each) => each.at === at);
  if (moment && !analysis.rough) return momentWords(analysis, moment, moves);
  return [
    el("p", {}, nameMove(moves, at)),
    el("p", { class: "aside" }, verdict(analysis, moves[at], at)),
  ];
}
