// Pick, then place: the one path that drag, tap and keyboard all take.

import { sentences } from "../caption.js";
import { button, byId, fill } from "../dom.js";
import { homesFor, isColumn, isFoundation, topSpot } from "../game/board.js";
import {
  cardAt,
  dropRefusal,
  freeSpots,
  liftRefusal,
  notation,
  placesFor,
  stockMove,
  targetsFor,
} from "../game/moves.js";
import { changed } from "../game/session.js";
import { inHand, onScreen, sandbox } from "../game/state.js";
import { nameOf } from "../game-names.js";
import { isRepeat, isSpent, spend } from "../gesture.js";
import { label, t } from "../messages.js";
import { Signal } from "../signal.js";
import { pluck } from "../sound.js";
import { describeEmpty } from "./describe.js";
import { mark } from "./marks.js";
import { announce, note } from "./notices.js";
import { refusalInWords } from "./refusals.js";
import { drawn, scene, spritesFrom } from "./table.js";

/** @import {Words} from "../caption.js" */
/** @import {Board, Spot} from "../game/board.js" */
/** @import {Refusal} from "../game/moves.js" */
/** @import {Scene} from "./table.js" */
/**
 * What the player has taken hold of. A loose grip is on a whole column, and moves whichever part fits.
 * @typedef {Spot & {loose?: boolean}} Grip
 */

/** @type {Grip | null} */
export let held = null;
/** While a hint's choices show, a tap asks about a card: it picks the card up and does not send it. */
export const tapping = { asks: false };
/** @type {Signal<Grip>} */
export const picked = new Signal();
/** @type {{card: string, moves: Map<string, string>} | null} Other places for the card just sent. */
let others = null;
/** @type {{move: string, offer: () => void} | null} A tap whose move waits for a card's name. */
let waiting = null;

/** The board, if its cards can be moved. */
export const liveBoard = () => inHand()?.board ?? null;

/** A finished game's cards lie still until Undo or Play on. */
function isOver() {
  const over = inHand()?.state !== "playing";
  if (over) announce(sandbox() ? t("hand.try_over") : t("hand.game_over"));
  return over;
}

/** @param {Board} board @param {Refusal | null} refusal */
function explain({ book }, refusal) {
  const game = onScreen()?.game;
  return refusal && game ? refusalInWords(refusal, book, { ...game, name: nameOf(game) }) : "";
}

/** @param {Words} reason @param {Spot} [spot] */
function refuse(reason, spot) {
  note(reason);
  pluck(-10, { ring: 0.2 });
  if (spot && scene) for (const sprite of spritesFrom(scene, spot)) sprite.shake();
  return false;
}

/** @param {string} move of a card */
function play(move) {
  spend();
  inHand()?.play(move);
}

/** @param {Board} board @param {Grip} grip @returns {Spot[]} */
const choices = (board, grip) => (grip.loose ? [grip, ...freeSpots(board, grip.pile)] : [grip]);

/** @param {Board} board @param {Grip} grip */
export const targetsOf = (board, grip) => [
  ...new Set(choices(board, grip).flatMap((spot) => targetsFor(board, spot))),
];

export function letGo() {
  held = null;
  for (const kind of /** @type {const} */ (["picked", "target", "aimed"])) mark(kind);
}

/** Quick presses all draw, but only a press of its own spends a pass. */
export function turnStock() {
  const board = liveBoard();
  if (!board || isOver()) return;
  letGo();
  const next = stockMove(board);
  if (!("move" in next)) refuse(explain(board, next.refusal));
  else if (isRepeat() && next.move === "redeal") note(t("hand.pause_to_redeal"));
  else inHand()?.play(next.move);
}

/** @param {Grip} grip @returns {boolean} whether the card is now held */
export function pick(grip) {
  const board = liveBoard();
  letGo();
  if (!board || isOver()) return false;
  if (grip.index < 0) {
    announce(describeEmpty(grip.pile));
    return false;
  }
  const reason = liftRefusal(board, grip);
  if (reason) return refuse(explain(board, reason), grip);
  held = grip;
  const targets = targetsOf(board, grip);
  mark("picked", [grip]);
  mark("target", targets);
  const places = new Set(
    targets.map((pile) =>
      t(isFoundation(pile) ? "hand.place_foundation" : "hand.place_column", { column: pile }),
    ),
  );
  announce(
    t(places.size ? "hand.holding" : "hand.holding_no_fit", {
      card: cardAt(board, grip),
      places: [...places],
    }),
  );
  picked.send(grip);
  return true;
}

