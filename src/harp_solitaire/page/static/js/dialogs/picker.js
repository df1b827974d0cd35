// All the games: each one's emblem, how it differs from Harp, and how hard it measures.

import { rulesAddress } from "../address.js";
import { catalog } from "../api.js";
import { button, el } from "../dom.js";
import { onScreen } from "../game/state.js";
import { openScreen } from "../screens.js";
import { percent } from "../words.js";
import { loading, openDialog, pageLink, quiet } from "./dialog.js";
import { emblem } from "./emblem.js";

/** @import {CatalogEntry} from "../types.js" */

/** @param {NonNullable<CatalogEntry["measured"]>} measured */
function difficulty({ coach_rate, winnable_low, winnable_high }) {
  const [low, high] = [percent(winnable_low), percent(winnable_high)];
  const winnable = low === high ? `about ${low}` : `${low} to ${high}`;
  const words = `The coach wins ${percent(coach_rate)}; ${winnable} of deals can be won.`;
  const odds = el("p", { class: "quiet odds" }, words);
  odds.style.cssText = `--coach:${percent(coach_rate)};--winnable:${low}`;
  return odds;
}

/** @param {CatalogEntry} entry @param {CatalogEntry[]} all */
function tile({ game, name, differences, measured, easier, harder }, all) {
  const suggest = (/** @type {string} */ word, /** @type {string | null} */ id) => {
    const other = all.find((candidate) => candidate.game === id);
    const choose = () => openScreen("new-game", { game: id ?? game });
    return other && button(`${word}: ${other.name}`, choose, { class: "link" });
  };
  return el(
    "li",
    { "aria-current": game === onScreen()?.game.game && "true" },
    emblem(game),
    el(
      "div",
      { class: "about" },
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
      measured && difficulty(measured),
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
