// Storing the site for offline play, and changing to a newer version between games.

import { host } from "../../static/js/api.js";
import { anyUnsaved } from "../../static/js/game/outbox.js";
import { changed, saved } from "../../static/js/game/session.js";
import { live } from "../../static/js/game/state.js";
import { becameReady, registration, storeSite } from "../../static/js/offline.js";
import { dialogIsOpen, screensChanged, viewName } from "../../static/js/screens.js";
import { note } from "../../static/js/table/notices.js";
import { reported } from "./runner.js";

let storing = false;

function store() {
  if (!storing) void storeSite();
  storing = true;
}

/** A fresh deal lies on the table, saved and untouched, so a reload loses nothing. */
const betweenGames = () =>
  live()?.outbox.revision === 0 &&
  host.device?.storing &&
  !(anyUnsaved() || dialogIsOpen() || viewName());

// Python first, so that its files are downloaded once, and the first hint waits for nothing else.
if (navigator.serviceWorker?.controller) store();
reported.on(({ ready, fault }) => (ready || fault) && store());
becameReady.on(() => note("Ready to play offline."));

// A tab that is not between games runs on with its own version, whose files stay stored.
let outdated = false;
let controlled = Boolean(navigator.serviceWorker?.controller);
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
