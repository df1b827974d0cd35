// Watching the coach or the solver play the game on the table.

import { messageOf } from "../api.js";
import { captionOf } from "../caption.js";
import { button, el, fill, pause } from "../dom.js";
import { isWon } from "../game/board.js";
import { changed } from "../game/session.js";
import { live } from "../game/state.js";
import { t } from "../messages.js";
import { closeView, dialogIsOpen, screensChanged, viewName } from "../screens.js";
import { pace } from "../settings.js";
import { markMove } from "../table/marks.js";
import { note, setPanel } from "../table/notices.js";
import { adviserInWords, clearHint, fetchHint, present } from "./hints.js";

const READING_MS = 750;
const DRAW_MS = 220;

let ownMove = false;
let pauseWatching = () => {};

/** @param {{kind: import("./hints.js").Adviser}} detail @param {import("../screens.js").Opening} opening */
export async function watch({ kind }, { closed: signal, again }) {
  const now = live();
  if (!now || isWon(now.board)) return closeView();
  clearHint();
  signal.addEventListener("abort", () => {
    markMove(null);
    setPanel("watch", null);
  });
  let paused = false;
  let steps = 0;
  const words = el("p", {}, t("hints.thinking"));
  const setPaused = (/** @type {boolean} */ value) => {
    paused = value;
    toggle.textContent = t(paused ? "timeline.play" : "timeline.pause");
  };
  const toggle = button(t("timeline.pause"), () => setPaused(!paused), { class: "primary" });
  const step = button(t("watch.step"), () => {
    setPaused(true);
    steps += 1;
  });
  const source = el("p", { class: "source" }, adviserInWords(kind));
  const actions = el("div", { class: "actions" }, toggle, step, button(t("watch.stop"), closeView));
  setPanel(
    "watch",
    el("div", { "data-panel": "watch" }, el("div", { class: "words" }, words, source), actions),
  );
  pauseWatching = () => setPaused(true);
  const held = () => paused && !steps && !signal.aborted;
  try {
    // Advice counts as help, so Forward or a reload asks for none until the player does.
    if (again) {
      setPaused(true);
      fill(words, t("watch.paused"));
      while (held()) await pause(30);
      signal.throwIfAborted();
    }
    while (now.state !== "won") {
      const hint = await fetchHint(now, kind, (message) => fill(words, message), signal);
      if (!hint.move) {
        closeView();
        return present(now, kind, hint);
      }
      fill(words, captionOf(hint, "reason"));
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
  closeView();
}

// A move by the player ends the watching.
changed.on(({ cause }) => ownMove || cause === "language" || viewName() !== "watch" || closeView());
screensChanged.on(() => dialogIsOpen() && pauseWatching());
