// Starts the page: puts on the table whatever the address asks for.

import "./table/pointer.js";
import "./table/keyboard.js";
import "./table/status.js";
import "./table/follow.js";
import "./advice/endings.js";
import "./advice/outlook.js";
import "./controls.js";
import { openReplay } from "./advice/replay.js";
import { offerRescue } from "./advice/rescue.js";
import { startTutorial } from "./advice/tutorial.js";
import { ApiError, api, host, messageOf } from "./api.js";
import { button, el, pause } from "./dom.js";
import { deal, openGame } from "./game/dealing.js";
import { sendLeftovers } from "./game/outbox.js";
import { changed } from "./game/session.js";
import { loadSettings, settings } from "./settings.js";
import { offer } from "./table/notices.js";

const RETRY_MS = 2000;
const HOUSE_RULES = ["decks", "columns", "draw", "passes", "runs", "spaces", "take_back"];

/** @param {string | null} current the game that the player last had open */
async function openAddress(current) {
  const [, kind, first, second] = location.pathname.split("/").map(decodeURIComponent);
  if (kind === "replay") return openReplay(location.hash.slice(1));
  if (kind === "games") return openGame(first);
  if (kind === "play") {
    // Sites add parameters of their own to a shared link.
    const given = [...new URLSearchParams(location.search)];
    const rules = Object.fromEntries(given.filter(([key]) => HOUSE_RULES.includes(key)));
    const fresh = () => deal({ game: first, deal: second, rules, resume: true });
    // A reload shows the very same game, even one that has ended.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const shown = arrival?.type !== "navigate" && history.state?.id;
    if (!shown) return fresh();
    return openGame(shown).catch((error) =>
      error.status === 404 ? fresh() : Promise.reject(error),
    );
  }
  if (current) return openGame(current);
  return settings.tutorial_done ? deal({ game: "harp" }) : startTutorial();
}

/** @param {number} tries that have failed */
async function start(tries) {
  try {
    const refused = await sendLeftovers(tries);
    const { version, contact, hosted, settings: stored, current } = await api("/session");
    Object.assign(host, { version, contact, hosted });
    await loadSettings(stored);
    await openAddress(current);
    if (refused) offerRescue("A game moved on while this browser was away.", refused);
  } catch (error) {
    const passing = error instanceof ApiError && error.passing;
    const home = el("a", { href: "/", class: "button primary" }, "Go to the table");
    offer("ending", messageOf(error), [
      passing ? button("Try again", () => location.reload()) : home,
    ]);
    if (passing) void pause(Math.max(error.wait, RETRY_MS)).then(() => start(tries + 1));
  }
}

changed.on(({ cause, session: { game } }) => {
  if (cause === "open") history.replaceState({ id: game.id }, "", game.link ?? `/games/${game.id}`);
});
addEventListener("hashchange", () => location.reload());

void start(0);
