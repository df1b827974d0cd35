// The settings. Each takes effect at once.

import { ahead, rungName } from "../advice/ladder.js";
import { button, el, set } from "../dom.js";
import { resetBalance } from "../game/balance.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { CHOICES } from "../setting-values.js";
import { changeSettings, settings, settingsChanged } from "../settings.js";
import { pluck } from "../sound.js";
import { openDialog, row, run, section, tell } from "./dialog.js";
import { choice, toggle } from "./fields.js";
import { settingName, valueName } from "./setting-names.js";

/** @import {Key} from "./setting-names.js" */

/** @param {Key} key @param {string} [help] */
function onOff(key, help) {
  const change = (/** @type {boolean} */ on) => {
    changeSettings({ [key]: on });
    if (key === "sound") pluck(7);
  };
  return set(toggle(settingName(key), Boolean(settings[key]), change, help), {
    "data-setting": key,
  });
}

/** @param {Key} key @param {(value: string) => HTMLElement} [picture] */
function oneOf(key, picture) {
  const options = CHOICES[key].map((value) => [value, [picture?.(value), valueName(key, value)]]);
  const change = (/** @type {string} */ value) => changeSettings({ [key]: value });
  return set(choice(settingName(key), Object.fromEntries(options), `${settings[key]}`, change), {
    "data-setting": key,
  });
}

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

/** Only the top coach can think longer. */
function whoAdvises() {
  const choose = button("", () => openScreen("ladder"), { "data-setting": "rung" });
  const longer = onOff("strong_coach", t("settings.help_strong_coach"));
  const show = () => {
    choose.textContent = rungName();
    choose.ariaLabel = t("settings.hints_from", { name: rungName() });
    set(longer, { hidden: Boolean(ahead()) });
  };
  choose.addEventListener("setting", show);
  show();
  const name = el("span", {}, settingName("rung"), el("small", {}, t("settings.help_rung")));
  return [el("label", { class: "toggle" }, name, choose), longer];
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
      swatches("table"),
      swatches("back"),
      onOff("large_faces", t("settings.help_large_faces")),
      onOff("marked_suits", t("settings.help_marked_suits")),
      oneOf("speed"),
    ),
    section(
      t("settings.play"),
      oneOf("tap"),
      ...scoring(),
      onOff("tutor", t("settings.help_tutor")),
      ...whoAdvises(),
      onOff("coming_cards", t("settings.help_coming_cards")),
      onOff("clock", t("settings.help_clock")),
      onOff("outlook", t("settings.help_outlook")),
    ),
  );
}

// Another tab may change a setting while its control is in sight, in this dialog or any other.
// The control then gets a "setting" event, for whatever is shown beside it.
settingsChanged.on(() => {
  for (const control of document.querySelectorAll("[data-setting]")) {
    const value = settings[/** @type {Key} */ (control.getAttribute("data-setting"))];
    for (const input of control.querySelectorAll("input"))
      input.checked = input.type === "radio" ? input.value === value : value === true;
    control.dispatchEvent(new Event("setting"));
  }
});
