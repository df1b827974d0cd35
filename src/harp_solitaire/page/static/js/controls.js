// The buttons round the table, and the keys that stand for them.

import { clearHint, coach, showHint } from "./advice/hints.js";
import { closeTimeline } from "./advice/timeline.js";
import { stopWatching } from "./advice/watch.js";
import { openKeys } from "./dialogs/keys.js";
import { openMenu } from "./dialogs/menu.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openSeen } from "./dialogs/seen.js";
import { openSettings } from "./dialogs/settings.js";
import { byId } from "./dom.js";
import { session } from "./game/session.js";
import { liveBoard } from "./table/hand.js";
import { isForTable } from "./table/keyboard.js";

const undo = () => liveBoard() && session?.act({ type: "undo" });
const redo = () => liveBoard() && session?.act({ type: "redo" });
const newDeal = () => openNewGame();

function hint() {
  stopWatching();
  void showHint(coach());
}

function dismiss() {
  clearHint();
  stopWatching();
  closeTimeline();
}

const BUTTONS = {
  undo,
  redo,
  hint,
  menu: openMenu,
  settings: openSettings,
  new: newDeal,
  title: newDeal,
  pass: openSeen,
};

/** @type {Record<string, () => unknown>} */
const KEYS = {
  "ctrl+z": undo,
  "ctrl+y": redo,
  "ctrl+shift+z": redo,
  h: hint,
  n: newDeal,
  s: openSeen,
  "?": openKeys,
  escape: dismiss,
};

for (const [id, action] of Object.entries(BUTTONS))
  byId(id).addEventListener("click", () => action());

addEventListener("keydown", (event) => {
  const ctrl = event.ctrlKey || event.metaKey;
  const key = (ctrl ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + event.key.toLowerCase();
  const onTimeline = key === "escape" && !document.querySelector("dialog[open]");
  if (!KEYS[key] || event.altKey || !(isForTable(event) || onTimeline)) return;
  event.preventDefault();
  KEYS[key]();
});
