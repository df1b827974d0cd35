// The player's own date, and which dailies were begun on theirs.

import { recall, remember } from "../memory.js";
import { isoDate } from "../words.js";

const LOOK_EVERY_MS = 1000;
const BEGUN_KEPT = 60;

/** A copy in memory, for a browser that stores nothing. @type {string[]} */
let inThisTab = [];

/**
 * Whether a daily counts for its day's streak. Ask when it is opened too, so that this is noted.
 * @param {string} name of the game or the puzzle @param {string} date whose daily it is
 */
export function begunOnItsDay(name, date) {
  /** @type {string[]} */
  const begun = recall("days-begun") ?? inThisTab;
  const key = `${date} ${name}`;
  if (begun.includes(key)) return true;
  if (date !== isoDate()) return false;
  inThisTab = [...begun, key].slice(-BEGUN_KEPT);
  remember("days-begun", inThisTab);
  return true;
}

/**
 * This keeps looking, since a timer set for midnight would be late after the device has slept.
 * @param {(before: string) => void} listener @param {AbortSignal} until
 */
export function onNewDay(listener, until) {
  let day = isoDate();
  const looking = setInterval(() => {
    const before = day;
    day = isoDate();
    if (day !== before) listener(before);
  }, LOOK_EVERY_MS);
  until.addEventListener("abort", () => clearInterval(looking));
}
