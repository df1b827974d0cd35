// What a review says of one move. Only a move that rollouts have confirmed is called a mistake.

import { capital, chanceInWords, moveInWords, plainMove, points } from "../words.js";

/** @import {Analysis, Moment} from "../types.js" */

const LEAST_TOLD = 0.02;

/** Each with its section of the strategy page. @type {Record<string, [name: string, section: string]>} */
export const THEMES = {
  pin: ["Pinned cards", "wait"],
  uncover: ["Turning cards", "dig"],
  stock: ["The stock", "stock"],
  space: ["Spaces", "kings"],
  foundation: ["Foundations", "send-up"],
  wait: ["Keeping a place", "places"],
  order: ["Order of play", "order"],
};

/** @param {number} chance before it @param {Moment} moment */
export const fall = (chance, { cost }) =>
  `${chanceInWords(chance)} to ${chanceInWords(Math.max(chance - cost, 0))}`;

/** @param {string[]} moves @param {number} at */
export const nameMove = (moves, at) => `Move ${at + 1}: ${moveInWords(moves[at])}.`;

/** @param {Analysis} analysis @param {string} move @param {number} at */
export function verdict({ chances, costs, luck, advised }, move, at) {
  const [coachs, cost] = [advised[at], costs[at]];
  let skill = "No cost was found.";
  if (coachs && plainMove(coachs) === plainMove(move)) skill = "The coach’s move.";
  else if (coachs && cost >= LEAST_TOLD)
    skill = `${capital(moveInWords(coachs))} may be ${points(cost)} better.`;
  const card = luck[at] > 0 ? "A lucky card: up" : "An unlucky card: down";
  const fortune = Math.abs(luck[at]) >= LEAST_TOLD ? ` ${card} ${points(luck[at])}.` : "";
  return `Chance ${chanceInWords(chances[at])}. ${skill}${fortune}`;
}
