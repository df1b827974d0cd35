// While the player thinks, the worker works out the chances that a review of the game will need.

import { changed } from "../../../page/static/js/game/session.js";
import { ownGame } from "../../../page/static/js/game/state.js";
import { host } from "../../../page/static/js/host.js";
import { canPrefetch, reported, submit } from "./runner.js";

/** A quicker player's moves are saved first, and are caught up with at the next pause. */
const PAUSE_MS = 1000;

let timer = 0;
/** Whether a move has been played since the last whole prefetch. A mere visit costs no battery. */
let behind = false;
/** After a fault, such as a lack of memory, the worker does only what the player asks. */
let failed = false;

function prefetch() {
  const id = ownGame()?.game.id;
  // A fault ends the worker, and with it any game that the browser has not stored.
  if (!id || !behind || failed || !host.storing || !canPrefetch()) return;
  const report = () => {
    behind = false;
  };
  submit({ job: { prefetch: id }, search: true, report });
}

changed.on(({ cause }) => {
  behind ||= cause === "play";
});

reported.on(({ fault }) => {
  failed ||= Boolean(fault);
  clearTimeout(timer);
  timer = setTimeout(prefetch, PAUSE_MS);
});
