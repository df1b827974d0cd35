// Hints from the coach, who never peeks, and from the solver, who sees every card.

import { api, messageOf } from "../api.js";
import { button, el, icon } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { changed } from "../game/session.js";
import { allSaved, live } from "../game/state.js";
import { hasUnseen } from "../game/unseen.js";
import { closeView } from "../screens.js";
import { settings } from "../settings.js";
import { showPlan } from "../table/arrows.js";
import { letGo } from "../table/hand.js";
import { markMove } from "../table/marks.js";
import { note, offer, setPanel } from "../table/notices.js";
import { capital, chanceInWords, moveInWords, ROUGH } from "../words.js";
import { choices } from "./choices.js";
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
 * @property {string[]} [plan] the coach's
 * @property {number} [chance]
 * @property {boolean} [rough]
 */

/** @type {Record<Adviser, string>} */
export const ADVISERS = {
  coach: "Coach · sees only what you have seen",
  strong: "Coach, thinking longer · sees only what you have seen",
  solver: "Solver · sees the hidden cards",
};

/** @returns {Adviser} */
export const coach = () => (settings.strong_coach ? "strong" : "coach");

const SPOKEN_STEPS = 5;
const THINKING_AFTER_MS = 300;
let asking = new AbortController();
/** The coach's hint that is showing, until its choices are asked for. @type {Hint | null} */
let showing = null;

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
  showing = null;
  markMove(null);
  showPlan([]);
  setPanel("hint", null);
}

/** @param {Adviser} kind */
export async function showHint(kind) {
  const now = live();
  if (now?.state !== "playing") return;
  if (showing?.move && kind !== "solver") return showChoices(now, showing, showing.move);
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
    const hint = await fetchHint(now, kind, waiting, signal);
    present(now, kind, hint);
    if (kind !== "solver") showing = hint;
  } catch (error) {
    if (signal.aborted) return;
    clearHint();
    note(messageOf(error));
  } finally {
    clearTimeout(slow);
  }
}

const close = () => button(icon("close"), clearHint, { class: "dismiss", "aria-label": "Close" });

/** @param {Session} now @param {Hint} hint @param {string} move */
async function showChoices(now, { rough }, move) {
  const { signal } = asking;
  showing = null;
  offer("hint", "Weighing every move…", [close()]);
  try {
    const list = await choices(now, move, signal);
    showPlan([]);
    const how = rough ? "Roughly how often" : "How often";
    const caution =
      coach() === "strong" ? "the hint had more thought" : "even a wide gap can be false";
    const doubt = rough ? ROUGH : `Quick estimates: ${caution}.`;
    const why = el("p", { class: "source" }, `${doubt} Tap any card to ask about it.`);
    const follow = button("Play the hint", () => now.play(move), { class: "primary" });
    offer("hint", `${how} the coach wins after:`, [follow, close()], el("div", {}, list, why));
  } catch (error) {
    if (signal.aborted) return;
    clearHint();
    note(messageOf(error));
  }
}

/** @param {Session} now @param {Adviser} kind @param {Hint} hint */
export function present(now, kind, hint) {
  const { move, reason, aside, dead_end, verdict, plan = [], chance, rough } = hint;
  now.hinted = move;
  markMove(move);
  showPlan(plan);
  const then = plan.slice(1, SPOKEN_STEPS).map(moveInWords).join(", then ");
  // The line has no room for the warning that a rough figure needs. The choices have.
  const odds = move && chance !== undefined && !rough ? ` · wins ${chanceInWords(chance)}` : "";
  const lost = dead_end || verdict === "unwinnable";
  const peek =
    kind !== "solver" &&
    !lost &&
    !hasUnseen(now.game) &&
    button("Peek at a win", () => showHint("solver"));
  const more = el(
    "div",
    {},
    move &&
      el("p", { class: "spoken" }, `${capital(moveInWords(move))}${then && `, then ${then}`}.`),
    aside && el("p", { class: "aside" }, aside),
    el("p", { class: "source" }, ADVISERS[kind] + odds),
  );
  const follow = move && button("Play it", () => now.play(move), { class: "primary" });
  offer("hint", reason, [follow, peek, ...(move ? [] : waysOut(now)), close()], more);
}

changed.on(clearHint);
