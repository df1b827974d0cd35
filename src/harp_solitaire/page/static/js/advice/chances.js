// Sums with chances. The host gives whole hundredths, and the figures shown must add up exactly.

import { points } from "../words.js";

/** @param {number} chance @param {number} cost @returns {number} the chance that is left */
export const less = (chance, cost) => Math.max(points(chance) - points(cost), 0) / 100;

/** @param {number} from @param {number} to @returns {number} in points; negative for a fall */
export const rise = (from, to) => points(to) - points(from);

/** @param {number | null} chance in a game with no luck */
export const proofOf = (chance) => (chance === null ? "unknown" : chance ? "won" : "lost");

/** In points. A gap or a step that is this large is not passed over in silence. */
export const NOTABLE_GAP = 5;
/** In points. Two chances that are no further apart are always about the same. */
export const LEAST_NOISE = 3;
