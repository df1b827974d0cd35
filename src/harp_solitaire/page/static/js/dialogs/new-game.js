// A new deal: of which game, and how chosen.

import { catalog } from "../api.js";
import { button, el, fill } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { namedRules, nameOfRules } from "../game/named-rules.js";
import { isKind, t } from "../messages.js";
import { openDaily } from "../puzzles/choosing.js";
import { closeDialog, openScreen } from "../screens.js";
import { changeSettings, settings } from "../settings.js";
import { isoDate, ruleInWords } from "../words.js";
import { dailyOrder, dealFromDialog, lossWarning } from "./deal.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";
import { changeDraft, chooseGame, draft, goOnWith, openDraft } from "./draft.js";
import { emblem } from "./emblem.js";
import { choice, field, form } from "./fields.js";
import { thisDeal } from "./this-deal.js";

/** @import {Order} from "../game/dealing.js" */

const PICKS = /** @type {const} */ (["gentle", "easy", "medium", "hard", "winnable", "random"]);

/** Microsoft's numbers below this are the same deals here. */
const FIRST_OTHER_MICROSOFT = 32000;

/** The games that are always offered, and what is said of each. @type {Record<string, import("../messages.js").Kind>} */
const HARPS = { harp: "new_game.about_harp", "harp-strict": "new_game.about_strict" };

/** @param {string} pick */
function meaningOf(pick) {
  const kind = `new_game.meaning_${pick}`;
  return isKind(kind) && t(kind);
}

const typedNumber = () => draft.number.replace(/[\s,#]/g, "");

function dealDraft() {
  const { game, rules } = draft;
  const deal = typedNumber();
  // PySolFC's larger "ms" numbers are other deals than ours, so the host opens them as records.
  const microsoft = /^ms(\d+)$/i.exec(deal);
  if (microsoft && Number(microsoft[1]) >= FIRST_OTHER_MICROSOFT)
    return run(() =>
      openRecord(new Blob([JSON.stringify({ game, rules, deal })])).then(closeDialog),
    );
  return dealFromDialog({
    game,
    rules,
    ...(deal ? { deal: microsoft?.[1] ?? deal } : { pick: settings.pick }),
  });
}

/** @param {unknown} _ @param {import("../screens.js").Opening} opening */
export function openNewGame(_, opening) {
  openDraft(opening);
  const chosen = { game: draft.game, rules: draft.rules };
  const games = loading(async () => {
    const all = await catalog();
    /** @type {Record<string, import("../dom.js").Child[]>} */
    const options = {};
    for (const { game, name, summary } of all) {
      const about = game in HARPS ? t(HARPS[game]) : summary;
      if (game in HARPS || game === chosen.game)
        options[game] = [emblem(game), name, el("small", {}, about)];
    }
    /** @type {Record<string, Pick<Order, "game" | "rules">>} */
    const housed = {};
    const unnamed = Object.keys(chosen.rules).length > 0 && !nameOfRules(chosen);
    for (const { name, game, rules = {} } of [
      ...(unnamed ? [{ ...chosen, name: "" }] : []),
      ...namedRules(),
    ]) {
      const house = Object.entries(rules).map(([rule, value]) => ruleInWords(rule, value));
      const base = all.find((entry) => entry.game === game)?.name;
      const about = el(
        "small",
        {},
        t(name ? "new_game.named_rules" : "new_game.unnamed_rules", { base: `${base}`, house }),
      );
      housed[`:${name}`] = { game, rules };
      options[`:${name}`] = [emblem(game), name || base, about];
    }
    const choose = (/** @type {string} */ game) => {
      chooseGame(housed[game] ?? { game });
      sayWhatIsDealt();
    };
    const first = unnamed || nameOfRules(chosen) ? `:${nameOfRules(chosen) ?? ""}` : chosen.game;
    return [choice(t("new_game.game"), options, first, choose)];
  });
  games.className = "games";
  const number = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
    placeholder: "617",
    value: draft.number,
  });
  const meaning = quiet();
  const bigHarp = button(
    t("new_game.to_big_harp"),
    () => goOnWith("new-game", { game: "big-harp" }),
    { class: "link" },
  );
  const otherHarp = quiet(t("new_game.pysolfc"), " ", bigHarp);
  const names = Object.fromEntries(PICKS.map((pick) => [pick, t(`new_game.pick_${pick}`)]));
  const picks = choice(t("settings.name_pick"), names, settings.pick, (pick) => {
    number.value = "";
    changeDraft({ number: "" });
    changeSettings({ pick });
    sayWhatIsDealt();
  });
  // A number overrides the kind of deal, so that kind must promise nothing meanwhile.
  const sayWhatIsDealt = () => {
    const deal = typedNumber();
    for (const radio of picks.querySelectorAll("input"))
      radio.checked = !deal && radio.value === settings.pick;
    fill(meaning, deal ? t("new_game.meaning_number", { deal }) : meaningOf(settings.pick));
    otherHarp.hidden = !deal || draft.game !== "harp";
  };
  sayWhatIsDealt();
  picks.addEventListener("setting", sayWhatIsDealt);
  picks.dataset.setting = "pick";
  number.addEventListener("input", () => {
    changeDraft({ number: number.value });
    sayWhatIsDealt();
  });
  const byNumber = form(
    dealDraft,
    { class: "row" },
    field(t("new_game.by_number"), number),
    el("button", {}, t("new_game.go")),
  );
  openDialog(
    "new-game",
    t("buttons.new_deal"),
    thisDeal(),
    lossWarning(),
    games,
    row(
      button(t("new_game.all_games"), () => openScreen("picker")),
      button(t("new_game.house_rules"), () => openScreen("house-rules")),
    ),
    picks,
    meaning,
    row(
      button(t("new_game.deal"), dealDraft, {
        class: "primary wide",
        autofocus: true,
      }),
    ),
    row(
      button(t("new_game.todays_harp_deal"), () => dealFromDialog(dailyOrder(isoDate()))),
      button(t("new_game.todays_puzzle"), () => run((signal) => openDaily(isoDate(), signal))),
    ),
    byNumber,
    otherHarp,
  );
}
