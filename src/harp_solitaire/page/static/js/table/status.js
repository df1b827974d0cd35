// The words and figures round the table: game, pass, cards left, moves, clock and score.

import { OWN_GAME } from "../address.js";
import { sentences } from "../caption.js";
import { byId, el, fill, set } from "../dom.js";
import { balanceWith } from "../game/balance.js";
import { cardsHome, isLastPass } from "../game/board.js";
import { saved } from "../game/session.js";
import { live, onScreen, sandbox, switched } from "../game/state.js";
import { dealName, gameKind, gameName } from "../game-names.js";
import { ownTitle } from "../guide.js";
import { formats, pieces, t } from "../messages.js";
import { delayed } from "../saving/unsaved.js";
import { settings, settingsChanged } from "../settings.js";
import { duration } from "../words.js";
import { passInWords } from "./describe.js";
import { drawn } from "./table.js";

/** @import {Session} from "../game/session.js" */

function showTitle() {
  const game = onScreen()?.game;
  figure("kind", game ? gameKind(game) : "");
  if (!game) {
    document.title = ownTitle() ?? t("page.name");
    return;
  }
  byId("game-name").textContent = gameName(game);
  byId("deal-name").textContent = dealName(game);
  // A search engine that runs the page meets only these two, and must find the page's own title.
  const own = game.game === OWN_GAME || (game.origin === "practice" && !OWN_GAME);
  document.title =
    (own && ownTitle()) || [gameName(game), dealName(game), t("page.name")].join(" · ");
}

/** @param {Session} now @returns {{figure: string, words: string} | null} null if the player keeps no score, or it is not known */
export function scoreOf({ score }) {
  if (!score || settings.calm || settings.scoring === "none") return null;
  const dollars = formats().dollars(score.vegas);
  if (settings.scoring === "vegas") return { figure: dollars, words: dollars };
  const count = settings.clock ? score.standard_timed : score.standard;
  return { figure: `${count}`, words: t("table.points", { count }) };
}

/** @param {string} id @param {string | false} text */
function figure(id, text) {
  const element = set(byId(id), { hidden: !text });
  if (element.textContent !== (text || "")) element.textContent = text || "";
}

function showFigures() {
  const now = live();
  const counting = now && !settings.calm;
  figure("moves", counting ? t("table.moves", { count: now.history.moves.length }) : "");
  figure("clock", counting && settings.clock ? duration(now.clock.elapsed) : "");
  const balance = now && balanceWith(now);
  const total = balance !== null && t("table.total", { balance });
  figure("score", [now && scoreOf(now)?.words, total].filter(Boolean).join(" · "));
  const count = now && 52 * now.board.book.decks - cardsHome(now.board);
  figure("left", now ? t("table.cards_left", { count }) : "");
  const trying = sandbox();
  set(byId("undo"), { disabled: !(now?.history.turns ?? trying?.moves)?.length });
  set(byId("redo"), { disabled: !(now?.history ?? trying)?.undone.length });
  set(byId("hint"), { disabled: now?.state !== "playing" && !trying?.hint });
}

drawn.on(({ board }) => {
  const last = isLastPass(board);
  const pass = el("span", {}, passInWords(board));
  // Unlimited passes that are all alike need no counting.
  const counted = board.book.passes !== null || board.book.draw.length > 1;
  fill(
    set(byId("pass"), { "data-last": last }),
    counted &&
      el("b", {}, ...(last && board.pass > 1 ? pieces("table.last_pass", { pass }) : [pass])),
    " ",
    el("span", {}, t("table.in_stock", { count: board.piles.stock.length })),
  );
  showFigures();
});

delayed.on((error) => {
  const cause = error?.status ? error.message : t("table.connection_lost");
  const message = sentences(cause, t("table.moves_kept")).text;
  const banner = byId("connection");
  if (!error) fill(banner);
  else if (banner.textContent !== message) fill(banner, el("p", {}, message));
});

switched.on(showTitle);
settingsChanged.on(showTitle);
switched.on(showFigures);
saved.on(showFigures);
settingsChanged.on(showFigures);
// A page that could not start has no figures.
setInterval(() => onScreen() && showFigures(), 250);
