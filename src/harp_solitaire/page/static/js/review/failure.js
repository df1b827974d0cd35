// What a review shows when its request fails.

import { ApiError, messageOf } from "../api.js";
import { button, el } from "../dom.js";
import { t } from "../messages.js";

/**
 * @param {unknown} error @param {() => unknown} again repeats the request
 * @param {() => unknown} afresh starts over, with the game as it is now
 * @returns {HTMLElement | null} none if asking again cannot help
 */
export function askAgainButton(error, again, afresh) {
  const stale = error instanceof ApiError && error.code === "stale";
  const forGood = error instanceof ApiError && (!error.passing || error.code === "limit");
  if (forGood && !stale) return null;
  return button(t("timeline.ask_again"), stale ? afresh : again, { class: "primary" });
}

/** @param {unknown} error @param {HTMLElement | null} wayOn */
export const failureWords = (error, wayOn) =>
  el("div", {}, el("p", {}, messageOf(error)), wayOn && el("div", { class: "consent" }, wayOn));
