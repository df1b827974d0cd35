// The player's data: take it away, bring it in, or delete it.

import { HOME, leaveFor } from "../address.js";
import { api, host, request } from "../api.js";
import { button, el, fill } from "../dom.js";
import { recountBalance } from "../game/balance.js";
import { openGame } from "../game/dealing.js";
import { sendProgress } from "../game/progress.js";
import { allSaved } from "../game/state.js";
import { remember, remembered } from "../memory.js";
import { loadSettings, settings } from "../settings.js";
import { counted, isoDate } from "../words.js";
import { loading, openDialog, quiet, row, run, section, tell } from "./dialog.js";
import { copyable, filePicker } from "./fields.js";
import { changedSince } from "./setting-names.js";

/** @param {File} file */
async function importFile(file) {
  tell("Importing…");
  await allSaved();
  const { added, skipped, puzzles } = await api("/import", file);
  const before = { ...settings };
  const { settings: stored, current } = await api("/session");
  await loadSettings(stored);
  if (current) await openGame(current);
  recountBalance();
  const named = changedSince(before);
  const changes = named.length ? ` Settings changed: ${named.join(", ")}.` : "";
  const solved = puzzles ? ` and ${counted(puzzles, "solved puzzle")}` : "";
  const known = skipped ? ` ${counted(skipped, "game")} already here.` : "";
  tell(`Added ${counted(added, "game")}${solved}.${known}${changes}`);
}

export async function exportFile() {
  await Promise.all([allSaved(), sendProgress()]);
  const answer = await request("/export");
  const href = URL.createObjectURL(await answer.blob());
  const lost = Number(answer.headers.get("Unreadable-Games"));
  if (lost) tell(`The database is damaged. The file has all but ${counted(lost, "game")}.`);
  el("a", { href, download: `harp-solitaire-${isoDate()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  remember("unexported", null);
}

async function deleteAll() {
  await Promise.all([allSaved(), sendProgress()]);
  await request("/player", undefined, { method: "DELETE" });
  for (const key of remembered("")) remember(key, null);
  leaveFor(HOME);
}

function deletion() {
  const ask = () => {
    const keep = button("Keep it", () => fill(buttons, first));
    fill(
      buttons,
      keep,
      button("Yes, delete it all for good", () => run(deleteAll), { class: "danger" }),
    );
    keep.focus();
  };
  const first = button("Delete everything…", ask);
  const buttons = row(first);
  return buttons;
}

function secondDevice() {
  const makeLink = async () => [
    copyable("Private link", (await api("/player/link", {})).url),
    quiet("It works for a day. Whoever opens it plays as you, so send it to no one else."),
  ];
  /** @type {HTMLDivElement} */
  const holder = el("div", {}, row(button("Make a private link", () => loading(makeLink, holder))));
  return section("Play on another device", holder);
}

export function openData() {
  const where = host.hosted
    ? "Your games are kept on this server, under a cookie in this browser and no name."
    : "Your games are kept on your own computer, and go nowhere else.";
  openDialog(
    "data",
    "Your data",
    ...(host.device?.describe() ?? [el("p", {}, where)]),
    section(
      "Export and import",
      quiet(
        "One file holds all your games, puzzles and settings. Importing adds what is missing, and takes the file's settings.",
      ),
      row(
        button("Export everything", () => run(exportFile)),
        filePicker("Import a file…", importFile),
      ),
    ),
    host.hosted && secondDevice(),
    section(
      "Delete",
      quiet("Removes all your games, puzzles, statistics and settings."),
      deletion(),
    ),
  );
}
