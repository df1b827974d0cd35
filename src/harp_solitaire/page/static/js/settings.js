// The player's settings. The server keeps them; the browser has a copy for the first paint.

import { request } from "./api.js";
import { set } from "./dom.js";
import { recall, remember } from "./memory.js";
import { Signal } from "./signal.js";

const DEFAULTS = {
  table: "felt",
  back: "harp",
  marked_suits: false,
  large_faces: false,
  left_hand: false,
  speed: "normal",
  sound: false,
  tap: "send",
  autoplay: false,
  scoring: "none",
  clock: true,
  calm: false,
  outlook: false,
  tutor: false,
  strong_coach: false,
  pick: "winnable",
  tutorial_done: false,
  vegas_since: 0,
};

/** @typedef {typeof DEFAULTS} Settings */

export const settings = { ...DEFAULTS };

export const RULES_PREFIX = "rules:";
/** The settings that hold named house rules. @type {Map<string, string>} */
export const savedRules = new Map();

/** @type {Signal<void>} */
export const settingsChanged = new Signal();

/** @param {Record<string, unknown> | null} stored */
function adopt(stored) {
  for (const [key, value] of Object.entries(stored ?? {})) {
    const usual = DEFAULTS[/** @type {keyof Settings} */ (key)];
    if (typeof value === typeof usual) Object.assign(settings, { [key]: value });
    if (!key.startsWith(RULES_PREFIX)) continue;
    if (typeof value === "string") savedRules.set(key, value);
    else savedRules.delete(key);
  }
  set(document.documentElement, {
    "data-table": settings.table,
    "data-back": settings.back,
    "data-suits": settings.marked_suits && "marked",
    "data-hand": settings.left_hand ? "left" : "right",
  });
  remember("settings", { ...settings, ...Object.fromEntries(savedRules) });
  settingsChanged.send();
}

/** @type {Record<string, unknown>} */
let unsaved = recall("settings-unsaved") ?? {};
let saving = Promise.resolve();

/** Only changes are sent, so that a stale tab cannot undo what another device has set. */
async function sendChanges() {
  const changes = unsaved;
  if (!Object.keys(changes).length) return;
  try {
    await request("/settings", changes, { method: "PUT", keepalive: true });
  } catch {
    return; // Sent again with the next change, or the next visit.
  }
  const later = Object.entries(unsaved).filter(([key, value]) => changes[key] !== value);
  keepUnsaved(Object.fromEntries(later));
}

/** @param {Record<string, unknown>} changes */
function keepUnsaved(changes) {
  unsaved = changes;
  remember("settings-unsaved", changes);
}

/** @param {Partial<Settings> | Record<string, string | null>} changes null removes named rules */
export function changeSettings(changes) {
  adopt(changes);
  keepUnsaved({ ...unsaved, ...changes });
  // One at a time, so that an earlier change cannot overtake a later one.
  saving = saving.then(sendChanges);
}

/** @param {Record<string, unknown>} fromServer */
export function loadSettings(fromServer) {
  // The browser's copy may be of another player's settings, from before it joined this one.
  savedRules.clear();
  adopt({ ...DEFAULTS, ...fromServer, ...unsaved });
  saving = saving.then(sendChanges);
  return saving;
}

/** For what the host must know before the next request. */
export const settingsSent = () => saving;

/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.5, off: 0 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What animation times are multiplied by. 0 means that nothing animates. */
export const pace = () => (stillness.matches ? 0 : (PACES[settings.speed] ?? 1));

adopt(recall("settings"));
