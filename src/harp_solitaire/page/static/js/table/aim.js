// Which card or pile a pointer means. It goes by where cards will land, not where they are in
// flight, so that a quick second tap on the stock never catches the card just drawn.

import { hiddenIn, isColumn, topSpot } from "../game/board.js";

/** @import {Grip} from "./hand.js" */
/** @import {Scene} from "./table.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @param {Scene} scene @param {string} pile @returns {Box} a column reaches to the floor */
function zone({ frame, spreads }, pile) {
  const { x, y, width, height } = frame.slots[pile];
  const [dx, dy] = spreads[pile].offsets.at(-1) ?? [0, 0];
  const bottom = Math.max(y + dy + height, isColumn(pile) ? frame.floor : 0);
  return { left: x, top: y, right: x + dx + width, bottom };
}

/** @param {Scene} scene @param {number} x @param {number} y @returns {string | undefined} */
function pileAt(scene, x, y) {
  const near = Object.keys(scene.piles).map((pile) => {
    const { left, top, right, bottom } = zone(scene, pile);
    return { pile, gap: Math.max(left - x, x - right, top - y, y - bottom, 0) };
  });
  return near.filter(({ gap }) => gap <= 4).sort((a, b) => a.gap - b.gap)[0]?.pile;
}

/**
 * @param {Scene} scene @param {number} x @param {number} y
 * @returns {(Grip & {onFelt?: boolean, faceDown?: boolean}) | null}
 */
export function gripAt(scene, x, y) {
  const pile = pileAt(scene, x, y);
  if (!pile) return null;
  const top = topSpot(scene.board, pile);
  const slot = scene.frame.slots[pile];
  const { offsets, folded } = scene.spreads[pile];
  if (slot.fan) {
    const [right, down] = [Math.max(x - slot.x, 0), Math.max(y - slot.y, 0)];
    return { pile, index: offsets.findLastIndex(([dx, dy]) => dx <= right && dy <= down) };
  }
  if (!isColumn(pile) || top.index < 0) return top;
  if (y > slot.y + offsets[top.index][1] + slot.height) {
    return { ...top, loose: true, onFelt: true };
  }
  const index = Math.max(0, offsets.filter(([, dy]) => slot.y + dy <= y).length - 1);
  if (index < hiddenIn(scene.board, pile)) return { ...top, loose: true, faceDown: true };
  return { pile, index, loose: index >= folded[0] && index < folded[1] };
}

/**
 * The pile that a dragged card is meant for. One that takes it wins over one that it covers more.
 * @param {Scene} scene
 * @param {{x: number, y: number, width: number}} card
 * @param {{x: number, y: number}} pointer
 * @param {string} source @param {string[]} targets
 */
export function dropTarget(scene, card, pointer, source, targets) {
  const under = pileAt(scene, pointer.x, pointer.y);
  if (under && (under === source || targets.includes(under))) return under;
  const { height } = scene.frame.slots[source];
  const covered = Object.keys(scene.piles)
    .map((pile) => {
      const { left, top, right, bottom } = zone(scene, pile);
      const across = Math.min(right, card.x + card.width) - Math.max(left, card.x);
      const down = Math.min(bottom, card.y + height) - Math.max(top, card.y);
      return { pile, share: (Math.max(across, 0) * Math.max(down, 0)) / (card.width * height) };
    })
    .filter(({ share }) => share > 0.12)
    .sort((a, b) => b.share - a.share)
    .map(({ pile }) => pile);
  return covered.find((pile) => targets.includes(pile)) ?? under ?? covered[0] ?? source;
}
