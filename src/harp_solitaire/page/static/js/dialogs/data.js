// The player's data: take it away, bring it in, or delete it.

import { HOME, leaveFor } from "../address.js";
import { api, request } from "../api.js";
import { button, el, fill } from "../dom.js";
import { recountBalance } from "../game/balance.js";
import { openGame } from "../game/dealing.js";
import { allSaved } from "../game/state.js";
import { host } from "../host.js";
import { remember, remembered } from "../memory.js";
import { t } from "../messages.js";
import { loadSettings, settings } from "../settings.js";
import { isoDate } from "../words.js";
import { loading, openDialog, quiet, row, run, section, tell } from "./dialog.js";
import { copyable, filePicker } from "./fields.js";
import { changedSince } from "./setting-names.js";

/** @param {File} file */
async function importFile(file) {
  tell(t("data.importing"));
  await allSaved();
  const { added, skipped, puzzles } = await api("/import", file);
  const before = { ...settings };
  const { settings: stored, current } = await host.readSession();
  loadSettings(stored);
  if (current) await openGame(current);
  recountBalance();
  const names = changedSince(before);
  const games = t("data.games", { count: added });
  const sentences = [
    puzzles
      ? t("data.added_with_puzzles", { games, count: puzzles })
      : t("data.added", { count: added }),
    skipped && t("data.already_here", { count: skipped }),
    names.length && t("data.settings_changed", { names }),
  ];
  tell(sentences.filter(Boolean).join(" "));
}

export async function exportFile() {
  await allSaved();
  const answer = await request("/export");
  const href = URL.createObjectURL(await answer.blob());
  const lost = Number(answer.headers.get("Unreadable-Games"));
  if (lost) tell(t("data.damaged", { count: lost }));
  el("a", { href, download: `harp-solitaire-${isoDate()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  remember("unexported", null);
}

async function deleteAll() {
  await allSaved();
  await request("/player", undefined, { method: "DELETE" });
  for (const key of remembered("")) remember(key, null);
  leaveFor(HOME);
}

function deletion() {
  const ask = () => {
    const keep = button(t("data.keep"), () => fill(buttons, first));
    fill(
      buttons,
      keep,
      button(t("data.confirm_delete"), () => run(deleteAll), { class: "danger" }),
    );
    keep.focus();
  };
  const first = button(t("data.delete_everything"), ask);
  const buttons = row(first);
  return buttons;
}

function secondDevice() {
  const makeLink = async () => [
    copyable(t("data.private_link"), (await api("/player/link", {})).url),
    quiet(t("data.link_warning")),
  ];
  /** @type {HTMLDivElement} */
  const holder = el("div", {}, row(button(t("data.make_link"), () => loading(makeLink, holder))));
  return section(t("data.another_device"), holder);
}

export function openData() {
  const { where, caution } = host.describeStorage();
  openDialog(
    "data",
    t("data.title"),
    el("p", {}, where),
    caution && quiet(caution),
    section(
      t("data.transfer"),
      quiet(t("data.transfer_about")),
      row(
        button(t("data.export"), () => run(exportFile)),
        filePicker(t("data.import"), importFile),
      ),
    ),
    host.abilities.includes("link_device") && secondDevice(),
    section(t("data.delete"), quiet(t("data.delete_about")), deletion()),
  );
}
