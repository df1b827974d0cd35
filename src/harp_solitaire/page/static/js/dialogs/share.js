// Links and records, going out and coming in.

import { dealAddress, inFull, replayAddress } from "../address.js";
import { host } from "../api.js";
import { button, el } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { asWon, fetchSaved, pack, recordOf } from "../game/records.js";
import { onScreen } from "../game/state.js";
import { closeDialog } from "../screens.js";
import { counted, dealName, gameName } from "../words.js";
import { loading, openDialog, quiet, row, run, section } from "./dialog.js";
import { copy, copyable, download, field, filePicker } from "./fields.js";

const isLocal = () => !host.hosted && !host.device;

/** @param {import("../game/state.js").Shown} shown */
async function outgoing(shown) {
  const { game, moves } = shown;
  const [record, json] = [recordOf(shown), recordOf(shown, "json")];
  const text = el("textarea", { readonly: true, rows: 4 }, record);
  const file = `${game.game}-${game.deal ?? "position"}`;
  const whose = game.id ? "your" : "this";
  return [
    el("p", {}, `${gameName(game)} · ${dealName(game)} · ${counted(moves.length, "move")}`),
    isLocal() &&
      quiet(
        "These links work only on your own computer or network, while the game runs there. " +
          "To share with anyone else, send the record below.",
      ),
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

/** @param {Blob} record */
async function open(record) {
  await openRecord(record);
  closeDialog();
}

/** @param {{id: string}} [earlier] a game from the history, in place of the one on screen */
export function openShare(earlier) {
  const shown = onScreen();
  const pasted = el("textarea", {
    rows: 3,
    placeholder: "Game: harp\nDeal: 617\nAC:2-f AD:6-f",
    spellcheck: "false",
  });
  openDialog(
    "share",
    "Share and open",
    earlier
      ? loading(async () => outgoing(asWon(await fetchSaved(earlier.id))))
      : shown && loading(() => outgoing(shown)),
    section(
      "Open a record",
      field("Paste a record or a position", pasted),
      row(
        button("Open", () => run(() => open(new Blob([pasted.value])))),
        filePicker("Open a file…", open),
      ),
      quiet("It opens as a game of its own, which is left out of your statistics."),
    ),
  );
}
