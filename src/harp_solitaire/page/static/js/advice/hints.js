// Hints from the coach, who never peeks, and from the solver, who sees every card.

import { api, messageOf } from "../api.js";
import { captionOf } from "../caption.js";
import { button, el, icon } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { changed } from "../game/session.js";
import { allSaved, live } from "../game/state.js";
import { hasUnseen } from "../game/unseen.js";
import { translateAnswer } from "../host-messages.js";
import { recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { closeView } from "../screens.js";
import { settings } from "../settings.js";
import { showPlan } from "../table/arrows.js";
import { letGo } from "../table/hand.js";
import { markMove } from "../table/marks.js";
import { note, offer, setPanel } from "../table/notices.js";
import { asTip, lessonAddress } from "../teaching/habits.js";
import { movesSentence } from "../words.js";
import { noteAdvice } from "./advised.js";
import { choices } from "./choices.js";
import { ahead, notePlan, onTopCoachsPlan, rungName } from "./ladder.js";
import { waysOut } from "./ways-out.js";

/** @import {Session} from "../game/session.js" */
/** @typedef {"coach" | "strong" | "rung" | "solver"} Adviser "rung" is the one that is set */
/**
 * @typedef {object} Hint
 * @property {string | null} move
 * @property {string} reason
 * @property {string | null} aside
 * @property {{values: {sentences?: {kind: string}[]}} | null} [aside_message] the same, as data
 * @property {import("../types.js").Habit | null} [habit] that it keeps, or is an exception to
 * @property {boolean} dead_end
 * @property {string | null} verdict
 * @property {string[]} [plan] the coach's
 * @property {number | null} [chance] how often the usual coach wins from here
 * @property {boolean} [rough] there are house rules, so no chance has been measured
 */

/** Who gives the advice, and what they can see. @param {Adviser} kind */
export const adviserInWords = (kind) => t(`hints.adviser_${onTheLadder(kind)}`, chosenRung());

/** The setting may have gone back to the top since a rung was asked for. @param {Adviser} kind */
const onTheLadder = (kind) => (kind === "rung" && !ahead() ? "coach" : kind);
const chosenRung = () => ({ name: rungName(), ahead: ahead() ?? 0 });

/** @returns {Adviser} */
export const topCoach = () => (settings.strong_coach && !ahead() ? "strong" : "coach");

/** @returns {Adviser} */
export const coach = () => (ahead() && !onTopCoachsPlan() ? "rung" : topCoach());

const SPOKEN_STEPS = 5;
const THINKING_AFTER_MS = 300;
let asking = new AbortController();
/** The coach's hint that is showing, until its choices are asked for. @type {Hint | null} */
let showing = null;
/** Any hint that is on the panel. @type {[Session, Adviser, Hint] | null} */
let presented = null;
/** The hint whose choices are on the panel. @type {Parameters<typeof showChoices> | null} */
let weighed = null;

/**
 * @param {Session} now @param {Adviser} kind
 * @param {(message: string) => void} waiting @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
export async function fetchHint(now, kind, waiting, signal) {
  await allSaved();
  const who = kind === "rung" ? { kind: "coach", ahead: ahead() } : { kind };
  const body = { revision: now.outbox.revision, ...who };
  const hint = await onceWarm(
    () => api(`/games/${now.game.id}/hint`, body, { signal }),
    waiting,
    signal,
  );
  signal.throwIfAborted();
  if (hint.move) noteAdvice(now.board, hint.plan?.length ? hint.plan : [hint.move]);
  if (kind !== "rung") notePlan(now.board, hint.plan ?? []);
  return hint;
}

export function clearHint() {
  asking.abort();
  showing = presented = weighed = null;
  markMove(null);
  showPlan([]);
  setPanel("hint", null);
}

/** @param {Adviser} kind */
export async function showHint(kind) {
  const now = live();
  if (now?.state !== "playing") return;
  if (showing?.move && kind !== "solver") {
    if (showing.rough) return present(now, kind, showing, t("hints.no_choices"));
    return showChoices(now, showing.move, kind === "strong");
  }
  closeView();
  clearHint();
  letGo();
  note("");
  asking = new AbortController();
  const { signal } = asking;
  const waiting = (/** @type {string} */ message) => {
    clearTimeout(slow);
    offer("hint", message, [button(t("buttons.cancel"), clearHint)]);
  };
  const slow = setTimeout(() => signal.aborted || waiting(t("hints.thinking")), THINKING_AFTER_MS);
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

const close = () =>
  button(icon("close"), clearHint, { class: "dismiss", "aria-label": t("buttons.close") });

/** @param {Session} now @param {string} move @param {boolean} strong */
async function showChoices(now, move, strong) {
  const { signal } = asking;
  showing = presented = null;
  weighed = [now, move, strong];
  offer("hint", t("hints.weighing_every_move"), [close()]);
  try {
    const { list, better } = await choices(now, move, strong, signal);
    showPlan([]);
    const follow = button(
      t(better ? "hints.play_the_best" : "hints.play_the_hint"),
      () => now.play(better ?? move),
      { class: "primary" },
    );
    if (better) {
      markMove(better);
      noteAdvice(now.board, [better]);
    }
    now.hinted = better ?? move;
    const chances = t(strong ? "hints.choices_strong" : "hints.choices");
    const title = now.board.book.shows_stock ? t("hints.choices_proven") : chances;
    offer("hint", title, [follow, close()], list);
  } catch (error) {
    if (signal.aborted) return;
    clearHint();
    note(messageOf(error));
  }
}

/** @param {Session} now @param {Adviser} kind @param {Hint} hint */
function sourceOf({ board }, kind, { move, verdict, chance = null }) {
  if (board.book.shows_stock && onTheLadder(kind) !== "rung") {
    if (move) return t(verdict === "winnable" ? "hints.keeps_the_win" : "hints.best_guess");
    return t("hints.nothing_hidden");
  }
  if (board.book.shows_stock) return adviserInWords(kind);
  if (!move || chance === null) return adviserInWords(kind);
  if (onTheLadder(kind) === "rung") return t("hints.odds_rung", { chance, ...chosenRung() });
  return t(kind === "strong" ? "hints.odds_strong" : "hints.odds_coach", { chance });
}

/** A hint that goes against a habit has named it already, and must not seem to advise it. @param {Hint} hint */
function lessonLink({ habit, aside_message }) {
  const isException = aside_message?.values.sentences?.[0].kind === "departures.exception";
  const words = habit && (isException ? t("habits.about_this_tip") : asTip(habit));
  return habit && el("a", { href: lessonAddress(habit) }, words);
}

/** A beginner's first hint says who the coach is. @param {Session} now */
function introduction({ game, board }) {
  if (game.pick !== "gentle" || board.book.is_open || recall("coach-introduced")) return null;
  remember("coach-introduced", true);
  return el("p", { class: "aside" }, t("hints.who"));
}

/** @param {Session} now @param {Adviser} kind @param {Hint} hint @param {string} [footnote] */
export function present(now, kind, hint, footnote = sourceOf(now, kind, hint)) {
  const { move, aside, habit, dead_end, verdict, plan = [] } = hint;
  presented = [now, kind, hint];
  now.hinted = move;
  markMove(move);
  showPlan(plan);
  const lost = dead_end || verdict === "unwinnable";
  const peek =
    kind !== "solver" &&
    !lost &&
    verdict !== "winnable" &&
    !hasUnseen(now.game) &&
    button(t(now.board.book.shows_stock ? "hints.search_longer" : "hints.peek_at_a_win"), () =>
      showHint("solver"),
    );
  const further =
    kind === "rung" && !move && !lost && button(t("hints.look_further"), () => showHint("coach"));
  // The reason for such a move sounds hopeful, although its line comes to a stop.
  const givenUp = onTheLadder(kind) === "coach" && move && hint.chance === 0;
  const more = el(
    "div",
    {},
    givenUp && el("p", {}, el("b", {}, t("hints.no_win"))),
    move && el("p", { class: "spoken" }, movesSentence(move, ...plan.slice(1, SPOKEN_STEPS))),
    aside && el("p", { class: "aside" }, captionOf(hint, "aside")),
    kind !== "solver" && introduction(now),
    el("p", { class: "source" }, lessonLink(hint), habit && " · ", footnote),
  );
  const follow = move && button(t("buttons.play_it"), () => now.play(move), { class: "primary" });
  offer(
    "hint",
    captionOf(hint, "reason"),
    [follow, further || peek, ...(move ? [] : waysOut(now)), close()],
    more,
  );
}

changed.on(async ({ cause }) => {
  if (cause === "language" && weighed) return showChoices(...weighed);
  const kept = cause === "language" && presented;
  if (!kept) return clearHint();
  await translateAnswer(kept[2]);
  if (presented === kept) present(...kept);
});
