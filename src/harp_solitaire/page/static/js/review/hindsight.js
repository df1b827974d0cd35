// Hindsight: with every card known, the last position known to be winnable, and what was played there.

import { fetchToShow, Timeline } from "../advice/timeline.js";
import { messageOf } from "../api.js";
import { button, el, fill } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { ownGame } from "../game/state.js";
import { openScreen } from "../screens.js";
import { refit } from "../table/table.js";
import { fromElsewhere, moveInWords } from "../words.js";
import { fetchInLines, gameToReview } from "./fetching.js";

/** @import {Opening} from "../screens.js" */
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

const SOURCE = "Hindsight sees hidden cards, so it may blame a move that looked sound.";

/** @param {Review} review */
function verdict({ last_winnable: at, proven, lost_from, played }) {
  const certain = lost_from !== null && `was lost for certain by move ${lost_from}.`;
  if (at === null) {
    if (proven)
      return "This deal could not be won from the start. That is proven: no move of yours lost it.";
    const none = "The solver found no win from the start, but can't prove that there was none.";
    return certain ? `${none} It ${certain}` : none;
  }
  if (!played) return "Nothing is lost: the game can still be won from its last position.";
  if (proven) return `Move ${at + 1} lost the game. That is proven.`;
  const winnable = `The game could still be won before move ${at + 1}`;
  return certain
    ? `${winnable}, and ${certain} Which move lost it is not proven.`
    : `${winnable}. No win was found after it, but a loss is not proven.`;
}

/** @param {Review} review */
function coachsChoice({ better, coach_move, coach_agrees }) {
  const coach = "The coach, without peeking, would have";
  if (coach_agrees) return `${coach} played as you did.`;
  if (!coach_move) return `${coach} played differently.`;
  const move = moveInWords(coach_move);
  const found = better.length > 0 && move === moveInWords(better[0]);
  return found ? `${coach} found this move.` : `${coach} played differently: ${move}.`;
}

/** @param {Timeline} timeline @param {Review} review */
function explain(timeline, review) {
  const { last_winnable: at, played, better, reason, proven } = review;
  const option = (/** @type {string} */ title, /** @type {string} */ move) =>
    button([el("b", {}, title), ` ${moveInWords(move)}`], () => timeline.look(at ?? 0, move));
  const compared =
    played &&
    better.length > 0 &&
    el(
      "div",
      { class: "compared" },
      option("You played:", played),
      option(proven ? "A winning move:" : "One way to win:", better[0]),
    );
  const why = compared && reason ? `${reason} ` : "";
  const aside = at !== null && played && el("p", { class: "aside" }, why, coachsChoice(review));
  const source = el("p", { class: "source" }, SOURCE);
  fill(timeline.words, el("p", {}, verdict(review)), compared, aside, source);
  timeline.lead();
  if (at === null && review.proven) {
    const newDeal = button("New deal", () => openScreen("new-game"), { class: "primary" });
    timeline.actions.firstElementChild?.replaceWith(newDeal);
  }
  refit();
  if (at === null) return;
  timeline.winnableUpTo(at);
  timeline.go(at, played ? better[0] : undefined);
}

/** @param {Timeline} timeline @param {SavedGame} game @param {AbortSignal} signal */
async function search(timeline, game, signal) {
  const say = (/** @type {string} */ text) => timeline.say(text);
  const bar = el("progress", { max: 1, value: 0, "aria-label": "Review" });
  const progress = (/** @type {number} */ share) => {
    bar.value = share;
    if (bar.isConnected) return;
    say("Looking for the last position that could be won…");
    timeline.words.append(bar);
  };
  progress(0);
  try {
    const ask = () => fetchInLines(game, "review", {}, progress, signal);
    const review = await onceWarm(ask, say, signal);
    if (signal.aborted) return;
    explain(timeline, review);
    void ownGame()?.catchUp();
  } catch (error) {
    if (!signal.aborted) say(messageOf(error));
  }
}

/** Looking at another game leaves the player's own as it is. @param {{id: string}} detail @param {Opening} opening */
export async function openHindsight({ id }, opening) {
  const game = await fetchToShow(() => gameToReview(id), opening);
  if (!game) return;
  const shown = { game, moves: game.moves };
  const timeline = new Timeline(shown, game.moves.length, opening);
  timeline.lead(null);
  timeline.actions.lastElementChild?.before(
    button("Your play", () => openScreen("review", { id })),
  );
  const start = () => search(timeline, game, opening.closed);
  if (game.status !== "playing" || fromElsewhere(game) || game.assists.peeks) return start();
  timeline.say(
    "This game is not over. Hindsight sees the hidden cards, so it counts as a peek, and a win " +
      "would not be clean. Stepping through your moves is free.",
  );
  const agree = () => {
    timeline.actions.querySelector("button")?.focus();
    void start();
  };
  const peek = button("Peek and review", agree);
  timeline.words.append(el("div", { class: "consent" }, peek));
  timeline.lead(peek);
  refit();
}
