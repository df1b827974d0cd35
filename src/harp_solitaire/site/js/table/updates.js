// Storing the site for offline play, and changing to a newer version between games.

import { changed, saved } from "../../../page/static/js/game/session.js";
import { live } from "../../../page/static/js/game/state.js";
import { host } from "../../../page/static/js/host.js";
import { t } from "../../../page/static/js/messages.js";
import {
  becameReady,
  isControlled,
  registration,
  storeSite,
} from "../../../page/static/js/offline.js";
import { anyUnsaved } from "../../../page/static/js/saving/unsaved.js";
import { dialogIsOpen, screensChanged, viewName } from "../../../page/static/js/screens.js";
import { note } from "../../../page/static/js/table/notices.js";
import { reported } from "./runner.js";

let storing = false;

function store() {
  if (!storing) storeSite();
  storing = true;
}

/** A fresh deal lies on the table, saved and untouched, so a reload loses nothing. */
const betweenGames = () =>
  live()?.outbox.revision === 0 && host.storing && !(anyUnsaved() || dialogIsOpen() || viewName());

// On a first visit, storing waits until Python has come. Its files are then downloaded only once,
// and the first hint does not wait behind the rest of the site.
if (isControlled()) store();
reported.on(({ ready, fault }) => (ready || fault) && store());
becameReady.on(() => note(t("site.ready_offline")));

// A tab that is not between games runs on with its own version, whose files stay stored.
let outdated = false;
let controlled = isControlled();
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  outdated = controlled;
  controlled = true;
  update();
});

function update() {
  if (!betweenGames()) return;
  if (outdated) location.reload();
  else registration?.waiting?.postMessage("take over");
}

for (const signal of [changed, saved, screensChanged]) signal.on(() => setTimeout(update));
