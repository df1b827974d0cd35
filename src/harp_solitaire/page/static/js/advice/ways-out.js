// What a player can do about a game that is going nowhere.

import { isCompared } from "../daily/friends.js";
import { button } from "../dom.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";

/** @param {import("../types.js").SavedGame} game one that is over */
export const resultButton = (game) =>
  isCompared(game) && button(t("buttons.result"), () => openScreen("result", { id: game.id }));

/** @param {import("../game/session.js").Session} now */
export function waysOut(now) {
  const moved = now.history.turns.length > 0;
  return [
    moved && button(t("buttons.undo"), () => now.act({ type: "undo" })),
    moved && button(t("endings.where_lost"), () => openScreen("review", { id: now.game.id })),
    now.state !== "playing" && resultButton(now.game),
    now.state === "playing"
      ? button(t("endings.end_the_game"), () => now.act({ type: "resign" }))
      : button(t("buttons.new_deal"), () => openScreen("new-game"), { class: "primary" }),
  ];
}
