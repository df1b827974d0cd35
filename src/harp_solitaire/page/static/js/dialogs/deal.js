// Dealing from a dialog.

import { costOfDealing } from "../advice/stake.js";
import { sentences } from "../caption.js";
import { deal, onceWarm } from "../game/dealing.js";
import { t } from "../messages.js";
import { closeDialog } from "../screens.js";
import { quiet, run, tell } from "./dialog.js";

/** @import {Order} from "../game/dealing.js" */

let dealing = false;

/** Deal from a dialog, which stays open until the cards come. @param {Order} order */
export function dealFromDialog(order) {
  return run(async (signal) => {
    if (dealing) return;
    dealing = true;
    tell(t("new_game.dealing"));
    const warming = (/** @type {string} */ message) =>
      tell(sentences(message, t("new_game.random_needs_no_solver")).text);
    // If the dialog showed no warning, no game is given up before the first move. Any warning then
    // shows on the table.
    const whole = { keep_others: !costOfDealing(), ...order };
    await onceWarm(() => deal(whole, signal), warming, signal).finally(() => {
      dealing = false;
    });
    closeDialog();
  });
}

/** @param {string} date @param {boolean} [afresh] even if a try is under way @returns {Order} */
export const dailyOrder = (date, afresh = false) => ({
  game: "harp",
  pick: "daily",
  date,
  resume: !afresh,
  keep_others: true,
});

/** Every dialog that can begin a game shows this. */
export function lossWarning() {
  const cost = costOfDealing();
  return cost && quiet(cost);
}
