// Pictures too detailed to repeat on every card. Each is drawn once, when a card first needs it.

import { COURTS } from "./courts.js";
import { dots, moved, shape, times } from "./pen.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {SVGSVGElement | undefined} */
let sprite;

/** @param {string} name A class for the new, decorative element. */
export function newPicture(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", name);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** @type {(id: string, draw: () => string) => string} */
function shared(id, draw) {
  sprite ??= document.body.appendChild(newPicture("art-sprite"));
  if (!sprite.getElementById(id)) {
    sprite.insertAdjacentHTML("beforeend", `<defs><g id="${id}">${draw()}</g></defs>`);
  }
  return `<use href="#${id}"/>`;
}

/** Forced dark mode lightens a small picture's dark colours, but not its gradients. So each ink is one. */
export function defineInks() {
  const ink = (/** @type {string} */ colour) =>
    `<linearGradient id="art-${colour}" gradientUnits="userSpaceOnUse"><stop class="art-${colour}"/></linearGradient>`;
  shared("art-inks", () => ink("black") + ink("red"));
}

/** A court card's portrait: 84 wide about x = 0, and 106 high. @param {string} card */
export const portrait = (card) =>
  shared(
    `art-${card}`,
    () => `${dots("halo", 29, 0, 40)}<g class="art-figure">${COURTS[card]().join("")}</g>`,
  );

/** The laurel round an ace, centred on the origin. */
export const wreath = () =>
  shared("art-wreath", () => {
    const leaves = "M0 38Q-1 44 -9 44Q-7 38 0 38M0 38Q-2 32 -9 32.5Q-6 38 0 38";
    const branch = times(11, (i) => moved(`rotate(${7 + i * 14.4})`, shape("laurel", leaves)));
    return (
      dots("ring", 29.5, 0, 0) +
      branch +
      moved("scale(-1 1)", branch) +
      dots("laurel", 1.8, 0, 38, 0, -38)
    );
  });
