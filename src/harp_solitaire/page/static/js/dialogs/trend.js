// The chart of a share over a player's games.

import { svg } from "../dom.js";
import { formats, t } from "../messages.js";

/** @typedef {{games: number, rate: number}[]} Trend */
/**
 * @typedef {object} Chart
 * @property {string} name
 * @property {number | null} [coachRate]
 * @property {"game" | "review"} [counts] what each step to the right is
 * @property {(rate: number) => string} [written]
 */

/** @param {Trend} trend of two points or more @param {Chart} chart */
export function trendChart(
  trend,
  { name, coachRate = null, counts = "game", written = formats().percent },
) {
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const y = (/** @type {number} */ rate) => `${100 - 100 * rate}%`;
  /** @type {(rate: number, kind: string) => SVGElement} */
  const level = (rate, kind) => svg("line", { x2: "100%", y1: y(rate), y2: y(rate), class: kind });
  /** @type {(words: string, rate: number, place: import("../dom.js").Attributes) => SVGElement} */
  const text = (words, rate, place) =>
    svg("text", { y: y(rate), "text-anchor": "end", ...place }, words);
  const points = trend
    .map(({ games, rate }) => `${(games - first.games) / (last.games - first.games)},${1 - rate}`)
    .join(" ");
  const fade = svg(
    "linearGradient",
    { id: "trend-fade", x2: 0, y2: 1 },
    svg("stop", { "stop-opacity": 0.35 }),
    svg("stop", { offset: 1, "stop-opacity": 0.03 }),
  );
  const summary = t(`progress.chart_by_${counts}`, {
    name,
    first: first.games,
    first_figure: written(first.rate),
    last: last.games,
    last_figure: written(last.rate),
  });
  return svg(
    "svg",
    { class: "chart", role: "img", "aria-label": summary },
    fade,
    ...[0, 0.25, 0.5, 0.75, 1].map((rate) => level(rate, "grid")),
    ...[0, 0.5, 1].map((rate) => text(written(rate), rate, { x: -6, dy: 4 })),
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      svg("polygon", { points: `0,1 ${points} 1,1`, fill: "url(#trend-fade)" }),
      svg("polyline", { points }),
    ),
    coachRate !== null && level(coachRate, "coach"),
    coachRate !== null &&
      text(t("progress.coach_level", { rate: coachRate }), coachRate, {
        x: "97%",
        dy: coachRate > last.rate ? -6 : 15,
      }),
    svg("circle", { cx: "100%", cy: y(last.rate), r: 5 }),
    text(t(`progress.axis_${counts}`, { number: first.games }), 0, {
      dy: 19,
      "text-anchor": "start",
    }),
    text(t(`progress.axis_${counts}`, { number: last.games }), 0, { x: "100%", dy: 19 }),
  );
}
