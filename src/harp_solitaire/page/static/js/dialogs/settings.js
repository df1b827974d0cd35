// The settings. Those that give help are in Help.

import { button, el, set } from "../dom.js";
import { resetBalance } from "../game/balance.js";
import { t } from "../messages.js";
import { settings } from "../settings.js";
import { openDialog, row, run, section, tell } from "./dialog.js";
import { entries, opens } from "./entries.js";
import { languageControls } from "./language.js";
import { oneOf, onOff } from "./setting-controls.js";

/** @param {"table" | "back"} key */
const swatches = (key) =>
  oneOf(key, (value) =>
    el("i", { class: key === "back" ? "swatch back" : "swatch", [`data-${key}`]: value }),
  );

function scoring() {
  const reset = () =>
    run(async () => {
      await resetBalance();
      tell(t("settings.total_reset"));
    });
  const balance = row(button(t("settings.reset_the_vegas_total"), reset));
  const kinds = oneOf("scoring");
  const show = () => set(balance, { hidden: settings.scoring !== "vegas" });
  kinds.addEventListener("setting", show);
  return [kinds, show()];
}

export function openSettings() {
  openDialog(
    "settings",
    t("settings.settings"),
    oneOf("text_size"),
    onOff("left_hand", t("settings.help_left_hand")),
    onOff("autoplay", t("settings.help_autoplay")),
    onOff("sound"),
    onOff("calm", t("settings.help_calm")),
    ...languageControls(),
    section(
      t("settings.look"),
      swatches("table"),
      swatches("back"),
      onOff("marked_suits", t("settings.help_marked_suits")),
      oneOf("speed"),
    ),
    section(
      t("settings.play"),
      oneOf("tap"),
      ...scoring(),
      onOff("clock", t("settings.help_clock")),
    ),
    entries(
      opens(["hint", t("settings.hints_and_help")], "help"),
      opens(["lock", t("data.title")], "data"),
    ),
  );
}
