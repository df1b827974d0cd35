// Earlier games, to resume, replay, review or share.

import { api } from "../api.js";
import { button, el } from "../dom.js";
import { openGame } from "../game/dealing.js";
import { allSaved } from "../game/state.js";
import { dealName, fromElsewhere, gameKind, gameName } from "../game-names.js";
import { formats, t } from "../messages.js";
import { closeDialog, openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { duration } from "../words.js";
import { dealFromDialog, lossWarning } from "./deal.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";
import { progressTabs } from "./progress-tabs.js";

/**
 * @typedef {Pick<import("../types.js").SavedGame,
 *   "id" | "game" | "name" | "deal" | "rules" | "pick" | "date" | "elapsed_ms" | "origin"
 *   | "second_try"> & {
 *   result: "won" | "lost" | "unfinished", clean: boolean, counted_as_loss: boolean,
 *   moves: number, played_at: string,
 * }} Entry
 */

/** @param {Entry} entry */
function item(entry) {
  const { id, game, rules, deal, result } = entry;
  const resume = () => run(() => openGame(id).then(closeDialog));
  const lookBack = () => openScreen(result === "won" ? "replay" : "review", { id });
  const record = entry.origin === "record";
  const won = entry.clean ? t("history.clean_win") : t("history.assisted_win");
  const outcome = {
    won: record ? t("history.ends_in_a_win") : entry.origin === "table" ? t("history.won") : won,
    lost: entry.counted_as_loss ? t("history.lost") : t("history.lost_not_counted"),
    unfinished: entry.counted_as_loss ? t("history.unfinished_loss") : t("history.unfinished"),
  };
  const effort = settings.calm
    ? []
    : [t("table.moves", { count: entry.moves }), duration(entry.elapsed_ms)];
  // A coached game has no deal number, so its time of day tells it from the others.
  const time = entry.origin === "table" && formats().time(new Date(entry.played_at));
  const facts = [
    gameKind(entry),
    fromElsewhere(entry) && entry.second_try && t("games.second_try"),
    outcome[result],
    ...effort,
    formats().day(new Date(entry.played_at)),
    time,
  ];
  return el(
    "li",
    { "data-result": record ? "record" : result },
    el(
      "div",
      {},
      el("b", {}, `${gameName(entry)} · ${dealName(entry)}`),
      quiet(facts.filter(Boolean).join(" · ")),
    ),
    row(
      result === "unfinished" && button(t("history.resume"), resume, { class: "primary" }),
      button(result === "won" ? t("buttons.replay") : t("buttons.review"), lookBack),
      deal &&
        result !== "unfinished" &&
        button(t("buttons.play_again"), () => dealFromDialog({ game, rules, deal })),
      button(t("buttons.share"), () => openScreen("share", { id })),
    ),
  );
}

/** @param {string | null} before @returns {Promise<import("../dom.js").Child[]>} */
async function page(before) {
  await allSaved();
  /** @type {{games: Entry[], next: string | null}} */
  const { games, next } = await api(
    `/history${before ? `?${new URLSearchParams({ before })}` : ""}`,
  );
  /** @type {HTMLDivElement} */
  const more = el(
    "div",
    {},
    next && button(t("history.earlier_games"), () => loading(() => page(next), more)),
  );
  if (!games.length && !before) return [quiet(t("history.empty"))];
  const playable = games.some(({ deal, result }) => deal && result !== "unfinished");
  return [
    !before && playable && lossWarning(),
    el("ul", { class: "history" }, ...games.map(item)),
    more,
  ];
}

export function openHistory() {
  openDialog(
    "history",
    t("menu.progress"),
    progressTabs("history"),
    loading(() => page(null)),
  );
}
