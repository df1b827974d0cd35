// The settings. Each takes effect at once.

import { button, el, set } from "../dom.js";
import { resetBalance } from "../game/balance.js";
import { changeSettings, settings } from "../settings.js";
import { pluck } from "../sound.js";
import { capital } from "../words.js";
import { openDialog, row, run, section, tell } from "./dialog.js";
import { choice, toggle } from "./fields.js";
import { NAMES } from "./setting-names.js";

/** @import {Child} from "../dom.js" */
/** @typedef {keyof typeof NAMES} Key */

/** @param {Key} key @param {string} [help] */
function onOff(key, help) {
  const change = (/** @type {boolean} */ on) => {
    changeSettings({ [key]: on });
    if (key === "sound") pluck(7);
  };
  return toggle(NAMES[key], Boolean(settings[key]), change, help);
}

/** @param {Key} key @param {Record<string, Child | Child[]>} options */
const oneOf = (key, options) =>
  choice(NAMES[key], options, String(settings[key]), (value) => changeSettings({ [key]: value }));

/** @param {"table" | "back"} key @param {string[]} values */
function swatches(key, values) {
  const swatch = (/** @type {string} */ value) =>
    el("i", { class: key === "back" ? "swatch back" : "swatch", [`data-${key}`]: value });
  return Object.fromEntries(values.map((value) => [value, [swatch(value), capital(value)]]));
}

function scoring() {
  const reset = () =>
    run(async () => {
      await resetBalance();
      tell("The total starts again at $0. A game that you have begun is left out of it.");
    });
  const balance = row(button("Reset the Vegas total", reset));
  const kinds = oneOf("scoring", { none: "None", standard: "Standard", vegas: "Vegas" });
  const show = () => set(balance, { hidden: settings.scoring !== "vegas" });
  kinds.addEventListener("change", show);
  return [kinds, show()];
}

export function openSettings() {
  openDialog(
    "settings",
    "Settings",
    onOff("left_hand", "Puts the stock on the left"),
    onOff("autoplay", "Sends a card up once no other card can need it"),
    onOff("sound"),
    onOff("calm", "No clock, score, move count or statistics"),
    section(
      "Look",
      oneOf("table", swatches("table", ["felt", "ocean", "claret", "night", "contrast"])),
      oneOf("back", swatches("back", ["harp", "lattice", "waves", "stars"])),
      onOff("large_faces", "A bold rank and one large pip"),
      onOff("marked_suits", "Marks the red suits by shape and pattern too"),
      oneOf("speed", { slow: "Slow", normal: "Normal", fast: "Fast", off: "Off" }),
    ),
    section(
      "Play",
      oneOf("tap", { send: "Sends it to its best place", pick: "Picks it up" }),
      ...scoring(),
      onOff("tutor", "Shows your chance and stops you after a costly move. It counts as help"),
      onOff("strong_coach", "Slower hints that win more games"),
      onOff("clock", "With it on, standard scoring counts time"),
      onOff(
        "outlook",
        "The solver looks at the hidden cards after each move, so wins count as assisted",
      ),
    ),
  );
}
