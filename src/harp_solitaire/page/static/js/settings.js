// The player's settings. The host keeps them; the browser has a copy for the first paint.

import { set } from "./dom.js";
import { recall, remember } from "./memory.js";
import { queue } from "./saving/unsaved.js";
import { DEFAULTS, isUsable } from "./setting-values.js";
import { Signal } from "./signal.js";

/** @typedef {typeof DEFAULTS} Settings */

export const settings = { ...DEFAULTS };

export const RULES_PREFIX = "rules:";
/** The settings that hold named house rules. @type {Map<string, string>} */
export const savedRules = new Map();

/** @type {Signal<void>} */
export const settingsChanged = new Signal();

const otherTabs = new BroadcastChannel("harp.settings");

/** @param {Record<string, unknown> | null} stored */
function adopt(stored) {
  for (const [key, value] of Object.entries(stored ?? {})) {
    if (isUsable(key, value)) Object.assign(settings, { [key]: value });
    if (!key.startsWith(RULES_PREFIX)) continue;
    if (typeof value === "string") savedRules.set(key, value);
    else savedRules.delete(key);
  }
  set(document.documentElement, {
    "data-table": settings.table,
    "data-size": settings.text_size,
    "data-back": settings.back,
    "data-suits": settings.marked_suits && "marked",
    "data-hand": settings.left_hand ? "left" : "right",
  });
  remember("settings", { ...settings, ...Object.fromEntries(savedRules) });
  settingsChanged.send();
}

/**
 * Only the changes are sent, so that a stale tab cannot undo what another device has set.
 * @param {Partial<Settings> | Record<string, string | null>} changes null removes named rules
 */
export function changeSettings(changes) {
  // Queued first, since whoever hears of the change may ask the host something that depends on it.
  queue.add({ kind: "settings", body: changes });
  adopt(changes);
  otherTabs.postMessage(changes);
}

/** Have the other tabs take these settings, after an import. */
export function shareSettings() {
  otherTabs.postMessage({ ...settings, ...Object.fromEntries(savedRules) });
}

/** A release stored a switch where there is now a size. @param {Record<string, unknown>} stored */
const upgraded = (stored) => stored.large_faces === true && { text_size: "large" };

/** Take the host's settings, with any changes that have not reached it. @param {Record<string, unknown>} fromHost */
export function loadSettings(fromHost) {
  const unsaved = queue.waiting.filter(({ kind }) => kind === "settings").map(({ body }) => body);
  // This browser may just have been linked to another player, whose named rules replace its own.
  savedRules.clear();
  adopt(Object.assign({}, DEFAULTS, upgraded(fromHost), fromHost, ...unsaved));
}

/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.5, off: 0 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What animation times are multiplied by. 0 means that nothing animates. */
export const pace = () => (stillness.matches ? 0 : (PACES[settings.speed] ?? 1));

/** What other tabs have changed while this one was hidden. @type {Record<string, unknown> | null} */
let heard = null;

/** A hidden tab waits, or Still winnable? would peek at a game that nobody is looking at. */
function follow() {
  if (!heard || document.hidden) return;
  adopt(heard);
  heard = null;
}

otherTabs.addEventListener("message", ({ data }) => {
  heard = { ...heard, ...data };
  follow();
});
document.addEventListener("visibilitychange", follow);

adopt(recall("settings"));
