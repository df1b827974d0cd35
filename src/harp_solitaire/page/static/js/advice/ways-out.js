// What a player can do about a game that is going nowhere.

import { button } from "../dom.js";
import { openScreen } from "../screens.js";

/** @param {import("../game/session.js").Session} now */
export function waysOut(now) {
  const moved = now.history.turns.length > 0;
  return [
    moved && button("Undo", () => now.act({ type: "undo" })),
    moved && button("Where did I lose it?", () => openScreen("review", { id: now.game.id })),
    now.state === "playing"
      ? button("End the game", () => now.act({ type: "resign" }))
      : button("New deal", () => openScreen("new-game"), { class: "primary" }),
  ];
}
