// Advice that the player did not ask for has no button to press again, so the page asks by itself.

import { ApiError } from "../api.js";
import { pause } from "../dom.js";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;

/**
 * Ask until the host answers or refuses for good.
 * @template T
 * @param {() => Promise<T>} ask @param {() => boolean} wanted
 * @param {(error: ApiError) => void} [delayed] told of each failure that may pass
 * @returns {Promise<T | null>} null if it was refused, or is no longer wanted
 */
export async function untilAnswered(ask, wanted, delayed = () => {}) {
  for (let wait = FIRST_WAIT_MS; wanted(); wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      const answer = await ask();
      return wanted() ? answer : null;
    } catch (error) {
      if (!(error instanceof ApiError && error.passing && wanted())) break;
      delayed(error);
      await pause(error.wait || wait);
    }
  }
  return null;
}
