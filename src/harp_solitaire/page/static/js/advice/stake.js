// Telling the player, before it happens, that another game is about to count as a loss.

import { button, icon } from "../dom.js";
import { openGame, othersAtStake } from "../game/dealing.js";
import { live, ownGame, switched } from "../game/state.js";
import { fullName } from "../game-names.js";
import { t } from "../messages.js";
import { settings } from "../settings.js";
import { attempt, offer, setPanel } from "../table/notices.js";

/** @import {Stake} from "../types.js" */

/** @returns {string} for a dialog that deals: what dealing costs, if anything */
export function costOfDealing() {
  const now = ownGame();
  if (!now || settings.calm) return "";
  const { game, state, finish } = now;
  const own = game.counted && state === "playing" && now.begun && !finish;
  const games = [...(own ? [game] : []), ...othersAtStake(game)].map(fullName);
  return games.length ? t("stake.if_you_deal", { games, count: games.length }) : "";
}

/** @type {Stake | null} */
let dismissed = null;

switched.on(() => {
  const now = live();
  const stake = now?.state === "playing" && !settings.calm && now.game.at_stake;
  if (!stake || stake === dismissed) return setPanel("stake", null);
  const dismiss = () => {
    dismissed = stake;
    setPanel("stake", null);
  };
  const games = othersAtStake(now.game).map(fullName);
  offer("stake", t("stake.once_you_move", { games, count: games.length }), [
    button(t("stake.back_to_that_game"), () => attempt(() => openGame(stake.id))),
    button(icon("close"), dismiss, { class: "dismiss", "aria-label": t("buttons.dismiss") }),
  ]);
});
