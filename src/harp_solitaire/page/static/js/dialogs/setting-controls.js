// The controls of settings, for any dialog. Each takes effect at once.

import { set } from "../dom.js";
import { CHOICES } from "../setting-values.js";
import { changeSettings, settings, settingsChanged } from "../settings.js";
import { pluck } from "../sound.js";
import { choice, toggle } from "./fields.js";
import { settingName, valueName } from "./setting-names.js";

/** @import {Key} from "./setting-names.js" */

/** @param {Key} key @param {string} [help] */
export function onOff(key, help) {
  const change = (/** @type {boolean} */ on) => {
    changeSettings({ [key]: on });
    if (key === "sound") pluck(7);
  };
  return set(toggle(settingName(key), Boolean(settings[key]), change, help), {
    "data-setting": key,
  });
}

/** @param {Key} key @param {(value: string) => HTMLElement} [picture] */
export function oneOf(key, picture) {
  const options = CHOICES[key].map((value) => [value, [picture?.(value), valueName(key, value)]]);
  const change = (/** @type {string} */ value) => changeSettings({ [key]: value });
  return set(choice(settingName(key), Object.fromEntries(options), `${settings[key]}`, change), {
    "data-setting": key,
  });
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
