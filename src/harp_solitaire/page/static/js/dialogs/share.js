// Links and records, going out and coming in.

import { replayLink } from "../advice/replay.js";
import { request } from "../api.js";
import { button, el } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { session } from "../game/session.js";
import { closeDialog, loading, openDialog, quiet, row, run, section } from "./dialog.js";
import { copy, copyable, download, field, filePicker } from "./fields.js";

/** @import {Session} from "../game/session.js" */

/** @param {Session} now @returns {Promise<string>} */
export async function recordOf(now) {
  await now.outbox.settled();
  return (await request(`/games/${now.game.id}/record?as=text`)).text();
}

/** @param {Session} now */
async function outgoing(now) {
  const record = await recordOf(now);
  const text = el("textarea", { readonly: true, rows: 4 }, record);
  const saveAs = (/** @type {string} */ format) => `/api/games/${now.game.id}/record?as=${format}`;
  return [
    now.game.link && copyable("Link to this deal", location.origin + now.game.link),
    copyable("Link that replays your game", await replayLink(record)),
    field("Record of your game", text),
    row(
      button("Copy record", () => copy(text)),
      download("Download text", saveAs("text")),
      download("Download JSON", saveAs("json")),
    ),
  ];
}

/** @param {Blob} record */
async function open(record) {
  await openRecord(record);
  closeDialog();
}

export function openShare() {
  const now = session;
  const pasted = el("textarea", {
    rows: 3,
    placeholder: "Game: harp\nDeal: 617\nAC:2-f AD:6-f",
    spellcheck: "false",
  });
  openDialog(
    "share",
    "Share and open",
    now && loading(() => outgoing(now)),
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
