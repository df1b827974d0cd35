// Hints from the coach, who never peeks, and from the solver, who sees every card.

import { api, messageOf } from "../api.js";
import { button, el, icon } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { changed } from "../game/session.js";
import { allSaved, live } from "../game/state.js";
import { closeView } from "../screens.js";
import { settings } from "../settings.js";
import { letGo } from "../table/hand.js";
import { markMove } from "../table/marks.js";
import { note, offer, setPanel } from "../table/notices.js";
import { capital, moveInWords } from "../words.js";
import { waysOut } from "./ways-out.js";

/** @import {Session} from "../game/session.js" */
/** @typedef {"coach" | "strong" | "solver"} Adviser */
/**
 * @typedef {object} Hint
 * @property {string | null} move
 * @property {string} reason
 * @property {string | null} aside
 * @property {boolean} dead_end
 * @property {string | null} verdict
 */

/** @type {Record<Adviser, string>} */
export const ADVISERS = {
  coach: "Coach · sees only what you have seen",
  strong: "Coach, thinking longer · sees only what you have seen",
  solver: "Solver · sees the hidden cards",
};

/** @returns {Adviser} */
export const coach = () => (settings.strong_coach ? "strong" : "coach");

const THINKING_AFTER_MS = 300;
let asking = new AbortController();

/**
 * @param {Session} now @param {Adviser} kind
 * @param {(message: string) => void} waiting @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
export async function fetchHint(now, kind, waiting, signal) {
  await allSaved();
  const body = { revision: now.outbox.revision, kind };
  const hint = await onceWarm(
    () => api(`/games/${now.game.id}/hint`, body, { signal }),
    waiting,
    signal,
  );
  signal.throwIfAborted();
  return hint;
}

export function clearHint() {
  asking.abort();
  markMove(null);
  setPanel("hint", null);
}

/** @param {Adviser} kind */
export async function showHint(kind) {
  const now = live();
  if (now?.state !== "playing") return;
  closeView();
  clearHint();
  letGo();
  asking = new AbortController();
  const { signal } = asking;
  const waiting = (/** @type {string} */ message) => {
    clearTimeout(slow);
    offer("hint", message, [button("Cancel", clearHint)]);
  };
  const slow = setTimeout(() => signal.aborted || waiting("Thinking…"), THINKING_AFTER_MS);
  try {
    present(now, kind, await fetchHint(now, kind, waiting, signal));
  } catch (error) {
    if (signal.aborted) return;
    clearHint();
    note(messageOf(error));
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Session} now @param {Adviser} kind @param {Hint} hint */
export function present(now, kind, { move, reason, aside, dead_end, verdict }) {
  now.hinted = move;
  markMove(move);
  const lost = dead_end || verdict === "unwinnable";
  const peek =
    kind !== "solver" && !lost && button("Show a winning move", () => showHint("solver"));
  const more = el(
    "div",
    {},
    move && el("p", { class: "spoken" }, `${capital(moveInWords(move))}.`),
    aside && el("p", { class: "aside" }, aside),
    el("p", { class: "source" }, ADVISERS[kind]),
  );
  const follow = move && button("Play it", () => now.play(move), { class: "primary" });
  offer(
    "hint",
    reason,
    [
      follow,
      peek,
      ...(move ? [] : waysOut(now)),
      button(icon("close"), clearHint, { class: "dismiss", "aria-label": "Close" }),
    ],
    more,
  );
}

changed.on(clearHint);
