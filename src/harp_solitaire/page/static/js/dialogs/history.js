// Earlier games, to resume, replay, review or share.

import { api } from "../api.js";
import { button, el } from "../dom.js";
import { openGame } from "../game/dealing.js";
import { allSaved } from "../game/state.js";
import { closeDialog, openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { counted, dayInWords, dealName, duration, gameKind, gameName } from "../words.js";
import { dealFromDialog, lossWarning } from "./deal.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";

/**
 * @typedef {Pick<import("../types.js").SavedGame,
 *   "id" | "game" | "name" | "deal" | "rules" | "pick" | "date" | "elapsed_ms" | "origin"
 *   | "second_try"> & {
 *   result: "won" | "lost" | "unfinished", clean: boolean, counted_as_loss: boolean,
 *   moves: number, played_at: string,
 * }} Entry
 */

/** A coached game has no number to tell it by. */
const TIME = new Intl.DateTimeFormat("en", { timeStyle: "short" });

/** @param {Entry} entry */
function item(entry) {
  const { id, game, rules, deal, result } = entry;
  const resume = () => run(() => openGame(id).then(closeDialog));
  const lookBack = () => openScreen(result === "won" ? "replay" : "review", { id });
  const record = entry.origin === "record";
  const won = entry.clean ? "Clean win" : "Assisted win";
  const outcome = {
    won: record ? "Ends in a win" : entry.origin === "table" ? "Won" : won,
    lost: entry.counted_as_loss ? "Lost" : "Lost, not counted",
    unfinished: entry.counted_as_loss ? "Unfinished, counted as a loss" : "Unfinished",
  };
  const effort = settings.calm ? [] : [counted(entry.moves, "move"), duration(entry.elapsed_ms)];
  const time = entry.origin === "table" && TIME.format(new Date(entry.played_at));
  const facts = [
    gameKind(entry),
    outcome[result],
    ...effort,
    dayInWords(new Date(entry.played_at)),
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
      result === "unfinished" && button("Resume", resume, { class: "primary" }),
      button(result === "won" ? "Replay" : "Review", lookBack),
      deal &&
        result !== "unfinished" &&
        button("Play again", () => dealFromDialog({ game, rules, deal })),
      button("Share", () => openScreen("share", { id })),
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
    next && button("Earlier games", () => loading(() => page(next), more)),
  );
  if (!games.length && !before) return [quiet("Games appear here from their first move.")];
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
    "Your games",
    loading(() => page(null)),
  );
}
