// Drawing a board. A card's element is a child of its pile's, and flies there from its last place.

import { byId, el, fill, set } from "../dom.js";
import { after, hiddenIn, isColumn, isFoundation, route, underRun } from "../game/board.js";
import { stockMove } from "../game/moves.js";
import { indexOf } from "../indices.js";
import { CHOICES } from "../setting-values.js";
import { pace, settings, settingsChanged } from "../settings.js";
import { Signal } from "../signal.js";
import { describePile } from "./describe.js";
import { frameFor, modeFor } from "./frame.js";
import { giveWay } from "./give-way.js";
import { spread } from "./spread.js";
import { Sprite } from "./sprite.js";

/** @import {Board, Spot} from "../game/board.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Spread} from "./spread.js" */
/**
 * What is on the table now.
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Frame} whole the frame with no panel in the way
 * @property {number} clear how far down the columns are free of panels
 * @property {Frame} frame
 * @property {Record<string, HTMLElement>} piles
 * @property {Record<string, Spread>} spreads
 * @property {Sprite[]} sprites by card id
 */
/** @typedef {{delays?: Map<number, number>, dealing?: boolean, still?: boolean}} Motion */

const USUAL_FONT_PX = 16;

export const felt = byId("table");

/** @type {Scene | null} */
export let scene = null;

/** @type {Signal<Scene>} */
export const drawn = new Signal();

/** @param {Board} board */
function measure(board) {
  const { width, height } = felt.getBoundingClientRect();
  const root = set(document.documentElement, { "data-layout": modeFor({ width, height }) });
  const frame = frameFor(board, {
    width,
    height,
    size: CHOICES.text_size.indexOf(settings.text_size),
    leftHand: settings.left_hand,
    text: Number.parseFloat(getComputedStyle(root).fontSize) / USUAL_FONT_PX,
    title: byId("title").offsetHeight,
    figures: byId("figures").offsetHeight,
  });
  for (const [name, px] of Object.entries(frame.lengths)) {
    root.style.setProperty(`--${name}`, `${px}px`);
  }
  const messages = byId("messages").getBoundingClientRect();
  const beneath = frame.mode !== "desk" && messages.height > 0;
  const clear = beneath ? messages.top - felt.getBoundingClientRect().top : height;
  return { whole: frame, clear, frame: giveWay(frame, board, clear) };
}

/** @param {Board} board @returns {Scene} */
function clearTable(board) {
  const names = [
    "stock",
    "w",
    ...(board.piles.r ? ["r"] : []),
    ...board.columns,
    ...board.foundations,
  ];
  const piles = Object.fromEntries(
    names.map((pile) => {
      const kind = isColumn(pile) ? "column" : isFoundation(pile) ? "foundation" : pile;
      const attributes = { class: `pile pile-${kind}`, "data-pile": pile, role: "button" };
      const slot = el("div", { class: "slot" });
      const counts = el("div", { class: "counts", "aria-hidden": "true" });
      const number = isColumn(pile) && el("span", { class: "number", "data-number": pile });
      return [
        pile,
        el("div", { ...attributes, tabindex: pile === "stock" ? 0 : -1 }, slot, counts, number),
      ];
    }),
  );
  fill(felt, ...Object.values(piles));
  const sprites = Array.from({ length: 52 * board.book.decks }, () => new Sprite());
  return { board, ...measure(board), piles, spreads: {}, sprites };
}

/** The index of the rank that an empty pile waits for, if it is only one. @param {Board} board @param {string} pile */
function firstRank({ book }, pile) {
  if (isFoundation(pile)) return indexOf(book.starts_foundation[0][0]);
  return isColumn(pile) && book.fills_space.length === 4 && indexOf("K");
}

