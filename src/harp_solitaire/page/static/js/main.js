// Starts the page: puts on the table whatever the address asks for.

import "./table/pointer.js";
import "./table/keyboard.js";
import "./table/status.js";
import "./table/follow.js";
import "./advice/endings.js";
import "./advice/outlook.js";
import "./advice/stake.js";
import "./controls.js";
import { HOME, readAddress } from "./address.js";
import { offerRescue } from "./advice/rescue.js";
import { startTutorial } from "./advice/tutorial.js";
import { ApiError, api, host, messageOf } from "./api.js";
import { button, el, pause } from "./dom.js";
import { deal, openGame } from "./game/dealing.js";
import { sendLeftovers } from "./game/outbox.js";
import { ownGame } from "./game/state.js";
import { recallInTab } from "./memory.js";
import { DIALOGS, VIEWS } from "./screen-list.js";
import {
  defineScreens,
  entryReturnedTo,
  screensChanged,
  startScreens,
  viewName,
} from "./screens.js";
import { loadSettings, settings } from "./settings.js";
import { offer } from "./table/notices.js";

/** @import {Entry} from "./screens.js" */

const RETRY_MS = 2000;

/** @param {string | null} current the game that the player last had open */
function openOwnTable(current) {
  if (current) return openGame(current);
  return settings.tutorial_done ? deal({ game: "harp" }) : startTutorial();
}

/** Show the very same game, even one that has ended. @param {Entry} entry */
async function returnTo({ id, screens }) {
  if (!id && screens[0]?.name !== "shared") return false;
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
  // A shared game stores nothing, so the player's own table waits until it is closed.
  if (to.kind === "replay")
    return startScreens([{ name: "shared", detail: { packed: to.packed } }]);
  if (to.kind === "game") await openGame(to.id);
  else if (to.kind !== "deal") await openOwnTable(current);
  else await deal({ game: to.game, deal: to.deal, rules: to.rules, resume: true });
  startScreens([]);
}

/** @param {(current: string | null) => Promise<void>} open @param {number} [tries] that have failed */
async function start(open, tries = 0) {
  try {
    const refused = await sendLeftovers(tries);
    const { version, contact, hosted, settings: stored, current } = await api("/session");
    Object.assign(host, { version, contact, hosted });
    await loadSettings(stored);
    await open(current);
    if (refused) offerRescue("A game moved on while this browser was away.", refused);
  } catch (error) {
    const passing = error instanceof ApiError && error.passing;
    const home = el("a", { href: HOME, class: "button primary" }, "Go to the table");
    offer("ending", messageOf(error), [
      passing ? button("Try again", () => location.reload()) : home,
    ]);
    if (!passing) return;
    await pause(Math.max(error.wait, RETRY_MS));
    await start(open, tries + 1);
  }
}

// Closing a shared game leads to the player's own table.
let sharing = false;
screensChanged.on(() => {
  const wanted = () => !viewName() && !ownGame();
  if (sharing && wanted())
    void start(async (current) => void (wanted() && (await openOwnTable(current))));
  sharing = Boolean(viewName());
});

defineScreens(VIEWS, DIALOGS);
void start(openAddress);
