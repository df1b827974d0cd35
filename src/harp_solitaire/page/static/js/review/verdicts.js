// What the coach's analysis says of one move. Only a move that rollouts have confirmed is called a mistake.

import { caption, sentences } from "../caption.js";
import { t } from "../messages.js";
import { moveInWords, moveTitle, plainMove, points } from "../words.js";

/** @import {Words} from "../caption.js" */

/** @import {Analysis} from "../types.js" */

const LEAST_TOLD = 0.02;

/** Each theme of a mistake, with its section of the strategy page. @type {Record<string, string>} */
export const THEMES = {
  pin: "wait",
  uncover: "dig",
  stock: "stock",
  space: "kings",
  foundation: "send-up",
  wait: "places",
  order: "order",
};

/** @param {string} theme one of THEMES */
export const themeName = (theme) =>
  t(/** @type {import("../messages.js").Kind} */ (`review.theme_${theme}`));

/** @param {string[]} moves @param {number} at */
export const nameMove = (moves, at) =>
  caption("review.move", { number: at + 1, move: moveInWords(moves[at]) });

/** @param {Analysis} analysis @param {string} move @param {number} at */
export function verdict({ chances, costs, luck, advised }, move, at) {
  const [coachs, cost] = [advised[at], costs[at]];
  /** @type {Words} */
  let skill = t("review.no_cost");
  if (coachs && plainMove(coachs) === plainMove(move)) skill = t("review.coachs_move");
  else if (coachs && cost >= LEAST_TOLD)
    skill = caption("review.may_be_better", { move: moveTitle(coachs), count: points(cost) });
  const fortune =
    Math.abs(luck[at]) >= LEAST_TOLD &&
    t(luck[at] > 0 ? "review.lucky" : "review.unlucky", { count: points(luck[at]) });
  return sentences(t("review.chance", { chance: chances[at] }), skill, fortune);
}
