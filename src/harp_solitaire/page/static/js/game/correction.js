// Correcting a card that was entered wrongly. The moves follow the cards, whatever their names.

import { after, boardFrom, isFoundation, route } from "./board.js";
import { notation, stockMove, targetsFor } from "./moves.js";
import { faceUp, naming, toBeNamed, UNSEEN, withNames } from "./unseen.js";

/** @import {Board} from "./board.js" */
/** @import {History} from "./history.js" */
/** @import {NamedCard, Position, Replay} from "../types.js" */
/** @typedef {{number: number, move: string}} Dropped a move that the corrected cards do not allow */

const RANKS = "A23456789TJQK";

/**
 * Of a foundation, only the top card was entered.
 * @param {History} history @returns {NamedCard[]} the cards that were entered, the latest first
 */
export function entered({ boards: [start], board, moves }) {
  const seen = new Set(faceUp(start).map(({ id }) => id));
  moves.reduce((before, move) => {
    const next = after(before, move);
    for (const { id } of faceUp(next)) seen.add(id);
    return next;
  }, start);
  // Undo turns a card back over, but it keeps its name.
  const named = Object.values(board.piles).flatMap((pile) => pile.filter((c) => c.name !== UNSEEN));
  const names = new Map(named.map(({ id, name }) => [id, name]));
  return [...new Set([...seen, ...names.keys()])]
    .map((id) => naming(start, id, names.get(id) ?? UNSEEN))
    .filter(({ pile, index }) => !isFoundation(pile) || index === start.piles[pile].length - 1)
    .reverse();
}

/**
 * The stock had whatever cards were left over, so it shrinks or grows by as many as the foundation.
 * @param {Pick<Replay, "start" | "rulebook">} game @param {string} pile @param {string} top
 * @returns {Position}
 */
function withFoundation({ start, rulebook }, pile, top) {
  const at = Number(pile.slice(1)) - 1;
  // Where a dealt card starts the foundations, and is still alone there, it sets their rank.
  const isBase = rulebook.has_reserve && start.foundations.flat().length === 1;
  const base_rank = isBase ? top[0] : start.base_rank;
  const ranks = (RANKS + RANKS).slice(RANKS.indexOf(base_rank));
  const cards = [...ranks.slice(0, ranks.indexOf(top[0]) + 1)].map((rank) => rank + top[1]);
  const stock = [...start.stock];
  const size = stock.length + start.foundations[at].length - cards.length;
  while (stock.length < size) stock.push(UNSEEN);
  while (stock.length > size && stock.at(-1) === UNSEEN) stock.pop();
  return { ...start, stock, base_rank, foundations: start.foundations.with(at, cards) };
}

/**
 * Only the engine can tell whether the result is a possible table.
 * @param {Pick<Replay, "start" | "rulebook">} game @param {NamedCard} wrong @param {string} card
 * @param {NamedCard} [other] a card that takes the wrong one's name in exchange
 */
export function correctedStart(game, wrong, card, other) {
  if (isFoundation(wrong.pile)) return withFoundation(game, wrong.pile, card);
  const exchanged = other ? [{ ...other, card: wrong.card }] : [];
  return withNames(game.start, [{ ...wrong, card }, ...exchanged]);
}

/** @param {Board} start @returns {Map<number, string>} each card's place, by its id */
function placesIn(start) {
  const places = Object.values(start.piles).flatMap((cards) =>
    cards.map(({ id }) => /** @type {const} */ ([id, JSON.stringify(naming(start, id, ""))])),
  );
  return new Map(places);
}

/**
 * @param {Board} board @param {string} pile @param {string} target
 * @param {(card: {id: number}) => boolean} isMoved
 * @returns {string | null} that card's move between these piles. Any foundation will do.
 */
function moveOf(board, pile, target, isMoved) {
  const sources = isFoundation(pile) ? board.foundations : [pile];
  const source = sources.find((each) => board.piles[each].some(isMoved));
  if (!source) return null;
  const spot = { pile: source, index: board.piles[source].findIndex(isMoved) };
  const targets = targetsFor(board, spot);
  const to = targets.includes(target) ? target : isFoundation(target) && targets.find(isFoundation);
  return to ? notation(board, spot, to) : null;
}

/**
 * Play a game's turns again from a corrected start. A move that is no longer legal is left out.
 * @param {History} history @param {Pick<Replay, "start" | "rulebook">} corrected
 * @returns {{turns: string[][], undone: string[][], dropped: Dropped[]}}
 */
export function carriedOver(history, { start, rulebook }) {
  let [was, board] = [history.boards[0], boardFrom(start, rulebook)];
  const [oldPlaces, places] = [placesIn(was), placesIn(board)];
  /** @type {Dropped[]} */
  const dropped = [];
  let number = 0;

  /** @param {string} move */
  function again(move) {
    const { pile, index, target } = route(was, move);
    if (pile === "stock") {
      const stock = stockMove(board);
      return "move" in stock && stock.move === move ? move : null;
    }
    const place = oldPlaces.get(was.piles[pile][index].id);
    return moveOf(board, pile, target, ({ id }) => places.get(id) === place);
  }

  /** @param {string} move */
  function carry(move) {
    const same = again(move);
    was = after(was, move);
    number += 1;
    if (!same || toBeNamed(board, [same]).length) {
      dropped.push({ number, move });
      return [];
    }
    board = after(board, same);
    return [same];
  }

  const carryAll = (/** @type {string[][]} */ turns) =>
    turns.map((turn) => turn.flatMap(carry)).filter((turn) => turn.length);
  const turns = carryAll(history.turns);
  const ofThosePlayed = [...dropped];
  const undone = carryAll(history.undone.toReversed()).reverse();
  return { turns, undone, dropped: ofThosePlayed };
}
