// How a game ends. It is called lost or stuck only when that is certain.

import { api } from "../api.js";
import { button, pause } from "../dom.js";
import { hidesStock, isLastPass } from "../game/board.js";
import { changed, saved } from "../game/session.js";
import { allSaved, ownGame } from "../game/state.js";
import { t } from "../messages.js";
import { dialogIsOpen, openScreen, screensChanged } from "../screens.js";
import { pace } from "../settings.js";
import { glissando } from "../sound.js";
import { celebrate, stopCelebrating } from "../table/celebrate.js";
import { liveBoard } from "../table/hand.js";
import { announce, offer, setPanel } from "../table/notices.js";
import { turnLength } from "../table/table.js";
import { tipAfter } from "../teaching/tip.js";
import { untilAnswered } from "./persisting.js";
import { resultButton, waysOut } from "./ways-out.js";

/** @import {Session} from "../game/session.js" */

const SETTLE_MS = 300;

/** @param {Session} now */
const outOfPasses = ({ board }) => isLastPass(board) && !board.piles.stock.length;

/** The board of a win just made, until its dialog opens. @type {Session["board"] | null} */
let celebrating = null;

/** Say that the game is won, and offer what to do next, unless a celebration or a dialog does. */
function showWon() {
  const now = ownGame();
  if (now?.state !== "won") return;
  if (celebrating === now.board || dialogIsOpen()) return setPanel("ending", null);
  const { id, origin } = now.game;
  offer("ending", origin === "record" ? t("endings.record_won") : t("endings.won"), [
    button(t("buttons.new_deal"), () => openScreen("new-game"), { class: "primary" }),
    button(t("buttons.review"), () => openScreen("review", { id })),
    resultButton(now.game),
  ]);
}

/** @param {Session} now @param {number} moves in the winning turn */
async function win(now, moves) {
  const { board } = now;
  celebrating = board;
  announce(t("win.title"));
  const stillThere = () => liveBoard() === board && !dialogIsOpen();
  await pause(turnLength(moves));
  if (stillThere()) {
    celebrate();
    glissando();
    await pause(1500 * pace());
    await allSaved().catch(() => {});
  }
  if (celebrating === board) celebrating = null;
  if (stillThere()) openScreen("win");
  else showWon();
}

screensChanged.on(showWon);

changed.on(({ session: now, cause, moves }) => {
  stopCelebrating();
  setPanel("finish", null);
  setPanel("ending", null);
  const { state } = now;
  const justRanOut = cause === "open" || moves.includes("draw");
  if (state === "won" && moves.length) void win(now, moves.length);
  else if (state === "won") showWon();
  else if (state === "stuck") offer("ending", t("endings.stuck"), waysOut(now), tipAfter(now));
  else if (state === "resigned") {
    const playOn = () => now.act({ type: "rewind", to: now.history.moves.length });
    const buttons = [button(t("buttons.play_on"), playOn), ...waysOut(now)];
    offer("ending", t("endings.resigned"), buttons, tipAfter(now));
  } else if (justRanOut && outOfPasses(now)) {
    offer("ending", t(now.board.book.passes === 1 ? "endings.only_pass" : "endings.last_pass"), [
      button(t("buttons.play_on"), () => setPanel("ending", null), { class: "primary" }),
      button(t("buttons.undo"), () => now.act({ type: "undo" })),
      button(t("buttons.resign"), () => now.act({ type: "resign" })),
    ]);
  }
});

saved.on(async (now) => {
  const { finish, board } = now;
  if (finish) {
    const playOut = () => now.act({ type: "play", moves: finish });
    return offer("finish", t("endings.can_finish"), [
      button(t("endings.finish"), playOut, { class: "primary" }),
    ]);
  }
  // While there are cards still to be seen in the stock, there is no dead end.
  if (now.state !== "playing" || (hidesStock(board) && board.piles.stock.length)) return;
  const unchanged = () => now === ownGame() && now.board === board && now.state === "playing";
  await pause(SETTLE_MS);
  const answer = await untilAnswered(() => api(`/games/${now.game.id}/dead-end`), unchanged);
  if (answer?.dead_end && answer.revision === now.outbox.revision) {
    offer("ending", t("endings.dead_end"), waysOut(now), tipAfter(now));
  }
});
