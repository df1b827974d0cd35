// A new deal: of which game, and how chosen.

import { catalog } from "../api.js";
import { button, el, fill } from "../dom.js";
import { onScreen } from "../game/state.js";
import { openScreen } from "../screens.js";
import { changeSettings, settings } from "../settings.js";
import { isoDate, ruleInWords } from "../words.js";
import { dailyOrder, dealFromDialog, lossWarning } from "./deal.js";
import { loading, openDialog, quiet, row } from "./dialog.js";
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
  const house = Object.entries(chosen.rules ?? {}).map(([rule, value]) => ruleInWords(rule, value));
  const housed = house.length > 0;
  const games = loading(async () => {
    const all = await catalog();
    /** @type {Record<string, import("../dom.js").Child[]>} */
    const options = {};
    for (const { game, name, differences } of all) {
      const about = HARPS[game] ?? differences.join(" · ");
      if (game in HARPS || game === chosen.game)
        options[game] = [emblem(game), name, el("small", {}, about)];
      if (game === chosen.game && housed)
        options.house = [emblem(game), name, el("small", {}, `House rules: ${house.join(", ")}`)];
    }
    const choose = (/** @type {string} */ game) => {
      order = game === "house" ? chosen : { game };
    };
    return [choice("Game", options, housed ? "house" : chosen.game, choose)];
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
    return dealFromDialog({ ...order, ...(deal ? { deal } : { pick: settings.pick }) });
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
    ),
    byNumber,
  );
}
