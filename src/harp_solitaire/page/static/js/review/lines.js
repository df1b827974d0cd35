// A key moment's two lines, to step through: the coach's, and the one that was played.

import { fetchToShow, Timeline } from "../advice/timeline.js";
import { caption, captionOf, sentences } from "../caption.js";
import { button, el, fill } from "../dom.js";
import { after, boardFrom, showsACard } from "../game/board.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { showPlan } from "../table/arrows.js";
import { moveTitle } from "../words.js";
import { gameToReview } from "./fetching.js";

/** @import {Opening} from "../screens.js" */
/** @import {Moment, SavedGame} from "../types.js" */
/**
 * @typedef {object} MomentDetail
 * @property {string} id
 * @property {number} revision of the game that was reviewed
 * @property {Moment} moment
 * @property {number} chance before it
 * @property {boolean} [own] show the line that was played
 * @property {boolean} [whole] go on past the moves that make the coach's point
 */

/** The player's own line is shown for at least so many moves. */
const SHORTEST = 6;

/** @param {MomentDetail} detail */
const reviewAt = ({ id, moment }) => ({ id, at: moment.at });

/** @param {MomentDetail} detail */
export const backToReview = (detail) => openScreen("review", reviewAt(detail));

/** @param {"retry" | "lines"} name @param {MomentDetail} [detail] */
export const openMoment = (name, detail) =>
  detail && openScreen(name, detail, { name: "review", detail: reviewAt(detail) });

/**
 * @param {MomentDetail} detail @param {Opening} opening
 * @returns {Promise<SavedGame | null>} null if the game has moved on, and must be reviewed afresh
 */
export async function gameOfMoment(detail, opening) {
  const game = await fetchToShow(() => gameToReview(detail.id), opening);
  if (!game || game.revision === detail.revision) return game;
  backToReview(detail);
  return null;
}

/** A draw is told with the card that it leads to. @param {string[]} moves */
function stepInWords(moves) {
  const draws = moves.findIndex((move) => move !== "draw");
  if (draws < 1 || !moves[draws].includes(":w-")) return moveTitle(moves[0]);
  return t("review.draw_for", { card: moves[draws].slice(0, 2), count: draws });
}

/** @param {MomentDetail} detail @param {Opening} opening */
export async function openLines(detail, opening) {
  const game = await gameOfMoment(detail, opening);
  if (!game) return;
  const { at } = detail.moment;
  const better = detail.whole ? detail.moment.line : detail.moment.better;
  const line = detail.own ? game.moves.slice(at, at + Math.max(better.length, SHORTEST)) : better;
  const moves = [...game.moves.slice(0, at), ...line];
  const beforeLast = moves.slice(0, -1).reduce(after, boardFrom(game.start, game.rulebook));
  // Playing the coach's last move would show a card that the player may not have seen.
  const held = !detail.own && showsACard(beforeLast, moves[moves.length - 1]);
  const first = at + (detail.whole && !detail.own ? detail.moment.better.length : 0);
  const timeline = new Timeline({ game, moves }, first, opening);
  const tab = (/** @type {string} */ name, /** @type {boolean} */ own) =>
    button(name, () => openMoment("lines", { ...detail, own, whole: false }), {
      "aria-pressed": `${own === Boolean(detail.own)}`,
    });
  const step = el("p");
  fill(
    timeline.words,
    el(
      "div",
      { class: "tabs" },
      tab(t("review.coachs_line"), false),
      tab(t("review.your_line"), true),
    ),
  );
  const why = el("p", { class: "aside" }, captionOf(detail.moment, "why"));
  timeline.words.append(step, why);
  const goesOn = !detail.own && better.length < detail.moment.line.length;
  const follows = button(t("review.what_follows"), () =>
    openMoment("lines", { ...detail, whole: true }),
  );
  timeline.moved = (now) => {
    const told =
      moves[now] &&
      caption("moves.step", {
        number: now - at + 1,
        steps: line.length,
        move: stepInWords(moves.slice(now)),
      });
    const reveals = held && now === moves.length - 1 && t("review.shows_card");
    fill(step, told ? sentences(told, reveals) : goesOn ? follows : t("review.line_ends"));
    why.hidden = now < moves.length - Number(held);
    if (!detail.own) showPlan(moves.slice(now), now - at);
  };
  timeline.between(at, moves.length - Number(held));
  timeline.actions.lastElementChild?.replaceWith(
    button(t("buttons.review"), () => backToReview(detail)),
  );
  opening.closed.addEventListener("abort", () => showPlan([]));
}