/** Put the held card down. On any foundation, it goes to the one that takes it. @param {string} pile */
export function place(pile) {
  const [board, grip] = [liveBoard(), held];
  letGo();
  if (!board || !grip) return;
  if (pile === grip.pile) return announce(t("hand.put_back"));
  const homes = isFoundation(pile) ? homesFor(board, cardAt(board, grip)) : [];
  const target = homes.length && !homes.includes(pile) ? homes[0] : pile;
  const spot = choices(board, grip).find((choice) => !dropRefusal(board, choice, target));
  if (spot) play(notation(board, spot, target));
  else refuse(explain(board, dropRefusal(board, grip, target)), grip);
}

/** Send a card to a foundation, and nowhere else. @param {Grip} grip */
export function sendUp(grip) {
  if (!isSpent() && pick(grip)) place("f");
}

/** Send a card to its best place, and offer the others. @param {Grip} grip */
export function send(grip) {
  if (isSpent()) return;
  const session = inHand();
  letGo();
  if (!session || grip.index < 0 || isOver()) return;
  const { board } = session;
  const reason = liftRefusal(board, grip);
  if (reason) return void refuse(explain(board, reason), grip);
  const spot = choices(board, grip).find((choice) => placesFor(board, choice).length);
  if (!spot) return void refuse(nowhere(board, grip), grip);
  const moves = new Map(placesFor(board, spot).map((to) => [to, notation(board, spot, to)]));
  // A tap on a hinted card means the hinted move.
  const { hinted } = session;
  const asHinted = hinted?.startsWith(notation(board, spot, "")) ? hinted : null;
  const best = asHinted ?? [...moves.values()][0];
  play(best);
  if (asHinted) return;
  const offer = () => offerOthers(cardAt(board, spot), moves, best);
  if (session.board === board) waiting = { move: best, offer };
  else offer();
}

/** @param {Board} board @param {Spot} spot */
function nowhere(board, spot) {
  const space = board.columns.find((pile) => !board.piles[pile].length);
  const why = space && explain(board, dropRefusal(board, spot, space));
  return sentences(t("hand.nowhere", { card: cardAt(board, spot) }), why);
}

/** @param {string} card @param {Map<string, string>} moves by target @param {string} played */
function offerOthers(card, moves, played) {
  const rest = [...moves].filter(([pile, move]) => isColumn(pile) && move !== played);
  if (!rest.length || !scene) return;
  others = { card, moves: new Map(rest) };
  const choose = (/** @type {string} */ move) => {
    inHand()?.play(move, true);
    offerOthers(card, moves, move);
  };
  const buttons = rest.map(([pile, move]) =>
    button(label(card), () => choose(move), {
      "aria-label": t("hand.send_instead", { card, column: pile }),
      title: t("hand.send_here"),
      "data-here": t("hand.here"),
    }),
  );
  fill(byId("others"), ...buttons);
  placeOthers(scene);
}

/** Each offer sits just below the column that it stands for. @param {Scene} now */
function placeOthers(now) {
  const buttons = byId("others").querySelectorAll("button");
  [...(others?.moves.keys() ?? [])].forEach((pile, i) => {
    const { x, y, width } = now.frame.slots[pile];
    const [last] = spritesFrom(now, topSpot(now.board, pile));
    const below = last ? last.place.y + now.frame.slots[pile].height + 3 : y + 4;
    const height = Math.min(Math.max(now.frame.floor + 3 - below, 18), 36);
    const top = Math.min(below, now.frame.floor + 3 - height);
    buttons[i].style.cssText = `left:${x}px;top:${top}px;width:${width}px;height:${height}px`;
  });
}

/** Forget the held card and the offers: the board that they belong to has gone. */
export function emptyHand() {
  letGo();
  others = null;
  fill(byId("others"));
}

changed.on(emptyHand);
changed.on(({ cause, moves }) => {
  if (waiting && waiting.move === moves[0]) queueMicrotask(waiting.offer);
  if (cause !== "name") waiting = null;
});
drawn.on(placeOthers);
