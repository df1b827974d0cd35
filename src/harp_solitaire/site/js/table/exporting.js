// Offering an export: at once if the browser stores nothing, and otherwise now and then.

import { exportFile } from "../../../page/static/js/dialogs/data.js";
import { button, byId, el, fill } from "../../../page/static/js/dom.js";
import { changed } from "../../../page/static/js/game/session.js";
import { recall, remember } from "../../../page/static/js/memory.js";
import { t } from "../../../page/static/js/messages.js";
import { announce, attempt, offer, setPanel } from "../../../page/static/js/table/notices.js";
import { scene } from "../../../page/static/js/table/table.js";
import { isLost } from "../database.js";
import { reported } from "./runner.js";

const DAY_MS = 86_400_000;
/** An export is suggested after this many games, or after a few of them and this many days. */
const REMIND = { games: 25, fewGames: 3, days: 30 };

/** By the name of the browser's error. @type {Record<string, import("../../../page/static/js/messages.js").Kind>} */
const REFUSALS = { QuotaExceededError: "site.storage_full", VersionError: "site.storage_newer" };

/** @param {string} dismissal @param {() => void} close */
const choices = (dismissal, close) => [
  button(t("data.export"), () => attempt(() => exportFile().then(close)), { class: "primary" }),
  button(dismissal, close),
];

/** The warning has a place of its own, so that it hides no panel. @param {string | null} text */
function warn(text) {
  const holder = byId("warning");
  if (holder.contains(document.activeElement)) scene?.piles.stock.focus();
  if (!text) return void fill(holder);
  const buttons = choices(t("site.play_on"), () => warn(null));
  fill(holder, el("p", { class: "words" }, text), el("div", { class: "actions" }, ...buttons));
  announce(text);
}

/** @type {string | null | undefined} */
let told = null;

reported.on(({ unstored }) => {
  if (unstored === undefined || unstored === told) return;
  told = unstored;
  if (!unstored) return warn(null);
  const otherwise = isLost(unstored) ? "site.storage_lost" : "site.storage_refused";
  warn(t(REFUSALS[unstored] ?? otherwise));
});

/** @returns {{games: number, since: number}} what has been begun since the last export or reminder */
const unexported = () => recall("unexported") ?? { games: 0, since: Date.now() };

changed.on(({ session, cause }) => {
  const { games, since } = unexported();
  if (cause === "play" && session.outbox.revision === 1)
    remember("unexported", { games: games + 1, since });
  const long = games >= REMIND.fewGames && Date.now() - since > REMIND.days * DAY_MS;
  if (told || cause !== "open" || session.begun || !(long || games >= REMIND.games))
    return setPanel("storage", null);
  offer(
    "storage",
    t("site.keep_a_copy"),
    choices(t("site.later"), () => setPanel("storage", null)),
  );
  // Under a more pressing panel it may go unread, so it comes again at the next game.
  if (document.querySelector("[data-panel=storage]")) remember("unexported", null);
});
