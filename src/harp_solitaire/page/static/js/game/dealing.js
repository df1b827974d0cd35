// Getting a game from the host onto the table.

import { ApiError, api } from "../api.js";
import { pause } from "../dom.js";
import { host } from "../host.js";
import { settings } from "../settings.js";
import { lastTable } from "./last-table.js";
import { spelled } from "./named-rules.js";
import { sitDown } from "./session.js";
import { allSaved, onScreen, ownGame } from "./state.js";

/** @import {HouseRules, SavedGame, Stake} from "../types.js" */
/**
 * @typedef {object} Order
 * @property {string} game
 * @property {HouseRules} [rules]
 * @property {string} [deal]
 * @property {string} [pick]
 * @property {string} [date]
 * @property {boolean} [resume] go back to a game of this deal, if one is under way
 * @property {boolean} [keep_others] give up no other game before the first move
 * @property {boolean} [practice] it counts only if it is won
 */

/** @param {string} path @param {object | Blob} body @param {AbortSignal} [signal] */
async function fetchGame(path, body, signal) {
  await allSaved();
  sitDown(await api(path, body, { signal }));
}

/** Set the table without waiting for the host. @param {SavedGame} game @param {object} [order] for a new one */
function sitDownEarly(game, order) {
  sitDown(game);
  if (order) ownGame()?.outbox.deal(order);
  void ownGame()?.verify();
}

/** @param {Order} order @param {SavedGame} game */
function asksFor(order, game) {
  const same = order.deal
    ? order.deal === game.deal
    : Boolean(order.date) && order.date === game.date;
  return same && spelled(order) === spelled(game);
}

/** @param {SavedGame} game @returns {Stake[]} besides itself. A release's tables name only one. */
export const othersAtStake = ({ unfinished, under_way }) =>
  unfinished ?? (under_way ? [under_way] : []);

/** @param {SavedGame} game @returns {Stake[]} what beginning another would lose */
function stakesIn(game) {
  if (!game.counted || !game.revision || game.finish) return othersAtStake(game);
  const { id, name, rules, deal, pick, date } = game;
  return [{ id, game: game.game, name, rules, deal, pick, date }, ...othersAtStake(game)];
}

/**
 * The order that makes just this game, and does nothing if it exists. The host knows a gentle deal
 * by its number.
 * @param {Order} order @param {SavedGame} game
 */
const remaking = (order, { id, deal, pick }) => ({
  ...order,
  id,
  deal,
  pick: pick === "gentle" ? null : pick,
});

/** @param {Order} order @returns {Promise<boolean>} whether that could be done */
async function dealEarly(order) {
  const last = await lastTable();
  const underWay = last?.status === "playing" && last.origin !== "record";
  if (order.resume && underWay && asksFor(order, last)) {
    sitDownEarly(last);
    return true;
  }
  const game = await host.layOut(order);
  if (!game) return false;
  const keeps = order.resume || order.practice || order.keep_others;
  const unfinished = last && keeps ? stakesIn(last) : [];
  const under_way = unfinished[0] ?? null;
  const at_stake = order.practice ? null : under_way;
  sitDownEarly({ ...game, at_stake, under_way, unfinished }, remaking(order, game));
  return true;
}

/** @param {Order} order @param {AbortSignal} [signal] */
export async function deal(order, signal) {
  if (host.away && (await dealEarly(order))) return;
  await fetchGame("/games", order, signal);
  const session = ownGame();
  // The host has not stored the game, so the queue keeps the order to make it at the next visit.
  if (session && !host.storing) session.outbox.deal(remaking(order, session.game));
}

/** @param {string} id */
export async function openGame(id) {
  const last = host.away ? await lastTable() : null;
  if (last?.id === id) sitDownEarly(last);
  else await fetchGame(`/games/${encodeURIComponent(id)}/open`, {});
}

/** @param {Blob} record @param {string} [game] for a file that names none */
export const openRecord = (record, game) =>
  fetchGame(game ? `/records?game=${game}` : "/records", record);

/** @returns {Order} another deal of the game on screen, of the kind that the player likes */
export const sameAgain = () => ({
  game: onScreen()?.game.game ?? "harp",
  rules: onScreen()?.game.rules,
  pick: settings.pick,
});

/**
 * Ask for something that needs the solver, waiting while it first compiles.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(message: string) => void} waiting
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function onceWarm(ask, waiting, signal) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "warming") throw error;
      waiting(error.message);
      await pause(Math.min(error.wait || 1000, 2000));
      signal.throwIfAborted();
    }
  }
}
