// Where each card lies within its pile.

import { hiddenIn, isColumn, thisPass, underRun } from "../game/board.js";
import { t } from "../messages.js";
import { FACES, fanSize, HIDDEN_BAND, mostStrips, stripFor } from "./frame.js";

/** @import {Board} from "../game/board.js" */
/** @import {FaceSize, Frame, Slot} from "./frame.js" */
/**
 * @typedef {object} Spread
 * @property {FaceSize} face
 * @property {[number, number][]} offsets from the pile's corner, for each card
 * @property {{text: string, y: number}[]} counts of cards that are squeezed out of sight
 * @property {[number, number]} folded the range of face-up cards that are folded away
 */

/** Kept clear below a column where it can be, for the marker that offers it as another place. */
const FOOT = 28;

/** @param {Board} board @param {string} pile @param {Frame} frame @returns {Spread} */
export function spread(board, pile, frame) {
  const slot = frame.slots[pile];
  if (isColumn(pile)) return column(board, pile, slot, frame);
  const size = board.piles[pile].length;
  const shown = Math.min(fanSize(board), thisPass(board.book.draw, board), size);
  const [dx, dy] = slot.fan ?? [0, 0];
  const offsets = board.piles[pile].map((_, index) => {
    const step = Math.max(0, index - (size - shown));
    return /** @type {[number, number]} */ ([Math.round(step * dx), Math.round(step * dy)]);
  });
  const face = slot.larger;
  if (pile !== "r" || !size) return { face, offsets, counts: [], folded: [0, 0] };
  // The reserve lies beside the columns, and must not be taken for one.
  offsets[size - 1] = [0, size > 1 ? 8 : 0];
  const text = t(slot.width < 72 ? "table.reserve_narrow" : "table.reserve", { count: size });
  return { face, offsets, counts: [{ text, y: slot.height + 12 }], folded: [0, 0] };
}

/**
 * Face-down cards give way first, then the face-up ones close up to their rank and suit. A run
 * that is longer still, which happens only in open games and where ranks wrap, has its middle folded.
 * @param {Board} board @param {string} pile @param {Slot} slot @param {Frame} frame
 * @returns {Spread}
 */
function column(board, pile, slot, { floor, open, closed }) {
  const { y, width, height } = slot;
  const size = board.piles[pile].length;
  const down = hiddenIn(board, pile);
  const covered = Math.max(size - down - 1, 0);
  const whole = floor - y - height;
  const larger = FACES.slice(FACES.indexOf(slot.face), FACES.indexOf(slot.larger) + 1);
  const face =
    larger.findLast((each) => covered * stripFor(width, each) + HIDDEN_BAND <= whole) ?? slot.face;
  const least = stripFor(width, face);
  const spare = whole - (down ? HIDDEN_BAND : 0) - Math.min(covered, mostStrips(board)) * least;
  const room = whole - Math.min(Math.max(spare, 0), FOOT);
  const roomy = Math.max(least, Math.min(width * 0.7, 30));
  const band = Math.min(down * closed, Math.max(HIDDEN_BAND, room - covered * roomy));
  const fits = Math.max(3, Math.floor((room - band - HIDDEN_BAND) / least));
  const folds = covered > mostStrips(board) && covered * least > room - band ? covered - fits : 0;
  const foldBand = folds ? HIDDEN_BAND : 0;
  const step = Math.min(
    Math.max(open, least),
    Math.max(room - band - foldBand, 0) / (covered - folds || 1),
  );
  const foldStart = Math.min(underRun(board, pile) + 2, size - 2 - folds);
  /** @type {Spread} */
  const result = { face, offsets: [], counts: [], folded: [foldStart, foldStart + folds] };
  let at = 0;
  for (let index = 0; index < size; index++) {
    result.offsets.push([0, Math.round(at)]);
    if (folds && index === foldStart) result.counts.push({ text: `+${folds}`, y: at });
    if (index < down) at += band / down;
    else at += index >= foldStart && index < foldStart + folds ? foldBand / folds : step;
  }
  if (down > 1 && band / down < 5) result.counts.push({ text: `${down}`, y: 0 });
  return result;
}
