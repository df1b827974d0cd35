// The game on screen: the player's own, live, or a replay that lies over it.
// Other modules get the game from here, so that none acts on a game that a replay hides.

import { Signal } from "../signal.js";

/** @import {Replay, SavedGame} from "../types.js" */
/** @import {Sandbox} from "../table/sandbox.js" */
/** @import {Session} from "./session.js" */
/**
 * @typedef {object} Shown
 * @property {Replay & Partial<SavedGame>} game only a saved game has an id
 * @property {string[]} moves
 * @property {string} [record] its text, if these are not the saved game's own moves
 */

/** @type {{session: Session | null, replay: Shown | null, sandbox: Sandbox | null}} */
const state = { session: null, replay: null, sandbox: null };

/** @type {Signal<void>} Another game is on screen, or what is known of this one has changed. */
export const switched = new Signal();

/** @param {Partial<typeof state>} changes */
export function setState(changes) {
  Object.assign(state, changes);
  switched.send();
}

/** The game that can be played: none during a replay. */
export const live = () => (state.replay ? null : state.session);

/** The try that lies over a replay, if there is one. */
export const sandbox = () => (state.replay ? state.sandbox : null);

/** What the player's hand moves cards in: the live game, or a try that is never saved. */
export const inHand = () => (state.replay ? state.sandbox : state.session);

/** @returns {Shown | null} the game to name, share or report */
export function onScreen() {
  const { replay, session } = state;
  return replay ?? (session && { game: session.game, moves: session.history.moves });
}

/** The game to come back to when a replay closes. It may be hidden, so never play it. */
export const ownGame = () => state.session;

export { allSaved } from "../saving/unsaved.js";
