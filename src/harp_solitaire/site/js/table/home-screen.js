// Bringing the games into an app on Apple's Home Screen or Dock. Such an app gets a copy of the
// browser's cookies and of nothing else, so the games cross on the clipboard.

import { request } from "../../../page/static/js/api.js";
import { importFile } from "../../../page/static/js/dialogs/data.js";
import { quiet, row, run, section, tell } from "../../../page/static/js/dialogs/dialog.js";
import { button } from "../../../page/static/js/dom.js";
import { changed } from "../../../page/static/js/game/session.js";
import { allSaved } from "../../../page/static/js/game/state.js";
import { recall, remember } from "../../../page/static/js/memory.js";
import { t } from "../../../page/static/js/messages.js";
import { dialogIsOpen, openScreen } from "../../../page/static/js/screens.js";
import { attempt, offer, setPanel } from "../../../page/static/js/table/notices.js";

const EXPORT_KIND = "harp-solitaire-export";

/** True in such an app, and false in a browser that can make one. Other browsers lack it. */
export const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

async function exportText() {
  await allSaved();
  return new Blob([await (await request("/export")).blob()], { type: "text/plain" });
}

async function copyGames() {
  const text = exportText();
  try {
    // Safari allows this only during the tap, so it is given a promise of the text.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  } catch {
    await text;
    throw new Error(t("site.no_clipboard"));
  }
  tell(t("site.games_copied"));
}

async function copiedGames() {
  let text = "";
  try {
    text = await navigator.clipboard.readText();
  } catch {
    throw new Error(t("site.no_clipboard"));
  }
  if (!text.includes(EXPORT_KIND)) throw new Error(t("site.no_games_copied"));
  return new Blob([text]);
}

function stopAsking() {
  remember("home-screen", true);
  setPanel("home-screen", null);
}

async function pasteGames() {
  const games = await copiedGames();
  if (!dialogIsOpen()) openScreen("data");
  await run(() => importFile(games).then(stopAsking));
}

/** The part of Your data that moves the games, on whichever side this is. */
export function homeScreenSection() {
  if (standalone === undefined) return null;
  if (standalone) {
    const paste = button(t("site.paste_games"), () => run(pasteGames));
    return section(t("site.from_browser"), quiet(t("site.bring_games")), row(paste));
  }
  const copy = button(t("site.copy_games"), () => run(copyGames));
  return section(t("site.home_screen"), quiet(t("site.before_installing")), row(copy));
}

changed.on(({ session, cause }) => {
  if (!standalone || recall("home-screen")) return;
  if (cause === "play" || session.begun) return setPanel("home-screen", null);
  if (cause !== "open") return;
  offer("home-screen", t("site.played_before"), [
    button(t("site.paste_games"), () => attempt(pasteGames), { class: "primary" }),
    button(t("site.no_games"), stopAsking),
  ]);
});
