// Earlier games, to resume, replay or review.

import { reviewGame } from "../advice/review.js";
import { api } from "../api.js";
import { button, el } from "../dom.js";
import { openGame } from "../game/dealing.js";
import { session } from "../game/session.js";
import { settings } from "../settings.js";
import { counted, dealName, duration, gameName } from "../words.js";
import { closeDialog, loading, openDialog, quiet, row, run } from "./dialog.js";
import { dealFromDialog } from "./new-game.js";

/**
 * @typedef {Pick<import("../types.js").SavedGame,
 *   "id" | "game" | "name" | "deal" | "rules" | "pick" | "date" | "elapsed_ms"> & {
 *   result: "won" | "lost" | "unfinished", clean: boolean, moves: number, played_at: string,
 * }} Entry
 */

const DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** @param {Entry} entry */
function item(entry) {
  const { id, game, rules, deal, result } = entry;
  const resume = () => run(() => openGame(id).then(closeDialog));
  const lookBack = () =>
    run(async () => {
      const saved = await api(`/games/${id}`);
      closeDialog();
      void reviewGame(saved);
    });
  const outcome = {
    won: entry.clean ? "Clean win" : "Assisted win",
    lost: "Lost",
    unfinished: "Unfinished",
  };
  const effort = settings.calm ? [] : [counted(entry.moves, "move"), duration(entry.elapsed_ms)];
  return el(
    "li",
    { "data-result": result },
    el(
      "div",
      {},
      el("b", {}, `${gameName(entry)} · ${dealName(entry)}`),
      quiet([outcome[result], ...effort, DAY.format(new Date(entry.played_at))].join(" · ")),
    ),
    row(
      result === "unfinished" && button("Resume", resume, { class: "primary" }),
      button(result === "won" ? "Replay" : "Review", lookBack),
      deal &&
        result !== "unfinished" &&
        button("Play again", () => dealFromDialog({ game, rules, deal })),
    ),
  );
}

/** @param {string | null} before @returns {Promise<import("../dom.js").Child[]>} */
async function page(before) {
  await session?.outbox.settled();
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
  return [el("ul", { class: "history" }, ...games.map(item)), more];
}

export function openHistory() {
  openDialog(
    "history",
    "Your games",
    loading(() => page(null)),
  );
}
