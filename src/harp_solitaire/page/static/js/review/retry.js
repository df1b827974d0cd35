// Try again: the player looks for a better move at a key moment. Nothing here is saved.

import { cover, playOn, uncover } from "../advice/timeline.js";
import { api, messageOf } from "../api.js";
import { button } from "../dom.js";
import { after, boardFrom } from "../game/board.js";
import { setState } from "../game/state.js";
import { attempt, offer } from "../table/notices.js";
import { Sandbox } from "../table/sandbox.js";
import { scene } from "../table/table.js";
import { capital, chanceInWords, moveInWords, plainMove, points } from "../words.js";
import { backToReview, gameOfMoment, openMoment } from "./lines.js";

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
  constructor(game, detail, { closed }) {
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
  }

  #begin() {
    const { at, played } = this.#detail.moment;
    this.#say(`Your move ${at + 1} was: ${moveInWords(played[0])}. Find something better.`);
    scene?.piles.stock.focus();
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    const [{ id, revision, moment, chance }, moves] = [this.#detail, this.#try.moves];
    const { at, cost, played } = moment;
    const tried = capital(moveInWords(moves[moves.length - 1]));
    const again = button("Start again", () => this.#try.restart(), { class: "primary" });
    if (plainMove(moves[0]) === plainMove(played[0]))
      return this.#say("That is the move you played. Look for another.", again);
    this.#say(`${tried}. Trying it out…`);
    let found;
    try {
      found = await api(`/games/${id}/retry`, { revision, at, moves, cost }, { signal });
    } catch (error) {
      return void (signal.aborted || this.#say(messageOf(error), again));
    }
    if (signal.aborted) return;
    if (found.verdict === "costly")
      return this.#say(`${tried} costs about ${points(Math.min(found.cost, chance))}.`, again);
    if (found.verdict === "unclear")
      return this.#say(`${tried} is too close to your own move to tell them apart.`, again);
    if (found.verdict === "unfinished")
      return this.#say("Nothing is lost so far. Go on: what does it lead to?", again);
    const line = [...this.#before, ...moves];
    const keep = () => attempt(() => playOn({ game: this.#game, moves: line }, line.length));
    const rise = `from ${chanceInWords(chance - cost)} to ${chanceInWords(chance - found.cost)}`;
    const playing = button("Play on from here", keep, { class: "primary" });
    this.#say(
      `Well found: ${moveInWords(moves[moves.length - 1])}. Your chance rises ${rise}.`,
      playing,
    );
  }

  /** @param {string} text @param {Child} [main] */
  #say(text, main) {
    offer("timeline", text, [
      main,
      button("Coach’s line", () => openMoment("lines", this.#detail)),
      button("Review", () => backToReview(this.#detail)),
    ]);
  }
}

/** @param {MomentDetail} detail @param {Opening} opening */
export async function openRetry(detail, opening) {
  const game = await gameOfMoment(detail, opening);
  if (game) new Retry(game, detail, opening);
}
