// Which cards a review calls lucky or unlucky.

import { LEAST_NOISE, less, rise } from "../advice/chances.js";

/** @import {Measured} from "../types.js" */

const NOTABLE = 0.05;

/** @param {Measured} analysis @param {number} at @returns {number} in points, the cost aside */
export const cardsStep = ({ chances, costs }, at) =>
  rise(less(chances[at], costs[at]), chances[at + 1]);

/**
 * Luck is measured apart from the graph, so it is told only where the graph clearly goes the same way.
 * @param {Measured} analysis @param {number} at @returns {"lucky" | "unlucky" | null}
 */
export function fortune(analysis, at) {
  const [{ luck }, step] = [analysis, cardsStep(analysis, at)];
  if (Math.abs(luck[at]) < NOTABLE || step * Math.sign(luck[at]) <= LEAST_NOISE) return null;
  return step > 0 ? "lucky" : "unlucky";
}
