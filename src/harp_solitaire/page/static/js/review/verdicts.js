// What the coach's analysis says of one move. Only a move that rollouts have confirmed is called a mistake.

import { LEAST_NOISE, less, NOTABLE_GAP, rise } from "../advice/chances.js";
import { caption, sentences } from "../caption.js";
import { t } from "../messages.js";
import { moveInWords, plainMove, points } from "../words.js";
import { cardsStep, fortune } from "./luck.js";

/** @import {Analysis, Habit, Measured, Moment} from "../types.js" */

/** Each theme of a mistake, with the habit that is nearest to it. @type {Record<string, Habit>} */
export const THEMES = {
  pin: "wait",
  uncover: "dig",
  stock: "look-ahead",
  space: "kings",
  foundation: "send-up",
  wait: "look-ahead",
  order: "order",
};

/** @param {string} theme one of THEMES */
export const themeName = (theme) =>
  t(/** @type {import("../messages.js").Kind} */ (`review.theme_${theme}`));

/** @param {string[]} moves @param {number} at */
export const nameMove = (moves, at) =>
  caption("review.move", { number: at + 1, move: moveInWords(moves[at]) });

/** @param {Measured} analysis @param {number} at */
function luckInWords(analysis, at) {
  const [kind, chance] = [fortune(analysis, at), analysis.chances[at + 1]];
  if (kind) return t(kind === "lucky" ? "review.lucky" : "review.unlucky", { chance });
  return Math.abs(cardsStep(analysis, at)) >= NOTABLE_GAP && t("review.new_card", { chance });
}

/** @param {number} before @param {number} cost */
const fall = (before, cost) => t("review.before_and_after", { before, after: less(before, cost) });

/** @param {Measured} analysis @param {Moment} moment */
export const mistakeFigures = (analysis, { at, cost }) =>
  sentences(fall(analysis.chances[at], cost), luckInWords(analysis, at));

/** Why the graph is not what Hint and the tutor said. @param {Measured} analysis @param {number} at */
export function evenedOut({ chances, estimates }, at) {
  const chance = estimates[at] ?? chances[at];
  return Math.abs(rise(chance, chances[at])) > LEAST_NOISE && t("review.evened_out", { chance });
}

/** For a move that is no key moment. @param {Analysis} analysis @param {string} played @param {number} at */
export function verdict(analysis, played, at) {
  const coachs = analysis.advised[at];
  const agreed = coachs && plainMove(coachs) === plainMove(played) && t("review.coachs_move");
  const move = coachs && !agreed && moveInWords(coachs);
  if (analysis.rough)
    return sentences(move ? caption("review.coach_would_play", { move }) : agreed);
  const [chance, cost, luck] = [
    analysis.chances[at],
    analysis.costs[at],
    luckInWords(analysis, at),
  ];
  const count = points(cost);
  if (move && count > points(analysis.noise[at]))
    return sentences(fall(chance, cost), caption("review.may_be_better", { move, count }), luck);
  if (move && count >= NOTABLE_GAP)
    return sentences(fall(chance, cost), caption("review.too_close", { move }), luck);
  const skill = move ? caption("review.about_the_same", { move }) : agreed || t("review.no_cost");
  return sentences(t("review.chance", { chance }), skill, luck);
}
