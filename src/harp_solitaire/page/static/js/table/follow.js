// Keeps the table in step with the game: each change is drawn, sounded and spoken.

import { after, isFoundation, isLastPass, route } from "../game/board.js";
import { changed } from "../game/session.js";
import { live } from "../game/state.js";
import { dealName, gameName } from "../game-names.js";
import { t } from "../messages.js";
import { closeView, viewName } from "../screens.js";
import { pace } from "../settings.js";
import { pluck } from "../sound.js";
import { describeTurn } from "./describe.js";
import { mark } from "./marks.js";
import { announce, note } from "./notices.js";
import { departures, layOut, scene, show } from "./table.js";

/** @import {Board} from "../game/board.js" */
/** @import {Change} from "../game/session.js" */

const NARROWEST_CARD = 30;

/** @param {Board} board @param {Map<number, number>} delays */
function sound(board, delays) {
  const rising = board.foundations.flatMap((pile) =>
    board.piles[pile].flatMap(({ id }, height) => (delays.has(id) ? [{ id, height }] : [])),
  );
  for (const { id, height } of rising) {
    pluck(height, { after: ((delays.get(id) ?? 0) * pace()) / 1000 });
  }
  if (!rising.length) pluck(delays.size ? -5 : -7, { volume: 0.3, ring: 0.25 });
}

/** @param {Board} before @param {Board} board @param {string[]} moves that lead there */
export function showTurn(before, board, moves) {
  const delays = departures(before, moves);
  show(board, { delays });
  sound(board, delays);
  announce(describeTurn(before, moves));
  const { target } = route(before, moves[0]);
  const index = before.piles[target].length;
  const stays = board.piles[target][index] === after(before, moves[0]).piles[target][index];
  if (target !== "stock" && stays)
    mark("landed", [isFoundation(target) ? target : { pile: target, index }]);
  if (isLastPass(board) && !isLastPass(before)) {
    note(t("table.last_pass_begins"));
  }
}

/** @param {Change} change */
function showGame({ session: { board, game } }) {
  // The first table is simply there, since its cards would fly while the page is still loading.
  layOut(board, Boolean(scene) && !game.moves.length);
  announce(t("table.opened", { game: gameName(game), deal: dealName(game) }));
  if (scene?.frame.mode === "upright" && scene.frame.slots[1].width < NARROWEST_CARD) {
    note(t("table.wide_game"));
  }
}

changed.on((change) => {
  const { cause, session, moves } = change;
  const { boards, turns } = session.history;
  // A replay stays while the game beneath it catches up with another window.
  if (!live()) return;
  // So does a view that is still opening, as a review catches up first.
  if (cause === "open" || (cause !== "catch-up" && viewName() !== "watch")) closeView();
  mark("landed");
  if (cause !== "catch-up") note("");
  if (cause === "open") showGame(change);
  else if (moves.length) showTurn(boards[turns.length - 1], session.board, moves);
  else show(session.board);
  if (cause === "undo") announce(t("table.undone"));
  if (cause === "rewind") announce(t("table.rewound", { number: session.history.moves.length }));
});
