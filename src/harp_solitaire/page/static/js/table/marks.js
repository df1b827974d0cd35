// Highlights on cards and piles. Each kind of mark is a class, and is set and cleared on its own.

import { route, topSpot } from "../game/board.js";
import { scene, spritesFrom } from "./table.js";

/** @import {Spot} from "../game/board.js" */
/** @typedef {"picked" | "target" | "aimed" | "landed" | "hinted" | "hinted-target" | "mistaken" | "pinned" | "cursor"} Kind */

/** @type {Map<Kind, HTMLElement[]>} */
const marked = new Map();

/** @param {HTMLElement} element @param {Kind} kind @param {boolean} on */
function show(element, kind, on) {
  element.classList.toggle(kind, on);
  // For programs that drive the page.
  if (kind.startsWith("hinted")) {
    element.toggleAttribute("data-hinted", element.matches(".hinted, .hinted-target"));
  }
}

/** @param {Kind} kind @param {(Spot | string)[]} [places] a pile's name stands for its top card */
export function mark(kind, places = []) {
  for (const element of marked.get(kind) ?? []) show(element, kind, false);
  const now = scene;
  if (!now) return;
  const elements = places.flatMap((place) => {
    const spot = typeof place === "string" ? topSpot(now.board, place) : place;
    const cards = spritesFrom(now, spot).map((sprite) => sprite.element);
    return cards.length ? cards : [now.piles[spot.pile]];
  });
  for (const element of elements) show(element, kind, true);
  marked.set(kind, elements);
}

/** Point out a move on the cards themselves. @param {string | null} move @param {boolean} [isMistake] */
export function markMove(move, isMistake = false) {
  const path = move && scene ? route(scene.board, move) : null;
  mark("hinted", path ? [path] : []);
  mark("hinted-target", path && path.target !== "stock" ? [path.target] : []);
  mark("mistaken", path && isMistake ? [path, path.target] : []);
}
