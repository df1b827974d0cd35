// The settings' choice of a language, and of its card letters.

import { LANGUAGES } from "../address.js";
import { set } from "../dom.js";
import {
  chooseIndices,
  chooseLanguage,
  chosenLanguage,
  hasOwnIndices,
  ownIndices,
} from "../language.js";
import { t } from "../messages.js";
import { quiet, tell } from "./dialog.js";
import { field, select, toggle } from "./fields.js";

/** The dialog is made anew in the new words, and the focus stays on its control. @param {string} name @param {Promise<void>} changing */
async function change(name, changing) {
  const failed = await changing.then(
    () => false,
    () => true,
  );
  if (failed) tell(t("language.not_loaded"), true);
  /** @type {HTMLElement | null} */ (document.querySelector(`dialog [name=${name}]`))?.focus();
  return failed;
}

export function languageControls() {
  const options = { "": t("language.as_browser"), ...LANGUAGES };
  const chooser = select(options, chosenLanguage() ?? "", async (language) => {
    if (await change("language", chooseLanguage(language || null)))
      chooser.value = chosenLanguage() ?? "";
  });
  for (const option of chooser.options) set(option, { lang: option.value || null });
  const letters = ownIndices();
  const indices =
    letters &&
    toggle(
      t("language.indices", { letters }),
      hasOwnIndices(),
      (own) => void change("indices", chooseIndices(own)),
      t("language.help_indices"),
    );
  if (indices) indices.querySelector("input")?.setAttribute("name", "indices");
  return [
    field(t("language.title"), set(chooser, { name: "language" })),
    quiet(t("language.translated")),
    indices,
  ];
}
