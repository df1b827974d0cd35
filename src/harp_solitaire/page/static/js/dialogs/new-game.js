// A new deal: of which game, and how chosen.

import { catalog } from "../api.js";
import { button, el, fill } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { namedRules, nameOfRules } from "../game/named-rules.js";
import { onScreen } from "../game/state.js";
import { openDaily } from "../puzzles/choosing.js";
import { closeDialog, openScreen } from "../screens.js";
import { changeSettings, settings } from "../settings.js";
import { isoDate, ruleInWords } from "../words.js";
import { dailyOrder, dealFromDialog, lossWarning } from "./deal.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";
import { emblem } from "./emblem.js";
import { choice, field } from "./fields.js";

/** @import {Order} from "../game/dealing.js" */

/** @type {Record<string, [name: string, meaning: string]>} */
const PICKS = {
  random: ["Random", "Any shuffle at all. It may not be winnable."],
  winnable: ["Winnable", "The solver has found a win, so there is one for you to find."],
  easy: ["Easy", "Winnable, and the easiest of nine deals that quick bots tried without peeking."],
  medium: [
    "Medium",
    "Winnable, and the middle one of nine deals that quick bots tried without peeking.",
  ],
  hard: ["Hard", "Winnable, but the hardest of nine deals that quick bots tried without peeking."],
};

const FIRST_OTHER_MICROSOFT = 32000;

/** @type {Record<string, string>} */
const HARPS = {
  harp: "A king's run may move to a space. Three passes.",
  "harp-strict": "No run ever moves. Four passes.",
};

/** @param {Pick<Order, "game" | "rules">} [chosen] */
export function openNewGame(
  chosen = { game: onScreen()?.game.game ?? "harp", rules: onScreen()?.game.rules },
) {
  let order = chosen;
  const games = loading(async () => {
    const all = await catalog();
    /** @type {Record<string, import("../dom.js").Child[]>} */
    const options = {};
    for (const { game, name, differences } of all) {
      const about = HARPS[game] ?? differences.join(" · ");
      if (game in HARPS || game === chosen.game)
        options[game] = [emblem(game), name, el("small", {}, about)];
    }
    /** @type {Record<string, Pick<Order, "game" | "rules">>} */
    const housed = {};
    const unnamed = Object.keys(chosen.rules ?? {}).length > 0 && !nameOfRules(chosen);
    for (const { name, game, rules = {} } of [
      ...(unnamed ? [{ ...chosen, name: "" }] : []),
      ...namedRules(),
    ]) {
      const house = Object.entries(rules).map(([rule, value]) => ruleInWords(rule, value));
      const base = all.find((entry) => entry.game === game)?.name;
      const about = el("small", {}, `${name ? base : "House rules"}: ${house.join(", ")}`);
      housed[`:${name}`] = { game, rules };
      options[`:${name}`] = [emblem(game), name || base, about];
    }
    const choose = (/** @type {string} */ game) => {
      order = housed[game] ?? { game };
    };
    const first = unnamed || nameOfRules(chosen) ? `:${nameOfRules(chosen) ?? ""}` : chosen.game;
    return [choice("Game", options, first, choose)];
  });
  games.className = "games";
  const meaning = quiet(PICKS[settings.pick]?.[1]);
  const names = Object.fromEntries(Object.entries(PICKS).map(([pick, [name]]) => [pick, name]));
  const picks = choice("Kind of deal", names, settings.pick, (pick) => {
    changeSettings({ pick });
    fill(meaning, PICKS[pick][1]);
  });
  const number = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
    placeholder: "617",
  });
  const dealNow = () => {
    const deal = number.value.replace(/[\s,#]/g, "");
    // PySolFC's larger "ms" numbers are none of ours, so the host reads them as a record.
    const microsoft = /^ms(\d+)$/i.exec(deal);
    if (microsoft && Number(microsoft[1]) >= FIRST_OTHER_MICROSOFT)
      return run(() =>
        openRecord(new Blob([JSON.stringify({ ...order, deal })])).then(closeDialog),
      );
    return dealFromDialog({
      ...order,
      ...(deal ? { deal: microsoft?.[1] ?? deal } : { pick: settings.pick }),
    });
  };
  const byNumber = el(
    "form",
    { class: "row" },
    field("Or a deal by number", number),
    el("button", {}, "Go"),
  );
  byNumber.addEventListener("submit", (event) => {
    event.preventDefault();
    void dealNow();
  });
  openDialog(
    "new-game",
    "New deal",
    lossWarning(),
    games,
    row(
      button("All 13 games", () => openScreen("picker")),
      button("House rules", () => openScreen("house-rules", order)),
    ),
    picks,
    meaning,
    row(
      button("Deal", dealNow, {
        class: "primary wide",
        autofocus: true,
      }),
      button("Today's Harp deal", () => dealFromDialog(dailyOrder(isoDate()))),
      button("Today's puzzle", () => run((signal) => openDaily(isoDate(), signal))),
    ),
    byNumber,
  );
}
