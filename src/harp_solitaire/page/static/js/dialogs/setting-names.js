// What the player calls each setting.

import { isKind, t } from "../messages.js";
import { settings } from "../settings.js";

const NAMED = /** @type {const} */ ([
  "left_hand",
  "autoplay",
  "sound",
  "calm",
  "table",
  "back",
  "large_faces",
  "marked_suits",
  "speed",
  "tap",
  "scoring",
  "strong_coach",
  "tutor",
  "clock",
  "outlook",
  "pick",
]);

/** @typedef {typeof NAMED[number]} Key */

/** @param {Key} key */
export const settingName = (key) => t(`settings.name_${key}`);

/** An imported file may hold a value that has no name. @param {string | boolean} value */
function valueName(value) {
  const kind = `settings.value_${value}`;
  return isKind(kind) ? t(kind) : `${value}`;
}

/** @param {typeof settings} before @returns {string[]} each setting that differs, with its value */
export const changedSince = (before) =>
  NAMED.filter((key) => settings[key] !== before[key]).map((key) =>
    t("settings.changed", { name: settingName(key), value: valueName(settings[key]) }),
  );
