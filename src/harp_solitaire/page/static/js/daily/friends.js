// The results that friends have sent. They stay in this browser.

import { recall, remember } from "../memory.js";
import { packResult, unpackResult } from "./result-text.js";

/** @import {Result} from "./result-text.js" */
/** @typedef {{deal: string, result: Result, own: boolean}} Sent */
/** @typedef {{game: string, deal: string | null, rules: object, date?: string | null, origin?: string}} Dealt */

const FRIENDS_OF_A_DEAL = 2;
const RESULTS_KEPT = 120;

/** A copy in memory, for a browser that stores nothing. @type {Sent[]} */
let inThisTab = [];

/** @returns {Sent[]} the latest last */
const sent = () => recall("results") ?? inThisTab;

/**
 * What tells one shared game from another. Accuracy is left out, since a game may be shared both
 * before and after it is known.
 * @param {Sent} entry
 */
const gameOf = ({ deal, result }) => `${deal} ${packResult({ ...result, accuracy: null })}`;

/** @param {Sent} entry */
function keep(entry) {
  const same = sent().find((other) => gameOf(other) === gameOf(entry));
  const others = sent().filter((other) => gameOf(other) !== gameOf(entry));
  inThisTab = [...others, { ...entry, own: entry.own || Boolean(same?.own) }].slice(-RESULTS_KEPT);
  remember("results", inThisTab);
}

/** @param {string} deal @param {string} text from a link @returns {boolean} whether it could be read */
export function keepFriend(deal, text) {
  const result = unpackResult(text);
  if (result) keep({ deal, result, own: false });
  return Boolean(result);
}

/**
 * Remember the player's own result, so that opening their own link does not show it as a friend's.
 * @param {Dealt} game @param {Result} result
 */
export const keepOwn = ({ deal }, result) => keep({ deal: deal ?? "", result, own: true });

/** @param {Dealt} game */
export function friendsAt({ game, rules, deal, origin }) {
  if (game !== "harp" || Object.keys(rules).length || origin === "record") return [];
  const theirs = sent().filter((entry) => entry.deal === deal && !entry.own);
  return theirs.slice(-FRIENDS_OF_A_DEAL).map(({ result }) => result);
}

/** Whether the game's result is shown beside the coach's and any friend's. @param {Dealt} game */
export const isCompared = (game) => Boolean(game.date) || friendsAt(game).length > 0;
