// The chance of winning, move by move, drawn behind a timeline's slider.

import { el, svg } from "../dom.js";
import { t } from "../messages.js";

/** @import {Analysis} from "../types.js" */

const LEAST_LUCK_MARKED = 0.08;
const MOST_LUCK_MARKED = 6;

/** The slider and its words say all this to a screen reader. @param {Analysis} analysis */
export function graph({ chances, luck, moments }) {
  const last = chances.length - 1 || 1;
  const line = chances.map((chance, at) => `${at},${(100 - 100 * chance).toFixed(1)}`).join(" ");
  const marker = (/** @type {string} */ kind, /** @type {number} */ at, text = "") => {
    const element = el("i", { class: kind }, text);
    element.style.cssText = `left:${(100 * at) / last}%;bottom:${100 * chances[at]}%`;
    return element;
  };
  const swings = [...luck.keys()]
    .filter((at) => Math.abs(luck[at]) >= LEAST_LUCK_MARKED)
    .sort((a, b) => Math.abs(luck[b]) - Math.abs(luck[a]))
    .slice(0, MOST_LUCK_MARKED);
  return el(
    "div",
    { class: "graph", "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none" },
      svg("polygon", { points: `0,100 ${line} ${last},100` }),
      svg("line", { x2: last, y1: 50, y2: 50 }),
      svg("polyline", { points: line }),
    ),
    ...swings.map((at) => marker(luck[at] > 0 ? "lucky" : "unlucky", at + 1)),
    ...moments.map(({ at }, i) => marker("mistake", at, `${i + 1}`)),
  );
}

export const legend = () =>
  el(
    "p",
    { class: "legend", "aria-hidden": "true" },
    t("review.chance_of_winning"),
    el("span", {}, el("i", { class: "mistake" }), t("review.legend_mistake")),
    el(
      "span",
      {},
      el("i", { class: "lucky" }),
      el("i", { class: "unlucky" }),
      t("review.legend_luck"),
    ),
  );
