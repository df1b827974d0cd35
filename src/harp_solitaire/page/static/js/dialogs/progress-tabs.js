// The row that joins the three dialogs of Your progress.

import { button, el } from "../dom.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";

/** @param {"statistics" | "level" | "history"} shown @param {() => object} [detail] for the level */
export function progressTabs(shown, detail) {
  /** @param {typeof shown} name @param {string} words */
  const tab = (name, words) =>
    button(words, () => openScreen(name, name === "level" ? detail?.() : undefined), {
      "aria-current": name === shown && "page",
    });
  return el(
    "div",
    { class: "progress-tabs" },
    !settings.calm && tab("statistics", t("statistics.statistics")),
    tab("level", t("level.title")),
    tab("history", t("history.your_games")),
  );
}
