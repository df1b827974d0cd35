// The player's level, at the head of a review.

import { button } from "../dom.js";
import { fromElsewhere } from "../game-names.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { hasHabits } from "../teaching/habits.js";
import { fetchLevel, levelInWords, nextRung } from "../teaching/level.js";

export class Headline {
  /** The rung above the player's, once their level is known. @type {string | null} */
  nextRung = null;
  /** None in calm mode, or for a game that says nothing of this player. */
  button;
  #game;

  /** @param {import("../types.js").SavedGame} game */
  constructor(game) {
    this.#game = hasHabits(game) && !fromElsewhere(game) ? game.game : null;
    const open = () => openScreen("level", { game: game.game });
    const shown = this.#game && !settings.calm;
    this.button = shown ? button(t("level.headline_waiting"), open, { class: "level" }) : null;
  }

  /** If this fails, the button still leads to the dialog, which says why. @param {AbortSignal} signal */
  async load(signal) {
    const found = this.#game ? await fetchLevel(this.#game, signal).catch(() => null) : null;
    if (found?.games) this.nextRung = nextRung(found);
    if (!this.button) return;
    const otherwise = found ? t("level.headline_none") : t("level.title");
    const known = found?.games && t("level.headline", { level: levelInWords(found) });
    this.button.textContent = known || otherwise;
  }
}
