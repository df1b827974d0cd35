// Watching the coach or the solver play the game on the table.

import { messageOf } from "../api.js";
import { button, el, pause } from "../dom.js";
import { changed, session } from "../game/session.js";
import { pace } from "../settings.js";
import { markMove } from "../table/marks.js";
import { note, setPanel } from "../table/notices.js";
import { ADVISERS, clearHint, fetchHint, present } from "./hints.js";
import { closeTimeline } from "./timeline.js";

const READING_MS = 750;
const DRAW_MS = 220;

/** @type {AbortController | null} */
let watching = null;
let ownMove = false;

export function stopWatching() {
  if (!watching) return;
  watching.abort();
  watching = null;
  markMove(null);
  setPanel("watch", null);
}

/** @param {import("./hints.js").Adviser} kind */
export async function watch(kind) {
  const now = session;
  if (!now) return;
  stopWatching();
  closeTimeline();
  clearHint();
  watching = new AbortController();
  const { signal } = watching;
  let paused = false;
  let steps = 0;
  const words = el("p", {}, "Thinking…");
  const setPaused = (/** @type {boolean} */ value) => {
    paused = value;
    toggle.textContent = paused ? "Play" : "Pause";
  };
  const toggle = button("Pause", () => setPaused(!paused), { class: "primary" });
  const step = button("Step", () => {
    setPaused(true);
    steps += 1;
  });
  const source = el("p", { class: "source" }, ADVISERS[kind]);
  const actions = el("div", { class: "actions" }, toggle, step, button("Stop", stopWatching));
  setPanel(
    "watch",
    el("div", { "data-panel": "watch" }, el("div", { class: "words" }, words, source), actions),
  );
  try {
    while (now.state !== "won") {
      const hint = await fetchHint(now, kind, (message) => words.replaceChildren(message), signal);
      if (!hint.move) {
        stopWatching();
        return present(now, kind, hint);
      }
      words.textContent = hint.reason;
      markMove(hint.move);
      const due = performance.now() + (hint.move === "draw" ? DRAW_MS : READING_MS) * (pace() || 1);
      while (!steps && !signal.aborted && (paused || performance.now() < due)) await pause(30);
      signal.throwIfAborted();
      steps = Math.max(steps - 1, 0);
      now.hinted = hint.move;
      ownMove = true;
      now.play(hint.move);
      ownMove = false;
    }
  } catch (error) {
    if (signal.aborted) return;
    note(messageOf(error));
  }
  stopWatching();
}

// The player has taken over.
changed.on(() => ownMove || stopWatching());
