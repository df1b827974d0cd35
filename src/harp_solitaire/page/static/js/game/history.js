// The turns of a game, with undo and redo. It takes the same actions as the host.

import { after, boardFrom } from "./board.js";

/** @import {Action, SavedGame} from "../types.js" */

export class History {
  /** @type {string[][]} */
  turns = [];

  /** @param {SavedGame} game */
  constructor(game) {
    /** The board before each turn, then the board now. */
    this.boards = [boardFrom(game.start, game.rulebook)];
    let played = 0;
    for (const size of game.turns) {
      this.#push(game.moves.slice(played, played + size));
      played += size;
    }
    /** The next turn to redo comes last. */
    this.undone = [...game.undone];
  }

  get board() {
    return this.boards[this.turns.length];
  }

  get moves() {
    return this.turns.flat();
  }

  /** @param {Action} action */
  apply(action) {
    if (action.type === "play") {
      if (action.instead) this.#pop();
      this.#push(action.moves);
      this.undone = [];
    } else if (action.type === "undo") {
      this.undone.push(this.#pop());
    } else if (action.type === "redo") {
      this.#push(this.undone.pop() ?? []);
    } else if (action.type === "rewind") {
      this.#rewind(action.to);
    }
  }

  /** @param {number} keep how many moves */
  #rewind(keep) {
    for (let extra = this.moves.length - keep; extra > 0; ) {
      const turn = this.#pop();
      if (turn.length > extra) this.#push(turn.slice(0, -extra));
      this.undone.push(turn.slice(-extra));
      extra -= turn.length;
    }
  }

  /** @param {string[]} turn */
  #push(turn) {
    this.boards.push(turn.reduce(after, this.board));
    this.turns.push(turn);
  }

  #pop() {
    this.boards.pop();
    return this.turns.pop() ?? [];
  }
}
