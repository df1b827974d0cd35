// Which cards a review calls lucky or unlucky.

import { less, rise } from "../advice/chances.js";

/** @import {Measured} from "../types.js" */

const NOTABLE = 0.05;

/**
 * Luck is measured apart from the graph, so it is told only where the graph goes the same way.
 * @param {Measured} analysis @param {number} at @returns {"lucky" | "unlucky" | null}
 */
export function fortune({ chances, costs, luck }, at) {
  const step = rise(less(chances[at], costs[at]), chances[at + 1]);
  if (Math.abs(luck[at]) < NOTABLE || step * luck[at] <= 0) return null;
  return step > 0 ? "lucky" : "unlucky";
}
