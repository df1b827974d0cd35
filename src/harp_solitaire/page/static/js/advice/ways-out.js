// What a player can do about a game that is going nowhere.

import { isCompared } from "../daily/friends.js";
import { button } from "../dom.js";
import { openScreen } from "../screens.js";

/** @param {import("../types.js").SavedGame} game one that is over */
export const resultButton = (game) =>
  isCompared(game) && button("Result", () => openScreen("result", { id: game.id }));

/** @param {import("../game/session.js").Session} now */
export function waysOut(now) {
  const moved = now.history.turns.length > 0;
  return [
    moved && button("Undo", () => now.act({ type: "undo" })),
    moved && button("Where did I lose it?", () => openScreen("review", { id: now.game.id })),
    now.state !== "playing" && resultButton(now.game),
    now.state === "playing"
      ? button("End the game", () => now.act({ type: "resign" }))
      : button("New deal", () => openScreen("new-game"), { class: "primary" }),
  ];
}
