// "Where did I lose it?": the last position known to be winnable, and what was played there.

import { ApiError, messageOf, noConnection, request } from "../api.js";
import { openNewGame } from "../dialogs/new-game.js";
import { button, el, fill } from "../dom.js";
import { onceWarm, openGame } from "../game/dealing.js";
import { session } from "../game/session.js";
import { stopCelebrating } from "../table/celebrate.js";
import { attempt } from "../table/notices.js";
import { refit } from "../table/table.js";
import { moveInWords } from "../words.js";
import { closeTimeline, Timeline } from "./timeline.js";

/** @import {SavedGame} from "../types.js" */
/**
 * @typedef {object} Review
 * @property {number | null} last_winnable
 * @property {boolean} proven
 * @property {number | null} lost_from
 * @property {string | null} reason
 * @property {string | null} played
 * @property {string[]} better
 * @property {string | null} coach_move
 * @property {boolean | null} coach_agrees
 */

/**
 * The answer comes a line at a time: progress, then the review.
 * @param {SavedGame} game @param {(share: number) => void} progress @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
async function fetchReview({ id, revision }, progress, signal) {
  await session?.outbox.settled();
  const { body } = await request(`/games/${id}/review`, { revision }, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk?.value) throw noConnection();
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.review) return line.review;
      if (line.detail) throw new ApiError(line.detail, 503, line.code);
      progress(line.progress);
    }
  }
}

/** @param {Review} review */
function verdict({
  last_winnable: at,
  proven,
  lost_from,
  played,
  better,
  coach_move,
  coach_agrees,
}) {
  const later = lost_from === null ? "" : ` It was lost for certain by move ${lost_from}.`;
  if (at === null) {
    return proven
      ? "This deal could not be won from the start. That is proven: no move of yours lost it."
      : `The solver found no win from the start, but can't prove that there was none.${later}`;
  }
  if (!played) return "Nothing is lost: the game can still be won from its last position.";
  const loss = proven
    ? `Move ${at + 1} lost the game. That is proven.`
    : `The game could be won until move ${at + 1}, and no win was found after it.` +
      (later || " A loss is not proven.");
  const coach = `${loss} The coach, without peeking, would have`;
  if (coach_agrees) return `${coach} played the same.`;
  if (coach_move === better[0]) return `${coach} found the winning move.`;
  return `${coach} played differently${coach_move ? `: ${moveInWords(coach_move)}` : ""}.`;
}

/** @param {Timeline} timeline @param {Review} review */
function explain(timeline, review) {
  const { last_winnable: at, played, better, reason } = review;
  const option = (/** @type {string} */ title, /** @type {string} */ move) =>
    button([el("b", {}, title), ` ${moveInWords(move)}`], () => timeline.look(at ?? 0, move));
  const compared =
    played &&
    better.length > 0 &&
    el(
      "div",
      { class: "compared" },
      option("You played:", played),
      option("A winning move:", better[0]),
    );
  const why = compared && reason && el("p", { class: "aside" }, reason);
  fill(timeline.words, el("p", {}, verdict(review)), compared, why);
  if (at === null && review.proven) {
    const newDeal = button("New deal", () => openNewGame(), { class: "primary" });
    timeline.actions.firstElementChild?.replaceWith(newDeal);
  }
  refit();
  if (at === null) return;
  timeline.winnableUpTo(at);
  timeline.go(at, played ? better[0] : undefined);
}

/** Review the game on the table. */
export function openReview() {
  if (!session) return;
  const { game, history, outbox, state } = session;
  const status = state === "won" ? state : "playing";
  void reviewGame({ ...game, status, moves: history.moves, revision: outbox.revision });
}

/** Looking at another game leaves the one on the table as it is. @param {SavedGame} game */
export async function reviewGame(game) {
  stopCelebrating();
  const { moves } = game;
  const timeline = new Timeline(game, moves.length);
  const playOn = () =>
    attempt(async () => {
      const to = timeline.at;
      if (game.id === session?.game.id) closeTimeline();
      else await openGame(game.id);
      session?.act({ type: "rewind", to });
    });
  fill(
    timeline.actions,
    button("Play on from here", playOn, { class: "primary" }),
    button("Close", closeTimeline),
  );
  const say = (/** @type {string} */ text) => fill(timeline.words, el("p", {}, text));
  if (game.status === "won") {
    timeline.winnableUpTo(moves.length);
    return void say("You won this one. Step through it, or play it back.");
  }
  const { signal } = timeline.closing;
  const bar = el("progress", { max: 1, value: 0, "aria-label": "Review" });
  const progress = (/** @type {number} */ share) => {
    bar.value = share;
    if (!bar.isConnected) say("Looking for the last position that could be won…").append(bar);
  };
  progress(0);
  try {
    explain(timeline, await onceWarm(() => fetchReview(game, progress, signal), say, signal));
  } catch (error) {
    if (!signal.aborted) say(messageOf(error));
  }
}
