// While the player thinks, the worker works out the chances that a review of the game will need.

import { ownGame } from "../../../page/static/js/game/state.js";
import { isIdle, reported, submit } from "./runner.js";

/** A quicker player's moves are saved first, and are caught up with at the next pause. */
const PAUSE_MS = 1000;

let timer = 0;
/** The board that the worker has caught up with. @type {object | null} */
let done = null;
/** After a fault, such as a lack of memory, the worker does only what the player asks. */
let failed = false;

function prefetch() {
  const session = ownGame();
  if (failed || !isIdle() || !session?.history.moves.length || session.board === done) return;
  const { game, board } = session;
  const report = (/** @type {import("./runner.js").Report} */ { status }) => {
    if (status) done = board;
  };
  submit({ job: { prefetch: game.id }, search: true, report });
}

reported.on(({ fault }) => {
  failed ||= Boolean(fault);
  clearTimeout(timer);
  timer = setTimeout(prefetch, PAUSE_MS);
});
