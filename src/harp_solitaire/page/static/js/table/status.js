// The words and figures round the table: game, pass, cards left, moves, clock and score.

import { byId, el, fill, set } from "../dom.js";
import { balanceWith } from "../game/balance.js";
import { cardsHome, isLastPass } from "../game/board.js";
import { delayed } from "../game/outbox.js";
import { saved } from "../game/session.js";
import { live, onScreen, sandbox, switched } from "../game/state.js";
import { settings, settingsChanged } from "../settings.js";
import { counted, dealName, dollars, duration, gameKind, gameName } from "../words.js";
import { passInWords } from "./describe.js";
import { drawn } from "./table.js";

/** @import {Session} from "../game/session.js" */

function showTitle() {
  const game = onScreen()?.game;
  figure("kind", game ? gameKind(game) : "");
  if (!game) return;
  byId("game-name").textContent = gameName(game);
  byId("deal-name").textContent = dealName(game);
  document.title = `${gameName(game)} · ${dealName(game)} · Harp Solitaire`;
}

/** @param {Session} now @returns {string} empty if the player keeps no score */
export function scoreInWords({ brief: { score } }) {
  if (settings.calm || settings.scoring === "none") return "";
  if (settings.scoring === "vegas") return dollars(score.vegas);
  return counted(settings.clock ? score.standard_timed : score.standard, "point");
}

/** @param {string} id @param {string | false} text */
function figure(id, text) {
  const element = set(byId(id), { hidden: !text });
  if (element.textContent !== (text || "")) element.textContent = text || "";
}

function showFigures() {
  const now = live();
  const counting = now && !settings.calm;
  figure("moves", counting ? counted(now.history.moves.length, "move") : "");
  figure("clock", counting && settings.clock ? duration(now.clock.elapsed) : "");
  const balance = now && balanceWith(now);
  const running = balance === null ? "" : ` · total\u00a0${dollars(balance)}`;
  figure("score", now ? scoreInWords(now) + running : "");
  figure(
    "left",
    now ? `${counted(52 * now.board.book.decks - cardsHome(now.board), "card")} left` : "",
  );
  const trying = sandbox();
  set(byId("undo"), { disabled: !(now?.history.turns ?? trying?.moves)?.length });
  set(byId("redo"), { disabled: !(now?.history ?? trying)?.undone.length });
  set(byId("hint"), { disabled: now?.state !== "playing" && !trying?.hint });
}

drawn.on(({ board }) => {
  const last = isLastPass(board);
  fill(
    set(byId("pass"), { "data-last": last }),
    el("b", {}, el("span", {}, passInWords(board)), last && " (last)"),
    " ",
    el("span", {}, `${board.piles.stock.length} in stock`),
  );
  showFigures();
});

delayed.on((error) => {
  const cause = error?.status ? error.message : "Connection lost.";
  const message = `${cause} Play on: your moves are kept, and will be saved as soon as they can be.`;
  const banner = byId("connection");
  if (!error) fill(banner);
  else if (banner.textContent !== message) fill(banner, el("p", {}, message));
});

switched.on(showTitle);
settingsChanged.on(showTitle);
switched.on(showFigures);
saved.on(showFigures);
settingsChanged.on(showFigures);
setInterval(showFigures, 250);
