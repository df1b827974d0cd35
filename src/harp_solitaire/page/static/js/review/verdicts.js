// What the coach's analysis says of one move. Only a move that rollouts have confirmed is called a mistake.

import { less } from "../advice/chances.js";
import { caption, sentences } from "../caption.js";
import { t } from "../messages.js";
import { moveInWords, plainMove, points } from "../words.js";
import { cardsStep, fortune } from "./luck.js";

/** @import {Analysis, Habit, Measured, Moment} from "../types.js" */

/** In points. A step of the graph that is this large is not passed over in silence. */
const NOTABLE_STEP = 5;
const FAIR_CHANCE = 0.3;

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
  return Math.abs(cardsStep(analysis, at)) >= NOTABLE_STEP && t("review.new_card", { chance });
}

/** @param {number} before @param {number} cost */
const fall = (before, cost) => t("review.before_and_after", { before, after: less(before, cost) });

/** @param {Measured} analysis @param {Moment} moment */
export const mistakeFigures = (analysis, { at, cost }) =>
  sentences(fall(analysis.chances[at], cost), luckInWords(analysis, at));

/** A story that tells of faults does not say that the game could go on. @param {Measured} analysis */
export function stillOpen(analysis) {
  const { chances, costs, moments, work_on, story } = analysis;
  const [last, chance] = [costs.length - 1, chances[costs.length]];
  if (!story || !(moments.length || work_on) || chance < FAIR_CHANCE || chance === 1) return null;
  // A story of the last move has given the chance after it, before its card was seen.
  const worst = Math.max(...moments.map(({ cost }) => cost));
  const told = moments.some(({ at, cost }) => at === last && cost === worst);
  return t(told && cardsStep(analysis, last) ? "review.new_card" : "review.still_open", { chance });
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
  if (move && count >= NOTABLE_STEP)
    return sentences(fall(chance, cost), caption("review.too_close", { move }), luck);
  const skill = move ? caption("review.about_the_same", { move }) : agreed || t("review.no_cost");
  return sentences(t("review.chance", { chance }), skill, luck);
}
