// Reloading the page when it is cut off from its database. Once WebKit's network process has
// ended, as it may while a tab sleeps, neither that page nor any worker of it can open one again.

import { recallInTab, rememberInTab } from "../../../page/static/js/memory.js";
import { isReadyOffline } from "../../../page/static/js/offline.js";
import { queue } from "../../../page/static/js/saving/unsaved.js";
import { isLost } from "../database.js";
import { reported } from "./runner.js";

/** A second loss so soon means that reloading does not help. */
const SOON_MS = 60_000;

let reloading = false;
/** The page has played on without storage, so the worker may hold what nothing else does. */
let playedOn = false;

reported.on(({ unstored }) => {
  if (unstored === null) playedOn = false;
});

/** Whether the next page will open, and find all that waits to be saved. */
function losesNothing() {
  const stored = new Set(queue.stored().map(({ body }) => JSON.stringify(body)));
  const allStored = queue.waiting.every(({ body }) => stored.has(JSON.stringify(body)));
  return allStored && !playedOn && (navigator.onLine || isReadyOffline());
}

/** @param {string} failure the name of the browser's error @returns {boolean} whether the page is going */
export function reloadsToReconnect(failure) {
  if (reloading) return true;
  const now = Date.now();
  if (isLost(failure) && now - (recallInTab("reconnected") ?? 0) > SOON_MS && losesNothing()) {
    rememberInTab("reconnected", now);
    // A tab that cannot remember this would reload for ever.
    reloading = recallInTab("reconnected") === now;
  }
  playedOn = !reloading;
  if (!reloading) return false;
  rememberInTab("reloaded", true);
  location.reload();
  return true;
}

/** True once, on the page that such a reload has brought. */
export function justReloaded() {
  if (reloading || !recallInTab("reloaded")) return false;
  rememberInTab("reloaded", false);
  return true;
}
