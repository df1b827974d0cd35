// The buttons round the table, and the keys that stand for them.

import "./focus.js";
import { clearHint, coach, showHint } from "./advice/hints.js";
import { byId } from "./dom.js";
import { live, sandbox } from "./game/state.js";
import { isRepeat } from "./gesture.js";
import { dialogIsOpen, leaveView, openScreen } from "./screens.js";
import { keyOf } from "./shortcuts.js";
import { isForTable } from "./table/keyboard.js";

const undo = () => (live() ? live()?.act({ type: "undo" }) : sandbox()?.undo());
const redo = () => (live() ? live()?.act({ type: "redo" }) : sandbox()?.redo());
const newDeal = () => openScreen("new-game");
const seen = () => openScreen("seen");

/** Asking again gives more away, so a double press asks once. */
const hint = () => isRepeat() || (live() ? showHint(coach()) : sandbox()?.hint?.());

function dismiss() {
  clearHint();
  leaveView();
}

const BUTTONS = {
  undo,
  redo,
  hint,
  menu: () => openScreen("menu"),
  settings: () => openScreen("settings"),
  new: newDeal,
  title: newDeal,
  pass: seen,
};

/** @type {Record<string, () => unknown>} */
const KEYS = {
  "ctrl+z": undo,
  "ctrl+y": redo,
  "ctrl+shift+z": redo,
  h: hint,
  n: newDeal,
  s: seen,
  "?": () => openScreen("keys"),
  escape: dismiss,
};

for (const [id, action] of Object.entries(BUTTONS))
  byId(id).addEventListener("click", () => action());

addEventListener("keydown", (event) => {
  const ctrl = event.ctrlKey || event.metaKey;
  const key = (ctrl ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + keyOf(event);
  const onTimeline = key === "escape" && !dialogIsOpen();
  if (!KEYS[key] || event.altKey || !(isForTable(event) || onTimeline)) return;
  event.preventDefault();
  if (ctrl || !event.repeat) KEYS[key]();
});
