// Asking the browser to keep the player's games, and saying whether it has promised to.

import { quiet } from "../../static/js/dialogs/dialog.js";
import { el } from "../../static/js/dom.js";
import { changed } from "../../static/js/game/session.js";
import { recall, remember } from "../../static/js/memory.js";
import { canWorkOffline, isReadyOffline } from "../../static/js/offline.js";

/** Firefox puts the question to the player, so it is seldom asked, and not in the first game. */
const ASK_EVERY_GAMES = 25;

const EVICTION =
  "A browser may clear a site's data when space is short, and Safari does after a week away, " +
  "unless the game is installed on the home screen.";

let persistent = false;
navigator.storage?.persisted?.().then((answer) => {
  persistent = answer;
});

export function describeStorage() {
  const offline = isReadyOffline()
    ? "The game is stored too, and works offline."
    : canWorkOffline
      ? "The game is not yet stored for offline play."
      : "Offline play needs an https address, and a browser that allows it.";
  const kept = persistent ? "This browser has promised to keep them." : EVICTION;
  return [
    el("p", {}, `Your games are kept in this browser, and go nowhere else. ${offline}`),
    quiet(`${kept} Clearing your browsing data removes them, so export them now and then.`),
  ];
}

async function ask() {
  persistent ||= Boolean(await navigator.storage?.persist?.());
}

addEventListener("appinstalled", ask);
changed.on(({ session, cause }) => {
  if (cause !== "play" || session.outbox.revision !== 1) return;
  const begun = recall("begun") ?? 0;
  remember("begun", begun + 1);
  if (begun % ASK_EVERY_GAMES === 1) void ask();
});
