// Dealing from a dialog.

import { costOfDealing } from "../advice/stake.js";
import { sentences } from "../caption.js";
import { deal, onceWarm } from "../game/dealing.js";
import { ownGame } from "../game/state.js";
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
    // If the dialog showed no warning, the deal opens as it would from a link. Any warning then
    // shows on the table, and no game is given up before the first move.
    const unwarned = !costOfDealing() && (!order.deal || ownGame()?.game.origin !== "deal");
    await onceWarm(() => deal({ resume: unwarned, ...order }, signal), warming, signal).finally(
      () => {
        dealing = false;
      },
    );
    closeDialog();
  });
}

/** @param {string} date @returns {Order} */
export const dailyOrder = (date) => ({ game: "harp", pick: "daily", date, resume: true });

/** Every dialog that can begin a game shows this. */
export function lossWarning() {
  const cost = costOfDealing();
  return cost && quiet(cost);
}