/** @param {Scene} now @param {string} pile @param {Motion} motion */
function drawPile(now, pile, { delays, dealing, still }) {
  const { board, frame, piles, sprites } = now;
  const [slot, element, cards] = [frame.slots[pile], piles[pile], board.piles[pile]];
  const layout = spread(board, pile, frame);
  now.spreads[pile] = layout;
  const height = isColumn(pile) ? frame.floor - slot.y : slot.height;
  element.style.cssText = `left:${slot.x}px;top:${slot.y}px;height:${height}px;--w:${slot.width}px;--h:${slot.height}px`;
  set(element, { "aria-label": describePile(board, pile), "data-empty": !cards.length });
  set(element.children[0], { "data-rank": firstRank(board, pile) });
  const counts = layout.counts.map(({ text, y }) => {
    const count = el("span", { "data-count": text });
    count.style.top = `${y}px`;
    return count;
  });
  fill(element.children[1], ...counts);
  const down = hiddenIn(board, pile);
  const under = isColumn(pile) ? underRun(board, pile) : 0;
  // Painting a deep stack is slow, so only its top cards are painted. A foundation is painted whole
  // while a long turn lands on it.
  const landing = isFoundation(pile) && (delays?.size ?? 0) > 2;
  const painted = isColumn(pile) || landing ? cards.length : pile === "w" ? 6 : 3;
  cards.forEach(({ id, name }, index) => {
    const sprite = sprites[id];
    const [dx, dy] = layout.offsets[index];
    const arrived = sprite.element.parentNode !== element;
    const dealt = dealing && pile !== "stock";
    const delay = dealt ? 70 * index + 260 * (slot.x / innerWidth) : (delays?.get(id) ?? 0);
    const from = dealt ? { ...frame.slots.stock, z: 0 } : sprite.seenAt;
    const moving = !still && from.width > 0;
    const high = arrived || from.z > index + 1;
    if (arrived) element.append(sprite.element);
    sprite.element.classList.toggle("buried", index < cards.length - painted);
    sprite.element.classList.toggle("under-run", index >= down && index < under);
    // Only a full face has its suit on the left, where a sideways fan shows it.
    const fanned = slot.fan?.[0] && layout.offsets[index + 1]?.[0] > dx && slot.width >= 45;
    sprite.showFace(
      index < down
        ? null
        : {
            name,
            pile,
            index,
            size: fanned ? "full" : layout.face,
            tall: slot.height / slot.width,
          },
      moving ? delay : null,
    );
    const place = { x: slot.x + dx, y: slot.y + dy, width: slot.width, z: index + 1 };
    sprite.moveTo(place, slot, moving ? { from, delay, high } : null);
  });
}

/** @param {Scene} now @param {Motion} motion */
function draw(now, motion) {
  for (const pile of Object.keys(now.piles)) drawPile(now, pile, motion);
  const stock = stockMove(now.board);
  set(now.piles.stock, { "data-next": "move" in stock ? stock.move : "none" });
  drawn.send(now);
}

/** Lay out another game's cards. @param {Board} board @param {boolean} dealing */
export function layOut(board, dealing) {
  scene = clearTable(board);
  draw(scene, { dealing, still: !dealing });
}

/** Leave the felt bare. */
export function putAway() {
  scene = null;
  fill(felt);
  set(document.documentElement, { "data-layout": "bare" });
}

/** Draw a board. If it belongs to the game already shown, the cards fly. @param {Board} board @param {Motion} [motion] */
export function show(board, motion = {}) {
  if (!scene || scene.board.book !== board.book) return layOut(board, false);
  scene.board = board;
  scene.frame = giveWay(scene.whole, board, scene.clear);
  draw(scene, motion);
}

let touched = false;
let postponed = false;

/** While a finger is on a card, a panel that opens or closes moves none. @param {boolean} still */
export function holdStill(still) {
  touched = still;
  if (postponed) refit();
}

/** Fit the table to the window again, and return any lifted card. @param {Motion} [motion] */
export function refit(motion = {}) {
  postponed = touched;
  if (!scene || postponed) return;
  Object.assign(scene, measure(scene.board));
  draw(scene, motion);
}

/** @param {number} moves in a turn @returns {number} the time between them, at the usual pace */
const gapFor = (moves) => Math.min(170, 2600 / moves);

/** @param {number} moves in a turn @returns {number} milliseconds until its last card lands */
export const turnLength = (moves) => (gapFor(moves) * moves + 250) * pace();

/**
 * When each card of a turn sets off, so that the eye can follow one after another.
 * @param {Board} before @param {string[]} moves
 */
export function departures(before, moves) {
  /** @type {Map<number, number>} */
  const delays = new Map();
  const gap = gapFor(moves.length);
  let board = before;
  moves.forEach((move, step) => {
    const { pile, index } = route(board, move);
    if (pile !== "stock") {
      for (const { id } of board.piles[pile].slice(index)) delays.set(id, step * gap);
    }
    board = after(board, move);
  });
  return delays;
}

/** @param {Scene} now @param {Spot} spot @returns {Sprite[]} that card and those built on it */
export const spritesFrom = ({ board, sprites }, { pile, index }) =>
  board.piles[pile].slice(Math.max(index, 0)).map(({ id }) => sprites[id]);

new ResizeObserver(() => refit({ still: true })).observe(felt);
// A panel, the title and the figures grow as their words change.
const words = new ResizeObserver(() => refit());
for (const id of ["messages", "title", "figures"]) words.observe(byId(id));
settingsChanged.on(() => refit());
