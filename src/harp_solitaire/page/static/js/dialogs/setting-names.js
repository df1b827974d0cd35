// What the player calls each setting.

import { rungName } from "../advice/ladder.js";
import { isKind, t } from "../messages.js";
import { settings } from "../settings.js";

const NAMED = /** @type {const} */ ([
  "left_hand",
  "autoplay",
  "sound",
  "calm",
  "table",
  "back",
  "text_size",
  "marked_suits",
  "speed",
  "tap",
  "scoring",
  "strong_coach",
  "rung",
  "coming_cards",
  "tutor",
  "clock",
  "outlook",
  "pick",
]);

/** @typedef {typeof NAMED[number]} Key */

/** @param {Key} key */
export const settingName = (key) => t(`settings.name_${key}`);

/** @param {Key} key @param {string | boolean} value @returns {string} as its control has it */
export function valueName(key, value) {
  if (typeof value === "boolean") return t(value ? "settings.on" : "settings.off");
  if (key === "rung") return rungName(value);
  const kind = key === "pick" ? `new_game.pick_${value}` : `settings.${key}_${value}`;
  return isKind(kind) ? t(kind) : value;
}

/** @param {typeof settings} before @returns {string[]} each setting that differs, with its value */
export const changedSince = (before) =>
  NAMED.filter((key) => settings[key] !== before[key]).map((key) =>
    t("settings.changed", { name: settingName(key), value: valueName(key, settings[key]) }),
  );
