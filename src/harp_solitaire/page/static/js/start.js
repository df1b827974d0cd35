// Starts the page: puts on the table whatever the address asks for.

import "./table/captions.js";
import "./table/pointer.js";
import "./table/keyboard.js";
import "./table/status.js";
import "./table/follow.js";
import "./advice/coming.js";
import "./advice/endings.js";
import "./advice/outlook.js";
import "./advice/stake.js";
import "./advice/tutor.js";
import "./daily/challenge.js";
import "./game/progress.js";
import "./teaching/after-game.js";
import "./controls.js";
import "./dialogs/naming.js";
import { HOME, readAddress } from "./address.js";
import { offerRescue, rescueLeftovers } from "./advice/rescue.js";
import { startTutorial } from "./advice/tutorial.js";
import { ApiError, api, messageOf, noConnection, translateAnswers } from "./api.js";
import { keepFriend } from "./daily/friends.js";
import { button, el, pause } from "./dom.js";
import { deal, openGame, othersAtStake } from "./game/dealing.js";
import { lastTable } from "./game/last-table.js";
import { allSaved, ownGame } from "./game/state.js";
import { translateGuide } from "./guide.js";
import { host, installHost } from "./host.js";
import { fetchHostCatalogues, translateAnswer } from "./host-messages.js";
import { useLanguage } from "./language.js";
import { recallInTab } from "./memory.js";
import { t } from "./messages.js";
import { delayed, sendLeftovers } from "./saving/unsaved.js";
import {
  defineScreens,
  entryReturnedTo,
  loadScreens,
  screensChanged,
  startScreens,
  viewName,
} from "./screens.js";
import { DEFAULTS } from "./setting-values.js";
import { changeSettings, loadSettings, settings } from "./settings.js";
import { note, offer } from "./table/notices.js";
import { welcome, welcomeInPassing } from "./teaching/welcome.js";
import { wordTemplate } from "./translating.js";

/** @import {Entry} from "./screens.js" */

const RETRY_MS = 2000;

/** @param {string | null} current the game that the player last had open */
const isNewcomer = (current) => !current && !settings.tutorial_done;

/** A newcomer's next deals are gentle, unless they have chosen another kind. */
function startGently() {
  if (settings.pick === DEFAULTS.pick) changeSettings({ pick: "gentle" });
}

/** @param {string | null} current */
async function openOwnTable(current) {
  if (current) return openGame(current);
  if (settings.tutorial_done) return dealAtOnce("harp");
  await startTutorial();
  startGently();
}

/** The other kinds of deal would have to wait for the solver. @param {string} game */
const dealAtOnce = (game, gentle = settings.pick === "gentle") =>
  deal({ game, resume: true, ...(gentle && { pick: "gentle" }) });

/** A game's own page goes on with that game, or deals it. @param {string} game @param {string | null} current */
async function openOwnPage(game, current) {
  const last = current && (await (host.away ? lastTable() : api(`/games/${current}`)));
  const underWay = last
    ? [...(last.status === "playing" ? [last] : []), ...othersAtStake(last)]
    : [];
  const own = underWay.find((each) => each.game === game);
  if (own) return openGame(own.id);
  const beginner = isNewcomer(current) || settings.pick === "gentle";
  if (beginner && game === "harp" && !settings.tutorial_done) return openOwnTable(null);
  return dealAtOnce(game, beginner);
}

/** Show the very same game, even one that has ended. @param {Entry} entry */
async function returnTo({ id, screens }) {
  if (!id && !["shared", "puzzle"].includes(screens[0]?.name)) return false;
  try {
    if (id) await openGame(id);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return false;
    throw error;
  }
  startScreens(screens);
  return true;
}

/** @param {string | null} current */
async function openAddress(current) {
  const to = readAddress();
  const entry = to.kind === "back" ? recallInTab("place") : entryReturnedTo(current);
  if (entry && (await returnTo(entry))) return;
  const newcomer = isNewcomer(current);
  // A shared game or a puzzle stores no game, so the player's own table waits until it is closed.
  if (to.kind === "replay" || to.kind === "puzzle") {
    if (newcomer) welcomeInPassing();
    const { kind, ...detail } = to;
    return startScreens([{ name: kind === "replay" ? "shared" : "puzzle", detail }]);
  }
  const damaged = to.kind === "deal" && to.result !== null && !keepFriend(to.deal ?? "", to.result);
  if (to.kind === "game") await openGame(to.id);
  else if (to.kind === "page") await openOwnPage(to.game, current);
  else if (to.kind !== "deal") await openOwnTable(current);
  else await deal({ game: to.game, deal: to.deal, rules: to.rules, resume: true });
  startScreens([]);
  if (newcomer && ownGame()?.game.origin === "deal") {
    welcome();
    startGently();
  }
  if (damaged) note(t("start.result_cut_short"));
  if (to.kind === "unknown") note(t("start.unknown_address"));
}

/** @typedef {(current: string | null) => Promise<void>} Opener */

/**
 * The host turns out to be away, so try again with the table that the page remembers.
 * @param {Opener} open
 */
async function openRemembered(open) {
  const last = !host.away && !ownGame() && (await lastTable());
  if (!last) return false;
  host.away = true;
  await open(last.id).catch(() => {});
  host.away = false;
  if (ownGame()) delayed.send(noConnection());
  return Boolean(ownGame());
}

/** @param {Opener | null} open null once the table is set @param {number} [tries] that have failed */
async function start(open, tries = 0) {
  try {
    if (!host.away) await allSaved();
    const { settings: stored, current } = await host.readSession();
    loadSettings(stored);
    if (!open) return delayed.send(null);
    await open(host.away ? ((await lastTable())?.id ?? null) : current);
  } catch (error) {
    const passing = error instanceof ApiError && error.passing;
    if (passing && (!open || (!tries && (await openRemembered(open))))) {
      await pause(Math.max(error.wait, RETRY_MS));
      return start(null);
    }
    const home = el("a", { href: HOME, class: "button primary" }, t("start.go_to_table"));
    offer("ending", messageOf(error), [
      passing ? button(t("start.try_again"), () => location.reload()) : home,
    ]);
    if (!passing) return;
    await pause(Math.max(error.wait, RETRY_MS));
    await start(open, tries + 1);
  }
}

// Closing a shared game or a puzzle leads to the player's own table.
let sharing = false;
screensChanged.on(() => {
  const wanted = () => !viewName() && !ownGame();
  if (sharing && wanted())
    void start(async (current) => void (wanted() && (await openOwnTable(current))));
  sharing = Boolean(viewName());
});

/** With no words the page can do nothing. templates/opening.js says so. @returns {Promise<never>} */
function stopLoading() {
  /** @type {any} */ (globalThis).couldNotLoad();
  return new Promise(() => {});
}

/** @param {import("./host.js").Host} chosen @returns {Promise<void>} once the table is set */
export function startPage(chosen) {
  installHost(chosen);
  translateAnswers(translateAnswer);
  const worded = useLanguage().then(wordTemplate, stopLoading);
  const screens = () => worded.then(() => import("./screen-list.js"));
  defineScreens(() => screens().then((all) => ({ ...all.VIEWS, ...all.DIALOGS })));
  /** @type {Promise<void>} */
  const opened = worded.then(() => {
    sendLeftovers((id, record, failure) => rescueLeftovers(id, record, failure, () => opened));
    return start(openAddress);
  });
  void opened.then(offerRescue).then(loadScreens).then(fetchHostCatalogues).then(translateGuide);
  return opened;
}
