// Hindsight: with every card known, the last position known to be winnable, and what was played there.
// In a game with no luck it sees nothing that the player cannot, and so it is the only review.

import { noteAdvice } from "../advice/advised.js";
import { fetchToShow, Timeline } from "../advice/timeline.js";
import { caption, captionOf, sentences } from "../caption.js";
import { button, el, fill } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { ownGame } from "../game/state.js";
import { fromElsewhere } from "../game-names.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { refit } from "../table/table.js";
import { moveInWords, plainMove } from "../words.js";
import { askAgainButton, failureWords } from "./failure.js";
import { fetchHindsight, gameToReview, isOver } from "./fetching.js";

/** @import {Opening} from "../screens.js" */
/** @import {SavedGame} from "../types.js" */
/**
 * @typedef {object} Hindsight
 * @property {number | null} last_winnable
 * @property {boolean} proven
 * @property {number | null} lost_from
 * @property {string | null} reason
 * @property {string | null} played
 * @property {string[]} better
 * @property {string | null} coach_move
 * @property {boolean | null} coach_agrees
 */

/** @param {Hindsight} hindsight */
function verdict({ last_winnable: at, proven, lost_from, played }) {
  const certain = lost_from !== null;
  if (at === null) {
    if (proven) return t("hindsight.never_winnable");
    return sentences(t("hindsight.no_win_found"), certain && t("hindsight.lost_by", { lost_from }));
  }
  if (!played) return t("hindsight.still_winnable");
  const number = at + 1;
  if (proven) return t("hindsight.losing_move", { number });
  return t(certain ? "hindsight.lost_between" : "hindsight.unproven", { number, lost_from });
}

/** @param {Hindsight} hindsight */
function coachsChoice({ better, coach_move, coach_agrees }) {
  if (coach_agrees) return t("hindsight.coach_agrees");
  if (!coach_move) return t("hindsight.coach_differs");
  if (better.length > 0 && plainMove(coach_move) === plainMove(better[0]))
    return t("hindsight.coach_finds");
  return caption("hindsight.coach_plays", { move: moveInWords(coach_move) });
}

/** @param {Timeline} timeline @param {Hindsight} hindsight @param {boolean} peeks */
function explain(timeline, hindsight, peeks) {
  const { last_winnable: at, played, better, reason, proven } = hindsight;
  const option = (/** @type {string} */ title, /** @type {string} */ move) =>
    button([el("b", {}, title), " ", moveInWords(move)], () => timeline.look(at ?? 0, move));
  const compared =
    played &&
    better.length > 0 &&
    el(
      "div",
      { class: "compared" },
      option(t("hindsight.you_played"), played),
      option(proven ? t("hindsight.a_winning_move") : t("hindsight.one_way_to_win"), better[0]),
    );
  const told = compared && reason && captionOf(hindsight, "reason");
  const why = told && caption("hindsight.to_win", { reason: told });
  const remarks = sentences(why, peeks && coachsChoice(hindsight));
  const aside = at !== null && played && el("p", { class: "aside" }, remarks);
  const source = el("p", { class: "source" }, t(peeks ? "hindsight.source" : "hindsight.fair"));
  fill(timeline.words, el("p", {}, verdict(hindsight)), compared, aside, source);
  timeline.lead();
  if (at === null && proven) {
    const newDeal = button(t("buttons.new_deal"), () => openScreen("new-game"), {
      class: "primary",
    });
    timeline.actions.firstElementChild?.replaceWith(newDeal);
  }
  refit();
  if (at === null) return;
  noteAdvice(timeline.boardAt(at), better.slice(0, 1));
  timeline.winnableUpTo(at);
  timeline.go(at, played ? better[0] : undefined);
}

/** @param {Timeline} timeline @param {SavedGame} game @param {AbortSignal} signal */
async function search(timeline, game, signal) {
  const say = (/** @type {string} */ text) => timeline.say(text);
  const bar = el("progress", { max: 1, value: 0, "aria-label": t("hindsight.progress") });
  const progress = (/** @type {number} */ share) => {
    bar.value = share;
    if (bar.isConnected) return;
    say(t("hindsight.searching"));
    timeline.words.append(bar);
  };
  progress(0);
  try {
    const ask = () => fetchHindsight(game, progress, signal);
    const hindsight = await onceWarm(ask, say, signal);
    if (signal.aborted) return;
    explain(timeline, hindsight, !game.rulebook.shows_stock);
    void ownGame()?.catchUp();
  } catch (error) {
    if (signal.aborted) return;
    const again = () => {
      timeline.track.querySelector("input")?.focus();
      void search(timeline, game, signal);
    };
    const afresh = () => openScreen("hindsight", { id: game.id });
    fill(timeline.words, failureWords(error, askAgainButton(error, again, afresh)));
    timeline.unfold();
  }
}

/** Looking at another game leaves the player's own as it is. @param {{id: string}} detail @param {Opening} opening */
export async function openHindsight({ id }, opening) {
  const game = await fetchToShow(() => gameToReview(id), opening);
  if (game) await showHindsight(game, opening);
}

/** @param {SavedGame} game @param {Opening} opening */
export async function showHindsight(game, opening) {
  const [{ id, assists }, peeks] = [game, !game.rulebook.shows_stock];
  const shown = { game, moves: game.moves };
  const timeline = new Timeline(shown, game.moves.length, opening);
  timeline.lead(null);
  const yourPlay = button(t("hindsight.your_play"), () => openScreen("review", { id }));
  if (peeks) timeline.actions.lastElementChild?.before(yourPlay);
  if (!peeks && game.status === "won") return timeline.say(t("hindsight.won"));
  const start = () => search(timeline, game, opening.closed);
  const free =
    fromElsewhere(game) ||
    (peeks ? assists.peeks : assists.hints + assists.undos) ||
    (await isOver(game));
  if (opening.closed.aborted) return;
  if (free) return start();
  timeline.say(t(peeks ? "hindsight.not_over" : "review.not_over"));
  const agree = () => {
    timeline.actions.querySelector("button")?.focus();
    void start();
  };
  const peek = button(t(peeks ? "hindsight.peek_and_review" : "review.review_it_anyway"), agree);
  timeline.words.append(el("div", { class: "consent" }, peek));
  timeline.lead(peek);
  refit();
}
