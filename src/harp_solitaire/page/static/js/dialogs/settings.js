// The settings. Each takes effect at once.

import { button, el, set } from "../dom.js";
import { resetBalance } from "../game/balance.js";
import { t } from "../messages.js";
import { changeSettings, settings } from "../settings.js";
import { pluck } from "../sound.js";
import { openDialog, row, run, section, tell } from "./dialog.js";
import { choice, toggle } from "./fields.js";
import { settingName } from "./setting-names.js";

/** @import {Child} from "../dom.js" */
/** @import {Key} from "./setting-names.js" */

/** @param {Key} key @param {string} [help] */
function onOff(key, help) {
  const change = (/** @type {boolean} */ on) => {
    changeSettings({ [key]: on });
    if (key === "sound") pluck(7);
  };
  return toggle(settingName(key), Boolean(settings[key]), change, help);
}

/** @param {Key} key @param {Record<string, Child | Child[]>} options */
const oneOf = (key, options) =>
  choice(settingName(key), options, String(settings[key]), (value) =>
    changeSettings({ [key]: value }),
  );

/** @param {"table" | "back"} key @param {Record<string, string>} names of its values */
function swatches(key, names) {
  const swatch = (/** @type {string} */ value) =>
    el("i", { class: key === "back" ? "swatch back" : "swatch", [`data-${key}`]: value });
  return Object.fromEntries(
    Object.entries(names).map(([value, name]) => [value, [swatch(value), name]]),
  );
}

function scoring() {
  const reset = () =>
    run(async () => {
      await resetBalance();
      tell(t("settings.total_reset"));
    });
  const balance = row(button(t("settings.reset_the_vegas_total"), reset));
  const kinds = oneOf("scoring", {
    none: t("settings.scoring_none"),
    standard: t("settings.scoring_standard"),
    vegas: t("settings.scoring_vegas"),
  });
  const show = () => set(balance, { hidden: settings.scoring !== "vegas" });
  kinds.addEventListener("change", show);
  return [kinds, show()];
}

export function openSettings() {
  openDialog(
    "settings",
    t("settings.settings"),
    onOff("left_hand", t("settings.help_left_hand")),
    onOff("autoplay", t("settings.help_autoplay")),
    onOff("sound"),
    onOff("calm", t("settings.help_calm")),
    section(
      t("settings.look"),
      oneOf(
        "table",
        swatches("table", {
          felt: t("settings.table_felt"),
          ocean: t("settings.table_ocean"),
          claret: t("settings.table_claret"),
          night: t("settings.table_night"),
          contrast: t("settings.table_contrast"),
        }),
      ),
      oneOf(
        "back",
        swatches("back", {
          harp: t("settings.back_harp"),
          lattice: t("settings.back_lattice"),
          waves: t("settings.back_waves"),
          stars: t("settings.back_stars"),
        }),
      ),
      onOff("large_faces", t("settings.help_large_faces")),
      onOff("marked_suits", t("settings.help_marked_suits")),
      oneOf("speed", {
        slow: t("settings.speed_slow"),
        normal: t("settings.speed_normal"),
        fast: t("settings.speed_fast"),
        off: t("settings.speed_off"),
      }),
    ),
    section(
      t("settings.play"),
      oneOf("tap", { send: t("settings.tap_send"), pick: t("settings.tap_pick") }),
      ...scoring(),
      onOff("tutor", t("settings.help_tutor")),
      onOff("strong_coach", t("settings.help_strong_coach")),
      onOff("clock", t("settings.help_clock")),
      onOff("outlook", t("settings.help_outlook")),
    ),
  );
}
