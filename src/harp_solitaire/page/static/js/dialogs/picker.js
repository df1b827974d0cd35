// All the games: each one's layout, how it differs from Harp, and how hard it measures.

import { rulesAddress } from "../address.js";
import { catalog } from "../api.js";
import { button, el, svg } from "../dom.js";
import { onScreen } from "../game/state.js";
import { openScreen } from "../screens.js";
import { percent } from "../words.js";
import { loading, openDialog, pageLink, quiet } from "./dialog.js";

/** @import {CatalogEntry} from "../types.js" */

/** The deal in miniature. @param {CatalogEntry["rules"]} rules */
function miniature({ decks, columns, reserve }) {
  const lanes = columns + (reserve ? 1 : 0);
  const across = Math.max(lanes, 4 * decks + 2.3, 7);
  const card = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ kind) =>
    svg("rect", { x: 10 * x + 4, y, width: 8.4, height: 11.6, rx: 1.2, class: kind });
  const times = (/** @type {number} */ count) => [...Array(count).keys()];
  const first = (across - lanes) / 2;
  const piles = times(lanes).flatMap((lane) => {
    const size = reserve ? (lane ? 1 : 4) : lane + 1;
    return times(size).map((i) => card(first + lane, 20 + 2 * i, i === size - 1 ? "up" : "down"));
  });
  const viewBox = `0 0 ${10 * across + 6} ${Math.max(36 + 2 * columns, 50)}`;
  const top = [...times(4 * decks).map((x) => card(x, 4, "empty")), card(across - 1, 4, "down")];
  return svg("svg", { viewBox, class: "miniature", "aria-hidden": "true" }, ...top, ...piles);
}

/** @param {NonNullable<CatalogEntry["measured"]>} measured */
function difficulty({ coach_rate, winnable_low, winnable_high }) {
  const [low, high] = [percent(winnable_low), percent(winnable_high)];
  const winnable = low === high ? `about ${low}` : `${low} to ${high}`;
  return `The coach wins ${percent(coach_rate)}; ${winnable} of deals can be won.`;
}

/** @param {CatalogEntry} entry @param {CatalogEntry[]} all */
function tile({ game, name, rules, differences, measured, easier, harder }, all) {
  const suggest = (/** @type {string} */ word, /** @type {string | null} */ id) => {
    const other = all.find((candidate) => candidate.game === id);
    const choose = () => openScreen("new-game", { game: id ?? game });
    return other && button(`${word}: ${other.name}`, choose, { class: "link" });
  };
  return el(
    "li",
    { "aria-current": game === onScreen()?.game.game && "true" },
    miniature(rules),
    el(
      "div",
      {},
      el(
        "h3",
        {},
        button(name, () => openScreen("new-game", { game }), { class: "choose" }),
      ),
      el(
        "p",
        {},
        differences.join(" · ") || "Two decks, three passes, and only a king's run moves",
      ),
      measured && quiet(difficulty(measured)),
      el(
        "p",
        { class: "links" },
        pageLink("Rules", rulesAddress({ game }), { "aria-label": `Rules of ${name}` }),
        suggest("Easier", easier),
        suggest("Harder", harder),
      ),
    ),
  );
}

export function openPicker() {
  const list = loading(async () => {
    const all = await catalog();
    return [el("ul", { class: "picker" }, ...all.map((entry) => tile(entry, all)))];
  });
  openDialog(
    "picker",
    "Choose a game",
    quiet("Each game is described by how it differs from Harp."),
    list,
  );
}
