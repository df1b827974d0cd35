// The letters or figures that cards show for their ranks. A language may have its own.

/** @type {Record<string, string>} */
let indices = {};

/** @param {Record<string, string>} own by rank. With none, the cards have English letters. */
export function useIndices(own) {
  indices = own;
}

/** @param {string} rank "T" is written "10" */
export const indexOf = (rank) => indices[rank] ?? rank.replace("T", "10");
