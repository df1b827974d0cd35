// One card's element, and its motion.

import { drawFace } from "../art/face.js";
import { el, fill, set } from "../dom.js";
import { label } from "../formats.js";
import { pace } from "../settings.js";

/** @import {FaceSize} from "./frame.js" */
/**
 * A card's corner on the table, its width and its layer.
 * @typedef {{x: number, y: number, width: number, z: number}} Place
 */

const FLIGHT_MS = 230;
const FLIP_MS = 220;
const AIRBORNE = 1000;

export class Sprite {
  #back = el("div", { class: "back" });
  #front = el("div", { class: "front" });
  element = el("div", { class: "card" }, this.#back, this.#front);
  /** @type {Place} */
  place = { x: 0, y: 0, width: 0, z: 0 };
  #origin = { x: 0, y: 0 };
  #face = "";
  /** @type {{from: Place, animations: Animation[]} | null} */
  #flight = null;

  /** Where the card is seen at this moment, which in flight is not yet its place. @returns {Place} */
  get seenAt() {
    const progress = this.#flight?.animations[0].effect?.getComputedTiming().progress;
    if (!this.#flight || progress === null || progress === undefined) return this.place;
    const { from } = this.#flight;
    const between = (/** @type {"x" | "y" | "width"} */ key) =>
      from[key] + (this.place[key] - from[key]) * progress;
    return { x: between("x"), y: between("y"), width: between("width"), z: this.place.z };
  }

  /**
   * A face-down card leaves no trace of its name in the page.
   * @param {{name: string, pile: string, index: number, size: FaceSize, tall: number} | null} card
   * @param {number | null} delay before it turns over, or null for no animation
   */
  showFace(card, delay) {
    set(this.element, {
      "data-card": card?.name,
      "data-in": card?.pile,
      "data-index": card?.index,
    });
    const face = card ? label(card.name) + card.size + card.tall.toFixed(1) : "";
    if (face === this.#face) return;
    const turning = !this.#face;
    this.#face = face;
    fill(this.#front, card && drawFace(card.name, card.size, card.tall));
    if (!turning || delay === null || !pace()) return;
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIP_MS * pace(), delay: delay * pace(), fill: "backwards" };
    this.#back.animate(
      { scale: ["1 1", "0 1", "0 1"], visibility: ["visible", "visible"] },
      timing,
    );
    this.#front.animate({ scale: ["0 1", "0 1", "1 1"] }, timing);
  }

  /**
   * @param {Place} place
   * @param {{x: number, y: number}} origin the corner of the pile element that holds it
   * @param {{from: Place, delay: number, high: boolean} | null} flight
   */
  moveTo(place, origin, flight) {
    const old = this.place;
    const sameOrigin = origin.x === this.#origin.x && origin.y === this.#origin.y;
    const still = sameOrigin && old.x === place.x && old.y === place.y && old.width === place.width;
    this.place = place;
    this.#origin = origin;
    this.element.style.zIndex = `${place.z}`;
    if (still && !flight?.high) return;
    this.#land();
    this.element.style.transform = this.#transform(place);
    if (!flight || !pace()) return;
    const { from, delay, high } = flight;
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIGHT_MS * pace(), delay: delay * pace(), fill: "backwards" };
    const transform = [this.#transform(from), this.#transform(place)];
    const easing = "cubic-bezier(.2,.7,.3,1)";
    this.#flight = {
      from,
      animations: [this.element.animate({ transform }, { ...timing, easing })],
    };
    if (!high) return;
    // This is a second animation, so that the browser can run the first off the main thread.
    const zIndex = [from.z, AIRBORNE + place.z, AIRBORNE + place.z];
    // Cards waiting to be dealt are invisible, or their shadows would heap up on the stock.
    const opacity = [from.z ? 1 : 0, 1, 1];
    this.#flight.animations.push(
      this.element.animate({ zIndex, opacity, offset: [0, 0.01, 1] }, timing),
    );
  }

  /** Follow the pointer. @param {number} x @param {number} y @param {number} layer */
  carry(x, y, layer) {
    this.moveTo({ x, y, width: this.place.width, z: 2 * AIRBORNE + layer }, this.#origin, null);
  }

  shake() {
    if (pace()) this.element.animate({ translate: ["0", "-5px", "4px", "-3px", "0"] }, 260);
  }

  #land() {
    for (const animation of this.#flight?.animations ?? []) animation.cancel();
    this.#flight = null;
  }

  /** @param {Place} at */
  #transform({ x, y, width }) {
    const scale = width / this.place.width;
    return `translate(${x - this.#origin.x}px, ${y - this.#origin.y}px) scale(${scale})`;
  }
}
