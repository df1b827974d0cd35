// Try again: the player looks for a better move at a key moment. Nothing here is saved.

import { less, rise } from "../advice/chances.js";
import { playOn } from "../advice/play-on.js";
import { cover, uncover } from "../advice/timeline.js";
import { api, messageOf } from "../api.js";
import { caption } from "../caption.js";
import { button } from "../dom.js";
import { after, boardFrom } from "../game/board.js";
import { setState } from "../game/state.js";
import { t } from "../messages.js";
import { attempt, offer } from "../table/notices.js";
import { Sandbox } from "../table/sandbox.js";
import { scene } from "../table/table.js";
import { moveInWords, moveTitle, plainMove } from "../words.js";
import { askAgainButton } from "./failure.js";
import { backToReview, gameOfMoment, openMoment } from "./lines.js";

/** @import {Words} from "../caption.js" */
/** @import {Child} from "../dom.js" */
/** @import {Opening} from "../screens.js" */
/** @import {SavedGame} from "../types.js" */
/** @import {MomentDetail} from "./lines.js" */

class Retry {
  #game;
  #detail;
  #before;
  #try;

  /** @param {SavedGame} game @param {MomentDetail} detail @param {Opening} opening */
  constructor(game, detail, { closed, keepPlace, place }) {
    this.#game = game;
    this.#detail = detail;
    this.#before = game.moves.slice(0, detail.moment.at);
    const start = this.#before.reduce(after, boardFrom(game.start, game.rulebook));
    this.#try = new Sandbox(start, true, closed);
    this.#try.changed = (_, signal) =>
      this.#try.moves.length ? this.#judge(signal) : this.#begin();
    cover({ game, moves: this.#before }, start);
    setState({ sandbox: this.#try });
    closed.addEventListener("abort", uncover);
    this.#begin();
    keepPlace(() => this.#try.moves);
    for (const move of place ?? []) this.#try.play(move);
  }

  #begin() {
    const { at, played } = this.#detail.moment;
    this.#say(caption("retry.task", { number: at + 1, move: moveInWords(played[0]) }));
    scene?.piles.stock.focus();
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    const [{ id, revision, moment, chance }, moves] = [this.#detail, this.#try.moves];
    const { at, cost, played } = moment;
    const last = moves[moves.length - 1];
    const move = moveTitle(last);
    const again = button(t("buttons.start_again"), () => this.#try.restart(), { class: "primary" });
    if (plainMove(moves[0]) === plainMove(played[0])) return this.#say(t("retry.same_move"), again);
    this.#say(caption("retry.trying", { move }));
    let found;
    try {
      found = await api(`/games/${id}/retry`, { revision, at, moves, cost }, { signal });
    } catch (error) {
      if (signal.aborted) return;
      const afresh = () => backToReview(this.#detail);
      const ask = askAgainButton(error, () => this.#judge(signal), afresh);
      return this.#say(messageOf(error), ask ?? again);
    }
    if (signal.aborted) return;
    const left = less(chance, found.cost);
    if (found.verdict === "costly")
      return this.#say(
        caption("retry.costly", { move, count: rise(left, chance), after: left, best: chance }),
        again,
      );
    if (found.verdict === "unclear") return this.#say(caption("retry.unclear", { move }), again);
    if (found.verdict === "unfinished") return this.#say(t("retry.go_on"), again);
    const keep = () => attempt(() => playOn(this.#game, [...this.#before, ...moves]));
    const playing = button(t("buttons.play_on_from_here"), keep, { class: "primary" });
    this.#say(
      caption("retry.found", {
        move: moveInWords(last),
        played: less(chance, cost),
        after: left,
      }),
      playing,
    );
  }

  /** @param {Words} text @param {Child} [main] */
  #say(text, main) {
    offer("timeline", text, [
      main,
      button(t("review.coachs_line"), () => openMoment("lines", this.#detail)),
      button(t("buttons.review"), () => backToReview(this.#detail)),
    ]);
  }
}

/** @param {MomentDetail} detail @param {Opening} opening */
export async function openRetry(detail, opening) {
  const game = await gameOfMoment(detail, opening);
  if (game) new Retry(game, detail, opening);
}
