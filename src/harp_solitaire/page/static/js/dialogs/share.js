// Links and records, going out and coming in.

import { dealAddress, inFull, puzzleAddress, replayAddress } from "../address.js";
import { ApiError, catalog, host } from "../api.js";
import { button, el, fill } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { asWon, fetchSaved, pack, recordOf } from "../game/records.js";
import { onScreen } from "../game/state.js";
import { closeDialog } from "../screens.js";
import { counted, dealName, gameName } from "../words.js";
import { loading, openDialog, quiet, row, run, section, tell } from "./dialog.js";
import { copy, copyable, download, field, filePicker, select } from "./fields.js";

/** @param {string} [instead] what to do about it */
export const localWarning = (instead = "") =>
  !host.hosted &&
  !host.device &&
  quiet(
    `These links work only on your own computer or network, while the game runs there. ${instead}`,
  );

/** @param {import("../game/state.js").Shown} shown */
async function outgoing(shown) {
  const { game, moves } = shown;
  if (game.puzzle) {
    const link = copyable("Link to this puzzle", inFull(puzzleAddress(game.puzzle)));
    return [el("p", {}, `${gameName(game)} · ${dealName(game)}`), localWarning(), link];
  }
  const [record, json] = [recordOf(shown), recordOf(shown, "json")];
  const text = el("textarea", { readonly: true, rows: 4 }, record);
  const file = `${game.game}-${game.deal ?? "position"}`;
  const whose = game.id ? "your" : "this";
  return [
    el("p", {}, `${gameName(game)} · ${dealName(game)} · ${counted(moves.length, "move")}`),
    localWarning("To share with anyone else, send the record below."),
    game.deal && copyable("Link to this deal", inFull(dealAddress(game))),
    copyable(`Link that replays ${whose} game`, inFull(replayAddress(await pack(record)))),
    field(`Record of ${whose} game`, text),
    row(
      button("Copy record", () => copy(text)),
      !record.startsWith("{") && download("Download text", `${file}.txt`, record),
      download("Download JSON", `${file}.json`, json),
    ),
  ];
}

/** @param {Blob} record @param {HTMLElement} question where to ask for its game @param {string} [game] */
async function open(record, question, game) {
  try {
    await openRecord(record, game);
    closeDialog();
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "no_game")) throw error;
    const games = Object.fromEntries((await catalog()).map(({ game, name }) => [game, name]));
    // Nothing is chosen for the player: the same cards serve games with different draws.
    const chooser = select({ "": "Choose…", ...games }, "", () => tell(""));
    const go = () =>
      chooser.value
        ? run(() => open(record, question, chooser.value))
        : tell("Choose the game.", true);
    fill(
      question,
      el("p", {}, error.message),
      row(field("Which game is it for?", chooser), button("Open it", go, { class: "primary" })),
    );
    tell("");
    chooser.focus();
  }
}

/**
 * @param {{id?: string, board?: string}} [detail] a game from the history, in place of the one on
 * screen, or a board to go on typing
 */
export function openShare({ id, board } = {}) {
  const shown = !board && onScreen();
  if (!id && shown && shown.game.puzzle)
    return openDialog(
      "share",
      "Share",
      loading(() => outgoing(shown)),
    );
  const question = el("div", { class: "which-game" });
  const pasted = el("textarea", {
    rows: board ? 12 : 3,
    autofocus: Boolean(board),
    placeholder: "Game: harp\nDeal: 617\nAC:2-f AD:6-f",
    spellcheck: "false",
  });
  pasted.value = board ?? "";
  pasted.addEventListener("input", () => fill(question));
  openDialog(
    "share",
    "Share and open",
    id
      ? loading(async () => outgoing(asWon(await fetchSaved(id))))
      : shown && loading(() => outgoing(shown)),
    section(
      "Open a record",
      field("Paste a record or a position", pasted),
      row(
        button("Open", () => run(() => open(new Blob([pasted.value]), question))),
        filePicker("Open a file…", (file) => open(file, question)),
      ),
      question,
      quiet(
        "It may also be a board typed from your own table, or a deal from PySolFC, " +
          "Klondike-Solver, Solvitaire or lonelybot. It opens as a game of its own, which is left " +
          "out of your statistics.",
      ),
    ),
  );
}
