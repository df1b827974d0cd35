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
import { becameReady } from "../offline.js";
import { loadSettings, RULES_PREFIX, savedRules, settings, shareSettings } from "../settings.js";
import { isoDate } from "../words.js";
import { loading, openDialog, quiet, row, run, section, tell } from "./dialog.js";
import { copyable, filePicker } from "./fields.js";
import { changedSince, settingName } from "./setting-names.js";

/**
 * @typedef {object} Imported
 * @property {number} added games that had anything new
 * @property {number} [updated] those of them that were here already
 * @property {number} skipped
 * @property {number} [puzzles]
 * @property {import("./setting-names.js").Key[]} [left_off]
 */

/** @param {Imported} answer */
function aboutGames({ added, updated = 0, skipped, puzzles }) {
  const count = added - updated;
  return [
    (count || !(updated || puzzles)) && t("data.added", { count }),
    puzzles && t("data.added_puzzles", { count: puzzles }),
    updated && t("data.updated", { count: updated }),
    skipped && t("data.already_here", { count: skipped }),
  ];
}

/** @param {Imported} answer @param {typeof settings} before @param {Set<string>} rulesBefore */
function aboutSettings({ left_off = [] }, before, rulesBefore) {
  const names = changedSince(before);
  const rules = [...savedRules.keys()]
    .filter((key) => !rulesBefore.has(key))
    .map((key) => key.slice(RULES_PREFIX.length));
  return [
    names.length && t("data.settings_changed", { names }),
    left_off.length &&
      t("data.left_off", { names: left_off.map(settingName), count: left_off.length }),
    rules.length && t("data.rules_added", { names: rules }),
    settings.vegas_since !== before.vegas_since && t("data.total_reset"),
  ];
}

/** @param {Blob} file */
export async function importFile(file) {
  tell(t("data.importing"));
  await allSaved();
  /** @type {Imported} */
  const answer = await api("/import", file);
  const [before, rulesBefore] = [{ ...settings }, new Set(savedRules.keys())];
  const { settings: stored, current } = await host.readSession();
  // The game comes first, so that a setting that takes help cannot act on the one that it replaces.
  if (current) await openGame(current);
  loadSettings(stored);
  shareSettings();
  recountBalance();
  const said = [...aboutGames(answer), ...aboutSettings(answer, before, rulesBefore)];
  tell(said.filter(Boolean).join(" "));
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
  const { where, caution, more } = host.describeStorage();
  openDialog(
    "data",
    t("data.title"),
    el("p", { id: "where-kept" }, where),
    caution && quiet(caution),
    more,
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

// On a first visit, the site may be stored while the dialog is open.
becameReady.on(() =>
  document.getElementById("where-kept")?.replaceChildren(host.describeStorage().where),
);
