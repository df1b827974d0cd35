// A plan on the cards: a numbered arrow for each move, and one for each stretch of draws.

import { byId, fill, svg } from "../dom.js";
import { after, isColumn, route } from "../game/board.js";
import { spread } from "./spread.js";
import { drawn, scene } from "./table.js";

/** @import {Board} from "../game/board.js" */
/** @import {Frame} from "./frame.js" */
/** @typedef {{x: number, y: number}} Point */

/** More arrows than this cannot be followed at a glance. */
const MOST = 5;

/** @type {{board: Board, moves: string[], done: number} | null} */
let plan = null;

/**
 * The middle of what shows of a card, or of the place for one.
 * @param {Board} board @param {Frame} frame @param {string} pile @param {number} index
 * @returns {Point}
 */
function middle(board, frame, pile, index) {
  const { x, y, width, height } = frame.slots[pile];
  const { offsets } = spread(board, pile, frame);
  const [dx, dy] = offsets[index] ?? [0, 0];
  const showing = isColumn(pile) && offsets[index + 1] ? offsets[index + 1][1] - dy : height;
  return { x: x + dx + width / 2, y: y + dy + showing * 0.7 };
}

/** @param {Board} start @param {Frame} frame @param {string[]} moves @param {number} done */
function steps(start, frame, moves, done) {
  /** @type {{from: Point, to: Point | null, first: number, last: number}[]} */
  const found = [];
  let board = start;
  for (const [i, move] of moves.entries()) {
    const { pile, index, target } = route(board, move);
    const [number, previous] = [done + i + 1, found.at(-1)];
    // A card that is still to be drawn is in the stock, and must not be taken for the waste's.
    const undrawn = pile === "w" && found.some(({ to }) => !to);
    const from = undrawn ? middle(board, frame, "stock", 0) : middle(board, frame, pile, index);
    if (pile === "stock" && previous && !previous.to) previous.last = number;
    else if (pile === "stock" && found.some(({ to }) => !to)) break;
    else {
      const to =
        pile === "stock" ? null : middle(board, frame, target, board.piles[target].length - 1);
      found.push({ from, to, first: number, last: number });
    }
    board = after(board, move);
  }
  return found.slice(0, MOST);
}

/** @param {ReturnType<typeof steps>[number]} step @param {number} i */
function arrow({ from, to, first, last }, i) {
  const end = to ?? from;
  // Arrows across the columns sag clear of the ranks, each further than the last.
  const [dx, dy] = [end.x - from.x, end.y - from.y];
  const sag = Math.abs(dx) > Math.abs(dy) ? 50 + 44 * i + Math.abs(dx) / 6 : 0;
  const bend = { x: from.x + dx / 2 + (sag ? 0 : Math.abs(dy) / -8), y: from.y + dy / 2 + sag };
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const angle = (180 / Math.PI) * Math.atan2(end.y - bend.y, end.x - bend.x);
  const head = { d: "M3 0-11-7v14z", transform: `translate(${end.x} ${end.y}) rotate(${angle})` };
  const [x, y] = [(from.x + 2 * bend.x + end.x) / 4, (from.y + 2 * bend.y + end.y) / 4];
  const text = last > first ? `${first}–${last}` : `${first}`;
  const width = 12 + 8 * text.length;
  return svg(
    "g",
    { "data-step": text, class: i ? "later" : "next" },
    to && svg("path", { class: "edge", d }),
    to && svg("path", { class: "shaft", d }),
    to && svg("path", { class: "head", ...head }),
    svg("rect", { x: x - width / 2, y: y - 10, width, height: 20, rx: 10 }),
    svg("text", { x, y }, text),
  );
}

function draw() {
  const shown = plan && scene?.board === plan.board && scene;
  const arrows = shown && plan ? steps(shown.board, shown.frame, plan.moves, plan.done) : [];
  fill(byId("arrows"), ...arrows.map(arrow).reverse());
}

/** @param {string[]} moves from the board shown @param {number} [done] numbers to skip */
export function showPlan(moves, done = 0) {
  plan = scene && moves.length + done > 1 ? { board: scene.board, moves, done } : null;
  draw();
}

drawn.on(draw);
