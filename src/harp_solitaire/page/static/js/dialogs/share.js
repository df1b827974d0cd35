// Links and records, going out and coming in.

import { dealAddress, inFull, puzzleAddress, replayAddress } from "../address.js";
import { ApiError, catalog } from "../api.js";
import { button, el, fill } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { asWon, fetchSaved, pack, recordOf } from "../game/records.js";
import { onScreen } from "../game/state.js";
import { dealName, gameName } from "../game-names.js";
import { host } from "../host.js";
import { t } from "../messages.js";
import { closeDialog } from "../screens.js";
import { loading, openDialog, quiet, row, run, section, tell } from "./dialog.js";
import { copy, copyable, download, field, filePicker, select } from "./fields.js";

/** @param {string} [instead] a sentence on what to do about it */
export const localWarning = (instead = "") =>
  !host.abilities.includes("public_links") && quiet(`${t("share.local_links")} ${instead}`);

/** @param {import("../game/state.js").Shown} shown */
async function outgoing(shown) {
  const { game, moves } = shown;
  const names = { game: gameName(game), deal: dealName(game) };
  if (game.puzzle?.id) {
    const { id, date } = game.puzzle;
    const link = copyable(t("share.puzzle_link"), inFull(puzzleAddress({ id, date })));
    return [el("p", {}, t("share.puzzle", names)), localWarning(), link];
  }
  const [record, json] = [recordOf(shown), recordOf(shown, "json")];
  const text = el("textarea", { readonly: true, rows: 4 }, record);
  const file = `${game.game}-${game.deal ?? "position"}`;
  return [
    el("p", {}, t("share.game", { ...names, count: moves.length })),
    localWarning(t("share.send_record")),
    game.deal && copyable(t("share.deal_link"), inFull(dealAddress(game))),
    copyable(
      t(game.id ? "share.replay_yours" : "share.replay_this"),
      inFull(replayAddress(await pack(record))),
    ),
    field(t(game.id ? "share.record_yours" : "share.record_this"), text),
    row(
      button(t("share.copy_record"), () => copy(text)),
      !record.startsWith("{") && download(t("share.download_text"), `${file}.txt`, record),
      download(t("share.download_json"), `${file}.json`, json),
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
    const chooser = select({ "": t("share.choose"), ...games }, "", () => tell(""));
    const go = () =>
      chooser.value
        ? run(() => open(record, question, chooser.value))
        : tell(t("share.choose_game"), true);
    fill(
      question,
      el("p", {}, error.message),
      row(
        field(t("share.which_game"), chooser),
        button(t("share.open_it"), go, { class: "primary" }),
      ),
    );
    tell("");
    chooser.focus();
    // Focus alone may leave it against the edge, where the corners and any message cut it off.
    chooser.scrollIntoView({ block: "center" });
  }
}

/**
 * @param {{id?: string, board?: string}} [detail] a game from the history, in place of the one on
 * screen, or a board to go on typing
 */
export function openShare({ id, board } = {}) {
  const shown = !board && onScreen();
  if (!id && shown && shown.game.puzzle?.id)
    return openDialog(
      "share",
      t("share.puzzle_title"),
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
    t("share.title"),
    id
      ? loading(async () => outgoing(asWon(await fetchSaved(id))))
      : shown && loading(() => outgoing(shown)),
    section(
      t("share.open_record"),
      field(t("share.paste"), pasted),
      row(
        button(t("share.open"), () => run(() => open(new Blob([pasted.value]), question))),
        filePicker(t("share.open_file"), (file) => open(file, question)),
      ),
      question,
      quiet(t("share.other_records")),
    ),
  );
}
