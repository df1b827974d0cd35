// All the games, in groups: each one's emblem, its summary, and how hard it measures.

import { rulesAddress } from "../address.js";
import { catalog } from "../api.js";
import { button, el } from "../dom.js";
import { hundredths, t } from "../messages.js";
import { loading, openDialog, pageLink, quiet, section } from "./dialog.js";
import { draft, goOnWith, openDraft } from "./draft.js";
import { emblem } from "./emblem.js";

/** @import {CatalogEntry} from "../types.js" */

const GROUPS = /** @type {const} */ (["harps", "classics", "large", "one_pass", "open"]);

/** @param {import("../types.js").WinRates} measured */
function difficulty({ coach_rate, winnable_low, winnable_high }) {
  const [low, high] = [hundredths(winnable_low), hundredths(winnable_high)];
  const words = t(low === high ? "picker.odds_about" : "picker.odds_between", {
    coach_rate,
    winnable_low,
    winnable_high,
  });
  const odds = el("p", { class: "quiet odds" }, words);
  odds.style.cssText = `--coach:${hundredths(coach_rate)}%;--winnable:${low}%`;
  return odds;
}

/** @param {CatalogEntry} entry @param {CatalogEntry[]} all */
function tile({ game, name, group, summary, measured, easier, harder }, all) {
  const suggest = (/** @type {"easier" | "harder"} */ way, /** @type {string | null} */ id) => {
    const other = all.find((candidate) => candidate.game === id);
    const choose = () => goOnWith("new-game", { game: id ?? game });
    return other && button(t(`picker.try_${way}`, { name: other.name }), choose, { class: "link" });
  };
  return el(
    "li",
    { "aria-current": game === draft.game && "true" },
    emblem(game),
    el(
      "div",
      { class: "about" },
      el(
        "h4",
        {},
        button(name, () => goOnWith("new-game", { game }), { class: "choose" }),
      ),
      el("p", {}, summary),
      measured && difficulty(measured),
      // The coach's rate alone would make an open game look easy.
      measured && group === "open" && quiet(t("picker.short_sight", { rate: measured.ladder[2] })),
      el(
        "p",
        { class: "links" },
        pageLink(t("picker.rules"), rulesAddress({ game }), {
          "aria-label": t("picker.rules_of", { name }),
        }),
        suggest("easier", easier),
        suggest("harder", harder),
      ),
    ),
  );
}

/** @param {CatalogEntry["group"]} name @param {CatalogEntry[]} all */
function groupOf(name, all) {
  const tiles = all.filter((entry) => entry.group === name).map((entry) => tile(entry, all));
  const about = quiet(t(`picker.about_${name}`));
  return section(t(`picker.group_${name}`), about, el("ul", { class: "picker" }, ...tiles));
}

/** @param {unknown} _ @param {import("../screens.js").Opening} opening */
export function openPicker(_, opening) {
  openDraft(opening);
  const list = loading(async () => {
    const all = await catalog();
    const groups = GROUPS.map((name) => groupOf(name, all));
    const jumps = GROUPS.map((name, i) =>
      button(t(`picker.group_${name}`), () => {
        groups[i].scrollIntoView();
        groups[i].querySelector("button")?.focus({ preventScroll: true });
      }),
    );
    return [el("nav", { class: "groups", "aria-label": t("picker.groups") }, ...jumps), ...groups];
  });
  openDialog("picker", t("picker.choose_a_game"), list);
}
