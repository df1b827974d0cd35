// The win: the cards leave the foundations and open into a slowly turning rosette.

import { pace } from "../settings.js";
import { felt, scene } from "./table.js";

/** @type {Animation[]} */
let running = [];

export function stopCelebrating() {
  for (const animation of running) animation.cancel();
  running = [];
  felt.classList.remove("celebrating");
  felt.inert = false;
}

export function celebrate() {
  if (!scene || !pace()) return;
  const { board, frame, sprites } = scene;
  const [width, height] = [felt.clientWidth, felt.clientHeight];
  const outer = Math.max(height * 0.3, Math.min(width, height) * 0.42);
  felt.classList.add("celebrating");
  // The piles fade away, so none may keep the focus.
  felt.inert = true;
  board.foundations.forEach((pile, place) => {
    const slot = frame.slots[pile];
    const ring = Math.floor(place / 4);
    // A card grows only a little, since scaling it up would blur it.
    const size = Math.min((outer * 0.23) / slot.width, 1.1);
    const radius = outer * (1 - ring * 0.17);
    const [halfWide, halfTall] = [slot.width / 2, slot.height / 2];
    /** @param {number} x @param {number} y @param {number} turns @param {number} out @param {number} scale */
    const pose = (x, y, turns, out, scale) =>
      `translate(${x}px, ${y}px) rotate(${turns}turn) translateY(${-out}px) scale(${scale}) ` +
      `translate(${-halfWide}px, ${-halfTall}px)`;
    const inRing = (/** @type {number} */ turns) =>
      pose(width / 2 - slot.x, height / 2 - slot.y, turns, radius, size);
    board.piles[pile].forEach(({ id }, rank) => {
      const { element } = sprites[id];
      const turns = ((place % 4) * 13 + rank) / 52 - 0.5;
      const delay = ((12 - rank) * 60 + place * 25) * pace();
      const zIndex = 100 * ring + (place % 4) * 13 + rank;
      const opening = {
        transform: [pose(halfWide, halfTall, 0, 0, 1), inRing(turns)],
        zIndex: [zIndex, zIndex],
      };
      const turning = { transform: [inRing(turns), inRing(turns + (ring % 2 ? -0.25 : 0.25))] };
      const opened = (1700 + 25 * board.foundations.length) * pace();
      running.push(
        element.animate(opening, {
          delay,
          duration: 950 * pace(),
          easing: "ease-in-out",
          fill: "forwards",
        }),
        element.animate(turning, {
          delay: opened,
          duration: 9000,
          easing: "ease-in-out",
          fill: "forwards",
        }),
      );
    });
  });
}
