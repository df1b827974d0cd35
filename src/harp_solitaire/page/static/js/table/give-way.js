// Making room for a panel at the foot of the columns, without covering a card or clipping a rank.

import { hiddenIn } from "../game/board.js";
import { HIDDEN_BAND, mostStrips, stripFor, TALL } from "./frame.js";

/** @import {Board} from "../game/board.js" */
/** @import {Frame, Slot} from "./frame.js" */

const NARROWEST = 26;

/** @param {Board} board @param {Pick<Slot, "width" | "height" | "face">} card */
function longestColumn(board, { width, height, face }) {
  const heights = board.columns.map((pile) => {
    const down = hiddenIn(board, pile);
    // A longer column has the middle of its run folded.
    const covered = Math.min(Math.max(board.piles[pile].length - down - 1, 0), mostStrips(board));
    return (down ? HIDDEN_BAND : 0) + covered * stripFor(width, face);
  });
  return Math.max(...heights) + height;
}

/**
 * Long columns close up. If that is not enough the columns' cards shrink, each column where it
 * stands. Only a panel that leaves no room for legible cards lies over them.
 * @param {Frame} frame @param {Board} board @param {number} floor the top of the panel
 * @returns {Frame}
 */
export function giveWay(frame, board, floor) {
  if (floor >= frame.floor) return frame;
  const usual = frame.slots[1];
  let { width, height, face } = usual;
  while (usual.y + longestColumn(board, { width, height, face }) > floor) {
    // A taller card gives up its height first, and then the tiny face its strip.
    if (height === width * TALL) {
      if (face === "tiny") face = "bold";
      else if (--width < NARROWEST) return frame;
    }
    height = width * TALL;
  }
  const slots = { ...frame.slots };
  const inset = Math.round((usual.width - width) / 2);
  const larger = height < usual.height ? face : usual.larger;
  for (const pile of board.columns) {
    slots[pile] = { ...slots[pile], x: slots[pile].x + inset, width, height, face, larger };
  }
  return { ...frame, slots, floor, open: (frame.open * width) / usual.width };
}
