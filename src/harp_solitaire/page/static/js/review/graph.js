// How often the coach wins, move by move, drawn behind a timeline's slider.

import { el, svg } from "../dom.js";
import { t } from "../messages.js";
import { fortune } from "./luck.js";

/** @import {Measured} from "../types.js" */

const MOST_LUCK_MARKED = 6;

/**
 * The slider and its words say all this to a screen reader.
 * @param {number[]} heights from 0 to 1 @param {HTMLElement[]} markers
 */
function drawing(heights, markers, sketched = false) {
  const last = Math.max(heights.length - 1, 1);
  const line = heights.map((height, at) => `${at},${Math.round(100 - 100 * height)}`).join(" ");
  return el(
    "div",
    { class: "graph", "data-sketch": sketched, "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none" },
      svg("polygon", { points: `0,100 ${line} ${last},100` }),
      svg("line", { x2: last, y1: 50, y2: 50 }),
      svg("polyline", { points: line }),
    ),
    ...markers,
  );
}

/** @param {number[]} heights the graph's likely shape. With none, it only holds the graph's place. */
export const sketch = (heights) => drawing(heights, [], true);

/**
 * Numbered markers whose moves are close stand side by side, around those moves. Each is halfway
 * between where its neighbours on the left would push it, and where those on the right would.
 * @param {number[]} places of them all, in per cent and in order @param {number} index
 * @returns {string} its `left`
 */
function clearOfOthers(places, index) {
  const pushed = places.map((place, other) => `${place}% + ${index - other} * var(--width)`);
  const halfway = `(max(${pushed.slice(0, index + 1)}) + min(${pushed.slice(index)})) / 2`;
  const after = places.length - 1 - index;
  return `clamp(${index} * var(--width), ${halfway}, 100% - ${after} * var(--width))`;
}

/** @param {Measured} analysis */
export function graph(analysis) {
  const { chances, luck, moments } = analysis;
  const last = chances.length - 1 || 1;
  const placeOf = (/** @type {number} */ at) => (100 * at) / last;
  const numbered = moments.map(({ at }) => placeOf(at)).sort((a, b) => a - b);
  const marker = (/** @type {string | null} */ kind, /** @type {number} */ at, text = "") => {
    const element = el("i", { class: kind }, text);
    const place = placeOf(at);
    const left = text ? clearOfOthers(numbered, numbered.indexOf(place)) : `${place}%`;
    element.style.cssText = `left:${left};bottom:${100 * chances[at]}%`;
    return element;
  };
  const swings = [...luck.keys()]
    .filter((at) => fortune(analysis, at))
    .sort((a, b) => Math.abs(luck[b]) - Math.abs(luck[a]))
    .slice(0, MOST_LUCK_MARKED);
  return drawing(chances, [
    ...swings.map((at) => marker(fortune(analysis, at), at + 1)),
    ...moments.map(({ at }, i) => marker("mistake", at, `${i + 1}`)),
  ]);
}

export const legend = () =>
  el(
    "p",
    { class: "legend", "aria-hidden": "true" },
    t("review.legend_line"),
    el("span", {}, el("i", { class: "mistake" }), t("review.legend_mistake")),
    el(
      "span",
      {},
      el("i", { class: "lucky" }),
      el("i", { class: "unlucky" }),
      t("review.legend_luck"),
    ),
  );
