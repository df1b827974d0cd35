// The settings. Each takes effect at once.

import { el } from "../dom.js";
import { changeSettings, settings } from "../settings.js";
import { pluck } from "../sound.js";
import { capital } from "../words.js";
import { openDialog, section } from "./dialog.js";
import { choice, toggle } from "./fields.js";

/** @import {Child} from "../dom.js" */
/** @typedef {keyof typeof settings} Key */

/** @param {Key} key @param {string} name @param {string} [help] */
function onOff(key, name, help) {
  const change = (/** @type {boolean} */ on) => {
    changeSettings({ [key]: on });
    if (key === "sound") pluck(7);
  };
  return toggle(name, Boolean(settings[key]), change, help);
}

/** @param {Key} key @param {string} name @param {Record<string, Child | Child[]>} options */
const oneOf = (key, name, options) =>
  choice(name, options, String(settings[key]), (value) => changeSettings({ [key]: value }));

/** @param {"table" | "back"} key @param {string[]} values */
function swatches(key, values) {
  const swatch = (/** @type {string} */ value) =>
    el("i", { class: key === "back" ? "swatch back" : "swatch", [`data-${key}`]: value });
  return Object.fromEntries(values.map((value) => [value, [swatch(value), capital(value)]]));
}

export function openSettings() {
  openDialog(
    "settings",
    "Settings",
    onOff("left_hand", "Left hand", "Puts the stock on the left"),
    onOff("autoplay", "Autoplay", "Sends a card up once no other card can need it"),
    onOff("sound", "Sound"),
    onOff("calm", "Calm mode", "No clock, score, move count or statistics"),
    section(
      "Look",
      oneOf("table", "Table", swatches("table", ["felt", "ocean", "claret", "night", "contrast"])),
      oneOf("back", "Card backs", swatches("back", ["harp", "lattice", "waves", "stars"])),
      onOff("large_faces", "Large faces", "A bold rank and one large pip"),
      onOff("marked_suits", "Suits without colour", "Marks the red suits by shape and pattern too"),
      oneOf("speed", "Animation", { slow: "Slow", normal: "Normal", fast: "Fast", off: "Off" }),
    ),
    section(
      "Play",
      oneOf("tap", "Tapping a card", { send: "Sends it to its best place", pick: "Picks it up" }),
      oneOf("scoring", "Scoring", { none: "None", standard: "Standard", vegas: "Vegas" }),
      onOff("strong_coach", "Coach thinks longer", "Slower hints that win more games"),
      onOff("clock", "Clock", "With it on, standard scoring counts time"),
      onOff(
        "outlook",
        "Still winnable?",
        "The solver looks at the hidden cards after each move, so wins count as assisted",
      ),
    ),
  );
}
